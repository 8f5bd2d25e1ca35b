package review

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/cell"
	"dice.example/pipwise.git/analysis/internal/contest"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
)

// A critique is one table's part of a review's answer.
type critique struct {
	answer.Part
	Question
	ev       *answer.Evidence
	byMethod []contest.Standings
	lessons  []Lesson
}

func (q Question) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: fmt.Sprintf("Threes: the mistakes of %s against a table of %s", q.Strategy.Name(), q.Against.Name())}
	var critiques []critique
	for i, p := range ev.Parts {
		solution := answer.Solved[reviewSolution](p)
		c := critique{Part: p, Question: q, ev: ev, lessons: solution.Lessons}
		for _, method := range p.Methods {
			s := contest.ExactStandings(solution.Odds)
			if method == run.Simulate {
				s = q.challenge(q.Tables[i]).SampledStandings(ev, p.Samples[0])
			}
			c.byMethod = append(c.byMethod, s)
			a.Rows = append(a.Rows, c.rows(method, s)...)
		}
		ev.CrossCheck(p.Quantity("the win rate"), list.Map(c.byMethod, func(s contest.Standings) stats.Estimate { return s.Rates[reviewed] }))
		ev.CrossCheck(p.Quantity("the gap to the best response"), list.Map(c.byMethod, reviewGap))
		a.Sections = append(a.Sections, c.section())
		critiques = append(critiques, c)
	}
	if slices.ContainsFunc(critiques, func(c critique) bool { return len(c.lessons) > 0 }) {
		a.Note("Each line is a kind of mistake, with its costliest case. It counts only the rolls where another keep is better, so it is no rule for every roll. " +
			"“The table” is the score to beat and the players still to roll, in a roll-off too.")
		a.Note("Cost is the chance to win that a mistake gives up, on average, and Loss is that times how often it is made. Both are in percentage points.")
	}
	a.Note("The strategy takes every seat in turn. A keep is judged beside the best response to this field, with the best play afterwards.")
	a.Note("%s", ev.Provenance("per strategy", answer.Margins))
	if slices.ContainsFunc(ev.Parts, func(p answer.Part) bool { return p.Methods[0] == run.Simulate }) {
		a.Note("The mistakes and their costs are exact under every method.")
	}
	if slices.ContainsFunc(q.Tables, setup.HasMishaps) {
		a.Warn("The best response ignores throws off the table and the Sadness Rule, so the mistakes are those at a table without them. " +
			"The win rates do allow for them, so the losses do not add up to the gap, and the advice may not hold.")
	}
	a.Plot("mistakes", answer.Finding{}, reviewFigure(critiques))
	return a
}

func reviewGap(s contest.Standings) stats.Estimate {
	gap, _ := s.Lead(reviewYardstick, reviewed)
	return gap
}

func totalLoss(lessons []Lesson) (loss float64) {
	for _, lesson := range lessons {
		loss += lesson.Loss
	}
	return loss
}

// rows gives a strategy without mistakes one row, for its win rate.
func (c critique) rows(method run.Method, s contest.Standings) (rows []cell.Row) {
	for i, l := range words.Either(len(c.lessons) > 0, c.lessons, make([]Lesson, 1)) {
		m := l.Worst
		lesson := slices.Concat(cell.Whole("rank", i+1), cell.Text("habit", l.Habit.String()),
			cell.Number("per_game", l.PerGame), cell.Number("cost", l.Loss/l.PerGame), cell.Number("loss", l.Loss),
			cell.Text("roll", m.Roll.String()), cell.Whole("points", m.Points), cell.Whole("to_beat", int(m.ToBeat)).OnlyIf(m.ToBeat != threes.NoScore),
			cell.Whole("tied", m.Tied), cell.Whole("after", m.After), cell.Whole("must_keep", words.Either(m.Rerolled, 2, 1)),
			cell.Text("keep", keptFaces(m.Roll, m.Keep)), cell.Text("better", keptFaces(m.Roll, m.Better)),
			cell.Number("case_per_game", m.PerGame), cell.Number("case_cost", m.Cost))
		rows = append(rows, c.Row(method, cell.Text("strategy", c.Strategy.Name()), cell.Text("against", c.Against.Name()),
			lesson.OnlyIf(len(c.lessons) > 0), cell.Headline("win_rate", s.Rates[reviewed]), cell.Estimate("gives_up", reviewGap(s)),
			cell.Text("judged_under", c.judgedUnder(c.Index).String())))
	}
	return rows
}

func keptFaces(roll threes.Roll, keep threes.Keep) string {
	return words.Either(keep == threes.Reroll, "re-roll", roll.Kept(keep).String())
}

func (c critique) section() answer.Section {
	s := answer.Section{Heading: c.Heading()}
	for i, standings := range c.byMethod {
		s.Add(answer.Say(finding.Other, "%s%s wins %s of games and the best response %s: it gives up %s points.",
			words.Either(len(c.Methods) > 1, words.Either(c.Methods[i] == run.Exact, "Exactly, ", "In simulation, "), ""), c.ev.Named(c.Strategy),
			digits.Percent.Prose(standings.Rates[reviewed]), digits.Percent.Prose(standings.Rates[reviewYardstick]),
			digits.Points.Unsigned().Prose(reviewGap(standings))))
	}
	if len(c.lessons) == 0 {
		s.Add(answer.Say(finding.Other, "It makes no mistake against this field: every keep is as good as the best."))
		return s
	}
	s.NumberColumns("")
	s.TextColumns("Mistake")
	s.NumberColumns("Per 100 games", "Cost", "Loss")
	shown := c.lessons[:min(c.top(), len(c.lessons))]
	rough := func(x float64) string { return digits.Points.Unsigned().Rough(stats.Exact(x)) }
	loss := func(x float64) string { return digits.Points.Unsigned().Full(stats.Exact(x)) }
	for i, l := range shown {
		s.AddRow(strconv.Itoa(i+1), l.Habit.String()+". "+l.Worst.String(), rough(l.PerGame), rough(l.Loss/l.PerGame), loss(l.Loss))
	}
	if rest := c.lessons[len(shown):]; len(rest) > 0 {
		s.AddRow("", strings.Replace(words.Plural(len(rest), "kind"), " ", " other ", 1)+" of mistake", "", "", loss(totalLoss(rest)))
	}
	s.AddRow("", "All mistakes", "", "", loss(totalLoss(c.lessons)))
	return s
}
