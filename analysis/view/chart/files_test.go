package chart

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/view/chart/canvas"
)

func TestBytesRepeat(t *testing.T) {
	fig := titled(one(convergence()))
	fig.Title = "Zoë’s édge is −1 ± 2 שלום"
	for _, format := range formats {
		style := Style{Size: Phone, Theme: themed("dark-wide")}
		first := mustRender(t, fig, format, style)
		for range 3 {
			if !bytes.Equal(first, mustRender(t, fig, format, style)) {
				t.Errorf("two %s files differ", extensions[format])
			}
		}
	}
}

func TestPNGHasTwiceTheDensityAndSaysSo(t *testing.T) {
	theme := Light()
	theme.Transparent = true
	fig, style := titled(ranking(2, true, false)), Style{Size: Social, Theme: &theme}
	file := mustRender(t, fig, PNG, style)
	img, err := png.Decode(bytes.NewReader(file)) // which checks every chunk's sum
	if err != nil {
		t.Fatal(err)
	}
	if size := img.Bounds().Size(); size.X != 2400 || size.Y != 1260 {
		t.Fatalf("the size is %v", size)
	}
	// 7,559 dots to the metre are 192 to the inch.
	if at := bytes.Index(file, []byte("pHYs\x00\x00\x1d\x87\x00\x00\x1d\x87\x01")); at < 0 || at > bytes.Index(file, []byte("IDAT")) {
		t.Error("the density is not given")
	}
	at := filled(mustLayOut(t, fig, style), theme.Palette[0])[0].center()
	r, g, b, _ := img.At(int(at.x*2), int(at.y*2)).RGBA()
	if got := (Color{uint8(r >> 8), uint8(g >> 8), uint8(b >> 8)}); got != theme.Palette[0] {
		t.Errorf("the middle of the bar is %v", got)
	}
	if _, _, _, alpha := img.At(1, 1).RGBA(); alpha != 0 {
		t.Error("there is a background")
	}
}

// An svgFile is what the tests read of one.
type svgFile struct {
	Title  string `xml:"title"`
	Desc   string `xml:"desc"`
	Glyphs []struct {
		ID   string `xml:"id,attr"`
		Data string `xml:"d,attr"`
	} `xml:"defs>path"`
	Groups []struct {
		ID      string   `xml:"id,attr"`
		Texts   []string `xml:"g>text"`
		Targets []struct {
			Value string `xml:"data-value,attr"`
		} `xml:"g>rect"`
	} `xml:"g"`
	ids, texts, values []string
}

func readSVG(t *testing.T, fig figure.Figure, style Style) (svg svgFile) {
	t.Helper()
	if err := xml.Unmarshal(mustRender(t, fig, SVG, style), &svg); err != nil {
		t.Fatal(err)
	}
	for _, g := range svg.Groups {
		if slices.Contains(svg.ids, g.ID) || g.ID == "" {
			t.Errorf("the id %q is taken", g.ID)
		}
		svg.ids, svg.texts = append(svg.ids, g.ID), append(svg.texts, g.Texts...)
		for _, target := range g.Targets {
			svg.values = append(svg.values, target.Value)
		}
	}
	return svg
}

func TestHostileWordsStayText(t *testing.T) {
	const typed, want = "</text><script>\x00&\"]]>\uFFFE\r\ne\u0301\xff hy\u00ADphen", "</text><script>&\"]]> é\uFFFD hyphen"
	r := ranking(2, false, false)
	r.Rows[0].Label = typed
	svg := readSVG(t, figure.Figure{Title: typed, Alt: typed, Plot: r}, Style{Size: Social, SVG: canvas.SVGOptions{Inline: `"><`}})
	if svg.Title != want || svg.Desc != want || !strings.Contains(strings.Join(svg.texts[1:], " "), want) || !strings.HasPrefix(svg.values[0], want) {
		t.Errorf("got %q", svg)
	}
}

