package typeface

import (
	"regexp"
	"strings"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
	"gonum.org/v1/plot/vg"
)

// Outline is the shape of glyphs whose baseline starts at a point.
func Outline(glyphs []Glyph, size vg.Length, at vg.Point) vg.Path {
	var path vg.Path
	var buffer sfnt.Buffer
	for _, g := range glyphs {
		unit := size / vg.Length(g.Face.em())
		point := func(p fixed.Point26_6) vg.Point {
			return vg.Point{X: at.X + vg.Length(p.X)*unit, Y: at.Y - vg.Length(p.Y)*unit}
		}
		// A damaged glyph, or one that is only a picture, leaves a gap.
		segments, _ := g.Face.font.LoadGlyph(&buffer, g.Face.index(g.Rune), g.Face.em(), nil)
		for _, s := range segments {
			switch s.Op {
			case sfnt.SegmentOpMoveTo:
				path.Move(point(s.Args[0]))
			case sfnt.SegmentOpLineTo:
				path.Line(point(s.Args[0]))
			case sfnt.SegmentOpQuadTo:
				path.QuadTo(point(s.Args[0]), point(s.Args[1]))
			case sfnt.SegmentOpCubeTo:
				path.CubeTo(point(s.Args[0]), point(s.Args[1]), point(s.Args[2]))
			}
		}
		at.X += vg.Length(g.Advance) * size
	}
	return path
}

var leadingNumber = regexp.MustCompile(`^[\p{Sc}#]*\d+([.,:/+−-]\d+)*[\p{Sc}%°]*`)

// visualOrder turns round the stretches of a line that read from right to left,
// as a browser does. Package bidi gives each run's direction but not its depth,
// and pairs no brackets, so a number or a closing bracket that follows such a run
// is put back into it here.
func visualOrder(line string) string {
	if !strings.ContainsFunc(line, func(r rune) bool {
		p, _ := bidi.LookupRune(r)
		return p.Class() == bidi.R || p.Class() == bidi.AL
	}) {
		return line
	}
	const leftToRightMark = "\u200E" // the line as a whole runs that way
	var paragraph bidi.Paragraph
	_, _ = paragraph.SetString(leftToRightMark + line) // Order reports any trouble
	runs, err := paragraph.Order()
	if err != nil {
		return line
	}
	done, turned := "", ""
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		if run.Direction() == bidi.RightToLeft {
			turned = bidi.ReverseString(run.String()) + turned
			continue
		}
		number := leadingNumber.FindString(run.String())
		turned = number + turned
		rest := run.String()[len(number):]
		if strings.HasPrefix(rest, ")") && strings.Count(turned, ")") > strings.Count(turned, "(") {
			turned, rest = "("+turned, rest[1:]
		}
		if rest != "" {
			done, turned = done+turned+rest, ""
		}
	}
	return strings.TrimPrefix(done+turned, leftToRightMark)
}
