package threes

import (
	"errors"
	"fmt"
	"math/bits"

	"dice.example/pipwise.git/internal/words"
)

// A Strategy chooses which dice to keep. It must be a pure function of the
// turn: simulations remember its answer to each situation. They ask twice, and
// two answers that differ are an error.
type Strategy interface {
	Keep(Turn) Keep
}

// StrategyFunc makes a Strategy of a function.
type StrategyFunc func(Turn) Keep

// Keep calls f. A nil function keeps dice that were never rolled, which no rules allow.
func (f StrategyFunc) Keep(turn Turn) Keep {
	if f == nil {
		return ^Keep(0)
	}
	return f(turn)
}

// A Keep is a set of dice from a roll: bit i stands for Roll.Face(i).
type Keep uint8

// Reroll keeps nothing.
const Reroll Keep = 0

// Lowest keeps the n dice with the fewest points.
func Lowest(n int) Keep { return 1<<max(n, 0) - 1 }

// Len returns the number of dice kept.
func (k Keep) Len() int { return bits.OnesCount8(uint8(k)) }

// A Standing is how the round stands when a player's turn begins.
type Standing struct {
	ToBeat Score // the lowest score so far, or NoScore
	Tied   int   // how many players hold it
	After  int   // how many roll after this one
	// Unscored is how many have forfeited or been disqualified, while nobody has
	// a score. It is zero once somebody has: the round can then no longer be void.
	Unscored int
}

// First reports whether the player is the round's first roller.
func (s Standing) First() bool { return s.ToBeat == NoScore && s.Unscored == 0 }

// A Turn is all that a player sees when choosing.
type Turn struct {
	Roll   Roll
	Points int // of the dice kept earlier in the turn
	Standing
	MustKeep  int // 2 after a re-roll, else 1
	MayReroll bool
	ThrownOff int // how many of this turn's throws have left the table
}

// Check says why a keep is against the rules, if it is.
func (t Turn) Check(keep Keep) error {
	switch {
	case keep > Lowest(t.Roll.Len()):
		return errors.New("keeps a die that was not rolled")
	case keep.Len() >= t.MustKeep || keep == Reroll && t.MayReroll:
		return nil
	case t.MustKeep > 1:
		return fmt.Errorf("keeps %d of the dice, but must keep at least two after a re-roll", keep.Len())
	default:
		return errors.New("keeps nothing, but may not re-roll here")
	}
}

// String describes the situation for an error message.
func (t Turn) String() string {
	roll, score := "roll", "no score to beat"
	if t.MustKeep > 1 {
		roll = "re-roll"
	}
	if t.ToBeat != NoScore {
		score = fmt.Sprintf("%v to beat (held by %d)", t.ToBeat, t.Tied)
	} else if t.Unscored > 0 {
		score += " after " + words.Plural(t.Unscored, "turn")
	}
	kept := words.Plural(t.Points, "point") + " kept"
	if t.ThrownOff > 0 {
		kept += ", " + words.Plural(t.ThrownOff, "throw") + " off the table"
	}
	return fmt.Sprintf("%s %v with %s, %s and %s still to roll",
		roll, t.Roll, kept, score, words.Plural(t.After, "player"))
}
