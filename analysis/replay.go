package analysis

import (
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/replay"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
)

func init() { register(LCRReplay{}, ThreesReplay{}) }

// LCRReplay tells one game of Left, Center, Right: the very game that any other
// question counts under that number and seed.
type LCRReplay struct {
	Tables  []lcr.Rules `json:"tables"` // just one
	ByChair bool        `json:"by_chair,omitzero"`
	// Game counts from 1. Left at zero it is the first, or the one that Find finds.
	Game uint64 `json:"game,omitzero"`
	// Find looks through Options.Games for a kind of game, such as "comeback",
	// "longest" or "dead-deal". LCRGameKinds lists them all.
	Find GameKind `json:"find,omitzero"`
}

func (LCRReplay) command() string { return "lcr replay" }
func (q LCRReplay) topic() answer.Topic {
	return replay.LCRQuestion{Tables: q.Tables, ByChair: q.ByChair, Game: q.Game, Find: replay.Kind(q.Find)}
}

// ThreesReplay tells one game of Threes: the very game that ThreesSeats counts
// under that number and seed.
type ThreesReplay struct {
	Tables  []threes.Rules `json:"tables"` // just one
	Lineup  Lineup         `json:"lineup"`
	ByChair bool           `json:"by_chair,omitzero"`
	// Game counts from 1. Left at zero it is the first, or the one that Find finds.
	Game uint64 `json:"game,omitzero"`
	// Find looks through Options.Games for a kind of game, such as "tie",
	// "instant-win", "comeback" or "longest". docs/replays.md lists them all.
	Find GameKind `json:"find,omitzero"`
	// GamesPerNight, if set, takes the game from a run of Night with that length
	// and Bankroll. The lineup then goes by chair.
	GamesPerNight int `json:"games_per_night,omitzero"`
	Bankroll      int `json:"bankroll,omitzero"`
}

func (ThreesReplay) command() string { return "threes replay" }
func (q ThreesReplay) topic() answer.Topic {
	return replay.ThreesQuestion{
		Tables: q.Tables, Lineup: setup.Lineup(q.Lineup), ByChair: q.ByChair, Game: q.Game, Find: replay.Kind(q.Find),
		GamesPerNight: q.GamesPerNight, Bankroll: q.Bankroll,
	}
}

// A GameKind names a kind of game for a replay to find, as --find does:
// "comeback" or "longest", say. docs/replays.md lists them.
type GameKind string

// LCRGameKinds lists what an LCRReplay can find.
func LCRGameKinds() []GameKind { return gameKinds(replay.LCRKinds()) }

// ThreesGameKinds lists what a ThreesReplay can find.
func ThreesGameKinds() []GameKind { return gameKinds(replay.ThreesKinds()) }

func gameKinds(names []string) []GameKind {
	return list.Map(names, func(name string) GameKind { return GameKind(name) })
}
