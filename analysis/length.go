package analysis

import (
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/calls"
	"dice.example/pipwise.git/analysis/length"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
)

func init() { register(LCRLength{}, ThreesLength{}, Calls{}) }

// LCRLength asks how long a game of Left, Center, Right lasts, how big the pot
// gets, how many deals it takes, and how often the winner had been down to no chips.
type LCRLength struct {
	Tables []lcr.Rules `json:"tables"`
	// Distribution makes the rows give the chance of every length and pot,
	// rather than sum up each table.
	Distribution bool `json:"distribution,omitzero"`
}

func (LCRLength) command() string       { return "lcr length" }
func (q LCRLength) topic() answer.Topic { return length.LCR(q) }

// ThreesLength asks how long a game of Threes lasts, how often it is tied or won
// instantly, and what the pot and the winning score come to. A table with the
// push or the Sadness Rule is also played without it, on the same dice.
type ThreesLength struct {
	Tables []threes.Rules `json:"tables"`
	Lineup Lineup         `json:"lineup"`
	// Distribution makes the rows give the chance of every length, pot and
	// winning score, rather than sum up each table.
	Distribution bool `json:"distribution,omitzero"`
}

func (ThreesLength) command() string { return "threes length" }
func (q ThreesLength) topic() answer.Topic {
	return length.Threes{Tables: q.Tables, Lineup: setup.Lineup(q.Lineup), Distribution: q.Distribution}
}

// Calls asks how often each of the Atlas calls is heard at a table of Threes.
type Calls struct {
	Tables        []threes.Rules `json:"tables"`
	Lineup        Lineup         `json:"lineup"`
	GamesPerNight int            `json:"games_per_night"`
}

func (Calls) command() string { return "threes calls" }
func (q Calls) topic() answer.Topic {
	return calls.Question{Tables: q.Tables, Lineup: setup.Lineup(q.Lineup), GamesPerNight: q.GamesPerNight}
}
