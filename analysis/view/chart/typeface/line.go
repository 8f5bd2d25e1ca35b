package typeface

import (
	"iter"
	"math"
	"slices"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"gonum.org/v1/plot/vg"
)

// A Line is text as it is drawn at the size Em, from the left end of its baseline.
type Line struct {
	Span
	Glyphs  []Glyph
	Letters []Letter // of all the text, from left to right
	Gaps    []Span   // where no font has the letters
}

// A Span is text, in the order that it is read, and the room that it takes.
type Span struct {
	Text        string
	Left, Width vg.Length
	RightToLeft bool
}

// A Glyph is an outline at a place. Glyphs of one shape share their Outline.
type Glyph struct {
	Outline *vg.Path
	At      vg.Point
}

// A Letter is a character and its share of a line's width.
type Letter struct {
	Rune  rune
	Width vg.Length
}

// Set shapes a line of text.
func (w *Weight) Set(text string) Line {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	runes := []rune(text)
	line := Line{Span: Span{Text: undirected(text), RightToLeft: IsRightToLeft(text)}}
	for _, run := range w.shape(runes) {
		if run.Face == noFace {
			lacking := string(runes[run.Runes.Offset:][:run.Runes.Count])
			gap := Span{lacking, line.Width, length(run.Advance), run.Direction == di.DirectionRTL}
			line.Gaps = append(line.Gaps, gap)
		}
		x := line.Width
		for _, g := range run.Glyphs {
			if outline := w.outline(run.Face, g.GlyphID); len(*outline) > 0 {
				line.Glyphs = append(line.Glyphs, Glyph{outline, whole(x+length(g.XOffset), length(g.YOffset))})
			}
			x += length(g.Advance)
		}
		line.Letters = append(line.Letters, letters(runes, run)...)
		line.Width += length(run.Advance)
	}
	return line
}

// letters shares out each cluster's width, since a ligature has several letters in one glyph.
func letters(text []rune, run shaping.Output) (all []Letter) {
	for glyphs := run.Glyphs; len(glyphs) > 0; glyphs = glyphs[glyphs[0].GlyphsCount():] {
		var width vg.Length
		for _, g := range glyphs[:glyphs[0].GlyphsCount()] {
			width += length(g.Advance)
		}
		cluster := []rune(undirected(string(text[glyphs[0].TextIndex():][:glyphs[0].RunesCount()])))
		if run.Direction == di.DirectionRTL {
			slices.Reverse(cluster)
		}
		for _, r := range cluster {
			all = append(all, Letter{r, width / vg.Length(len(cluster))})
		}
	}
	return all
}

// whole rounds a point, which keeps files short.
func whole(x, y vg.Length) vg.Point {
	return vg.Point{X: vg.Length(math.Round(float64(x))), Y: vg.Length(math.Round(float64(y)))}
}

type glyphKey struct {
	face *font.Face
	id   font.GID
}

func (w *Weight) outline(face *font.Face, id font.GID) *vg.Path {
	if known := w.outlines[glyphKey{face, id}]; known != nil {
		return known
	}
	path := new(vg.Path)
	w.outlines[glyphKey{face, id}] = path
	if id == 0 || id == font.EmptyGlyph { // 0 is the box, which a control character would get
		return path
	}
	point := func(p font.SegmentPoint) vg.Point {
		return whole(vg.Length(p.X)*Em/vg.Length(face.Upem()), vg.Length(p.Y)*Em/vg.Length(face.Upem()))
	}
	outline, _ := face.GlyphDataOutline(id) // a space has none
	for _, s := range outline.Segments {
		switch s.Op {
		case opentype.SegmentOpMoveTo:
			path.Move(point(s.Args[0]))
		case opentype.SegmentOpLineTo:
			path.Line(point(s.Args[0]))
		case opentype.SegmentOpQuadTo:
			path.QuadTo(point(s.Args[0]), point(s.Args[1]))
		case opentype.SegmentOpCubeTo:
			path.CubeTo(point(s.Args[0]), point(s.Args[1]), point(s.Args[2]))
		}
	}
	return path
}

// Paths yields each glyph's shape, for a line of a size that starts at a point.
func (l Line) Paths(size vg.Length, at vg.Point) iter.Seq[vg.Path] {
	return func(yield func(vg.Path) bool) {
		for _, g := range l.Glyphs {
			if !yield(Moved(*g.Outline, func(p vg.Point) vg.Point { return at.Add(g.At.Add(p).Scale(size / Em)) })) {
				return
			}
		}
	}
}

// Moved returns a path of lines and curves with each of its points moved.
func Moved(path vg.Path, move func(vg.Point) vg.Point) vg.Path {
	moved := make(vg.Path, len(path))
	for i, part := range path {
		moved[i] = vg.PathComp{Type: part.Type, Pos: move(part.Pos)}
		for _, control := range part.Control {
			moved[i].Control = append(moved[i].Control, move(control))
		}
	}
	return moved
}
