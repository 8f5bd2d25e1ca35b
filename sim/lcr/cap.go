package lcr

import (
	"fmt"
	"strconv"
	"strings"

	"dice.example/pipwise.git/internal/words"
)

// A Cap is the most dice that a player rolls: a number from 1, NoCap or FirstLap.
type Cap int

// The caps that are not a number.
const (
	NoCap    Cap = -1 // one die per chip from the start
	FirstLap Cap = -2 // at most three on the first lap, then one per chip
)

const capChoices = "a number from 1, first-lap or none"

// Dice returns how many dice a player with that many chips rolls.
func (c Cap) Dice(chips int, firstLap bool) int {
	switch {
	case c > 0:
		return min(chips, int(c))
	case c == FirstLap && firstLap:
		return min(chips, 3)
	default:
		return chips
	}
}

func (c Cap) String() string {
	switch c {
	case NoCap:
		return "none"
	case FirstLap:
		return "first-lap"
	default:
		return strconv.Itoa(int(c))
	}
}

// MarshalText writes the cap as the command line takes it.
func (c Cap) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a number, "first-lap" or "none".
func (c *Cap) UnmarshalText(text []byte) error {
	for _, named := range []Cap{NoCap, FirstLap} {
		if words.Fold(string(text)) == named.String() {
			*c = named
			return nil
		}
	}
	n, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil || n < 1 {
		return fmt.Errorf("%q is not %s", text, capChoices)
	}
	*c = Cap(n)
	return nil
}
