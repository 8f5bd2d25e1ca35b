package card

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/internal/playbook"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/threes"
)

// Print puts the card into words and dice. A player needs nothing else.
func (c Card) Print(rules threes.Rules) figure.Card {
	return figure.Card{Sections: append([]figure.Section{c.basics(rules)}, c.steps()...)}
}

func (c Card) basics(rules threes.Rules) figure.Section {
	tips := []figure.Tip{
		{{Text: "A", Dice: []dice.Face{3}}, {Text: "counts 0, so it is the lowest die."}},
		say("If you rolled none of the dice that a line says to keep, keep your lowest."),
	}
	if rules.Reroll {
		tips = append(tips, say("After a re-roll, keep at least your lowest two."))
	}
	if slices.ContainsFunc(c, func(t Tip) bool { return t.bounds(position) }) {
		tips = append(tips, say("You are ahead if your total is under the score to beat, or there is none yet."))
	}
	return figure.Section{Heading: "The basics", Tips: tips}
}

// steps has a section for the reasons to stop, one for the other tips on any
// roll, and one for each number of dice unless they are all played alike.
func (c Card) steps() (sections []figure.Section) {
	hands := c[slices.IndexFunc(c, func(t Tip) bool { return t.InHand != AnyHand }):]
	alike := !slices.ContainsFunc(hands, func(t Tip) bool { return t.If != nil || t.Choice != hands[0].Choice })
	if alike {
		c = c[:len(c)-len(hands)+1]
	}
	for _, tip := range c {
		heading := "With " + words.Cardinal(tip.InHand) + " dice"
		switch {
		case tip.stops():
			heading = "Stop and keep them all"
		case (alike || tip.InHand == AnyHand) && c[0].stops():
			heading = "If you do not stop"
		case alike:
			heading = "On every roll"
		case tip.InHand == AnyHand:
			heading = "First, on any roll"
		}
		if len(sections) == 0 || sections[len(sections)-1].Heading != heading {
			sections = append(sections, figure.Section{Heading: heading})
		}
		s := &sections[len(sections)-1]
		s.Tips = append(s.Tips, tip.print(s.Tips != nil))
	}
	return sections
}

func say(format string, args ...any) figure.Tip {
	return figure.Tip{{Text: fmt.Sprintf(format, args...)}}
}

func (t Tip) print(followsOthers bool) (tip figure.Tip) {
	if t.If == nil && followsOthers {
		tip = say("otherwise ")
	}
	if !t.stops() { // the heading says that
		tip = append(tip, t.Choice.print()...)
	}
	for i, c := range t.If {
		link := " and "
		if i == 0 {
			link = " if "
		} else if i < len(t.If)-1 {
			link = ", "
		}
		tip = slices.Concat(tip, say("%s", link), c.print(t.Choice))
	}
	if t.Example.Len() > 0 {
		tip = append(tip, figure.Phrase{Text: ", as with", Dice: t.Example.Faces()})
	}
	tip = runTogether(append(tip, say(".")...))
	tip[0].Text = words.Capital(tip[0].Text)
	return tip
}

// runTogether joins the phrases that no dice come between.
func runTogether(tip figure.Tip) (joined figure.Tip) {
	for _, phrase := range tip {
		if last := len(joined) - 1; last >= 0 && joined[last].Dice == nil {
			joined[last] = figure.Phrase{Text: joined[last].Text + phrase.Text, Dice: phrase.Dice}
		} else {
			joined = append(joined, figure.Phrase{Text: strings.TrimLeft(phrase.Text, " "), Dice: phrase.Dice})
		}
	}
	return joined
}

func (c Choice) print() figure.Tip {
	switch {
	case c.rerolls():
		return say("re-roll, when you may,")
	case c.Limit == everyDie:
		return say("keep them all")
	case c.Limit != noDie:
		return faces("keep every", c.Limit, "and")
	case c.Least == 1:
		return say("keep only the lowest die")
	default:
		return say("keep the lowest %s", words.Cardinal(c.Least))
	}
}

// faces lists the dice worth at most limit points.
func faces(lead string, limit int, conjunction string) (tip figure.Tip) {
	for _, outcome := range playbook.Outcomes(1) {
		if outcome.Roll.Points() <= limit {
			tip = append(tip, figure.Phrase{Text: ",", Dice: outcome.Roll.Faces()})
		}
	}
	tip[len(tip)-1].Text = conjunction
	tip[0].Text = lead
	return tip
}

var smallClauses = [...][rungs - 1]string{
	after:    {"you roll last", "at most one player follows", "at most two players follow"},
	left:     {"that ends your turn", "that leaves at most one die", "that leaves at most two dice"},
	position: {"you stay ahead of a score already set", "you stay ahead", "you stay ahead or level"},
}

func (c Condition) print(choice Choice) figure.Tip {
	switch c.Measure {
	case total:
		if choice.rerolls() {
			return say("you have kept %s", orLess(c.Bound))
		}
		return say("your total is then %s", orLess(c.Bound))
	case extra:
		if choice.Limit != everyDie {
			return say("they add up to %s, not counting the lowest", orLess(c.Bound))
		}
		return say("all but the lowest add up to %s", orLess(c.Bound))
	case room:
		return say("you began this roll within %s of the score to beat", words.Plural(c.Bound, "point"))
	case lowest:
		return faces("you rolled no", c.Bound-1, "or")
	case shown:
		return say("the roll adds up to %d or more", c.Bound)
	default:
		return say("%s", smallClauses[c.Measure][c.Bound])
	}
}

func orLess(points int) string {
	if points == 0 {
		return "0"
	}
	return fmt.Sprint(points, " or less")
}

// Text writes a printed tip with digits for its dice.
func Text(tip figure.Tip) string {
	var parts []string
	for _, phrase := range tip {
		parts = append(parts, phrase.Text)
		for _, face := range phrase.Dice {
			parts = append(parts, fmt.Sprintf("%d", face))
		}
	}
	return strings.NewReplacer(" ,", ",", " .", ".").Replace(strings.Join(parts, " "))
}

// fitsOnePage judges a card's height in an article from the length of its tips.
// It errs on the safe side, since the two columns never come out even.
func fitsOnePage(card figure.Card) bool {
	const page, heading, line, gap, lineLength, dieWidth = 600, 34, 20, 4, 44, 2 // pixels, then letters
	height := 0
	for _, section := range card.Sections {
		height += heading
		for _, tip := range section.Tips {
			letters := len(Text(tip))
			for _, phrase := range tip {
				letters += dieWidth * len(phrase.Dice)
			}
			height += (letters+lineLength-1)/lineLength*line + gap
		}
	}
	return height <= page
}