func TestADesignerCanFindTheGroups(t *testing.T) {
	all := samples()
	for sample, want := range map[string][]string{
		"rank-2":   {"background", "title", "subtitle", "axes", "grid", "guides", "row-optimal-play", "notes", "logo", "credit"},
		"lines-3":  {"series-keep-3s-and-1s", "labels"},
		"tables-6": {"panel-6-heading", "panel-6-axes", "panel-6-series"},
		"grid-8":   {"cells", "cell-labels", "key"},
		"ring-3":   {"table", "seat-3"},
	} {
		svg := readSVG(t, titled(all[sample]), Style{Theme: themed("light-wide"), SVG: canvas.SVGOptions{Outlines: true}})
		for _, id := range want {
			if !slices.Contains(svg.ids, id) {
				t.Errorf("%s has no %s, only %s", sample, id, svg.ids)
			}
		}
		if svg.texts != nil || svg.Glyphs != nil {
			t.Errorf("%s in outlines defines glyphs, or has the text %q", sample, svg.texts)
		}
	}
}

func TestAnInlineSVGGivesEachMarksValue(t *testing.T) {
	all := samples()
	for sample, want := range map[string]struct {
		marks int
		first string
	}{
		"rank-2":  {2, "Optimal play: +5.0 pts (+4.6 pts to +5.4 pts)"},
		"lines-3": {21, "Optimal play, Players 2: 60.0%"},
		"columns": {68, "Turns 3: 0.211%"},
		"grid-8":  {36, "Players 1, Seat 1: 50%"},
		"ring-3":  {3, "Seat 1: 32.5%"},
	} {
		svg := readSVG(t, titled(all[sample]), Style{SVG: canvas.SVGOptions{Inline: "left"}})
		if len(svg.values) != want.marks || svg.values[0] != want.first {
			t.Errorf("%s has %d values, from %q", sample, len(svg.values), svg.values[0])
		}
		if slices.ContainsFunc(svg.ids, func(id string) bool { return !strings.HasPrefix(id, "left-") }) {
			t.Errorf("%s has ids that may clash: %s", sample, svg.ids)
		}
	}
}

func TestAGlyphsIDMeansOneShapeInEverySVG(t *testing.T) {
	shapes := map[string]string{}
	for _, theme := range []string{"light", "light-wide", "light-narrow"} {
		glyphs := readSVG(t, titled(seats(4)), Style{Theme: themed(theme)}).Glyphs
		if len(glyphs) < 20 {
			t.Fatalf("%s has %d glyphs", theme, len(glyphs))
		}
		for _, g := range glyphs {
			if shape, taken := shapes[g.ID]; taken && shape != g.Data {
				t.Errorf("%s stands for two shapes", g.ID)
			}
			shapes[g.ID] = g.Data
		}
	}
}

func TestAPDFKeepsToTheFormatsLimits(t *testing.T) {
	file, warnings, err := Render(titled(ranking(1000, false, false)), PDF, Style{Size: Phone})
	if err != nil || len(warnings) != 1 || !strings.Contains(warnings[0], "14,400") {
		t.Fatalf("got %q, %v", warnings, err)
	}
	if !regexp.MustCompile(`/MediaBox \[0 0 [\d.]+ 14400\]`).Match(file) {
		t.Error("the page is not 14,400 points tall")
	}
	for i, entry := range regexp.MustCompile(`(\d{10}) 00000 n`).FindAllSubmatch(file, -1) {
		if at, _ := strconv.Atoi(string(entry[1])); !bytes.HasPrefix(file[at:], fmt.Appendf(nil, "%d 0 obj", i+1)) {
			t.Errorf("object %d is not where the index says", i+1)
		}
	}
}

func TestLettersThatNoFontHasAreNeverBoxes(t *testing.T) {
	fig := titled(seats(2))
	fig.Title = "Zoë, Żaneta, Ελένη, דנה and Юля: −1 ± 2"
	// Go Mono has no Hebrew, which our own font then supplies.
	mustRender(t, fig, PDF, Style{Size: Phone, Theme: themed("light-wide")})

	fig.Title = "A 骰子, a🎲"
	d := mustLayOut(t, fig, Style{Size: Phone})
	_, _, pngErr := d.Write(PNG)
	_, _, pdfErr := d.Write(PDF)
	_, drawErr := d.Draw(draw.New(vgimg.New(10, 10)))
	for _, err := range []error{pngErr, pdfErr, drawErr} {
		if err == nil || !regexp.MustCompile("'骰', '子' and '🎲'.*font =").MatchString(err.Error()) {
			t.Errorf("got %v", err)
		}
	}
	for outlines, want := range map[bool][]string{false: {fig.Title, "骰子", "🎲"}, true: {"骰子", "🎲"}} {
		title := readSVG(t, fig, Style{SVG: canvas.SVGOptions{Outlines: outlines}}).Groups[1]
		if !slices.Equal(title.Texts, want) {
			t.Errorf("the title has the texts %q, want %q", title.Texts, want)
		}
	}
}

