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

// A Page is a strategy's keep for every roll at every spot that its own play
// reaches, under one standing. Pages that say the same are equal, and are
// stored once.
type Page struct{ keeps unique.Handle[string] }

// unasked marks a spot never reached, or a roll that wins before a keep.
const unasked = 0xff

// At returns the keep for the roll of that Rank at a spot. It reports false
// where the strategy is never asked.
func (p Page) At(spot Spot, rank int) (threes.Keep, bool) {
	keep := p.keeps.Value()[spot.Offset()+rank]
	return threes.Keep(keep), keep != unasked
}

// Keep makes the page a strategy, for turns under its own standing.
func (p Page) Keep(turn threes.Turn) threes.Keep {
	keep, _ := p.At(SpotOf(turn), Rank(turn.Roll))
	return keep
}

// MarshalBinary returns the page in a form that only this build can read.
func (p Page) MarshalBinary() ([]byte, error) { return []byte(p.keeps.Value()), nil }

// UnmarshalBinary is the inverse of MarshalBinary.
func (p *Page) UnmarshalBinary(data []byte) error {
	if len(data) != layerSize && len(data) != MaxLayers*layerSize {
		return errors.New("a page of keeps has the wrong size")
	}
	p.keeps = unique.Make(string(data))
	return nil
}

// Fill makes a page by following a strategy's own keeps from the start of a
// turn. The first illegal keep is an error that describes the situation.
func Fill(rules threes.Rules, table threes.Standing, choose func(threes.Turn) (threes.Keep, error)) (Page, error) {
	keeps := make([]byte, TableSize(rules))
	for i := range keeps {
		keeps[i] = unasked
	}
	reached := make([]bool, len(keeps))
	reached[Start.Offset()] = true
	for _, spot := range Spots(rules) {
		if !reached[spot.Offset()] {
			continue
		}
		if again, allowed := spot.OffTable(); allowed && rules.OffTable > 0 {
			reached[again.Offset()] = true
		}
		// The turns at a spot differ only in their rolls.
		turn := rules.Turn(table, outcomes[spot.Dice][0].Roll, spot.Points, spot.Rerolled)
		turn.ThrownOff = spot.ThrownOff
		row := keeps[spot.Offset():]
		for rank, outcome := range outcomes[spot.Dice] {
			if rules.WinsAtOnce(outcome.Roll, spot.Rerolled) {
				continue
			}
			turn.Roll = outcome.Roll
			keep, err := choose(turn)
			if err == nil {
				err = turn.Check(keep)
			}
			if err != nil {
				return Page{}, fmt.Errorf("%w, on the %v", err, turn)
			}
			row[rank] = byte(Canonical(outcome.Roll, keep))
			if next := spot.After(outcome.Roll, keep); next.Dice > 0 {
				reached[next.Offset()] = true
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
