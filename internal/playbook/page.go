// Package playbook compiles a strategy into lookup tables, which the engines,
// the exact solvers and the advice all read. A whole table would be too big, so
// it is made of pages, one for each standing, filled when first needed.
package playbook

import (
	"errors"
	"fmt"
	"unique"

	"dice.example/pipwise.git/sim/threes"
)

// A Spot is where a player stands within a turn, about to roll.
type Spot struct {
	Dice     int // in hand
	Points   int // kept so far
	Rerolled bool
}

// Start is where every turn begins.
var Start = Spot{Dice: threes.Hand}

// After returns where a keep leads. The turn is over when no dice are left.
func (s Spot) After(roll threes.Roll, keep threes.Keep) Spot {
	kept := roll.Kept(keep)
	return Spot{Dice: s.Dice - kept.Len(), Points: s.Points + kept.Points(), Rerolled: keep == threes.Reroll}
}

// Spots lists every spot with dice in hand, each before all that it can lead to.
func Spots() []Spot { return spots }

var spots, offsets, pageSize = func() (all []Spot, offsets [threes.Hand + 1][25][2]int, size int) {
	for dice := threes.Hand; dice > 0; dice-- {
		for points := 0; points <= 6*(threes.Hand-dice); points++ {
			for reroll := range min(dice, 2) {
				all = append(all, Spot{dice, points, reroll == 1})
				offsets[dice][points][reroll] = size
				size += distinct[dice]
			}
		}
	}
	return all, offsets, size
}()

func (s Spot) offset() int {
	if s.Rerolled {
		return offsets[s.Dice][s.Points][1]
	}
	return offsets[s.Dice][s.Points][0]
}

// A Page is a strategy's keep for every roll at every spot that its own play
// reaches, under one standing. Pages that say the same are equal, and are
// stored once.
type Page struct{ keeps unique.Handle[string] }

// unasked marks a spot never reached, or a roll that wins before a keep.
const unasked = 0xff

// At returns the keep for the roll of that Rank at a spot. It reports false
// where the strategy is never asked.
func (p Page) At(spot Spot, rank int) (threes.Keep, bool) {
	keep := p.keeps.Value()[spot.offset()+rank]
	return threes.Keep(keep), keep != unasked
}

// Keep makes the page a strategy, for turns under its own standing.
func (p Page) Keep(turn threes.Turn) threes.Keep {
	keep, _ := p.At(Spot{turn.Roll.Len(), turn.Points, turn.MustKeep > 1}, Rank(turn.Roll))
	return keep
}

// MarshalBinary returns the page in a form that only this build can read.
func (p Page) MarshalBinary() ([]byte, error) { return []byte(p.keeps.Value()), nil }

// UnmarshalBinary is the inverse of MarshalBinary.
func (p *Page) UnmarshalBinary(data []byte) error {
	if len(data) != pageSize {
		return errors.New("a page of keeps has the wrong size")
	}
	p.keeps = unique.Make(string(data))
	return nil
}

// Fill makes a page by following a strategy's own keeps from the start of a
// turn. The first illegal keep is an error that describes the situation.
func Fill(rules threes.Rules, table threes.Standing, choose func(threes.Turn) (threes.Keep, error)) (Page, error) {
	keeps := make([]byte, pageSize)
	for i := range keeps {
		keeps[i] = unasked
	}
	reached := make([]bool, pageSize)
	reached[Start.offset()] = true
	for _, spot := range spots {
		if !reached[spot.offset()] {
			continue
		}
		for rank, outcome := range outcomes[spot.Dice] {
			if rules.WinsAtOnce(outcome.Roll, spot.Rerolled) {
				continue
			}
			turn := rules.Turn(table, outcome.Roll, spot.Points, spot.Rerolled)
			keep, err := choose(turn)
			if err == nil {
				err = turn.Check(keep)
			}
			if err != nil {
				return Page{}, fmt.Errorf("%w, on the %v", err, turn)
			}
			keeps[spot.offset()+rank] = byte(Canonical(outcome.Roll, keep))
			if next := spot.After(outcome.Roll, keep); next.Dice > 0 {
				reached[next.offset()] = true
			}
		}
	}
	return Page{unique.Make(string(keeps))}, nil
}

// Canonical takes the first of equal dice, so that equal play makes equal pages.
func Canonical(roll threes.Roll, keep threes.Keep) threes.Keep {
	for i := 1; i < roll.Len(); i++ {
		for j := i; j > 0 && keep>>(j-1)&3 == 2 && roll.Face(j) == roll.Face(j-1); j-- {
			keep ^= 3 << (j - 1)
		}
	}
	return keep
}
