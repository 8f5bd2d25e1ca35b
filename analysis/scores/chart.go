package scores

import (
	"fmt"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func plot(a *answer.Answer, tables []table) {
	ev := tables[0].ev
	var all []turnScores
	for _, t := range tables {
		all = append(all, t.surest...)
	}
	subject, _ := ev.Subject()
	picked, highest := picked(ev, list.Map(tables[0].surest, func(s turnScores) strategy.Plan { return s.plan })), highestShown(all)
	panels := figure.Panels{SharedY: true}
	var alt []answer.Finding
	for _, t := range tables {
		for i, s := range t.surest {
			panel := t.panel(s, highest)
			panel.Series[0].Muted = ev.Sidelined(t.Part) || picked >= 0 && i != picked
			panels.Panels, alt = append(panels.Panels, panel), append(alt, t.sentence(s))
		}
	}
	subtitle := "Share of turns that end on each score, for the first player to roll"
	if len(ev.Sizes()) == 1 {
		subtitle += " at a table of " + words.Cardinal(subject.Players)
	}
	notes := ev.Footer("per strategy", answer.Whiskers, meanNote)
	if highest < threes.WorstScore {
		notes = append(notes, fmt.Sprintf("Scores above %v, under %s of turns, are off the scale.", highest, digits.Share(hiddenScores)))
	}
	title := tables[subject.Index].headline(picked)
	title.Text = ev.At(subject, title.Text)
	a.Open(ev, title)
	a.Plot("scores", title, figure.Figure{Subtitle: subtitle, Plot: panels, Alt: answer.Join(finding.TurnScore, alt...).Text, Notes: list.Map(notes, inTurns)})
}

// picked returns the place of the strategy that the writer highlighted, or -1.
func picked(ev *answer.Evidence, plans []strategy.Plan) int {
	return slices.Index(list.Map(plans, func(plan strategy.Plan) bool { return ev.Highlights(plan.Name(), ev.Label(plan)) }), true)
}

func (t table) panel(s turnScores, highest threes.Score) figure.Panel {
	bars := figure.Series{Key: s.plan.Name(), Mark: figure.Columns, Names: append(figure.Names{t.ev.Label(s.plan)}, t.VariantNames...)}
	for score := range highest + 1 {
		bars.Points = append(bars.Points, figure.Point{X: float64(score), Y: answer.Span(s.chance(score))})
	}
	panel := figure.Panel{
		Title: t.ev.Label(s.plan) + words.Either(len(t.ev.Parts) > 1, ": "+t.ev.Caption(t.Part), ""),
		X:     figure.Axis{Label: "Score (lower is better)", Unit: figure.Whole}, Y: figure.Axis{Unit: figure.Percent},
		Series: []figure.Series{bars},
	}
	if s.scored {
		panel.XGuides = []figure.Guide{{At: s.mean.Value, Label: "Average " + digits.Amount.About(s.mean, 2)}}
	}
	return panel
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

// headline sets the picked strategy, or else the one with the lowest average,
// against the lowest of the others.
func (t table) headline(picked int) answer.Finding {
	if slices.ContainsFunc(t.surest, func(s turnScores) bool { return !s.scored }) {
		return answer.Undecided(finding.TurnScore, "too few turns ended with a total to give every average")
	}
	means := verdict.Together(list.Map(t.surest, func(s turnScores) stats.Estimate { return s.mean }), len(t.surest))
	ranking := verdict.ByIntervals(list.Map(means, func(e stats.Estimate) stats.Estimate { return e.Times(-1) }))
	name := func(i int) string { return t.ev.Quoted(t.surest[i].plan) }
	mean := func(i int) string { return digits.Amount.About(means[i], 2) }
	within := func(i int) answer.Claim { return t.meanOf(t.surest[i]).Within(means[i]) }
	lowest, level := ranking.Order[0], ranking.Best()
	switch {
	case len(means) == 1:
		return answer.Say(finding.TurnScore, "%s averages %s points a turn", name(0), mean(0)).Claiming(within(0))
	case picked >= 0:
		other := ranking.Order[slices.IndexFunc(ranking.Order, func(i int) bool { return i != picked })]
		return answer.Say(finding.TurnScore, "%s averages %s points a turn, against %s for %s", name(picked), mean(picked), mean(other), name(other)).
			Claiming(within(picked), within(other))
	case len(level) > 1 && t.Surest() == run.Exact:
		return answer.Say(finding.TurnScore, "%s share the lowest average, %s points a turn", words.And(list.Map(level, name)), mean(lowest)).Claiming(within(lowest))
	case len(level) > 1:
		return answer.Undecided(finding.TurnScore, "the lowest average is too close to call; %s scores %s points a turn", name(lowest), mean(lowest)).Claiming(within(lowest))
	}
	next := ranking.Order[1]
	f := answer.Say(finding.TurnScore, "%s averages the fewest points: %s a turn, against %s for %s", name(lowest), mean(lowest), mean(next), name(next))
	for _, i := range ranking.Order[1:] {
		f = f.Claiming(t.meanOf(t.surest[i]).Exceeds(t.meanOf(t.surest[lowest])))
	}
	return f.Claiming(within(lowest), within(next))
}
