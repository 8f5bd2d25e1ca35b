package review

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/contest"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
)

// A table is the review of one table.
type table struct {
	contest.Result // exact, under every method
	q              Question
	field          contest.Field
	stake          setup.Stake
	byMethod       []contest.Result
	lessons        []Lesson
	priced         bool // each lesson has a price
}

// inHundred writes a share of the games as the wins in 100.
var inHundred = stats.Points.Unsigned()

func (q Question) table(ev *answer.Evidence, at *answer.Table) table {
	c, solved := q.challenge(q.Tables[at.Index]), answer.Solved[solution](at)
	t := table{q: q, field: c.Against(ev), stake: setup.Antes(c.Rules, q.Ante, q.Currency), lessons: solved.Lessons}
	subjects := []answer.Subject{
		reviewed: ev.Strategy(q.Strategy), yardstick: {Name: "the yardstick", Who: "the best response"},
	}
	if at.Sampled() {
		t.byMethod = append(t.byMethod, c.SampledOdds(ev, at).Rank(at, answer.WinRate, subjects, t.stake))
	}
	t.Result = contest.ExactOdds(solved.Odds.Wins, solved.Odds.Net).Rank(at, answer.WinRate, subjects, t.stake)
	t.byMethod = append(t.byMethod, t.Result)[:len(at.Methods)]
	t.priced = t.stake.Priced() && len(t.lessons) > 0 && !ev.Outdated
	at.CrossCheck("the win rate", list.Map(t.byMethod, func(r contest.Result) stats.Estimate { return r.Values[reviewed] }))
	at.CrossCheck("the gap to the best response", list.Map(t.byMethod, givesUp))
	return t
}

func givesUp(r contest.Result) stats.Estimate { return r.Difference(yardstick, reviewed) }

// Answer lists the strategy's mistakes.
func (q Question) Answer(ev *answer.Evidence) *answer.Answer {
	ev.Per = "per strategy"
	tables := list.Map(ev.Tables, func(t *answer.Table) table { return q.table(ev, t) })
	field := tables[0].field
	a := &answer.Answer{Title: fmt.Sprintf("Threes: the mistakes of %s against %s", ev.Quoted(q.Strategy), field.At())}
	for _, t := range tables {
		for i, method := range t.Methods {
			a.Rows = append(a.Rows, t.rows(ev, method, t.byMethod[i])...)
		}
		a.Sections = append(a.Sections, t.section())
	}
	a.Assume("The strategy takes every seat in turn.")
	if ev.Tables[0].Sampled() {
		a.Assume("The mistakes are exact; the games only check the win rates.")
	}
	a.Note("Each line is a kind of mistake, with its costliest case. It counts only the rolls where another keep " +
		"is better, with the best play afterwards, so it is no rule for every roll.")
	a.Note("“The table” is the score to beat and the players still to roll, in a roll-off too%s.",
		words.Either(slices.ContainsFunc(q.Tables, setup.ThrowsOff), ", and the risk that a throw leaves it", ""))
	a.Note("Cost is the chance to win that a mistake gives up, on average. The wins lost are that times how often it is made.")
	if q.Ante != 0 {
		a.Note("A mistake's price is its share of the money given up, by the wins that it loses.")
	}
	field.Explain(a)
	a.Plot("mistakes", func() (answer.Finding, figure.Figure) { return title(ev, tables), plot(ev, tables) })
	return a
}

func (t table) rows(ev *answer.Evidence, method run.Method, r contest.Result) (rows []cell.Row) {
	lessons := t.lessons
	if len(lessons) == 0 { // one row still gives the win rate
		lessons = []Lesson{{}}
	}
	for i, lesson := range lessons {
		row := t.Row(method, cell.Text("strategy", t.q.Strategy.Name()), cell.Text("against", t.field.Name),
			slices.Concat(cell.Whole("rank", i+1), lesson.cells()).OnlyIf(len(t.lessons) > 0),
			cell.Headline("win_rate", r.Values[reviewed]), cell.Estimate("gives_up", givesUp(r)).In(inHundred),
			cell.Text("judged_under", t.judgedUnder(ev).String()))
		if t.q.Ante != 0 {
			row = slices.Concat(row, t.stake.Cells(r.Nets.Values[reviewed]),
				t.stake.Money("gives_up_money", r.Nets.Difference(yardstick, reviewed)))
		}
		if !ev.Outdated && slices.ContainsFunc(t.q.Tables, setup.HasMishaps) {
			mishaps := slices.Concat(cell.Whole("thrown_off", lesson.Worst.ThrownOff),
				cell.Whole("unscored", lesson.Worst.Unscored))
			row = append(row, mishaps.OnlyIf(len(t.lessons) > 0)...)
		}
		if t.q.Ante != 0 {
			row = append(row, t.stake.Money("loss_money", t.price(lesson.Loss)).OnlyIf(t.priced)...)
		}
		rows = append(rows, row)
	}
	return rows
}

