package kernel

import (
	"iter"
	"math/bits"

	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// CountingRolls returns the lineup with ThreesGames.Rolls turned on, which costs speed.
func (l Lineup) CountingRolls() *Lineup { return l.Counting(0, func(threes.Event) int { return 0 }) }

// Counting turns on ThreesGames.Turns and Events too. kindOf sorts events into up
// to MostKinds kinds, numbered from zero, and returns kinds for an event of none.
// Of what can happen in the lanes, it may count only Rolled by its Roll, TurnEnded
// by its Score, and Tied.
func (l Lineup) Counting(kinds int, kindOf func(threes.Event) int) *Lineup {
	c := &counting{kinds: kinds, kindOf: kindOf}
	inTurn := func(e threes.Event) marks {
		c.inTurns |= c.marks(e)
		return c.marks(e)
	}
	for hand, classes := range classByRank {
		for rank, outcome := range playbook.Outcomes(hand + 1) {
			c.ofRoll[hand][classes[rank]] = inTurn(threes.Event{Kind: threes.Rolled, Roll: outcome.Roll})
		}
	}
	for points := range int(threes.WorstScore) + 1 {
		c.ofEnd[points] = inTurn(threes.Event{Kind: threes.TurnEnded, Score: l.table.Rules.Final(points)})
	}
	c.ofEnd[instantState] = inTurn(threes.Event{Kind: threes.TurnEnded, Score: threes.InstantWin})
	l.counting = c
	return &l
}

// The counts that are kept of a game.
const (
	rollCount = iota
	turnCount
	firstEventCount
)

// MostKinds is how many kinds of event a lineup can count.
const MostKinds = 64/4 - firstEventCount

// marks hold four bits for each count, which is room enough for one turn.
type marks uint64

// counts yields the counts that hold a mark. None may hold two.
func (m marks) counts() iter.Seq[int] {
	return func(yield func(int) bool) {
		for left := uint64(m); left != 0 && yield(bits.TrailingZeros64(left)/4); {
			left &= left - 1
		}
	}
}

// A counting knows which counts each event adds to.
type counting struct {
	kinds   int
	kindOf  func(threes.Event) int
	ofRoll  [threes.Hand][256]marks // by dice in hand less one, and class
	ofEnd   [256]marks              // by final state
	inTurns marks                   // all that those two hold
}

func (c *counting) marks(e threes.Event) (m marks) {
	if kind := c.kindOf(e); kind < c.kinds {
		m = 1 << (4 * (firstEventCount + kind))
	}
	switch e.Kind {
	case threes.Rolled:
		return m | 1<<(4*rollCount)
	case threes.TurnEnded:
		return m | 1<<(4*turnCount)
	default:
		return m
	}
}

// A counter holds the counts of a batch.
type counter struct {
	counts [][]int // by count, and then by game
	// recent holds each lane's last few turns: a byte for each even count, and for each odd one.
	recent [2][Batch]uint64
}

// recentTurns, of at most five rolls and an end each, cannot overflow a byte.
const recentTurns = 32

// start clears the counts, and shows them in games.
func (c *counter) start(what *counting, games *ThreesGames) {
	for len(c.counts) < firstEventCount+what.kinds {
		c.counts = append(c.counts, make([]int, Batch))
	}
	counts := c.counts[:firstEventCount+what.kinds]
	for i := range counts {
		counts[i] = counts[i][:len(games.Winners)]
		clear(counts[i])
	}
	games.Rolls, games.Turns, games.Events = counts[rollCount], counts[turnCount], counts[firstEventCount:]
}

// add counts an event that happened some times in a game.
func (c *counter) add(m marks, game, times int) {
	for count := range m.counts() {
		c.counts[count][game] += times
	}
}

// countTurns counts the turns that have just been walked, by the rolls that they used.
func (r *round) countTurns(c *counting, position int) {
	const evens = 0x0f0f0f0f0f0f0f0f
	recent := &r.counter.recent
	if position%recentTurns == 0 {
		clear(recent[0][:r.lanes])
		clear(recent[1][:r.lanes])
	}
	for lane, state := range r.states[:r.lanes] {
		if r.best[lane] == rankOf(threes.InstantWin) {
			continue
		}
		of := func(h *hands) marks {
			return c.ofRoll[4][h[4][lane]] + c.ofRoll[3][h[3][lane]] + c.ofRoll[2][h[2][lane]] + c.ofRoll[1][h[1][lane]]
		}
		m, lastDie := of(&r.hands[0]), r.hands[0][0][lane]
		if r.rerolling {
			m += of(&r.hands[1])
		} else { // the walk has left the last die
			held := state >> handShift
			lastDie &= -held
			state = (state + lastDie - held) & pointsMask
		}
		m += c.ofRoll[0][lastDie] + c.ofEnd[state]
		recent[0][lane] += uint64(m & evens)
		recent[1][lane] += uint64(m >> 4 & evens)
	}
	if position%recentTurns == recentTurns-1 || position == r.size-1 {
		for count := range c.inTurns.counts() {
			r.addBytes(r.counter.counts[count], recent[count%2][:r.lanes], uint(count/2*8))
		}
	}
}

// addBytes adds one byte of each lane's word to its game.
func (r *round) addBytes(byGame []int, words []uint64, shift uint) {
	if r.number == 0 {
		for game, word := range words {
			byGame[game] += int(uint8(word >> (shift % 64)))
		}
		return
	}
	for lane, word := range words {
		byGame[r.playing[lane].game] += int(uint8(word >> (shift % 64)))
	}
}
