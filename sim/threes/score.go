package threes

import "strconv"

// A Score is how a turn ended: a total from 0 to 30, or one of the values
// below. Lower is always better.
type Score int

// The scores that are not an ordinary total.
const (
	InstantWin   Score = -1
	WorstScore   Score = 30 // five sixes
	NoScore      Score = 31 // the score to beat while nobody has one
	Forfeit      Score = 32 // by the Sadness Rule
	Disqualified Score = 33 // by a third throw off the table
)

// String writes a total as a number and the other scores as a word.
func (s Score) String() string {
	switch s {
	case InstantWin:
		return "instant-win"
	case NoScore:
		return "none"
	case Forfeit:
		return "forfeit"
	case Disqualified:
		return "disqualified"
	default:
		return strconv.Itoa(int(s))
	}
}
