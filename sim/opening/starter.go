package opening

import (
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

// A Rule says who starts the next game of a night.
type Rule uint8

// The ways to pass the dice on.
const (
	Winner      Rule = iota
	AfterWinner      // the next player clockwise, so that the winner rolls last
	Same             // whoever started the game before
	Next             // the player on that one's left
)

var ruleNames = []string{"winner", "after-winner", "same", "next"}

func (r Rule) String() string { return words.Name(r, ruleNames) }

// MarshalText writes the name that the command line takes.
func (r Rule) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a name in any letter case.
func (r *Rule) UnmarshalText(text []byte) error { return words.Choose(r, text, ruleNames) }

// Validate refuses a rule that does not exist.
func (r Rule) Validate() error {
	if r > Next {
		return option.Errorf("{next-starter} must be %s", words.Or(ruleNames))
	}
	return nil
}

// Seat returns which seat of a game starts the next, given the one that won. It may be once round the table.
func (r Rule) Seat(winner int) int {
	switch r {
	case Winner:
		return winner
	case AfterWinner:
		return winner + 1
	case Same:
		return 0
	default:
		return 1
	}
}

// Option is the rule as an entry among a game's options.
func Option[R any](field func(*R) *Rule) option.Rule[R] {
	return option.Choice(option.Rule[R]{
		Name: "next-starter", Label: "Who starts the next game", Choices: ruleNames, Quiet: true, NightsOnly: true,
		Help: "`WHO` starts the next game: winner, after-winner, same, or next to pass the start to the left (default winner)",
	}, field, "the winner starts the next game", "the winner rolls last in the next game",
		"one player always starts", "the start passes to the left")
}
