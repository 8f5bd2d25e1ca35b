package card

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy/keeprule"
)

// print puts the card into words and dice. A player needs nothing else.
func (c Card) print(rules threes.Rules) figure.Card {
	printed := figure.Card{Sections: []figure.Section{c.basics(rules)}}
	for _, s := range c.sections() {
		lines := figure.Section{Heading: s.heading}
		for at := s.first; at < s.end; at++ {
			lines.Tips = append(lines.Tips, c.line(rules, at, at > s.first))
		}
		printed.Sections = append(printed.Sections, lines)
	}
	return printed
}

func (c Card) basics(rules threes.Rules) figure.Section {
	lowest := "counts 0, so it is the lowest die."
	if c.bounds(extra) {
		lowest += " Points that you keep besides your lowest die are “extra”."
	}
	tips := []figure.Tip{{{Text: "A", Dice: []dice.Face{3}}, {Text: lowest}}, say(keeprule.Fallback)}
	if rules.Reroll {
		tips = append(tips, say("After a re-roll, keep at least your lowest two."))
	}
	if c.bounds(position) {
		tips = append(tips, say("You are ahead while under the score to beat, or if there is none."))
	}
	return figure.Section{Heading: "The basics", Tips: tips}
}

// A section is the tips from first up to end. Its heading is a column of the rows, so it stays as it is.
type section struct {
	heading    string
	first, end int
}

// sections has one for the reasons to stop, one for the other tips on any roll,
// and one for each number of dice unless they are all played alike.
func (c Card) sections() (sections []section) {
	hands := c[slices.IndexFunc(c, func(t Tip) bool { return t.InHand != AnyHand }):]
	alike := !slices.ContainsFunc(hands, func(t Tip) bool { return t.If != nil || t.Choice != hands[0].Choice })
	if alike {
		c = c[:len(c)-len(hands)+1]
	}
	for at, tip := range c {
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
		if len(sections) == 0 || sections[len(sections)-1].heading != heading {
			sections = append(sections, section{heading: heading, first: at})
		}
		sections[len(sections)-1].end = at + 1
	}
	return sections
}

// line asks first what a player sees at a glance, then says what to keep, and
// ends with what must be so of that keep: "Last to roll? Stop if you stay ahead."
func (c Card) line(rules threes.Rules, at int, followsOthers bool) (line figure.Tip) {
	tip := c[at]
	keep := tip.printKeep()
	var asked []figure.Tip
	var provisos []string
	for _, condition := range tip.If {
		if condition.Measure == left && c.leftShowsInRoll(rules, at, condition.Bound) {
			var question figure.Tip
			question, keep = askOfRoll(tip.Choice, condition.Bound)
			asked = append(asked, question)
		} else if question := condition.question(tip.Choice); question != nil {
			asked = append(asked, question)
		} else {
			provisos = append(provisos, condition.proviso())
		}
	}
	if tip.If == nil && followsOthers {
		keep = slices.Concat(say("otherwise "), keep)
	}
	for i, question := range asked {
		line = slices.Concat(line, question, say(words.Either(i+1 < len(asked), ", and ", "? ")))
	}
	keep[0].Text = words.Capital(keep[0].Text)
	if line = append(line, keep...); provisos != nil {
		line = append(line, say(" if "+words.And(provisos))...)
	}
	if tip.Example.Len() > 0 {
		line = append(line, figure.Phrase{Text: ", as with", Dice: tip.Example.Faces()})
	}
	line[0].Text = words.Capital(line[0].Text)
	return runTogether(append(line, say(".")...))
}

func (t Tip) printKeep() figure.Tip {
	switch c := t.Choice; {
	case t.stops():
		return say("stop")
	case c.rerolls():
		return say("re-roll when you may")
	case c.Limit == everyDie:
		return say("keep them all")
	case c.Limit != noDie:
		return faces("keep every", 0, c.Limit, "and")
	case c.Least == 1:
		return say("keep only the lowest die")
	default:
		return say("keep the lowest " + words.Cardinal(c.Least))
	}
}

