// Package threes holds the rules of Threes, what a keep strategy is, and an
// engine that plays by the book. Seats count from zero here: seat 0 rolls first.
package threes

import (
	"errors"

	"dice.example/pipwise.git/sim/opening"
	"dice.example/pipwise.git/sim/option"
)

// The limits of a table.
const (
	MaxPlayers  = 64
	MaxOffTable = 0.5
	MaxSadness  = 24 // four sixes, the most that can be kept with a die still to roll
)

// MaxThrownOff is the most throws of a turn that may leave the table. One more disqualifies.
const MaxThrownOff = 2

// Rules describe one table. Start from Classic or Atlas and change what differs.
type Rules struct {
	Players int `json:"players"`
	// Preset decides the customs that have no option of their own: under Atlas
	// the opening roll is called high or low, and rolls and scores have names.
	Preset     Preset      `json:"preset"`
	InstantWin InstantRule `json:"instant_win"`
	Tie        TieRule     `json:"tie"`
	// Reroll lets a player keep nothing, roll again and then keep at least two.
	Reroll bool `json:"reroll"`
	// OffTable is the chance that a throw leaves the play area.
	OffTable float64 `json:"off_table"`
	// Sadness is the kept points at which a round's first roller gives up.
	// Zero turns the rule off.
	Sadness int    `json:"sadness"`
	Stakes  Stakes `json:"stakes"`
	// NextStarter is for nights. It changes no single game.
	NextStarter opening.Rule `json:"next_starter,omitzero"`
}

// Classic returns the common rules: five sixes win at once and ties are rolled off.
func Classic(players int) Rules { return Rules{Players: players} }

// Atlas returns the Atlas rules: five of a kind wins at once, ties are pushed,
// and the re-roll is allowed.
func Atlas(players int) Rules {
	return Rules{Players: players, Preset: AtlasPreset, InstantWin: FiveOfAKind, Tie: Push, Reroll: true}
}

// Validate says why a game cannot be played under r, if it cannot.
func (r Rules) Validate() error {
	switch {
	case r.Players < 2 || r.Players > MaxPlayers:
		return option.Errorf("{players} must be from 2 to %d, not %d", MaxPlayers, r.Players)
	case !(r.OffTable >= 0 && r.OffTable <= MaxOffTable):
		return option.Errorf("{off-table} must be a chance from 0 to %v, not %v", MaxOffTable, r.OffTable)
	case r.Sadness < 0 || r.Sadness > MaxSadness:
		return option.Errorf("{sadness} must be off or from 1 to %d points, not %d", MaxSadness, r.Sadness)
	case r.Preset > AtlasPreset || r.InstantWin > NoInstantWin || r.Tie > Push || r.Stakes > Cup:
		return errors.New("the rules hold a preset, instant win, tie or stakes that does not exist")
	}
	return r.NextStarter.Validate()
}

// String returns the rules in one canonical line.
func (r Rules) String() string { return Options.Line(r) }

// WinsAtOnce reports whether a roll ends the game before anything is kept.
func (r Rules) WinsAtOnce(roll Roll, rerolled bool) bool {
	if roll.Len() < Hand || roll.Face(0) != roll.Face(Hand-1) {
		return false
	}
	switch r.InstantWin {
	case Sixes, SixesKept:
		return roll.Face(0) == 6
	case FiveOfAKind:
		return !rerolled
	default:
		return false
	}
}

// Forfeits reports whether the Sadness Rule ends a turn that has those points
// kept and dice still to roll. It binds only the round's first roller.
func (r Rules) Forfeits(first bool, points int) bool {
	return first && r.Sadness > 0 && points >= r.Sadness
}

// Final returns the score of a turn that ends with that many points kept.
func (r Rules) Final(points int) Score {
	if r.InstantWin == SixesKept && Score(points) == WorstScore {
		return InstantWin
	}
	return Score(points)
}

// Turn returns what a player sees on making a roll with some points kept.
func (r Rules) Turn(table Standing, roll Roll, points int, rerolled bool) Turn {
	turn := Turn{Roll: roll, Points: points, Standing: table, MustKeep: 1}
	if rerolled {
		turn.MustKeep = 2
	} else {
		turn.MayReroll = r.Reroll && roll.Len() >= 2
	}
	return turn
}
