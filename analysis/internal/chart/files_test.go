package chart

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"image/png"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/font/sfnt"

	"dice.example/pipwise.git/analysis/internal/chart/canvas"
	"dice.example/pipwise.git/analysis/internal/figure"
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
	Style  string `xml:"style"`
	Groups []struct {
		ID      string   `xml:"id,attr"`
		Texts   []string `xml:"text"`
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
		if svg.texts != nil || svg.Style != "" {
			t.Errorf("%s in outlines has a font, or the text %q", sample, svg.texts)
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
		if svg.Style != "" || slices.ContainsFunc(svg.ids, func(id string) bool { return !strings.HasPrefix(id, "left-") }) {
			t.Errorf("%s has a font of its own, or ids that may clash: %s", sample, svg.ids)
		}
	}
}

func TestAnSVGCarriesJustItsLettersUnderNoName(t *testing.T) {
	fig := titled(seats(4))
	fig.Title = "Zoë"
	fonts := regexp.MustCompile(`font-weight:bold;src:url\(data:font/sfnt;base64,([^)]*)`).FindStringSubmatch(readSVG(t, fig, Style{}).Style)
	file, err := base64.StdEncoding.DecodeString(fonts[1])
	if err != nil {
		t.Fatal(err)
	}
	cut, err := sfnt.Parse(file)
	if err != nil {
		t.Fatal(err)
	}
	for r, want := range map[rune]bool{'Z': true, 'ë': true, 'Q': false} {
		if g, _ := cut.GlyphIndex(nil, r); g != 0 != want {
			t.Errorf("%q is glyph %d", r, g)
		}
	}
	if name, _ := cut.Name(nil, sfnt.NameIDFamily); name != "" {
		t.Errorf("the cut font is called %q", name)
	}
	// The head table has the time of making, then that of change, just before the font's bounds.
	head := bytes.Index(file, []byte{0x5F, 0x0F, 0x3C, 0xF5}) - 12
	if !bytes.Equal(file[head+20:head+28], file[head+28:head+36]) {
		t.Error("the font is dated by the clock")
	}
}

func TestAPDFKeepsToTheFormatsLimits(t *testing.T) {
	file, warnings, err := Render(titled(ranking(1000, false, false)), PDF, Style{Size: Phone})
	if err != nil || len(warnings) != 1 || !strings.Contains(warnings[0], "14,400") {
		t.Fatalf("got %q, %v", warnings, err)
	}
	if !regexp.MustCompile(`/MediaBox \[0 0 [\d.]+ 14400.00\]`).Match(file) {
		t.Error("the page is not 14,400 points tall")
	}
	for _, name := range regexp.MustCompile(`/(?:BaseFont|FontName) (\S+)`).FindAllSubmatch(file, -1) {
		if !regexp.MustCompile(`^/[A-Z]{6}\+LiberationSans(-Bold)?$`).Match(name[1]) {
			t.Errorf("a font is called %s", name[1])
		}
	}
	for i, entry := range regexp.MustCompile(`(\d{10}) 00000 n`).FindAllSubmatch(file, -1) {
		if at, _ := strconv.Atoi(string(entry[1])); !bytes.HasPrefix(file[at:], fmt.Appendf(nil, "%d 0 obj", i+1)) {
			t.Errorf("object %d is not where the index says", i+1)
		}
	}
}

func TestMissingGlyphsAreReported(t *testing.T) {
	for _, format := range formats {
		fig := titled(seats(2))
		fig.Title = "Zoë, Żaneta, Ελένη, דנה and Юля: −1 ± 2"
		// Go Mono has no Hebrew, which our own font then supplies.
		if _, warnings, err := Render(fig, format, Style{Size: Phone, Theme: themed("light-wide")}); err != nil || warnings != nil {
			t.Errorf("got %q, %v", warnings, err)
		}
		fig.Title = "骰 🎲"
		_, warnings, err := Render(fig, format, Style{Size: Phone})
		if err != nil || len(warnings) != 1 || !strings.Contains(warnings[0], "'骰' and '🎲'") {
			t.Errorf("got %q, %v", warnings, err)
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
