package threesturn

import (
	"cmp"
	"slices"
	"sync"

	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// A cell numbers a spot, finished turns included. Points are its low bits, so
// that a keep leads the same distance from any number of points.
type cell uint16

const (
	row      = 32
	rerolled = (threes.Hand + 1) * row
	layer    = 2 * rerolled // the cells with one number of throws off the table
	cells    = playbook.MaxLayers * layer
)

func cellOf(spot playbook.Spot) cell {
	c := cell(spot.ThrownOff*layer + spot.Dice*row + spot.Points)
	if spot.Rerolled {
		c += rerolled
	}
	return c
}

// origin returns the cell that the moves from a spot count from.
func origin(spot playbook.Spot) cell { return cell(spot.ThrownOff*layer + spot.Points) }

// A move is a keep, and how far from its spot's origin it leads.
type move struct {
	keep threes.Keep
	to   cell
}

// A duty is what the re-roll rule asks of a keep.
type duty uint8

const (
	keepOne duty = iota
	keepOneOrReroll
	keepTwo
	duties
)

func dutyAt(rules threes.Rules, spot playbook.Spot) duty {
	switch {
	case spot.Rerolled:
		return keepTwo
	case rules.Reroll && spot.Dice >= 2:
		return keepOneOrReroll
	default:
		return keepOne
	}
}

// distinctKeeps lists the legal keeps that differ in their faces: the fewest
// points first, then the most dice, which is the order that settles ties.
func distinctKeeps(roll threes.Roll, d duty) []threes.Keep {
	turn := threes.Turn{Roll: roll, MustKeep: 1, MayReroll: d == keepOneOrReroll}
	if d == keepTwo {
		turn.MustKeep = 2
	}
	var keeps []threes.Keep
	for keep := range threes.Lowest(roll.Len()) + 1 {
		if playbook.Canonical(roll, keep) == keep && turn.Check(keep) == nil {
			keeps = append(keeps, keep)
		}
	}
	slices.SortStableFunc(keeps, func(a, b threes.Keep) int {
		return cmp.Or(roll.Kept(a).Points()-roll.Kept(b).Points(), b.Len()-a.Len())
	})
	return keeps
}

// A throw is a distinct roll, with all that the inner loops need of it.
type throw struct {
	playbook.Outcome
	moves  [duties][]move         // one keep for each cell in reach
	lowest [duties][]move         // only the keeps of the lowest dice
	to     [1 << threes.Hand]cell // by keep
}

// throws is built on first use, so that commands which solve nothing do not pay.
var throws = sync.OnceValue(func() (all *[threes.Hand + 1][]throw) {
	all = new([threes.Hand + 1][]throw)
	for dice := 1; dice <= threes.Hand; dice++ {
		for _, outcome := range playbook.Outcomes(dice) {
			all[dice] = append(all[dice], newThrow(outcome))
		}
	}
	return all
})

func newThrow(outcome playbook.Outcome) throw {
	t, roll := throw{Outcome: outcome}, outcome.Roll
	for keep := range threes.Lowest(roll.Len()) + 1 {
		t.to[keep] = cellOf(playbook.Spot{Dice: roll.Len()}.After(roll, keep))
	}
	for d := range duties {
		for _, keep := range distinctKeeps(roll, d) {
			t.moves[d] = append(t.moves[d], move{keep, t.to[keep]})
		}
		t.moves[d] = slices.CompactFunc(t.moves[d], func(a, b move) bool { return a.to == b.to })
		t.lowest[d] = slices.DeleteFunc(slices.Clone(t.moves[d]), func(m move) bool {
			return m.keep != threes.Lowest(m.keep.Len())
		})
	}
	return t
}
