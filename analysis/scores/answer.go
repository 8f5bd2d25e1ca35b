package scores

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// endings lists the ways that a turn can end under the rules.
func endings(rules threes.Rules) (all []threes.Score) {
	for s := threes.InstantWin; s <= threes.Disqualified; s++ {
		impossible := s == threes.NoScore || s == threes.InstantWin && rules.InstantWin == threes.NoInstantWin ||
			s == threes.Forfeit && rules.Sadness == 0 || s == threes.Disqualified && rules.OffTable == 0
		if !impossible {
			all = append(all, s)
		}
	}
	return all
}

// turnScores is how one strategy's turn ends, by one method.
type turnScores struct {
	plan   strategy.Plan
	method run.Method
	chance func(threes.Score) stats.Estimate
	mean   stats.Estimate
	scored bool // some turn ended with a total, so there is a mean
}

func (q Scores) read(ev *answer.Evidence, p answer.Part, i int, method run.Method) turnScores {
	t := turnScores{plan: q.Strategies[i], method: method}
	if method == run.Exact {
		c := answer.Solved[[]scoreChances](p)[i]
		t.chance, t.mean, t.scored = func(s threes.Score) stats.Estimate { return stats.Exact(c[s]) }, stats.Exact(c.mean()), true
		return t
	}
	d := ev.Distribution(p.Samples[i], setup.Score)
	var totals stats.Histogram
	for s := range int(threes.WorstScore) + 1 {
		totals.AddMany(s, d.Seen.Count(s))
	}
	t.chance = func(s threes.Score) stats.Estimate { return ev.Watch(d.Chance(int(s), int(s))) }
	t.mean, t.scored = ev.Looks.Mean(&totals).Within(0, float64(threes.WorstScore)), totals.Total() > 0
	return t
}

// A table is one table's part of the answer.
type table struct {
	answer.Part
	ev      *answer.Evidence
	endings []threes.Score
	all     []turnScores // by strategy, then method
	surest  []turnScores // by strategy
}

func (q Scores) table(ev *answer.Evidence, p answer.Part) table {
	t := table{Part: p, ev: ev, endings: endings(q.Tables[p.Index])}
	for i, plan := range q.Strategies {
		byMethod := list.Map(p.Methods, func(m run.Method) turnScores { return q.read(ev, p, i, m) })
		for _, ending := range t.endings {
			ev.CrossCheck(p.Quantity("%s's chance of %v", plan.Name(), ending), list.Map(byMethod, func(s turnScores) stats.Estimate { return s.chance(ending) }))
		}
		t.all, t.surest = append(t.all, byMethod...), append(t.surest, byMethod[len(byMethod)-1])
		ev.Record(t.meanOf(t.surest[i]), t.surest[i].mean)
	}
	return t
}

func (t table) meanOf(s turnScores) answer.Quantity {
	return t.Quantity("%s's mean score", s.plan.Name())
}

// Answer gives the chance of every score under each strategy.
func (q Scores) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Threes: how one turn ends"}
	tables := list.Map(ev.Parts, func(p answer.Part) table { return q.table(ev, p) })
	for _, t := range tables {
		a.Rows = append(a.Rows, t.rows()...)
	}
	a.AddSections(ev, list.Map(tables, table.section))
	a.Note("This is the first seat's first turn, with no score to beat. %s", meanNote)
	if slices.ContainsFunc(q.Strategies, strategy.BestResponse().Equal) {
		a.Note("The best response is to opponents playing %s.", ev.Quoted(q.Against))
	}
	a.Note("%s", inTurns(ev.Provenance("per strategy", answer.Margins)))
	plot(a, tables)
	return a
}

const meanNote = "Averages leave out turns without a total: instant wins, forfeits and disqualifications."

func inTurns(provenance string) string {
	return strings.Replace(provenance, "simulated game", "simulated turn", 1)
}

func (t table) rows() (rows []cell.Row) {
	for _, s := range t.all {
		for _, ending := range t.endings {
			rows = append(rows, t.Row(s.method, cell.Text("strategy", s.plan.Name()), cell.Text("score", ending.String()),
				cell.Headline("probability", s.chance(ending)), cell.Estimate("mean_score", s.mean).OnlyIf(s.scored)))
		}
	}
	return rows
}

func (t table) section() answer.Section {
	s := answer.Section{Findings: list.Map(t.surest, t.sentence)}
	s.NumberColumns("Score")
	for _, scores := range t.surest {
		s.NumberColumns(t.Headings(t.ev.Label(scores.plan))...)
	}
	for _, ending := range t.endings {
		name := words.Capital(strings.ReplaceAll(ending.String(), "-", " "))
		s.AddRow(append([]string{name}, list.Map(t.all, func(scores turnScores) string { return digits.Cell(scores.chance(ending)) })...)...)
	}
	means := list.Map(t.all, func(scores turnScores) string {
		return words.Either(scores.scored, digits.Amount.Prose(scores.mean), "")
	})
	s.AddRow(append([]string{"Average"}, means...)...)
	return s
}

func (t table) sentence(s turnScores) answer.Finding {
	if !s.scored {
		return answer.Undecided(finding.TurnScore, "%s ended no turn with a total.", t.ev.Quoted(s.plan))
	}
	said := []string{fmt.Sprintf("%s scores %s on average, and zero in %s of turns", t.ev.Quoted(s.plan), digits.Amount.Prose(s.mean), digits.Percent.Prose(s.chance(0)))}
	for _, ending := range []threes.Score{threes.Forfeit, threes.Disqualified} {
		if chance := s.chance(ending); chance.Value > 0 {
			said = append(said, fmt.Sprintf("%s are %s", digits.Percent.Prose(chance), words.Either(ending == threes.Forfeit, "forfeited", "disqualified")))
		}
	}
	return answer.Say(finding.TurnScore, "%s.", strings.Join(said, "; "))
}
