// Package replay records single games as plain data, and finds games worth
// telling. Games, seats and chairs count from zero. The stories are saved with
// results, so their JSON is part of the saved format.
package replay

import (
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
	tries[nth] = append(tries[nth], throw{By: by, Dots: dots, Faces: list.Map(faces, func(face dice.Face) int { return int(face) })})
	return tries
}

// clockwise returns the chair of each seat, when the chair first starts.
func clockwise(first, players int) []int {
	chairs := make([]int, players)
	for seat := range chairs {
		chairs[seat] = (first + seat) % players
	}
	return chairs
}
