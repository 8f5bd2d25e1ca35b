package seats

import (
	"cmp"
	"slices"

	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

// Gap returns the distance between the table's best and worst seat.
func (s Seating) Gap() stats.Estimate { return verdict.Spread(s.rates()) }

// fairest returns the variants at one size that may have the least gap, least first.
func (a *seatsAnswer) fairest(players int) []Seating {
	rivals := slices.DeleteFunc(slices.Clone(a.tables), func(s Seating) bool { return s.Players != players })
	slices.SortStableFunc(rivals, func(s, t Seating) int { return cmp.Compare(s.Gap().Value, t.Gap().Value) })
	least := rivals[0].Gap()
	return slices.DeleteFunc(rivals, func(s Seating) bool { return s.Gap().Low > least.High+verdict.Tolerance })
}

// A mover is a variant, with how far it moves the first seat from the usual rules.
type mover struct {
	Seating
	usual Seating
	by    stats.Estimate
}

// biggestMover finds the variant that clearly moves the first seat further than
// any other, among tables of one size that include the usual rules.
func (a *seatsAnswer) biggestMover() (_ mover, found bool) {
	at := slices.IndexFunc(a.tables, func(s Seating) bool {
		return !slices.ContainsFunc(s.Options, func(t option.Setting) bool { return !t.Usual })
	})
	if at < 0 || len(a.tables) < 3 || len(a.ev.Sizes()) > 1 {
		return mover{}, false
	}
	usual := a.tables[at]
	movers := list.Map(slices.Delete(slices.Clone(a.tables), at, at+1), func(s Seating) mover {
		// The two estimates need not be independent, so take the widest that their intervals allow.
		with, without := s.rates()[0], usual.rates()[0]
		return mover{s, usual, stats.Estimate{Value: with.Value - without.Value, Low: with.Low - without.High, High: with.High - without.Low}}
	})
	slices.SortStableFunc(movers, func(m, n mover) int { return cmp.Compare(verdict.Magnitude(n.by).High, verdict.Magnitude(m.by).High) })
	return movers[0], verdict.Magnitude(movers[0].by).Low > verdict.Magnitude(movers[1].by).High+verdict.Tolerance
}

// weighVariants says which rules make the fairest game.
func (a *seatsAnswer) weighVariants() {
	for _, players := range a.ev.Sizes() {
		fairest := a.fairest(players)
		names := words.And(list.Map(fairest, func(s Seating) string { return "“" + s.Variant + "”" }))
		at := "With " + words.Cardinal(players) + " players"
		switch {
		case len(fairest) == 1:
			a.Add(answer.Say(finding.Other, "%s the fairest is %s: its best and worst %ss are %s points apart.",
				at, names, a.place(), digits.Points.Unsigned().Prose(fairest[0].Gap())))
		case fairest[0].Surest() == run.Exact:
			a.Add(answer.Say(finding.Other, "%s the fairest are %s, equally.", at, names))
		default:
			a.Add(answer.Say(finding.Other, "%s the fairest is too close to call among %s.", at, names))
		}
	}
	if m, found := a.biggestMover(); found {
		a.Add(answer.Say(finding.Other, "“%s” matters most to the first %s, which wins %s of games with it and %s under the usual rules.",
			words.Capital(m.Variant), a.place(), digits.Percent.Prose(m.rates()[0]), digits.Percent.Prose(m.usual.rates()[0])))
	}
	var summary answer.Section
	summary.TextColumns("Table")
	summary.NumberColumns("Best less worst, points", "First "+a.place()+" over fair")
	for _, s := range a.tables {
		summary.AddRow(a.ev.Caption(s.Part), digits.Points.Unsigned().Full(s.Gap()), digits.Points.Full(s.edge(0)))
	}
	a.Sections = append(a.Sections, summary)
}
