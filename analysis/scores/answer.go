package scores

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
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

func (q Scores) read(ev *answer.Evidence, at *answer.Table, i int, method run.Method) turnScores {
	t := turnScores{plan: q.Strategies[i], method: method}
	if method == run.Exact {
		c := answer.Solved[[]scoreChances](at)[i]
		t.chance, t.mean, t.scored = func(s threes.Score) stats.Estimate { return stats.Exact(c[s]) }, stats.Exact(c.mean()), true
		return t
	}
	d := ev.Distribution(at.Samples[i], setup.Score)
	var totals stats.Histogram
	for s := range int(threes.WorstScore) + 1 {
		totals.AddMany(s, d.Seen.Count(s))
	}
	t.chance = func(s threes.Score) stats.Estimate { return ev.Watch(d.Chance(int(s), int(s))) }
	t.mean, t.scored = ev.Stopping.Mean(&totals).Within(0, float64(threes.WorstScore)), totals.Total() > 0
	return t
}

var meanScore = answer.Measure{
	Name: "mean score", Style: stats.Amount, Axis: figure.Axis{FromZero: true}, LessIsBetter: true,
	Verb: "scores", Doing: "at", Unit: " points a turn", Sides: answer.Sides{Above: "higher", Below: "lower"},
	Top: answer.Superlative{Says: "scores lowest", Prize: "the lowest average"},
}

const meanNote = "Averages leave out turns without a total: instant wins, forfeits and disqualifications."

// A table is one table's part of the answer. It ranks the strategies by their mean score.
type table struct {
	*answer.Ranking
	endings []threes.Score
	all     []turnScores // by strategy, then method
	surest  []turnScores // by strategy
}

func (q Scores) table(ev *answer.Evidence, at *answer.Table) table {
	t := table{endings: endings(q.Tables[at.Index])}
	for i, plan := range q.Strategies {
		byMethod := list.Map(at.Methods, func(m run.Method) turnScores { return q.read(ev, at, i, m) })
		for _, ending := range t.endings {
			chances := list.Map(byMethod, func(s turnScores) stats.Estimate { return s.chance(ending) })
			at.CrossCheck(fmt.Sprintf("%s's chance of %v", plan.Name(), ending), chances)
		}
		t.all, t.surest = append(t.all, byMethod...), append(t.surest, list.Last(byMethod))
	}
	t.Ranking = at.Rank(answer.Ranking{
		Measure: meanScore, Values: list.Map(t.surest, func(s turnScores) stats.Estimate { return s.mean }),
		Subjects: list.Map(q.Strategies, func(plan strategy.Plan) answer.Subject { return ev.Strategy(plan) }),
	})
	return t
}

// Answer gives the chance of every score under each strategy.
func (q Scores) Answer(ev *answer.Evidence) *answer.Answer {
	ev.Noun, ev.Per = "turn", "per strategy"
	a := &answer.Answer{Title: "Threes: how one turn ends"}
	tables := list.Map(ev.Tables, func(t *answer.Table) table { return q.table(ev, t) })
	for _, t := range tables {
		for i, s := range t.all {
			for _, ending := range t.endings {
				a.AddRow(t.Row(s.method, cell.Text("strategy", s.plan.Name()), cell.Text("score", ending.String()),
					cell.Headline("probability", s.chance(ending)), cell.Estimate("mean_score", s.mean).OnlyIf(s.scored)),
					t.Ranking, i/len(t.Methods))
			}
		}
	}
	a.AddSections(ev, func(t *answer.Table) answer.Section { return tables[t.Index].section() })
	a.Assume("This is the first seat's first turn, with no score to beat.")
	if slices.ContainsFunc(q.Strategies, strategy.BestResponse().Equal) {
		a.Assume("The best response is to opponents playing %s.", ev.Quoted(q.Against))
	}
	a.Note(meanNote)
	a.Plot("scores", func() (answer.Finding, figure.Figure) { return plot(ev, tables) })
	return a
}

