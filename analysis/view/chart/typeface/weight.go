package typeface

import (
	"slices"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/width"
	"gonum.org/v1/plot/vg"
)

// Em is the type size at which lines are measured and set.
const Em = 1000

// A Weight sets each letter in the first of its faces that has it. It is safe for concurrent use.
type Weight struct {
	mutex     sync.Mutex
	faces     faces
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
	widths    map[string]vg.Length // since a layout measures the same words many times
	outlines  map[glyphKey]*vg.Path
}

func newWeight(weight font.Weight, fonts ...*font.Font) *Weight {
	w := &Weight{widths: map[string]vg.Length{}, outlines: map[glyphKey]*vg.Path{}}
	w.faces.chosen = map[rune]*font.Face{}
	for _, f := range slices.Compact(fonts) {
		face := font.NewFace(f)
		face.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(weight)}})
		w.faces.all = append(w.faces.all, face)
	}
	return w
}

// faces is a shaping.Fontmap.
type faces struct {
	all    []*font.Face
	chosen map[rune]*font.Face
}

// noFace stands for the font of a letter that no font has.
var noFace = new(font.Face)

func (f faces) ResolveFace(r rune) *font.Face {
	if f.chosen[r] == nil {
		f.chosen[r] = noFace
		if i := slices.IndexFunc(f.all, func(face *font.Face) bool { return isBlank(r) || draws(face, r) }); i >= 0 {
			f.chosen[r] = f.all[i]
		}
	}
	return f.chosen[r]
}

func isBlank(r rune) bool {
	return unicode.IsSpace(r) || unicode.IsControl(r) || harfbuzz.IsDefaultIgnorable(r)
}

// Lacking lists the letters of a text that no face has.
func (w *Weight) Lacking(text string) []rune {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return slices.DeleteFunc([]rune(text), func(r rune) bool { return w.faces.ResolveFace(r) != noFace })
}

// mostWidths bounds the memory of a program that draws for days.
const mostWidths = 20_000

// Width measures a line of text.
func (w *Weight) Width(text string) vg.Length {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	total, known := w.widths[text]
	if known {
		return total
	}
	for _, run := range w.shape([]rune(text)) {
		total += length(run.Advance)
	}
	if len(w.widths) == mostWidths {
		clear(w.widths)
	}
	w.widths[text] = total
	return total
}

func length(l fixed.Int26_6) vg.Length { return vg.Length(l) / 64 }

// shape returns a line's runs from left to right. Each has one direction, script and face.
func (w *Weight) shape(text []rune) (runs []shaping.Output) {
	for _, s := range spans(text) {
		whole := shaping.Input{Text: text, RunStart: s.start, RunEnd: s.end, Size: fixed.I(Em)}
		if s.level%2 == 1 {
			whole.Direction = di.DirectionRTL
		}
		first := len(runs)
		for _, part := range w.segmenter.Split(whole, w.faces) {
			if part.Face == noFace {
				runs = append(runs, leaveRoom(part))
			} else {
				runs = append(runs, w.shaper.ShapeNoExtents(part))
			}
		}
		if whole.Direction == di.DirectionRTL {
			slices.Reverse(runs[first:])
		}
	}
	return runs
}

// leaveRoom guesses how wide a reader's own fonts will set a run.
func leaveRoom(part shaping.Input) shaping.Output {
	run := shaping.Output{Face: noFace, Direction: part.Direction}
	run.Runes = shaping.Range{Offset: part.RunStart, Count: part.RunEnd - part.RunStart}
	for _, grapheme := range Graphemes(string(part.Text[part.RunStart:part.RunEnd])) {
		r := []rune(grapheme)[0]
		switch kind := width.LookupRune(r).Kind(); {
		case isBlank(r):
			run.Advance += fixed.I(0.28 * Em)
		case unicode.Is(unicode.So, r): // emoji
			run.Advance += fixed.I(1.2 * Em)
		case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
			run.Advance += fixed.I(Em)
		case unicode.Is(unicode.Arabic, r):
			run.Advance += fixed.I(0.5 * Em)
		default:
			run.Advance += fixed.I(0.7 * Em)
		}
	}
	return run
}
