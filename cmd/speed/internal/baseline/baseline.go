// Package baseline is the yardstick for pipwise's speed: a straightforward
// simulator of each game, on one thread, with one call to math/rand/v2 a die.
// It shares no code with the engines, so it also checks their odds.
package baseline

import (
	"math/rand/v2"
	"slices"
)

// A Game plays once, and returns the winning seat.
type Game func() int

func newDie(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, seed)) }

// LCR returns the standard game for that many players.
func LCR(players int, seed uint64) Game {
	die, chips := newDie(seed), make([]int, players)
	return func() int {
		for seat := range chips {
			chips[seat] = 3
		}
		right, roller := players-1, 0
		for broke := 0; broke < players-1; {
			left := roller + 1
			if left == players {
				left = 0
			}
			broke += playLCRTurn(die, chips, roller, left, right)
			right, roller = roller, left
		}
		return slices.Index(chips, slices.Max(chips))
	}
}

// playLCRTurn returns how many more seats are without chips afterwards.
func playLCRTurn(die *rand.Rand, chips []int, roller, left, right int) (broke int) {
	dice := min(chips[roller], 3)
	for range dice {
		to := left
		switch die.IntN(6) {
		case 3:
		case 4:
			chips[roller]--
			continue
		case 5:
			to = right
		default:
			continue
		}
		if chips[to] == 0 {
			broke--
		}
		chips[to]++
		chips[roller]--
	}
	if dice > 0 && chips[roller] == 0 {
		broke++
	}
	return broke
}

// Threes returns the classic game for that many players, all playing for the
// lowest mean score.
func Threes(players int, seed uint64) Game {
	die, all := newDie(seed), make([]int, players)
	for seat := range all {
		all[seat] = seat
	}
	order, leaders := make([]int, 0, players), make([]int, 0, players)
	return func() int {
		for order = append(order[:0], all...); ; {
			lowest := 31
			for _, seat := range order {
				score, instant := playThreesTurn(die)
				if instant {
					return seat
				}
				if score < lowest {
					lowest, leaders = score, leaders[:0]
				}
				if score == lowest {
					leaders = append(leaders, seat)
				}
			}
			if len(leaders) == 1 {
				return leaders[0]
			}
			starter := die.IntN(len(leaders))
			order = append(append(order[:0], leaders[starter:]...), leaders[:starter]...)
		}
	}
}

// toCome is the mean score of that many dice under best play, to four places,
// which is enough to rank the keeps.
var toCome = [...]float64{0, 3, 4.3889, 5.2338, 5.8339}

func playThreesTurn(die *rand.Rand) (score int, instant bool) {
	var room [5]int
	for hand := room[:]; len(hand) > 0; {
		for i := range hand {
			hand[i] = die.IntN(6) + 1
			if hand[i] == 3 {
				hand[i] = 0
			}
		}
		slices.Sort(hand)
		if len(hand) == len(room) && hand[0] == 6 {
			return 0, true
		}
		bestKept, bestPoints, points := 1, hand[0], hand[0]
		for kept := 2; kept <= len(hand); kept++ {
			points += hand[kept-1]
			if float64(points)+toCome[len(hand)-kept] < float64(bestPoints)+toCome[len(hand)-bestKept] {
				bestKept, bestPoints = kept, points
			}
		}
		score, hand = score+bestPoints, hand[bestKept:]
	}
	return score, false
}