// twoColors is red above and green below.
func twoColors() image.Image {
	img := image.NewNRGBA(image.Rect(0, 0, 200, 200))
	for i := range 200 * 200 {
		img.Pix[4*i+i/(100*200)], img.Pix[4*i+3] = 0xFF, 0xFF
	}
	return img
}

func decodePNG(t *testing.T, page canvas.Page) image.Image {
	t.Helper()
	file, err := canvas.PNG(page)
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

// A probe is a plotter that notes where a plot puts values.
type probe func(x, y func(float64) vg.Length)

func (note probe) Plot(c draw.Canvas, p *plot.Plot) { note(p.Transforms(&c)) }

func TestAnImageAddedToAPlotFillsItsPlace(t *testing.T) {
	plots := map[string]figure.Plot{"rows": ranking(3, false, false), "heat": seatGrid(4), "columns": seats(4)}
	for name, sample := range plots {
		d := mustLayOut(t, titled(sample), Style{})
		p := d.Plots[0]
		x := func(share float64) float64 { return p.X.Min + share*(p.X.Max-p.X.Min) }
		y := func(share float64) float64 { return p.Y.Min + share*(p.Y.Max-p.Y.Min) }
		p.Add(plotter.NewImage(twoColors(), x(0.5), y(0.5), x(0.8), y(0.8)))
		var place box
		p.Add(probe(func(toX, toY func(float64) vg.Length) {
			place = between(vg.Point{X: toX(x(0.5)), Y: toY(y(0.5))}, vg.Point{X: toX(x(0.8)), Y: toY(y(0.8))})
		}))
		img := decodePNG(t, d.Page)
		place = place.grow(-2, -2)
		for corner, want := range map[point]color.NRGBA{
			{place.left, place.top}: {R: 0xFF, A: 0xFF}, {place.right, place.bottom}: {G: 0xFF, A: 0xFF},
		} {
			if got := color.NRGBAModel.Convert(img.At(int(2*corner.x), int(2*corner.y))); got != want {
				t.Errorf("%s: the corner at %.0f is %v, want %v", name, corner, got, want)
			}
		}
	}
}

func TestATurnedImageIsDrawnAsGonumDrawsIt(t *testing.T) {
	for _, stretch := range []float64{1, 2, -1.5} {
		paint := func(c draw.Canvas) {
			c.Translate(vg.Point{X: 50, Y: -50})
			c.Scale(stretch, 1)
			c.Rotate(0.6)
			c.DrawImage(vg.Rectangle{Max: vg.Point{X: 20, Y: 30}}, twoColors())
		}
		gonums := vgimg.NewWith(vgimg.UseWH(100, 100), vgimg.UseDPI(144))
		gonums.Translate(vg.Point{Y: 100})
		paint(draw.New(gonums))
		ours := decodePNG(t, canvas.Page{Width: 100, Height: 100, Zoom: 1, Background: white, Paint: paint})
		for i := range 200 * 200 {
			_, got, _, _ := ours.At(i%200, i/200).RGBA()
			_, want, _, _ := gonums.Image().At(i%200, i/200).RGBA()
			if max(got, want)-min(got, want) > 0x200 {
				t.Fatalf("stretched by %v, pixel %d, %d has %x of green, want %x", stretch, i%200, i/200, got, want)
			}
		}
	}
}

// BenchmarkChart times a whole chart, from its figure to its bytes.
func BenchmarkChart(b *testing.B) {
	all := samples()
	for _, sample := range []string{"tables-6", "grid-30", "ring-30"} {
		for _, size := range sizes {
			for _, format := range formats {
				b.Run(fmt.Sprintf("%s/%s%s", sample, size, extensions[format]), func(b *testing.B) {
					b.ReportAllocs()
					for b.Loop() {
						mustRender(b, titled(all[sample]), format, Style{Size: size})
					}
				})
			}
		}
	}
}
