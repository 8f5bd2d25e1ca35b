package playbook

import (
	"sync/atomic"

	"dice.example/pipwise.git/sim/threes"
)

// A Directory holds one value for each standing. Any number of goroutines may
// read it without a lock while others add to it.
type Directory[T any] struct {
	shelves [threes.MaxPlayers]atomic.Pointer[Shelf[T]]
}

// A Shelf is the part of a directory for one number of players still to roll,
// by how many are tied or unscored, and then by the score to beat.
type Shelf[T any] [][threes.NoScore + 1]atomic.Pointer[T]

// Shelf returns the shelf for that many players still to roll, at a table of
// that size. The size must be the same in every call.
func (d *Directory[T]) Shelf(after, players int) Shelf[T] {
	if shelf := d.shelves[after].Load(); shelf != nil {
		return *shelf
	}
	shelf := make(Shelf[T], players-after)
	d.shelves[after].CompareAndSwap(nil, &shelf)
	return *d.shelves[after].Load()
}

// Slot returns where the value for a standing is kept.
func (d *Directory[T]) Slot(table threes.Standing, players int) *atomic.Pointer[T] {
	return &d.Shelf(table.After, players)[table.Tied+table.Unscored][table.ToBeat]
}
