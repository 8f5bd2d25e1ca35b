// Package replay records single games as plain data, and finds games worth
// telling. Games, seats and chairs count from zero. The stories are saved with
// results, so their JSON is part of the saved format.
package replay

import (
	"slices"

	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/dice"
)

// MostRolls is the longest game that is recorded whole. A longer one keeps its
// beginning and its end.
const MostRolls = 2000

// A try is one go at settling who starts. Those tied for the best try again.
type try []throw

// A throw is one contender's dice in a try.
type throw struct {
	By    int   `json:"by"` // a chair in the opening roll, a seat before a roll-off
	Faces []int `json:"faces"`
	Dots  int   `json:"dots,omitzero"` // in LCR
}

// addThrow adds a throw to the last of the tries, or starts the next with it.
func addThrow(tries []try, nth, by, dots int, faces []dice.Face) []try {
	if nth == len(tries) {
		tries = append(tries, nil)
	}
	tries[nth] = append(tries[nth], throw{
		By: by, Dots: dots, Faces: list.Map(faces, func(face dice.Face) int { return int(face) }),
	})
	return tries
}

// clockwise returns the chair of each seat, when the chair first starts.
func clockwise(first, players int) []int {
	return list.Times(players, func(seat int) int { return (first + seat) % players })
}

// seated reports whether some numbers are all seats of a table.
func seated(players int, seats ...int) bool {
	return list.All(seats, func(seat int) bool { return seat >= 0 && seat < players })
}

// thrownBy reports whether only some seats or chairs took part in tries.
func thrownBy(places []int, tries []try) bool {
	return list.All(slices.Concat(tries...), func(t throw) bool { return slices.Contains(places, t.By) })
}
