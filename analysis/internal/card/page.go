package card

import (
	"strconv"

	"dice.example/pipwise.git/sim/threes"
)

// A page is measured by what its tips hold, and not by their words, so that
// rewording a line never changes which card is found. The measures err on the
// safe side, since the two columns never come out even.
const (
	pageHeight, headingHeight, lineHeight, tipGap = 600, 34, 20, 4 // pixels
	lineWidth                                     = 44             // letters
)

func (c Card) fitsOnePage(rules threes.Rules) bool { return c.height(rules) <= pageHeight }

func (c Card) height(rules threes.Rules) int {
	basics := len(c.basics(rules).Tips)
	height := headingHeight + (2*basics-1)*lineHeight + basics*tipGap
	for _, s := range c.sections() {
		height += headingHeight
		for at := s.first; at < s.end; at++ {
			height += (c[at].width(at > s.first)+lineWidth-1)/lineWidth*lineHeight + tipGap
		}
	}
	return height
}

func (t Tip) width(followsOthers bool) (letters int) {
	if !t.stops() {
		letters = choiceWidths[t.Choice]
	}
	if t.If == nil && followsOthers {
		letters += 10
	}
	if letters += [...]int{0, 4, 9, 11}[len(t.If)]; t.Example.Len() > 0 {
		letters += 9 + 4*t.Example.Len()
	}
	for _, c := range t.If {
		letters += c.width(t.Choice)
	}
	return letters
}

var choiceWidths = map[Choice]int{
	{everyDie, 1}: 14, {noDie, 1}: 25, {noDie, 2}: 20, {noDie, 3}: 22, {}: 23,
	{0, 1}: 15, {1, 1}: 23, {2, 1}: 28, {4, 1}: 33, {5, 1}: 38,
}

func (c Condition) width(choice Choice) int {
	number := len(strconv.Itoa(c.Bound))
	orLess := number + 8*min(c.Bound, 1)
	switch {
	case c.Measure < total:
		return [...][rungs - 1]int{after: {13, 26, 26}, left: {19, 27, 28}, position: {37, 14, 23}}[c.Measure][c.Bound]
	case c.Measure == total && choice.rerolls():
		return 14 + orLess
	case c.Measure == total:
		return 19 + orLess
	case c.Measure == extra && choice.Limit == everyDie:
		return 29 + orLess
	case c.Measure == extra:
		return 40 + orLess
	case c == Condition{room, 1}:
		return 55
	case c.Measure == room:
		return 55 + number
	case c.Measure == lowest:
		return [...]int{1: 17, 24, 29, 29, 34, 39}[c.Bound]
	default:
		return 28 + number
	}
}
