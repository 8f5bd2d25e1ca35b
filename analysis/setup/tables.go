package setup

import (
	"slices"

	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// HasMishaps reports whether a turn can end without a score.
func HasMishaps(rules threes.Rules) bool { return rules.OffTable > 0 || rules.Sadness > 0 }

// ThrowsOff reports whether a throw can leave the table.
func ThrowsOff(rules threes.Rules) bool { return rules.OffTable > 0 }

// Edition returns that of a question which rests on those plans at those tables.
func Edition(tables []threes.Rules, plans ...strategy.Plan) run.Edition {
	for _, plan := range plans {
		if !plan.Solved() || plan.Equal(strategy.MinScore()) {
			continue
		}
		// That leaves beat-target too, which rolls first as min-score whatever the Sadness Rule.
		playsToWin := plan.Equal(strategy.Optimal()) || plan.Equal(strategy.BestResponse())
		if slices.ContainsFunc(tables, ThrowsOff) || playsToWin && slices.ContainsFunc(tables, HasMishaps) {
			return run.MishapsSolved
		}
	}
	return run.FirstEdition
}

// Threes checks and describes tables of Threes.
func Threes(tables []threes.Rules) ([]run.Table, error) {
	return run.Tables(threes.Options, tables)
}

// Sippy reports whether a table plays for drinks.
func Sippy(rules threes.Rules) bool { return rules.Stakes != threes.Money }

// The counters that several questions about Threes count.
const (
	Score run.Counter = "score" // a threes.Score
	Net   run.Counter = "net"   // antes won less antes paid
)

// Odds are exact win rates and nets, by seat or by candidate.
type Odds struct {
	Wins []float64 `json:"wins"`
	Net  []float64 `json:"net"`
}

// ThreesSeconds guesses how long a table takes to solve: the standings grow as
// the square of its size.
func ThreesSeconds(rules threes.Rules) float64 { return 1e-3 * float64(rules.Players*rules.Players) }

// Fits reports whether there are odds for so many seats or candidates.
func (o Odds) Fits(n int) bool { return len(o.Wins) == n && len(o.Net) == n }

// LCR checks and describes tables of Left, Center, Right.
func LCR(all []lcr.Rules) ([]run.Table, error) {
	tables, err := run.Tables(lcr.Options, all)
	if err != nil {
		return nil, err
	}
	return tables, lcr.Options.CheckUsed(all)
}
