package review

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/contest"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
)

// A table is the review of one table.
type table struct {
	answer.Part
	q        Question
	ev       *answer.Evidence
	field    contest.Field
	ante     setup.Ante
	byMethod []contest.Standings
	exact    contest.Standings // known under every method
	lessons  []Lesson
}

func (q Question) table(ev *answer.Evidence, p answer.Part) table {
	c, solved := q.challenge(q.Tables[p.Index]), answer.Solved[solution](p)
	t := table{
		Part: p, q: q, ev: ev, field: c.Against(ev), ante: q.ante().At(c.Rules), lessons: solved.Lessons,
		exact: contest.ExactStandings(solved.Odds.Wins, solved.Odds.Net),
	}
	t.byMethod = list.Map(p.Methods, func(method run.Method) contest.Standings {
		if method == run.Simulate {
			return c.SampledStandings(ev, p.Samples[0])
		}
		return t.exact
	})
	ev.CrossCheck(p.Quantity("the win rate"), list.Map(t.byMethod, func(s contest.Standings) stats.Estimate { return s.Rates[reviewed] }))
	ev.CrossCheck(p.Quantity("the gap to the best response"), list.Map(t.byMethod, givesUp))
	return t
}

func givesUp(s contest.Standings) stats.Estimate { return s.Lead(yardstick, reviewed) }

func givesUpNet(s contest.Standings) stats.Estimate { return s.NetLead(yardstick, reviewed) }

func totalLoss(lessons []Lesson) (loss float64) {
	for _, lesson := range lessons {
		loss += lesson.Loss
	}
	return loss
}

// Answer lists the strategy's mistakes.
func (q Question) Answer(ev *answer.Evidence) *answer.Answer {
	tables := list.Map(ev.Parts, func(p answer.Part) table { return q.table(ev, p) })
	field := tables[0].field
	a := &answer.Answer{Title: fmt.Sprintf("Threes: the mistakes of %s against %v", ev.Quoted(q.Strategy), field)}
	ev.Highlights(q.Strategy.Name(), ev.Label(q.Strategy)) // it is the subject anyway
	for _, t := range tables {
		for i, method := range t.Methods {
			a.Rows = append(a.Rows, t.rows(method, t.byMethod[i])...)
		}
		a.Sections = append(a.Sections, t.section())
	}
	if slices.ContainsFunc(tables, func(t table) bool { return len(t.lessons) > 0 }) {
		a.Note("Each line is a kind of mistake, with its costliest case. It counts only the rolls where another keep is better, so it is no rule for every roll. " +
			"“The table” is the score to beat and the players still to roll, in a roll-off too.")
		a.Note("Cost is the chance to win that a mistake gives up, on average, and Loss is that times how often it is made. Both are in percentage points.")
	}
	a.Note("The strategy takes every seat in turn. A keep is judged beside the best response to these opponents, with the best play afterwards.")
	field.Explain(a)
	a.Note("%s", ev.Provenance("per strategy", answer.Margins))
	if slices.ContainsFunc(ev.Parts, func(p answer.Part) bool { return p.Methods[0] == run.Simulate }) {
		a.Note("The simulation checks the win rates. The mistakes and their costs are exact under every method.")
	}
	plotMistakes(a, tables)
	return a
}

func (t table) rows(method run.Method, s contest.Standings) (rows []cell.Row) {
	lessons := t.lessons
	if len(lessons) == 0 { // one row still gives the win rate
		lessons = []Lesson{{}}
	}
	for i, lesson := range lessons {
		row := t.Row(method, cell.Text("strategy", t.q.Strategy.Name()), cell.Text("against", t.field.Name()),
			slices.Concat(cell.Whole("rank", i+1), lesson.cells()).OnlyIf(len(t.lessons) > 0),
			cell.Headline("win_rate", s.Rates[reviewed]), cell.Estimate("gives_up", givesUp(s)),
			cell.Text("judged_under", t.judgedUnder().String()))
		if t.q.ante().Given() {
			row = slices.Concat(row, t.ante.Cells(s.Nets[reviewed]),
				cell.Estimate("gives_up_money", givesUpNet(s).Times(t.ante.Amount)).OnlyIf(t.ante.Given()))
		}
		if !t.ev.Outdated && slices.ContainsFunc(t.q.Tables, setup.HasMishaps) {
			m := lesson.Worst
			mishaps := slices.Concat(cell.Whole("thrown_off", m.ThrownOff), cell.Whole("unscored", m.Unscored))
			row = append(row, mishaps.OnlyIf(len(t.lessons) > 0)...)
		}
		rows = append(rows, row)
	}
	return rows
}

