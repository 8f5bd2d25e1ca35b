// Package opening settles who starts a game and the next, which both games do in the same way.
package opening

import "slices"

// Contest has every contender throw, then those tied for the highest throw
// again until one is left, and returns that one. Tries and contenders count
// from zero, and a contender keeps its number from try to try.
func Contest(contenders int, throw func(try, contender int) int) int {
	if contenders < 1 {
		return 0
	}
	var room [16]int // spares small tables an allocation
	left := room[:0]
	for contender := range contenders {
		left = append(left, contender)
	}
	for try := 0; len(left) > 1; try++ {
		tied, highest := left[:0], 0
		for _, contender := range left {
			switch thrown := throw(try, contender); {
			case len(tied) == 0 || thrown > highest:
				tied, highest = append(tied[:0], contender), thrown
			case thrown == highest:
				tied = append(tied, contender)
			}
		}
		left = tied
	}
	return left[0]
}

// From returns a new list in playing order, when the one at first starts.
func From[T any](table []T, first int) []T { return slices.Concat(table[first:], table[:first]) }
