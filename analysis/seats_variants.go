package analysis

import (
	"cmp"
	"slices"

	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/digits"
	"dice.example/pipwise.git/internal/verdict"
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

// weighVariants says which rules make the fairest game.
func (a *seatsAnswer) weighVariants() {
	for _, players := range a.ev.sizes() {
		fairest := a.fairest(players)
		names := words.And(each(fairest, func(s seating) string { return "“" + s.variant + "”" }))
		at := "With " + words.Cardinal(players) + " players"
		switch {
		case len(fairest) == 1:
			a.find("%s the fairest is %s: its best and worst %ss are %s points apart.",
				at, names, a.place(), digits.Points.Unsigned().Full(fairest[0].gap()))
		case fairest[0].surest() == Exact:
			a.find("%s the fairest are %s, equally.", at, names)
		default:
			a.find("%s the fairest is too close to call among %s.", at, names)
		}
	}
	var summary Section
	summary.textColumns("Table")
	summary.numberColumns("Best less worst, points", "First "+a.place()+" over fair")
	for _, s := range a.tables {
		summary.addRow(a.ev.caption(s.part), digits.Points.Unsigned().Full(s.gap()), digits.Points.Full(s.edge(0)))
	}
	a.Sections = append(a.Sections, summary)
}
