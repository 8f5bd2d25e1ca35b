package chart

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"gonum.org/v1/plot/font/liberation"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/analysis/view/chart/canvas"
	"dice.example/pipwise.git/analysis/view/chart/typeface"
)

var (
	sizes      = []Size{Article, Social, Phone, Square}
	formats    = []Format{SVG, PNG, PDF}
	themeNames = []string{"light", "dark", "light-wide", "dark-wide", "light-narrow", "dark-narrow"}
	outDir     = flag.String("samples", "", "write the sample charts to this `folder`, to look at them")
)

func mustParse(file []byte) *typeface.Font {
	face, err := typeface.Parse(file)
	if err != nil {
		panic(err)
	}
	return face
}

// houseThemes has each base in our font, in one that sets text about a quarter
// wider, and in one that sets it about a sixth narrower. The last two have a logo.
var houseThemes = sync.OnceValue(func() map[string]Theme {
	var serifItalic bytes.Buffer
	if _, err := liberation.Collection()[1].Face.WriteSourceTo(nil, &serifItalic); err != nil {
		panic(err)
	}
	narrow := mustParse(serifItalic.Bytes())
	themes := map[string]Theme{"light": Light(), "dark": Dark()}
	for base, theme := range maps.Clone(themes) {
		theme.Fonts, theme.Logo = typeface.NewFamily(mustParse(gomono.TTF), mustParse(gomonobold.TTF)), image.NewGray(image.Rect(0, 0, 90, 10))
		themes[base+"-wide"] = theme
		theme.Fonts, theme.Logo = typeface.NewFamily(narrow, narrow), image.NewGray(image.Rect(0, 0, 10, 10))
		themes[base+"-narrow"] = theme
	}
	return themes
})

func themed(name string) *Theme { return new(houseThemes()[name]) }

func mustLayOut(t *testing.T, fig figure.Figure, style Style) *Drawing {
	t.Helper()
	d, err := LayOut(fig, style)
	if err != nil {
		t.Fatal(err)
	}
	if err := d.check(); err != nil {
		t.Error(err)
	}
	return d
}

