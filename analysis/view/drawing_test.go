package view_test

import (
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg/draw"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/option"
)

func seats(t *testing.T, players int) *analysis.Result {
	t.Helper()
	result, err := analysis.Ask(t.Context(), analysis.LCRSeats{Tables: []lcr.Rules{lcr.Standard(players)}}, analysis.Options{Games: 20_000, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func layOut(t *testing.T, c view.Chart, result *analysis.Result) view.Drawing {
	t.Helper()
	d, err := c.LayOut(result)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func written(t *testing.T, d view.Drawing, format view.ImageFormat) string {
	t.Helper()
	var out strings.Builder
	if _, err := d.Write(&out, format); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestThePlotsAreTheOnesThatAreDrawn(t *testing.T) {
	c, result := view.Chart{Plot: "seats"}, seats(t, 4)
	d := layOut(t, c, result)
	var direct strings.Builder
	if _, err := c.Write(&direct, result, view.SVG); err != nil || direct.String() != written(t, d, view.SVG) {
		t.Fatalf("an unedited drawing is not the chart: %v", err)
	}
	p := d.Plots()[0]
	labels, err := plotter.NewLabels(plotter.XYLabels{XYs: plotter.XYs{{X: 0.5, Y: 2}}, Labels: []string{"in gonum's font"}})
	if err != nil {
		t.Fatal(err)
	}
	labels.TextStyle[0].Color = view.Color{R: 0xAB, G: 0xCD, B: 0xEF}
	p.Add(labels)
	p.X.Label.Text, p.Y.Label.Text = "My own label", "Turned"
	svg := written(t, d, view.SVG)
	for _, want := range []string{">My own label<", ">45%<", `fill="#ABCDEF"><use`, ">in gonum&#39;s font<"} {
		if !strings.Contains(svg, want) {
			t.Errorf("the edited chart lacks %s", want)
		}
	}
	written(t, d, view.PNG)
	written(t, d, view.PDF)
}

func TestADrawingGoesOnEveryCanvasOfGonums(t *testing.T) {
	d := layOut(t, view.Chart{Plot: "seats"}, seats(t, 4))
	for _, format := range draw.Formats() {
		for what, paint := range map[string]func(draw.Canvas) error{
			"chart": func(c draw.Canvas) error { _, err := d.Draw(c); return err },
			"plot":  func(c draw.Canvas) error { d.Plots()[0].Draw(c); return nil },
		} {
			c, err := draw.NewFormattedCanvas(400, 300, format)
			if err != nil {
				t.Fatal(err)
			}
			blank, _ := draw.NewFormattedCanvas(400, 300, format)
			var drawn, empty bytes.Buffer
			err = paint(draw.New(c))
			_, writeErr := c.WriteTo(&drawn)
			_, blankErr := blank.WriteTo(&empty)
			if err := errors.Join(err, writeErr, blankErr); err != nil || bytes.Equal(drawn.Bytes(), empty.Bytes()) {
				t.Errorf("the %s as %s is blank: %v", what, format, err)
			}
		}
	}
}

func TestZeroValuesAreErrors(t *testing.T) {
	var none view.Drawing
	_, writeErr := none.Write(io.Discard, view.SVG)
	_, drawErr := none.Draw(draw.Canvas{})
	_, canvasErr := layOut(t, view.Chart{}, seats(t, 2)).Draw(draw.Canvas{})
	_, resultErr := view.Chart{}.LayOut(nil)
	if w, _ := none.Size(); writeErr == nil || drawErr == nil || canvasErr == nil || resultErr == nil || w != 0 || none.Plots() != nil {
		t.Errorf("got %v; %v; %v; %v", writeErr, drawErr, canvasErr, resultErr)
	}
}

func TestAWritersWordsReachTheChart(t *testing.T) {
	c := view.Chart{
		Subtitle: "Our subtitle", Note: "Our note", Byline: "By the desk", Source: "The Daily Die", Size: view.Size{Width: 800, Height: 500},
		Annotations: []view.Annotation{{Name: "2", Text: "My seat"}},
	}
	result := seats(t, 4)
	svg := written(t, layOut(t, c, result), view.SVG)
	for _, want := range []string{`width="800" height="500"`, ">Our subtitle<", "note.<", ">By the desk\u00a0· Source:\u00a0The Daily Die<", ">My seat<"} {
		if !strings.Contains(svg, want) {
			t.Errorf("the chart lacks %s", want)
		}
	}
	if caption, err := c.Caption(result); err != nil || !strings.Contains(caption.Alt, "Our subtitle") || !strings.Contains(caption.Alt, "My seat") {
		t.Errorf("the alt text is %q, %v", caption.Alt, err)
	}
}

func TestParseSize(t *testing.T) {
	for typed, want := range map[string]view.Size{
		"800x500": {Width: 800, Height: 500}, "320 × 2400px": {Width: 320, Height: 2400}, "800X500": {Width: 800, Height: 500}, "Square": view.Square,
	} {
		var got view.Size
		if err := got.UnmarshalText([]byte(typed)); got != want || err != nil {
			t.Errorf("%q reads as %v, %v", typed, got, err)
		}
	}
	for typed, want := range map[string]string{
		"319x500": "from 320 to 2,400", "0x0": "from 320", "800x99999999999999999999": "to 2,400", "800": "as 800x500", "fone": `mean "phone"`,
	} {
		if err := new(view.Size).UnmarshalText([]byte(typed)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", typed, err, want)
		}
	}
}

func TestCheckNamesTheOption(t *testing.T) {
	for name, charts := range map[option.Name][]view.Chart{
		"size":     {{Size: view.Size{Width: 800}}},
		"svg-text": {{SVGText: 9}},
		"byline":   {{Byline: strings.Repeat("é", 1001)}},
		"annotate": {{Annotations: make([]view.Annotation, 9)}, {Annotations: []view.Annotation{{Name: "3"}}}},
	} {
		for _, c := range charts {
			if bad, ok := errors.AsType[*option.Error](c.Check()); !ok || bad.Names[0] != name {
				t.Errorf("got %v, want an error about %s", c.Check(), name)
			}
		}
	}
}

func TestTextIsTheSameInAJapaneseLocale(t *testing.T) {
	var here strings.Builder
	if err := view.Write(&here, seats(t, 4), view.Text); err != nil {
		t.Fatal(err)
	}
	// The locale is read as a program starts, so this test runs itself.
	if os.Getenv("PIPWISE_PRINT_TABLE") != "" {
		os.Stdout.WriteString(here.String())
		return
	}
	again := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	again.Env = append(os.Environ(), "LC_ALL=ja_JP.UTF-8", "PIPWISE_PRINT_TABLE=1")
	if there, err := again.Output(); err != nil || !strings.HasPrefix(string(there), here.String()) {
		t.Errorf("got %v and\n%s\nwant\n%s", err, there, here.String())
	}
}