// judgedUnder returns the rules under which the mistakes were found.
func (t table) judgedUnder() threes.Rules {
	rules := t.q.Tables[t.Index]
	if t.ev.Outdated {
		rules.OffTable, rules.Sadness = 0, 0
	}
	return rules
}

func (l Lesson) cells() cell.Row {
	m, mustKeep := l.Worst, 1
	if m.Rerolled {
		mustKeep = 2
	}
	return slices.Concat(cell.Text("habit", l.Habit.String()),
		cell.Number("per_game", l.PerGame), cell.Number("cost", l.Loss/l.PerGame), cell.Number("loss", l.Loss),
		cell.Text("roll", m.Roll.String()), cell.Whole("points", m.Points), cell.Whole("to_beat", int(m.ToBeat)).OnlyIf(m.ToBeat != threes.NoScore),
		cell.Whole("tied", m.Tied), cell.Whole("after", m.After), cell.Whole("must_keep", mustKeep),
		cell.Text("keep", keptFaces(m.Roll, m.Keep)), cell.Text("better", keptFaces(m.Roll, m.Better)),
		cell.Number("case_per_game", m.PerGame), cell.Number("case_cost", m.Cost))
}

func keptFaces(roll threes.Roll, keep threes.Keep) string {
	if keep == threes.Reroll {
		return "re-roll"
	}
	return roll.Kept(keep).String()
}

func (t table) section() answer.Section {
	s := answer.Section{Heading: t.Heading(), Findings: t.findings()}
	if len(t.lessons) == 0 {
		return s
	}
	s.NumberColumns("")
	s.TextColumns("Mistake")
	s.NumberColumns("Per 100 games", "Cost", "Loss")
	shown := t.lessons[:min(t.q.top(), len(t.lessons))]
	rest := t.lessons[len(shown):]
	column := func(figure func(Lesson) float64, totals ...float64) []string {
		return inHundred(append(list.Map(shown, figure), totals...))
	}
	times, costs := column(func(l Lesson) float64 { return l.PerGame }), column(func(l Lesson) float64 { return l.Loss / l.PerGame })
	losses := column(func(l Lesson) float64 { return l.Loss }, totalLoss(t.lessons), totalLoss(rest))
	for i, l := range shown {
		s.AddRow(strconv.Itoa(i+1), l.Habit.String()+". "+l.Worst.String(), times[i], costs[i], losses[i])
	}
	if len(rest) > 0 {
		s.AddRow("", strings.Replace(words.Plural(len(rest), "kind"), " ", " other ", 1)+" of mistake", "", "", losses[len(shown)+1])
	}
	s.AddRow("", "All mistakes", "", "", losses[len(shown)])
	return s
}

// inHundred writes fractions of a game to the same decimal places: those that
// give the largest three digits, or more if another would look like none.
func inHundred(fractions []float64) []string {
	style := digits.Points.Unsigned()
	places := 1
	shows := func(x, least float64) bool { return x == 0 || x*style.Scale*math.Pow10(places) >= least }
	for places < style.Places && (!shows(slices.Max(fractions), 100) || slices.ContainsFunc(fractions, func(x float64) bool { return !shows(x, 0.5) })) {
		places++
	}
	return list.Map(fractions, func(x float64) string { return style.Fixed(x, places) })
}
