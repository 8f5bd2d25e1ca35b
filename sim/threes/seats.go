package threes

import "math/bits"

// Seats is a set of seats: bit i stands for seat i.
type Seats uint64

// List returns the seats in clockwise order, from the lowest.
func (s Seats) List() []int {
	list := make([]int, 0, bits.OnesCount64(uint64(s)))
	for ; s != 0; s &= s - 1 {
		list = append(list, s.first())
	}
	return list
}

func (s Seats) first() int { return bits.TrailingZeros64(uint64(s)) }

var allSeats = (^Seats(0)).List()

// everyone returns a list that is shared, and must not be changed.
func everyone(players int) []int { return allSeats[:players:players] }

func setOf(seats []int) Seats {
	var set Seats
	for _, seat := range seats {
		set |= 1 << seat
	}
	return set
}
