package run

import (
	"errors"
	"fmt"

	"dice.example/pipwise.git/sim/option"
)

// MaxTables is the most tables that one question can be asked about.
const MaxTables = 400

// A Setting is a table of any game.
type Setting struct {
	Game    string // as a reader calls it
	Players int
	Rules   string // the canonical line
	Options []option.Setting
}

// Settings checks a question's tables, and describes them by their game's options.
func Settings[Rules interface{ Validate() error }](game option.Table[Rules], tables []Rules) ([]Setting, error) {
	switch {
	case len(tables) == 0:
		return nil, errors.New("the question lists no table")
	case len(tables) > MaxTables:
		return nil, fmt.Errorf("that makes %d tables, and one question takes at most %d", len(tables), MaxTables)
	}
	settings := make([]Setting, len(tables))
	for i, rules := range tables {
		if err := rules.Validate(); err != nil {
			return nil, err
		}
		settings[i] = Setting{game.Title, game.Players(rules), game.Line(rules), game.Settings(rules)}
	}
	return settings, nil
}
