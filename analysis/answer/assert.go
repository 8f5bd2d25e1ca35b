package answer

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// Constant is a number that a writer typed, to set beside another value.
func Constant(x float64, beside Value) Value {
	return Value{Cell: cell.Number("", x).In(beside.Style)[0], table: beside.table}
}

// Assert returns an error unless the evidence decides, as it would for a sentence of
// ours, that one value is above another, or below it if side is negative.
func Assert(a Value, side int, b Value) error {
	if a.Kind == cell.TextCell || b.Kind == cell.TextCell {
		return errors.New("only numbers can be compared")
	}
	g := gapBetween(a, b)
	values := a.Style.Unsigned().Full(a.Estimate) + " against " + b.Style.Unsigned().Full(b.Estimate)
	switch {
	case g.Side == side:
		return nil
	case g.Side == 0 && !g.Known:
		return Unsettled{fmt.Errorf("undecided, at %s: %s", values, g.toSettle())}
	case g.Known:
		return fmt.Errorf("false, at %s", values)
	}
	return Unsettled{fmt.Errorf("false, at %s", values)} // as one small sample in forty would say of a tie
}

// gapBetween goes by the ranking that the values are from, if there is one, since
// that knows how they covary and which are equal by symmetry.
func gapBetween(a, b Value) Gap {
	switch r := a.about.Ranking; {
	case r != nil && r == b.about.Ranking:
		return r.Gap(a.about.Subject, b.about.Subject, 1)
	case r != nil && b.Estimate == stats.Exact(r.Fair):
		return r.Gap(a.about.Subject, Fair, 1)
	case r == nil && b.about.Ranking != nil:
		g := gapBetween(b, a)
		g.Side = -g.Side
		return g
	}
	return rankValues([]Value{a, b}).Gap(0, 1, 1)
}

// rankValues ranks values from any tables, of any answers.
func rankValues(values []Value) *Ranking {
	vaguest := slices.MaxFunc(values, func(a, b Value) int { return cmp.Compare(a.Estimate.Margin(), b.Estimate.Margin()) })
	t := *vaguest.table
	t.ev = &Evidence{Stopping: t.ev.Stopping, numbers: map[Quantity]float64{}} // the answer is shared, and stays as it is
	estimates := list.Map(values, func(v Value) stats.Estimate { return v.Estimate })
	return t.Rank(Ranking{Subjects: make([]Subject, len(values)), Values: estimates})
}

// toSettle says how many games would give an open gap four chances in five of standing out.
func (g Gap) toSettle() string {
	const power = 0.84 // standard errors
	gap, reach := g.r.Difference(g.i, g.j), g.r.reach
	spread := gap.Margin() / reach
	if g.j != Fair {
		reach *= stats.Reach(stats.Alpha, len(g.r.tests))
	}
	sharper := (reach + power) * spread / gap.Value
	games := float64(g.r.Samples[0].Games) * max(2, sharper*sharper)
	if games > run.MaxGames {
		return "they look equal, which no number of games can settle"
	}
	return "if the gap is as it looks, about " + words.Large(uint64(stats.Exact(games).Rounded(1).Value)) + " games would settle it"
}
