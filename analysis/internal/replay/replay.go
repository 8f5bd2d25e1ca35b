// Package replay records single games as plain data, and finds games worth
// telling. Games, seats and chairs count from zero. The stories are saved with
// results, so their JSON is part of the saved format.
package replay

import "dice.example/pipwise.git/sim/dice"

// MostRolls is the longest game that is recorded whole. A longer one keeps its
// beginning and its end.
const MostRolls = 2000

// A Try is one go at settling who starts. Those tied for the best try again.
type Try []Throw

// A Throw is one contender's dice in a Try.
type Throw struct {
	By    int   `json:"by"` // a chair in the opening roll, a seat before a roll-off
	Faces []int `json:"faces"`
	Dots  int   `json:"dots,omitzero"` // in LCR
}

// addThrow adds a throw to the last of the tries, or starts the next with it.
func addThrow(tries []Try, try, by, dots int, faces []dice.Face) []Try {
	if try == len(tries) {
		tries = append(tries, nil)
	}
	throw := Throw{By: by, Dots: dots}
	for _, face := range faces {
		throw.Faces = append(throw.Faces, int(face))
	}
	tries[try] = append(tries[try], throw)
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