// price returns the part of the antes given up in a game that goes with a part of the wins lost.
func (t table) price(loss float64) stats.Estimate {
	if !t.priced {
		return stats.Estimate{}
	}
	return t.Nets.Difference(yardstick, reviewed).Times(loss / totalLoss(t.lessons))
}

func totalLoss(lessons []Lesson) (loss float64) {
	for _, lesson := range lessons {
		loss += lesson.Loss
	}
	return loss
}

// judgedUnder returns the rules under which the mistakes were found.
func (t table) judgedUnder(ev *answer.Evidence) threes.Rules {
	rules := t.q.Tables[t.Index]
	if ev.Outdated {
		rules.OffTable, rules.Sadness = 0, 0
	}
	return rules
}

func (l Lesson) cells() cell.Row {
	m, mustKeep := l.Worst, 1
	if m.Rerolled {
		mustKeep = 2
	}
	return slices.Concat(cell.Text("habit", l.Fault.String()),
		cell.Number("per_game", l.PerGame), cell.Number("cost", l.Loss/l.PerGame).In(inHundred),
		cell.Number("loss", l.Loss).In(inHundred),
		cell.Text("roll", m.Roll.String()), cell.Whole("points", m.Points),
		cell.Whole("to_beat", int(m.ToBeat)).OnlyIf(m.ToBeat != threes.NoScore),
		cell.Whole("tied", m.Tied), cell.Whole("after", m.After), cell.Whole("must_keep", mustKeep),
		cell.Text("keep", keptFaces(m.Roll, m.Keep)), cell.Text("better", keptFaces(m.Roll, m.Better)),
		cell.Number("case_per_game", m.PerGame), cell.Number("case_cost", m.Cost).In(inHundred))
}

func keptFaces(roll threes.Roll, keep threes.Keep) string {
	if keep == threes.Reroll {
		return "re-roll"
	}
	return roll.Kept(keep).String()
}

func (t table) shown() []Lesson { return t.lessons[:min(cmp.Or(t.q.Top, 10), len(t.lessons))] }

func (t table) section() answer.Section {
	s := answer.Section{Heading: t.Heading(), Findings: t.findings()}
	if len(t.lessons) == 0 {
		return s
	}
	shown, rest := t.shown(), t.lessons[len(t.shown()):]
	column := func(figure func(Lesson) float64, totals ...float64) []string {
		return inHundred.Column(list.Map(append(list.Map(shown, figure), totals...), stats.Exact))
	}
	times, costs := column(func(l Lesson) float64 { return l.PerGame }), column(func(l Lesson) float64 {
		return l.Loss / l.PerGame
	})
	losses := column(func(l Lesson) float64 { return l.Loss }, totalLoss(t.lessons), totalLoss(rest))
	s.Numbers("")
	s.Text("Mistake")
	s.Further("Times in 100 games")
	s.Further("Cost, % points")
	s.Numbers("Wins lost in 100")
	for i, l := range shown {
		s.AddRow(strconv.Itoa(i+1), l.Fault.String()+". "+l.Worst.String(), times[i], costs[i], losses[i])
	}
	if len(rest) > 0 {
		s.AddRow("", words.Plural(len(rest), "other kind")+" of mistake", "", "", losses[len(shown)+1])
	}
	s.AddRow("", "All mistakes", "", "", losses[len(shown)])
	if t.priced {
		lost := list.Map(shown, func(l Lesson) float64 { return l.Loss })
		if len(rest) > 0 {
			lost = append(lost, totalLoss(rest))
		}
		prices := list.Map(append(lost, totalLoss(t.lessons)), func(loss float64) stats.Estimate { return t.price(100 * loss) })
		s.Numbers("Cost"+t.stake.Unit()+" in 100 games", t.stake.Style().Unsigned().Column(prices)...)
	}
	return s
}

func (t table) findings() []answer.Finding {
	versus := answer.Comparison{t.Ranking}.Versus(reviewed, yardstick)
	said := []answer.Finding{answer.Say(finding.GivesUp, "against %s, %v", t.field.At(t.Players), versus)}
	if gap := t.Nets.Gap(reviewed, yardstick, 1); t.stake.Priced() && gap.Side != 0 {
		said = append(said, answer.Say(finding.Money, "%s, playing it rather than the best response %v",
			t.stake.Terms(), gap.Gain()))
	}
	if len(t.lessons) == 0 {
		said = append(said, answer.Say(finding.Mistakes, "it makes no mistake: every keep is as good as the best"))
	} else {
		said = append(said, answer.Say(finding.Mistakes, "its costliest mistake is %s, worth %s wins in 100",
			strings.ToLower(t.lessons[0].Fault.String()), inHundred.Exact(t.lessons[0].Loss)))
	}
	if r := t.byMethod[0]; t.Sampled() {
		said = append(said, answer.Say(finding.Convergence,
			"in simulation, it wins %s of games and the best response %s, a gap of %s points",
			stats.Percent.Prose(r.Values[reviewed]), stats.Percent.Prose(r.Values[yardstick]), inHundred.Prose(givesUp(r))))
	}
	return said
}
