package setup

import (
	"slices"

	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/sim/threes"
)

// WarnOfMishapsLeftOut is for figures that come straight from a solver's payoffs.
func WarnOfMishapsLeftOut(a *answer.Answer, tables []threes.Rules) {
	if slices.ContainsFunc(tables, HasMishaps) {
		a.Warn("These figures ignore throws off the table and the Sadness Rule: they are for a game in which nobody is disqualified or forfeits from here on.")
	}
}

// Threes checks and describes tables of Threes.
func Threes(tables []threes.Rules) ([]run.Setting, error) {
	return run.Settings(threes.Options, tables)
}

// Sippy reports whether a table plays for drinks.
func Sippy(rules threes.Rules) bool { return rules.Stakes != threes.Money }

// The measures that several questions about Threes count.
const (
	Score run.Measure = "score" // a threes.Score
	Net   run.Measure = "net"   // antes won less antes paid
)

// ThreesOdds are exact win rates and nets, by seat or by candidate.
type ThreesOdds struct {
	Wins []float64 `json:"wins"`
	Net  []float64 `json:"net"`
}

// ThreesSeconds guesses how long a table takes to solve: the standings grow as
// the square of its size.
func ThreesSeconds(rules threes.Rules) float64 { return 1e-3 * float64(rules.Players*rules.Players) }
