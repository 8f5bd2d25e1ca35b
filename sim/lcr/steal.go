package lcr

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"dice.example/pipwise.git/internal/words"
)

// A StealStrategy chooses whom a wild robs. It must be a pure function of the
// theft: it is asked twice, from any goroutine, and two answers that differ are
// an error.
type StealStrategy interface {
	// Victim returns a place in Theft.Chips, from 1, that has a chip.
	Victim(Theft) int
}

// StealFunc makes a StealStrategy of a function.
type StealFunc func(Theft) int

// Victim calls f. A nil function names the thief, which no rules allow.
func (f StealFunc) Victim(theft Theft) int {
	if f == nil {
		return 0
	}
	return f(theft)
}

// A Theft is all that a player sees when about to take one chip. Its slices go
// in playing order from the thief, who is at 0, and are only valid during the call.
type Theft struct {
	Chips []int  // once L, C and R are paid; some other player has a chip
	Out   []bool // who has been knocked out
	Pot   int
	Wilds int // still to play in this turn, this one included
}

// A Steal is a named rule for whom to rob. The zero Steal is RobRichest.
type Steal struct {
	kind stealKind
	name string // of a rule written in Go
	// code is behind a pointer because a strategy need not be comparable. It is
	// nil in a Go rule that was loaded from JSON.
	code *StealStrategy
}

type stealKind uint8

const (
	richest stealKind = iota
	poorest
	next
	previous
	random
	own
)

var (
	stealNames   = []string{"richest", "poorest", "next", "previous", "random"}
	stealVictims = []string{"the richest", "the poorest", "the next player", "the previous player", "at random"}
)

// RobRichest robs whoever has most, and among equals the first to play.
func RobRichest() Steal { return Steal{kind: richest} }

// RobPoorest robs whoever has least but not nothing, and among equals the first to play.
func RobPoorest() Steal { return Steal{kind: poorest} }

// RobNext robs the first player with chips after the thief.
func RobNext() Steal { return Steal{kind: next} }

// RobPrevious robs the last player with chips before the thief.
func RobPrevious() Steal { return Steal{kind: previous} }

// RobAtRandom robs each player with chips with the same chance. It needs StealDice.
func RobAtRandom() Steal { return Steal{kind: random} }

// BuiltInSteals lists the rules that ParseSteal knows.
func BuiltInSteals() []Steal {
	return []Steal{RobRichest(), RobPoorest(), RobNext(), RobPrevious(), RobAtRandom()}
}

// ParseSteal returns the built-in rule of that name, in any letter case.
func ParseSteal(name string) (Steal, error) {
	var s Steal
	err := words.Choose(&s.kind, []byte(name), stealNames)
	return s, err
}

// NewSteal returns a rule written in Go. Results show it under that name.
func NewSteal(name string, strategy StealStrategy) Steal {
	s := Steal{kind: own, name: name}
	if strategy != nil {
		s.code = &strategy
	}
	return s
}

// Name returns what ParseSteal takes, or what NewSteal was given.
func (s Steal) Name() string {
	if s.kind == own {
		return s.name
	}
	return stealNames[s.kind]
}

// String returns the rule's Name.
func (s Steal) String() string { return s.Name() }

// Label returns a name for a reader, such as "Rob the richest".
func (s Steal) Label() string {
	if s.kind == own {
		return s.name
	}
	return "Rob " + stealVictims[s.kind]
}

// Equal reports whether two rules are the same. Those written in Go are told
// apart by name alone, since that is all that a saved result knows of them.
func (s Steal) Equal(t Steal) bool { return s.kind == t.kind && s.name == t.name }

type savedSteal struct {
	Name string `json:"name"`
	Go   bool   `json:"go,omitempty"`
}

// MarshalJSON writes the rule's name.
func (s Steal) MarshalJSON() ([]byte, error) {
	return json.Marshal(savedSteal{s.Name(), s.kind == own})
}

// UnmarshalJSON is the inverse of MarshalJSON. A rule written in Go comes back
// as a name, which cannot be played.
func (s *Steal) UnmarshalJSON(data []byte) (err error) {
	var saved savedSteal
	if err := json.Unmarshal(data, &saved); err != nil {
		return fmt.Errorf("reading a steal rule: %w", err)
	}
	if saved.Go {
		*s = NewSteal(saved.Name, nil)
		return nil
	}
	*s, err = ParseSteal(saved.Name)
	return err
}

// Steals are the steal rules of a table: one for each seat, one for all, or
// none, which is RobRichest for all.
type Steals []Steal

// At returns the rule of a seat.
func (s Steals) At(seat int) Steal {
	switch {
	case len(s) == 1:
		return s[0]
	case seat >= 0 && seat < len(s):
		return s[seat]
	default:
		return RobRichest()
	}
}

// Alike reports whether every seat has the very same rule.
func (s Steals) Alike() bool {
	return !slices.ContainsFunc(s, func(rule Steal) bool { return rule != s[0] })
}

// IsZero reports whether every seat has the default, which is not saved.
func (s Steals) IsZero() bool { return s.Alike() && s.At(0) == RobRichest() }

// victim picks from the places in a theft, as a StealStrategy does. fill sets
// the theft out afresh, and draw picks evenly below a number.
func (s Steal) victim(fill func() Theft, draw func(n int) int) (int, error) {
	if s.kind == own {
		victim, err := s.ask(fill)
		if err != nil {
			theft := fill()
			return 0, fmt.Errorf("steal rule %s %w, with chips %v from the thief on and %d in the pot", s.name, err,
				theft.Chips, theft.Pot)
		}
		return victim, nil
	}
	chips := fill().Chips
	var room [16]int // spares small tables an allocation
	places := room[:0]
	for place := 1; place < len(chips); place++ {
		if chips[place] > 0 {
			places = append(places, place)
		}
	}
	byChips := func(a, b int) int { return chips[a] - chips[b] }
	switch s.kind {
	case richest:
		return slices.MaxFunc(places, byChips), nil
	case poorest:
		return slices.MinFunc(places, byChips), nil
	case next:
		return places[0], nil
	case previous:
		return places[len(places)-1], nil
	default:
		if drawn := draw(len(places)); drawn >= 0 && drawn < len(places) {
			return places[drawn], nil
		}
		return 0, errors.New("robbing at random needs StealDice that choose one of the players with chips")
	}
}

// ask puts a theft to a rule written in Go, and checks the answer.
func (s Steal) ask(fill func() Theft) (victim int, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panics (%v)", cause)
		}
	}()
	victim = (*s.code).Victim(fill())
	again, chips := (*s.code).Victim(fill()), fill().Chips
	switch {
	case again != victim:
		return 0, fmt.Errorf("must name the same victim when asked twice, but named %d and then %d", victim, again)
	case victim < 1 || victim >= len(chips) || chips[victim] == 0:
		return 0, fmt.Errorf("names %d, which is not another player who has a chip", victim)
	}
	return victim, nil
}
