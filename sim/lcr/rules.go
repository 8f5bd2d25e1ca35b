// Package lcr holds the rules of Left, Center, Right and plays it by the book.
// Seats count from zero here: seat 0 rolls first, and seat 1 is on its left.
package lcr

import (
	"slices"

	"dice.example/pipwise.git/sim/option"
)

// The limits of a table.
const (
	MaxPlayers = 200
	MaxChips   = 100 // at one seat, at the start
)

// Rules describe one table.
type Rules struct {
	Chips   []int `json:"chips"` // at the start, one entry a seat
	MaxDice Cap   `json:"max_dice"`
	Faces   Faces `json:"faces"`
}

// Standard returns the boxed game: three chips each and three dice.
func Standard(players int) Rules {
	return Rules{
		Chips:   slices.Repeat([]int{3}, max(players, 0)),
		MaxDice: 3,
		Faces:   Faces{Dot, Dot, Dot, Left, Center, Right},
	}
}

// Players returns the number of seats.
func (r Rules) Players() int { return len(r.Chips) }

// TotalChips returns the chips at the table, all of which go to the winner.
func (r Rules) TotalChips() int {
	total := 0
	for _, chips := range r.Chips {
		total += chips
	}
	return total
}

// Validate says why a game cannot be played under r, if it cannot.
func (r Rules) Validate() error {
	switch n := r.Players(); {
	case n < 2 || n > MaxPlayers:
		return option.Errorf("{players} must be from 2 to %d, not %d", MaxPlayers, n)
	case slices.Min(r.Chips) < 0 || slices.Max(r.Chips) > MaxChips:
		return option.Errorf("{chips} must be from 0 to %d at every seat", MaxChips)
	case holders(r.Chips) < 2:
		return option.Errorf("{chips} must be held by at least two seats")
	case r.MaxDice < 1 && r.MaxDice != NoCap && r.MaxDice != FirstLap:
		return option.Errorf("{max-dice} must be %s", capChoices)
	}
	return r.Faces.validate()
}

// String returns the rules in one canonical line.
func (r Rules) String() string { return Options.Line(r) }

func holders(chips []int) int {
	n := 0
	for _, held := range chips {
		if held > 0 {
			n++
		}
	}
	return n
}
