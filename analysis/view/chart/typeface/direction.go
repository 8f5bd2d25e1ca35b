package typeface

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
	classes "golang.org/x/text/unicode/bidi"
)

// A line that starts with one of these runs that way, whatever its words.
const (
	leftToRightMark = "\u200E"
	rightToLeftMark = "\u200F"
)

// IsRightToLeft goes by most of a text's words. Unicode's rule goes by the first
// letter, and would turn round an English title that starts with a Hebrew name.
func IsRightToLeft(text string) bool {
	if undirected(text) != text {
		return strings.HasPrefix(text, rightToLeftMark)
	}
	lead := 0
	for word := range strings.FieldsSeq(text) {
		lead += vote(word)
	}
	return lead > 0
}

// vote is 1 for a word that runs from right to left, -1 for one that runs the other way, and 0 for a number.
func vote(word string) int {
	for _, r := range word {
		switch p, _ := classes.LookupRune(r); p.Class() {
		case classes.R, classes.AL:
			return 1
		case classes.L:
			return -1
		default:
		}
	}
	return 0
}

// Directed makes a line run the way that its paragraph does.
func Directed(line string, rightToLeft bool) string {
	if IsRightToLeft(line) == rightToLeft {
		return line
	}
	if rightToLeft {
		return rightToLeftMark + line
	}
	return leftToRightMark + line
}

func undirected(line string) string { return strings.TrimLeft(line, leftToRightMark+rightToLeftMark) }

// A span is a stretch of a line at one of Unicode's embedding levels. Odd ones run from right to left.
type span struct {
	start, end int
	level      bidi.Level
}

var leadingNumber = regexp.MustCompile(`^[\p{Sc}#]*\p{Nd}+([.,:/+−٫٬-]\p{Nd}+)*[\p{Sc}%°]*`)

// spans divides a line by direction, and puts the parts in order from left to right.
func spans(text []rune) (ordered []span) {
	direction := bidi.LeftToRight
	if IsRightToLeft(string(text)) {
		direction = bidi.RightToLeft
	}
	runs := new(bidi.Paragraph).Segment(text, direction)
	turn := 0 // where the stretch that is being turned round starts
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		if direction == bidi.LeftToRight && run.Level == 2 {
			// Segment joins a number that belongs to such a stretch with the words that follow it.
			end := run.Start + utf8.RuneCountInString(leadingNumber.FindString(string(text[run.Start:run.End])))
			ordered = slices.Insert(ordered, turn, span{run.Start, end, 2})
			run.Start, run.Level = end, 0
		}
		if run.Level > 0 {
			ordered = slices.Insert(ordered, turn, span{run.Start, run.End, run.Level})
		} else if run.Start < run.End {
			ordered = append(ordered, span{run.Start, run.End, 0})
			turn = len(ordered)
		}
	}
	return ordered
}
