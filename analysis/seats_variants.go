package analysis

import (
	"cmp"
	"slices"

	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
)

// gap returns the distance between the table's best and worst seat.
func (s seating) gap() stats.Estimate { return verdict.Spread(s.rates()) }

// fairest returns the variants at one size that may have the least gap, least first.
func (a *seatsAnswer) fairest(players int) []seating {
	rivals := slices.DeleteFunc(slices.Clone(a.tables), func(s seating) bool { return s.players != players })
	slices.SortStableFunc(rivals, func(s, t seating) int { return cmp.Compare(s.gap().Value, t.gap().Value) })
	least := rivals[0].gap()
	return slices.DeleteFunc(rivals, func(s seating) bool { return s.gap().Low > least.High+verdict.Tolerance })
}

// A mover is a variant, with how far it moves the first seat from the usual rules.
type mover struct {
	seating
	usual seating
	by    stats.Estimate
}

// magnitude bounds an estimate's distance from zero.
func magnitude(e stats.Estimate) stats.Estimate {
	return stats.Estimate{Value: max(e.Value, -e.Value), Low: max(e.Low, -e.High, 0), High: max(e.High, -e.Low)}
}

// biggestMover finds the variant that clearly moves the first seat further than
// any other, among tables of one size that include the usual rules.
func (a *seatsAnswer) biggestMover() (_ mover, found bool) {
	at := slices.IndexFunc(a.tables, func(s seating) bool {
		return !slices.ContainsFunc(s.traits, func(t trait) bool { return !t.usual })
	})
	if at < 0 || len(a.tables) < 3 || len(a.ev.sizes()) > 1 {
		return mover{}, false
	}
	usual := a.tables[at]
	movers := each(slices.Delete(slices.Clone(a.tables), at, at+1), func(s seating) mover {
		// The two estimates need not be independent, so take the widest that their intervals allow.
		with, without := s.rates()[0], usual.rates()[0]
		return mover{s, usual, stats.Estimate{Value: with.Value - without.Value, Low: with.Low - without.High, High: with.High - without.Low}}
	})
	slices.SortStableFunc(movers, func(m, n mover) int { return cmp.Compare(magnitude(n.by).High, magnitude(m.by).High) })
	return movers[0], magnitude(movers[0].by).Low > magnitude(movers[1].by).High+verdict.Tolerance
}

// weighVariants says which rules make the fairest game.
func (a *seatsAnswer) weighVariants() {
	for _, players := range a.ev.sizes() {
		fairest := a.fairest(players)
		names := words.And(each(fairest, func(s seating) string { return "“" + s.variant + "”" }))
		at := "With " + words.Cardinal(players) + " players"
		switch {
		case len(fairest) == 1:
			a.find("%s the fairest is %s: its best and worst %ss are %s points apart.",
				at, names, a.place(), digits.Points.Unsigned().Prose(fairest[0].gap()))
		case fairest[0].surest() == Exact:
			a.find("%s the fairest are %s, equally.", at, names)
		default:
			a.find("%s the fairest is too close to call among %s.", at, names)
		}
	}
	if m, found := a.biggestMover(); found {
		a.find("“%s” matters most to the first %s, which wins %s of games with it and %s under the usual rules.",
			words.Capital(m.variant), a.place(), digits.Percent.Prose(m.rates()[0]), digits.Percent.Prose(m.usual.rates()[0]))
	}
	var summary Section
	summary.textColumns("Table")
	summary.numberColumns("Best less worst, points", "First "+a.place()+" over fair")
	for _, s := range a.tables {
		summary.addRow(a.ev.caption(s.part), digits.Points.Unsigned().Full(s.gap()), digits.Points.Full(s.edge(0)))
	}
	a.Sections = append(a.Sections, summary)
}
