// Package card boils a keep strategy down to a few tips that a person can
// follow at the table. docs/advice.md explains the method.
package card

import (
	"slices"

	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// A Card is a strategy: follow the first tip that fits. The reasons to stop come
// first, then the other tips for any roll, then those for five dice down to two,
// each ending in one with no condition. It is saved with a result.
type Card []Tip

// A Tip is a keep, and when to make it.
type Tip struct {
	InHand int         `json:"in_hand"` // or AnyHand
	Choice Choice      `json:"choice"`
	If     []Condition `json:"if,omitempty"`
	// Example is a common roll that the tip is there for, if it needs one.
	Example threes.Roll `json:"example,omitzero"`
}

// stops reports whether the tip is a reason to keep the whole of any roll.
func (t Tip) stops() bool { return t.InHand == AnyHand && t.Choice.Limit == everyDie }

func (t Tip) bounds(m Measure) bool {
	return slices.ContainsFunc(t.If, func(c Condition) bool { return c.Measure == m })
}

func (c Card) bounds(m Measure) bool {
	return slices.ContainsFunc(c, func(t Tip) bool { return t.bounds(m) })
}

// AnyHand marks a tip for any number of dice.
const AnyHand = 0

// A Choice keeps every die worth at most Limit points, and no fewer than the
// Least lowest. The zero Choice is the re-roll.
type Choice struct {
	Limit int `json:"limit"`
	Least int `json:"least"`
}

// The limits that no die and every die is within.
const (
	noDie    = -1
	everyDie = 6
)

// choices are all that a tip can say, the simplest first.
var choices = [...]Choice{{everyDie, 1}, {noDie, 1}, {0, 1}, {1, 1}, {2, 1}, {4, 1}, {5, 1}, {noDie, 2}, {noDie, 3}, {}}

func (c Choice) rerolls() bool { return c.Least == 0 }

// keep reports false for a re-roll that the rules do not allow.
func (c Choice) keep(turn *threes.Turn) (threes.Keep, bool) {
	if c.rerolls() {
		return threes.Reroll, turn.MayReroll
	}
	n := min(max(c.Least, turn.MustKeep), turn.Roll.Len())
	for n < turn.Roll.Len() && threes.Points(turn.Roll.Face(n)) <= c.Limit {
		n++
	}
	return threes.Lowest(n), true
}

// A Condition holds while a measure is at most Bound, or for a measure that
// counts upward, at least Bound.
type Condition struct {
	Measure Measure `json:"measure"`
	Bound   int     `json:"bound"`
}

// A Measure is something that a player can count, given the keep in mind.
type Measure uint8

const (
	after    Measure = iota // players still to roll
	left                    // dice that the keep leaves
	position                // of the points kept, this keep included: under, unopposed, level or over
	total                   // points kept, this keep included
	extra                   // points in this keep, besides its lowest die
	room                    // the score to beat, less the points kept before
	lowest                  // points on the roll's lowest die; counts upward
	shown                   // points on the whole roll; counts upward
	measures
)

var measureNames = []string{"after", "left", "position", "total", "extra", "room", "lowest", "shown"}

// MarshalText writes the measure's name.
func (m Measure) MarshalText() ([]byte, error) { return []byte(words.Name(m, measureNames)), nil }

// UnmarshalText reads the measure's name.
func (m *Measure) UnmarshalText(text []byte) error { return words.Choose(m, text, measureNames) }

// Where a player's points stand beside the score to beat.
const (
	under = iota
	unopposed
	level
	over
)

// top is above any number of points.
const top = int(threes.NoScore)

// rung turns a value into a rung and back. A condition holds up to some rung,
// whichever way its measure counts.
func (m Measure) rung(value int) int {
	if m >= lowest {
		return top - value
	}
	return value
}

// A reading is every measure of one keep, in rungs.
type reading [measures]uint8

func read(turn *threes.Turn, keep threes.Keep) (r reading) {
	kept, least := turn.Roll.Kept(keep).Points(), threes.Points(turn.Roll.Face(0))
	points, toBeat := turn.Points+kept, int(turn.ToBeat)
	values := [measures]int{
		after: turn.After, left: turn.Roll.Len() - keep.Len(), position: under, total: points,
		extra: max(kept-least, 0), room: max(toBeat-turn.Points, 0), lowest: least, shown: turn.Roll.Points(),
	}
	switch {
	case turn.ToBeat == threes.NoScore:
		values[position], values[room] = unopposed, top
	case points == toBeat:
		values[position] = level
	case points > toBeat:
		values[position] = over
	}
	for m, value := range values {
		r[m] = uint8(Measure(m).rung(value))
	}
	return r
}

func (t Tip) covers(turn *threes.Turn) bool {
	return t.InHand == AnyHand || t.InHand == turn.Roll.Len()
}

func (t Tip) holds(r *reading) bool {
	for _, c := range t.If {
		if int(r[c.Measure]) > c.Measure.rung(c.Bound) {
			return false
		}
	}
	return true
}

// advice returns the tip's keep, and whether the tip fits the turn.
func (t Tip) advice(turn *threes.Turn) (keep threes.Keep, fits bool) {
	if !t.covers(turn) {
		return keep, false
	}
	keep, legal := t.Choice.keep(turn)
	if !legal || t.If == nil {
		return keep, legal
	}
	r := read(turn, keep)
	return keep, t.holds(&r)
}

func (c Card) advises(turn *threes.Turn) bool {
	return slices.ContainsFunc(c, func(t Tip) bool { _, fits := t.advice(turn); return fits })
}

// Keep follows the first tip that fits.
func (c Card) Keep(turn threes.Turn) threes.Keep {
	for _, tip := range c {
		if keep, fits := tip.advice(&turn); fits {
			return keep
		}
	}
	return threes.Lowest(1) // the last die needs no tip
}

// player returns someone who plays the card as printed.
func (c Card) player(rules threes.Rules) threes.Player {
	return playbook.New("card", rules, playbook.Ask(rules, c, playbook.ReadsToBeat|playbook.ReadsAfter))
}