func (t table) section() answer.Section {
	s := answer.Section{Findings: list.Times(len(t.surest), t.sentence)}
	names := list.Map(t.endings, func(e threes.Score) string {
		return words.Capital(strings.ReplaceAll(e.String(), "-", " "))
	})
	s.Numbers("Score", append(names, "Average")...)
	for i, scores := range t.all {
		chances := list.Map(t.endings, func(e threes.Score) string { return stats.Percent.Cell(scores.chance(e)) })
		heading := t.Headings(t.Subjects[i/len(t.Methods)].Label)[i%len(t.Methods)]
		s.Numbers(heading, append(chances, words.Either(scores.scored, stats.Amount.Prose(scores.mean), ""))...)
	}
	return s
}

func (t table) sentence(i int) answer.Finding {
	s := t.surest[i]
	if !s.scored {
		return answer.Say(finding.TurnScore, "%v", answer.Open("%v ended no turn with a total", t.Who(i)))
	}
	said := answer.Write("%v scores %v on average, and zero in %s of turns", t.Who(i), t.Value(i),
		stats.Percent.Prose(s.chance(0)))
	for _, ending := range []threes.Score{threes.Forfeit, threes.Disqualified} {
		if chance := s.chance(ending); chance.Value > 0 {
			said = answer.Write("%v; %s are %s", said, stats.Percent.Prose(chance),
				words.Either(ending == threes.Forfeit, "forfeited", "disqualified"))
		}
	}
	return answer.Say(finding.TurnScore, "%v", said)
}

func (t table) headline() answer.Finding {
	switch {
	case !list.All(t.surest, func(s turnScores) bool { return s.scored }):
		return answer.Title(finding.TurnScore, answer.Open("too few turns ended with a total to give every average"))
	case len(t.surest) == 1:
		return answer.Title(finding.TurnScore, t.At(answer.Write("%v averages %v points a turn", t.Who(0), t.About(0))))
	}
	return answer.Comparison{t.Ranking}.Headline(finding.TurnScore)
}

func plot(ev *answer.Evidence, tables []table) (answer.Finding, figure.Figure) {
	highest := highestShown(slices.Concat(list.Map(tables, func(t table) []turnScores { return t.surest })...))
	c, panels := answer.Comparison(list.Map(tables,
		func(t table) *answer.Ranking { return t.Ranking })), figure.Panels{SharedY: true}
	for _, t := range tables {
		for i, s := range t.surest {
			bars := figure.Series{Key: s.plan.Name(), Mark: figure.Columns, Names: append(t.Names(i), t.VariantNames()...)}
			bars.Muted = !t.InFocus || c.Picked() >= 0 && !t.Subjects[i].Picked
			for score := range highest + 1 {
				bars.Points = append(bars.Points, figure.Point{X: float64(score), Y: s.chance(score)})
			}
			panel := figure.Panel{
				Title: strings.TrimSuffix(t.Subjects[i].Label+": "+t.PanelTitle(), ": "), Series: []figure.Series{bars},
				X: figure.Axis{Label: "Score (lower is better)", Unit: figure.Whole}, Y: figure.Axis{Unit: figure.Percent},
			}
			if s.scored {
				panel.XGuides = []figure.Guide{{At: s.mean.Value, Label: "Average " + stats.Amount.Mark(s.mean)}}
			}
			panels.Panels = append(panels.Panels, panel)
		}
	}
	subtitle := "Share of turns that end on each score, for the first player to roll" + ev.AtSize()
	return tables[ev.Focus().Index].headline(), c.Figure(subtitle, panels)
}

// hiddenScores is the share of turns that a chart may leave off its right end.
const hiddenScores = 0.001

// highestShown is the score where every strategy's tail has become too thin to see.
func highestShown(turns []turnScores) (highest threes.Score) {
	for _, t := range turns {
		s := threes.WorstScore
		for tail := t.chance(s).High; s > 1 && tail < hiddenScores; tail += t.chance(s).High {
			s--
		}
		highest = max(highest, s)
	}
	return highest
}