// leftShowsInRoll reports whether "if that leaves so many dice" can be asked of
// the roll as "so many high dice?", which is easier. The two differ where a high
// die must be kept, so there the rest of the card must make the same keep.
func (c Card) leftShowsInRoll(rules threes.Rules, at, most int) bool {
	limit := c[at].Choice.Limit
	if c[at].Choice.rerolls() || limit == noDie || limit == everyDie {
		return false
	}
	for n := 2; n <= most+2; n++ {
		for _, outcome := range playbook.Outcomes(n) {
			high := outcome.Roll.Where(func(face dice.Face) bool { return threes.Points(face) > limit })
			if high.Len() > most && !c.canSpare(at, rules, outcome.Roll) {
				return false
			}
		}
	}
	return true
}

// canSpare reports whether the card makes the same keeps of a roll without one of its tips.
func (c Card) canSpare(at int, rules threes.Rules, roll threes.Roll) bool {
	for points := range 6*(threes.Hand-roll.Len()) + 1 {
		for toBeat := range threes.NoScore + 1 {
			for after := range rungs {
				for _, rerolled := range slices.Compact([]bool{false, rules.Reroll}) {
					turn := rules.Turn(threes.Standing{ToBeat: toBeat, After: after}, roll, points, rerolled)
					if keep, fits := c[at].advice(&turn); fits && keep != c[at+1:].Keep(turn) && !c[:at].advises(&turn) {
						return false
					}
				}
			}
		}
	}
	return true
}

// askOfRoll words a keep that leaves at most so many dice.
func askOfRoll(c Choice, most int) (question, keep figure.Tip) {
	const fewHigh = 2 // the least limit that leaves a short list of high faces
	switch {
	case most == 0:
		return faces("nothing but", 0, c.Limit, "and"), say("keep them all")
	case c.Limit >= fewHigh:
		return faces(words.Either(most == 1, "at most one", "at most two dice showing"), c.Limit+1, everyDie, "or"), say("keep the rest")
	default:
		return faces(words.Either(most == 1, "at most one die besides", "at most two dice besides"), 0, c.Limit, "and"), faces("keep every", 0, c.Limit, "and")
	}
}

// question is nil for a condition that takes the keep into account.
func (c Condition) question(choice Choice) figure.Tip {
	switch {
	case c.Measure == after:
		return say([...]string{"last to roll", "one of the last two to roll", "one of the last three to roll"}[c.Bound])
	case c.Measure == room && c.Bound == 0:
		return say("already at the score to beat, or past it")
	case c.Measure == room:
		return say("within " + words.Plural(c.Bound, "point") + " of the score to beat")
	case c.Measure == lowest:
		return faces("no", 0, c.Bound-1, "or")
	case c.Measure == shown:
		return say(fmt.Sprint(c.Bound, " or more on the dice"))
	case c.Measure == total && choice.rerolls():
		return say(atMost(c.Bound, "point") + " kept so far")
	default:
		return nil
	}
}

func (c Condition) proviso() string {
	switch c.Measure {
	case left:
		return [...]string{"that ends your turn", "that leaves one die or none", "that leaves two dice or fewer"}[c.Bound]
	case position:
		return [...]string{under: "you stay under a score already set", unopposed: "you stay ahead", level: "you stay ahead or level"}[c.Bound]
	case extra:
		return "it costs " + atMost(c.Bound, "extra point")
	default:
		return "you then have " + atMost(c.Bound, "point")
	}
}

func atMost(n int, noun string) string {
	if n == 0 {
		return "no " + noun + "s"
	}
	return words.Plural(n, noun) + " or less"
}

func say(text string) figure.Tip { return figure.Tip{{Text: text}} }

// faces lists the dice that count from least to most points.
func faces(lead string, least, most int, conjunction string) (tip figure.Tip) {
	for _, outcome := range playbook.Outcomes(1) {
		if points := outcome.Roll.Points(); least <= points && points <= most {
			tip = append(tip, figure.Phrase{Text: ",", Dice: outcome.Roll.Faces()})
		}
	}
	tip[len(tip)-1].Text = conjunction
	tip[0].Text = lead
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

// plainText writes a printed tip with digits for its dice.
func plainText(tip figure.Tip) string {
	var parts []string
	for _, phrase := range tip {
		parts = append(parts, phrase.Text)
		for _, face := range phrase.Dice {
			parts = append(parts, fmt.Sprintf("%d", face))
		}
	}
	return strings.NewReplacer(" ,", ",", " .", ".", " ?", "?").Replace(strings.Join(parts, " "))
}
