package analysis

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/mistakes"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
)

// A critique is one table's part of a review's answer.
type critique struct {
	part
	Review
	ev       *evidence
	byMethod []standings
	lessons  []mistakes.Lesson
}

func (q Review) answer(ev *evidence) *Answer {
	a := &Answer{Title: fmt.Sprintf("Threes: the mistakes of %s against a table of %s", q.Strategy.Name(), q.Against.Name())}
	var critiques []critique
	for i, p := range ev.parts {
		solution := solved[reviewSolution](p)
		c := critique{part: p, Review: q, ev: ev, lessons: solution.Lessons}
		for _, method := range p.methods {
			s := exactStandings(solution.Odds)
			if method == Simulate {
				s = q.challenge(q.Tables[i]).sampledStandings(ev, p.samples[0])
			}
			c.byMethod = append(c.byMethod, s)
			a.Rows = append(a.Rows, c.rows(method, s)...)
		}
		ev.crossCheck(p, "the win rate", each(c.byMethod, func(s standings) stats.Estimate { return s.rates[reviewed] }))
		ev.crossCheck(p, "the gap to the best response", each(c.byMethod, reviewGap))
		a.Sections = append(a.Sections, c.section())
		critiques = append(critiques, c)
	}
	if slices.ContainsFunc(critiques, func(c critique) bool { return len(c.lessons) > 0 }) {
		a.note("Each line is a kind of mistake, with its costliest case. It counts only the rolls where another keep is better, so it is no rule for every roll. " +
			"“The table” is the score to beat and the players still to roll, in a roll-off too.")
		a.note("Cost is the chance to win that a mistake gives up, on average, and Loss is that times how often it is made. Both are in percentage points.")
	}
	a.note("The strategy takes every seat in turn. A keep is judged beside the best response to this field, with the best play afterwards.")
	a.note("%s", ev.provenance("per strategy", margins))
	if slices.ContainsFunc(ev.parts, func(p part) bool { return p.methods[0] == Simulate }) {
		a.note("The mistakes and their costs are exact under every method.")
	}
	if slices.ContainsFunc(q.Tables, hasMishaps) {
		a.warn("The best response ignores throws off the table and the Sadness Rule, so the mistakes are those at a table without them. " +
			"The win rates do allow for them, so the losses do not add up to the gap, and the advice may not hold.")
	}
	a.plot("mistakes", reviewFigure(critiques))
	return a
}

func reviewGap(s standings) stats.Estimate {
	gap, _ := s.lead(reviewYardstick, reviewed)
	return gap
}

func totalLoss(lessons []mistakes.Lesson) (loss float64) {
	for _, lesson := range lessons {
		loss += lesson.Loss
	}
	return loss
}

// rows gives a strategy without mistakes one row, for its win rate.
func (c critique) rows(method Method, s standings) (rows []Row) {
	for i, l := range either(len(c.lessons) > 0, c.lessons, make([]mistakes.Lesson, 1)) {
		m := l.Worst
		lesson := slices.Concat(whole("rank", i+1), text("habit", l.Habit.String()),
			number("per_game", l.PerGame), number("cost", l.Loss/l.PerGame), number("loss", l.Loss),
			text("roll", m.Roll.String()), whole("points", m.Points), whole("to_beat", int(m.ToBeat)).onlyIf(m.ToBeat != threes.NoScore),
			whole("tied", m.Tied), whole("after", m.After), whole("must_keep", either(m.Rerolled, 2, 1)),
			text("keep", keptFaces(m.Roll, m.Keep)), text("better", keptFaces(m.Roll, m.Better)),
			number("case_per_game", m.PerGame), number("case_cost", m.Cost))
		rows = append(rows, c.row(method, text("strategy", c.Strategy.Name()), text("against", c.Against.Name()),
			lesson.onlyIf(len(c.lessons) > 0), headline("win_rate", s.rates[reviewed]), estimate("gives_up", reviewGap(s)),
			text("judged_under", c.judgedUnder(c.index).String())))
	}
	return rows
}

func keptFaces(roll threes.Roll, keep threes.Keep) string {
	return either(keep == threes.Reroll, "re-roll", roll.Kept(keep).String())
}

func (c critique) section() Section {
	s := Section{Heading: c.heading()}
	for i, standings := range c.byMethod {
		s.find("%s%s wins %s of games and the best response %s: it gives up %s points.",
			either(len(c.methods) > 1, either(c.methods[i] == Exact, "Exactly, ", "In simulation, "), ""), c.ev.named(c.Strategy),
			digits.Percent.Prose(standings.rates[reviewed]), digits.Percent.Prose(standings.rates[reviewYardstick]),
			digits.Points.Unsigned().Prose(reviewGap(standings)))
	}
	if len(c.lessons) == 0 {
		s.find("It makes no mistake against this field: every keep is as good as the best.")
		return s
	}
	s.numberColumns("")
	s.textColumns("Mistake")
	s.numberColumns("Per 100 games", "Cost", "Loss")
	shown := c.lessons[:min(c.top(), len(c.lessons))]
	rough := func(x float64) string { return digits.Points.Unsigned().Rough(stats.Exact(x)) }
	loss := func(x float64) string { return digits.Points.Unsigned().Full(stats.Exact(x)) }
	for i, l := range shown {
		s.addRow(strconv.Itoa(i+1), l.Habit.String()+". "+l.Worst.String(), rough(l.PerGame), rough(l.Loss/l.PerGame), loss(l.Loss))
	}
	if rest := c.lessons[len(shown):]; len(rest) > 0 {
		s.addRow("", strings.Replace(words.Plural(len(rest), "kind"), " ", " other ", 1)+" of mistake", "", "", loss(totalLoss(rest)))
	}
	s.addRow("", "All mistakes", "", "", loss(totalLoss(c.lessons)))
	return s
}
