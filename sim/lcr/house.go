package lcr

import (
	"fmt"
	"strconv"

	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/internal/words"
)

// A Finish says what the only player with chips must do to win.
type Finish uint8

// The ways to finish.
const (
	LastHolder Finish = iota // nothing more
	AllDots                  // begin a turn as the only holder, and throw nothing but dots
)

var finishNames = []string{"last-holder", "dots"}

func (f Finish) String() string { return words.Name(f, finishNames) }

// MarshalText writes the name that the command line takes.
func (f Finish) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads a name in any letter case.
func (f *Finish) UnmarshalText(text []byte) error { return words.Choose(f, text, finishNames) }

// A WildsRule says what a throw of three wilds does.
type WildsRule uint8

// What three wilds can do.
const (
	WildsTakePot WildsRule = iota // the roller takes the centre, and play goes on
	WildsWin
)

var wildsRuleNames = []string{"pot", "win"}

func (w WildsRule) String() string { return words.Name(w, wildsRuleNames) }

// MarshalText writes the name that the command line takes.
func (w WildsRule) MarshalText() ([]byte, error) { return []byte(w.String()), nil }

// UnmarshalText reads a name in any letter case.
func (w *WildsRule) UnmarshalText(text []byte) error { return words.Choose(w, text, wildsRuleNames) }

// A KnockOut says when a player without chips is out for the rest of the deal.
// The zero KnockOut is never.
type KnockOut struct {
	on     bool
	missed int
}

// OutAfter puts out a player who has no chips and has missed that many turns in
// a row, from 0 to MaxMissed. With 0, losing the last chip is enough.
func OutAfter(missed int) KnockOut { return KnockOut{true, missed} }

// Missed returns the number that OutAfter was given, and whether the rule is on.
func (k KnockOut) Missed() (turns int, on bool) { return k.missed, k.on }

func (k KnockOut) String() string {
	if !k.on {
		return "off"
	}
	return strconv.Itoa(k.missed)
}

// MarshalText writes the rule as the command line takes it.
func (k KnockOut) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a number of missed turns, or "off".
func (k *KnockOut) UnmarshalText(text []byte) error {
	if words.Fold(string(text)) == "off" {
		*k = KnockOut{}
		return nil
	}
	missed, err := typed.Int(string(text), 0, MaxMissed)
	if err != nil {
		return fmt.Errorf("%w, or off", err)
	}
	*k = OutAfter(missed)
	return nil
}