func mustRender(tb testing.TB, fig figure.Figure, format Format, style Style) []byte {
	tb.Helper()
	data, _, err := Render(fig, format, style)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// reading is all of a drawing's text, with line breaks as spaces.
func reading(d *Drawing) string {
	var all []string
	for _, t := range canvas.Take(d.Page).Texts {
		all = append(all, t.Words)
	}
	return strings.Join(all, " ")
}

// placeOf is the middle of the first text that reads so.
func placeOf(t *testing.T, d *Drawing, words string) vg.Point {
	t.Helper()
	for _, text := range canvas.Take(d.Page).Texts {
		if text.Words == words {
			return text.Box.Min.Add(text.Box.Max).Scale(0.5)
		}
	}
	t.Fatalf("%q is not in %q", words, reading(d))
	return vg.Point{}
}

// filled lists the bounds of the shapes filled in a colour, as the page has them.
func filled(d *Drawing, c Color) (bounds []box) {
	for _, s := range canvas.Take(d.Page).Shapes {
		if s.Filled && (Color{s.Color.R, s.Color.G, s.Color.B}) == c {
			b := box{math.Inf(1), math.Inf(1), 0, 0}
			for _, p := range s.Points {
				b = box{min(b.left, float64(p.X)), min(b.top, float64(p.Y)), max(b.right, float64(p.X)), max(b.bottom, float64(p.Y))}
			}
			bounds = append(bounds, b)
		}
	}
	return bounds
}

// annotated has notes on a plot's first and last marks that have a name.
func annotated(style Style, plot figure.Plot) Style {
	if names := namingsOf(plot); len(names) > 0 {
		style.Annotations = []Annotation{{names[0].name, "Where I sat"}, {names[len(names)-1].name, "Dave swears by this one, and loses"}}
	}
	return style
}

// Every sample is laid out at every size in all three fonts. The two themes take
// turns, since colour moves nothing; the dark one brings annotations.
func TestSamplesAreClean(t *testing.T) {
	pages := []Style{{Size: Article}, {Size: Social}, {Size: Phone}, {Size: Square}, {Size: Size{320, 320}}, {Size: Size{2400, 2400}}, {Size: Size{2400, 320}}}
	for name, plot := range samples() {
		for i, page := range pages {
			for j, font := range []string{"", "-wide", "-narrow"} {
				style, theme, size := page, "light"+font, page.Size.String()
				if (i+j)%2 == 1 {
					style, theme = annotated(style, plot), "dark"+font
				}
				style.Theme = themed(theme)
				name := fmt.Sprintf("%s.%s.%s", name, size, theme)
				t.Run(name, func(t *testing.T) {
					t.Parallel()
					d := mustLayOut(t, titled(plot), style)
					if style.Annotations != nil && strings.Count(reading(d), "loses") != 1 {
						t.Error("the note is not written once")
					}
					save(t, name, d)
				})
			}
		}
	}
}

func save(t *testing.T, name string, d *Drawing) {
	t.Helper()
	if *outDir == "" {
		return
	}
	for _, f := range formats {
		file, _, err := d.Write(f)
		if err == nil {
			err = os.WriteFile(filepath.Join(*outDir, name+extensions[f]), file, 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestSizesHoldUnderLongHeadings(t *testing.T) {
	rows := ranking(19, false, false)
	rows.Rows[5].Label = "Zoë’s règle"
	for _, c := range []struct {
		style Style
		w, h  int
		words int // fill one line of the title
	}{{Style{}, 640, 450, 8}, {Style{Size: Social}, 1200, 630, 11}, {Style{Size: Square}, 1080, 1080, 8}, {Style{Size: Size{801, 503}}, 801, 503, 10}} {
		for _, plot := range []figure.Plot{rows, seats(upTo(3, 8)...), seatGrid(30), ring(false, 14)} {
			fig := figure.Figure{
				Title:    strings.Repeat("Seating ", 2*c.words-2),
				Subtitle: strings.Repeat("Seating ", 2*c.words+4),
				Notes:    []string{strings.Repeat("Seating ", 3*c.words)},
				Plot:     plot,
			}
			if d := mustLayOut(t, fig, c.style); d.Width != c.w || d.Height != c.h || d.warnings != nil {
				t.Errorf("%T is %d by %d, not %d by %d: %q", plot, d.Width, d.Height, c.w, c.h, d.warnings)
			}
		}
	}
}

func TestAChartThatGrowsSaysSo(t *testing.T) {
	fig := titled(ranking(64, false, false))
	d := mustLayOut(t, fig, Style{Size: Size{400, 320}})
	if d.Width != 400 || d.Height <= 320 || len(d.warnings) != 1 || !strings.Contains(d.warnings[0], "tall, not 320") {
		t.Errorf("%d by %d: %q", d.Width, d.Height, d.warnings)
	}
	if d := mustLayOut(t, fig, Style{Size: Phone}); d.warnings != nil {
		t.Errorf("a phone has no height to keep to, yet %q", d.warnings)
	}
}

func TestAHeatMapOfOneRowIsShort(t *testing.T) {
	if d := mustLayOut(t, titled(oneRow()), Style{}); d.Height > 280 {
		t.Errorf("it is %d tall", d.Height)
	}
	if d := mustLayOut(t, titled(oneRow()), Style{Size: Social}); d.Height != 630 {
		t.Errorf("a social card is %d tall", d.Height)
	}
}

func TestACardsTypeIsAsLargeAsKeepsItsNumbers(t *testing.T) {
	few, many := mustLayOut(t, titled(ranking(3, false, false)), Style{Size: Social}), mustLayOut(t, titled(seatGrid(12)), Style{Size: Social})
	if few.Zoom != 2 || many.Zoom >= 2 || strings.Count(reading(many), "%") < 12*13/2 {
		t.Errorf("the zooms are %v and %v, and the heat map reads %s", few.Zoom, many.Zoom, reading(many))
	}
}

func TestATitleBreaksAtAPause(t *testing.T) {
	p := newKit(Style{}).headPen
	got := p.headline("Of these rules, one matters most to the first seat: it loses 0.45 wins in 100", p.width("Of these rules, one matters most to the first seat: it"))
	if len(got.lines) != 2 || got.lines[1] != "it loses 0.45 wins in 100" {
		t.Errorf("got %q", got.lines)
	}
}

func TestLinesBreakAsTheirScriptAsks(t *testing.T) {
	p := newKit(Style{}).labelPen
	for _, c := range []struct{ text, room, want string }{
		{"Try keep-one now", "Try keep-o", "Try|keep-one|now"},
		{"骰子游戏。最好的座位 is 4", "骰子游戏", "骰子游|戏。最好|的座位 is|4"}, // no line starts with a full stop
		{"מה כדאי לשמור best-response?", "best-response?", "מה כדאי לשמור|\u200Fbest-response?"},
		{"The best is דנה!", "The best is", "The best is|\u200Eדנה!"},
	} {
		b := p.wrap(c.text, p.width(c.room)+1)
		if got := strings.Join(b.lines, "|"); got != c.want || b.broken {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
	if got := p.chop("שָׁלוֹ", 1); len(got) != 3 {
		t.Errorf("letters are cut from their marks: %q", got)
	}
}

func TestRightToLeftWordsKeepTheirOwnParagraph(t *testing.T) {
	fig := titled(seats(2))
	fig.Title = strings.Repeat("מה כדאי לשמור ", 3) + "היום?"
	texts := canvas.Take(mustLayOut(t, fig, Style{Size: Phone, Note: "שלום עולם!"}).Page).Texts
	if first, second := texts[0].Box, texts[1].Box; math.Abs(float64(first.Max.X-second.Max.X)) > rounding {
		t.Errorf("the title's lines start at %v and %v", first.Max.X, second.Max.X)
	}
	if note := texts[len(texts)-2].Words; note != "שלום עולם!" {
		t.Errorf("the note runs on from English words: %q", note)
	}
}

func TestEveryNameIsShown(t *testing.T) {
	all := samples()
	for sample, names := range map[string][]string{
		"lines-8":      strategyNames[:8],
		"lines-meet":   {"1 to roll", "5 to roll"},
		"steps":        strategyNames[:2],
		"rank-64":      {name(5), name(63), "Fair share"},
		"grid-names":   strategyNames,
		"scatter":      strategyNames[:3],
		"log":          {"Exact: 24.3%", "Estimate"},
		"columns":      {"Median: 22", "9 in 10 end by 40", "99 in 100 end by 60"},
		"seats-200":    {"Best", "Worst", "Fair share"},
		"ring-6-named": {"Ann starts", "Bartholomew", "Best", "Worst", "Play goes left", "Fair share: 16.7%"},
		"ring-200":     {"Seat 1 starts", "Seat 151", "Best", "Seat 51", "Worst"},
	} {
		for _, size := range sizes {
			text := reading(mustLayOut(t, titled(all[sample]), Style{Size: size}))
			for _, name := range names {
				if !strings.Contains(text, name) {
					t.Errorf("%s at %s lacks %q", sample, size, name)
				}
			}
		}
	}
}

func TestARingShowsEverySeatAndGoesLeft(t *testing.T) {
	for n := 3; n <= 30; n++ {
		for _, size := range sizes {
			r := ring(false, n)
			d := mustLayOut(t, titled(r), Style{Size: size})
			want := n
			if n > 6 && (size == Social || size == Square) {
				want = 2 // a card is seen small, so it gives only the best and the worst
			}
			if chances := strings.Count(reading(d), "%"); chances != want+2 || d.warnings != nil || d.Height > 600 && size == Phone {
				t.Errorf("%d seats at %s: %d chances, %d tall, %q", n, size, chances-2, d.Height, d.warnings)
			}
			// The starter is nearest the reader, so that left and right are the same for both.
			first, second, last := placeOf(t, d, "1"), placeOf(t, d, "2"), placeOf(t, d, fmt.Sprint(n))
			if second.X >= first.X || last.X <= first.X || second.Y >= first.Y || placeOf(t, d, "Starts").Y <= first.Y {
				t.Errorf("%d seats at %s: the first is at %v, the second at %v and the last at %v", n, size, first, second, last)
			}
		}
	}
	if text := reading(mustLayOut(t, titled(chairs()), Style{})); strings.Contains(strings.ToLower(text), "starts") {
		t.Errorf("by chair, somebody starts: %s", text)
	}
}

func TestSharedLabelsAppearOnce(t *testing.T) {
	for _, size := range sizes {
		text := reading(mustLayOut(t, titled(seats(upTo(3, 8)...)), Style{Size: size}))
		for _, label := range []string{"Fair share", "Seat (1 rolls first)", "Distance from a fair share"} {
			if n := strings.Count(text, label); n != 1 {
				t.Errorf("%q appears %d times at %s", label, n, size)
			}
		}
	}
}

func meet(a float64, b vg.Length) bool { return math.Abs(a-float64(b)) < 2*rounding }

func TestBarsAreProportionalAndMeetTheirTicks(t *testing.T) {
	r := figure.Ranking{Bars: true, Rows: []figure.Row{{Estimate: stats.Exact(30)}, {Estimate: stats.Exact(40)}}}
	d := mustLayOut(t, figure.Figure{Plot: r}, Style{})
	for i, label := range []string{"30", "40"} {
		if b, zero, tick := filled(d, Light().Palette[0])[i], placeOf(t, d, "0"), placeOf(t, d, label); !meet(b.left, zero.X) || !meet(b.right, tick.X) {
			t.Errorf("the bar of %s covers %v, but the ticks are at %v and %v", label, b, zero, tick)
		}
	}
}

func TestMarksFollowEditedAxes(t *testing.T) {
	dots := series("", figure.Dots, 2, 3, func(x float64) stats.Estimate { return stats.Exact(100 * x) })
	dots.Points[0].Label, dots.Points[1].Label = "kept", "cropped"
	d := mustLayOut(t, titled(one(figure.Panel{X: figure.Axis{Unit: figure.Whole}, Series: []figure.Series{dots}})), Style{})
	d.Plots[0].X.Min, d.Plots[0].X.Max, d.Plots[0].Y.Min, d.Plots[0].Y.Max = 0.5, 5.5, -500, 250
	marks, x, y := filled(d, Light().Palette[0]), placeOf(t, d, "2").X, placeOf(t, d, "200").Y
	if len(marks) != 1 || !meet(marks[0].center().x, x) || math.Abs(marks[0].center().y-float64(y)) > 0.5 {
		t.Errorf("the dots are at %v, and their ticks at %v, %v", marks, x, y)
	}
	if text := reading(d); !strings.Contains(text, "−400") || !strings.Contains(text, "kept") || strings.Contains(text, "cropped") {
		t.Errorf("it reads %q", text)
	}
	if err := d.check(); err != nil {
		t.Error(err)
	}
}

func TestEqualDotsStandApart(t *testing.T) {
	panel := twins()
	d := mustLayOut(t, titled(one(panel)), Style{})
	discs, squares := filled(d, Light().Palette[0]), filled(d, Light().Palette[1])
	for _, disc := range discs {
		if len(squares) == 0 || slices.ContainsFunc(squares, disc.overlaps) {
			t.Errorf("the dot at %v is covered", disc.center())
		}
	}
	if x := panel.Series[0].Points[0].X; x != 1 {
		t.Errorf("drawing moved the figure's first point to %v", x)
	}
}

func TestAHighlightAloneTakesColor(t *testing.T) {
	rows := ranking(4, false, false)
	for i := range rows.Rows {
		rows.Rows[i].Key, rows.Rows[i].Accent = name(i%3), i == 2
	}
	for _, plot := range []figure.Plot{rows, one(lines(3, figure.Line, 8, 3)), chairs()} {
		d := mustLayOut(t, titled(plot), Style{Highlight: "keep 3s and 1s", Keys: strategyNames})
		if accented, others := filled(d, Light().Palette[0]), append(filled(d, Light().Palette[1]), filled(d, Light().Palette[2])...); accented == nil || others != nil {
			t.Errorf("%T has %d marks in the accent, and %d in other colours", plot, len(accented), len(others))
		}
	}
}

func TestANotesLineEndsAtItsMark(t *testing.T) {
	rows := ranking(5, false, false)
	rows.Rows[0].Accent, rows.Rows[3].Accent, rows.Rows[3].Names = false, true, figure.Names{"Dave"}
	panel := seats(9)
	dots := panel.Panels[0].Series[0].Points
	dots[6].Accent, dots[2].Names = false, figure.Names{"Dave"}
	table := ring(true, 6)
	table.Tables[0].Seats[3].Accent = true
	for _, plot := range []figure.Plot{rows, panel, table} {
		d := mustLayOut(t, titled(plot), Style{Annotations: []Annotation{{"dave", "Here"}}})
		mark := filled(d, Light().Palette[0])[0].grow(8, 8)
		note := placeOf(t, d, "Here")
		words := around(point{float64(note.X), float64(note.Y)}, 0).grow(30, 45)
		if !slices.ContainsFunc(canvas.Take(d.Page).Shapes, func(s canvas.Shape) bool {
			end := func(i int) box { return around(point{float64(s.Points[i].X), float64(s.Points[i].Y)}, 0) }
			return len(s.Points) == 2 && s.Color.R == Light().Text.R && mark.holds(end(0)) && words.holds(end(1))
		}) {
			t.Errorf("%T: no line runs from %v to %v", plot, mark, note)
		}
	}
}

func TestANoteThatMatchesNothingListsTheNames(t *testing.T) {
	for want, plot := range map[string]figure.Plot{
		`choose "Ann", "Bartholomew", "Zoë" or 1 to 3`:    ring(true, 3),
		`choose "Optimal play" or "Lowest average score"`: ranking(2, false, false),
		"no marks": cheatSheet(),
	} {
		if _, err := LayOut(titled(plot), Style{Annotations: []Annotation{{"Eve", "x"}}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestLinesBreakForWordsWithoutPaint(t *testing.T) {
	theme := Light()
	theme.Transparent = true
	d := mustLayOut(t, titled(ranking(9, false, false)), Style{Theme: &theme})
	if painted := filled(d, theme.Paper); painted != nil {
		t.Errorf("the paper is painted at %v", painted)
	}
	survey := canvas.Take(d.Page)
	for _, s := range survey.Shapes {
		for _, text := range survey.Texts {
			if len(s.Points) == 2 && between(s.Points[0], s.Points[1]).overlaps(boxOf(text.Box).grow(-0.1, -0.1)) {
				t.Errorf("the line %v crosses %q", s.Points, text.Words)
			}
		}
	}
}

func TestCheckFindsFaults(t *testing.T) {
	k := newKit(Style{})
	word := k.labelPen.line("word")
	for want, spoil := range map[string]func(*scene){
		"overlaps":          func(s *scene) { s.write(word, 20, 15, start) },
		`"word" leaves`:     func(s *scene) { s.write(word, 90, 50, start) },
		"under 12 px":       func(s *scene) { s.write(k.labelPen.sized(11, 14).line("word"), 10, 50, start) },
		"a mark leaves the": func(s *scene) { s.level(k.gridLine, 0, 101, 50) },
		"contrast of 1.00":  func(s *scene) { s.disc(k.Text, point{50, 60}, 20); s.write(word, 50, 53, middle) },
	} {
		s := &scene{}
		s.write(word, 10, 10, start)
		spoil(s)
		d := Drawing{paper: white, Page: canvas.Page{Width: 100, Height: 100, Zoom: 1, Fonts: k.Family(), Paint: func(c draw.Canvas) { s.paint(c, "") }}}
		if err := d.check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
