package chart

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis/internal/figure"
)

var (
	sizes   = []Size{Article, Social, Phone}
	formats = []Format{SVG, PNG, PDF}
	outDir  = flag.String("samples", "", "write the sample charts to this `folder`, to look at them")
)

func mustLayOut(t *testing.T, fig figure.Figure, style Style) *scene {
	t.Helper()
	s, err := layOut(fig, style)
	if err != nil {
		t.Fatal(err)
	}
	if err := s.check(); err != nil {
		t.Error(err)
	}
	return s
}

// reading is all of a scene's text, with line breaks as spaces.
func reading(s *scene) string {
	var all []string
	for _, t := range s.texts {
		all = append(all, t.words)
	}
	return strings.Join(all, " ")
}

func TestSamplesAreClean(t *testing.T) {
	for name, plot := range samples() {
		for _, size := range sizes {
			name := fmt.Sprintf("%s-%s", size, name)
			t.Run(name, func(t *testing.T) {
				mustLayOut(t, titled(plot), Style{Size: size})
				if *outDir != "" {
					save(t, filepath.Join(*outDir, name), titled(plot), Style{Size: size})
				}
			})
		}
	}
}

func save(t *testing.T, stem string, fig figure.Figure, style Style) {
	t.Helper()
	for _, f := range formats {
		if err := os.WriteFile(stem+extensions[f], mustRender(t, fig, f, style), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func mustRender(t *testing.T, fig figure.Figure, format Format, style Style) []byte {
	t.Helper()
	data, _, err := Render(fig, format, style)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestSizesHoldUnderLongHeadings(t *testing.T) {
	rows := ranking(20, false, false)
	rows.Rows[5].Label = "Zoë’s règle"
	for _, c := range []struct {
		size  Size
		w, h  int
		words int // fill one line of the title
	}{{Article, 640, 450, 8}, {Social, 1200, 630, 11}} {
		for _, plot := range []figure.Plot{rows, seats(upTo(3, 8)...), seatGrid(30)} {
			fig := figure.Figure{
				Title:    strings.Repeat("Seating ", 2*c.words-2),
				Subtitle: strings.Repeat("Seating ", 2*c.words+4),
				Notes:    []string{strings.Repeat("Seating ", 4*c.words)},
				Plot:     plot,
			}
			if w, h := mustLayOut(t, fig, Style{Size: c.size}).pixels(1); w != c.w || h != c.h {
				t.Errorf("%T at %s is %d by %d", plot, c.size, w, h)
			}
		}
	}
}

func TestEveryNameIsShown(t *testing.T) {
	all := samples()
	for sample, names := range map[string][]string{
		"lines-8":    strategyNames[:8],
		"lines-meet": {"1 to roll", "5 to roll"},
		"steps":      strategyNames[:2],
		"rank-64":    {name(5), name(63), "Fair share"},
		"grid-names": strategyNames,
		"scatter":    strategyNames[:3],
		"log":        {"Exact: 24.3%", "Estimate"},
		"columns":    {"Median: 22", "9 in 10 end by 40", "99 in 100 end by 60"},
		"seats-200":  {"Best", "Worst", "Fair share"},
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

func TestBarsAreProportionalAndMeetTheirTicks(t *testing.T) {
	r := figure.Ranking{Bars: true, Rows: []figure.Row{{Span: figure.Exactly(30)}, {Span: figure.Exactly(40)}}}
	s := mustLayOut(t, figure.Figure{Plot: r}, Style{})
	tickAt := func(label string) float64 {
		return s.texts[slices.IndexFunc(s.texts, func(t text) bool { return t.words == label })].at.x
	}
	bars := slices.DeleteFunc(s.shapes, func(sh shape) bool { return sh.color != okabeIto[0] })
	for i, label := range []string{"30", "40"} {
		if b := bars[i].box; short(b.left) != short(tickAt("0")) || short(b.right) != short(tickAt(label)) {
			t.Errorf("the bar of %s covers %v, but the ticks are at %v and %v", label, b, tickAt("0"), tickAt(label))
		}
	}
}

func TestEqualDotsStandApart(t *testing.T) {
	panel := twins()
	s := mustLayOut(t, titled(one(panel)), Style{})
	for _, disc := range s.shapes {
		for _, square := range s.shapes {
			if disc.radius > 0 && square.color == okabeIto[1] && slices.ContainsFunc(trail(square.path), disc.box.overlaps) {
				t.Errorf("the dot at %v is covered", disc.box.center())
			}
		}
	}
	if x := panel.Series[0].Points[0].X; x != 1 {
		t.Errorf("drawing moved the figure's first point to %v", x)
	}
}

func TestCheckFindsFaults(t *testing.T) {
	word := labelPen.wrap("word", 100)
	for want, spoil := range map[string]func(*scene){
		"overlaps":          func(s *scene) { s.write(word, 20, 15, start) },
		`"word" leaves`:     func(s *scene) { s.write(word, 90, 50, start) },
		"under 12 px":       func(s *scene) { s.zoom = 0.9 },
		"a mark leaves the": func(s *scene) { s.level(gridInk, 0, 101, 50) },
	} {
		s := &scene{width: 100, height: 100, zoom: 1}
		s.write(word, 10, 10, start)
		spoil(s)
		if err := s.check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
