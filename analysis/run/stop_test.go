package run

import (
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"dice.example/pipwise.git/analysis/stats"
)

// Two equal seats are looked at on the real schedule, 541 times up to ten
// billion games. Ordinary tests would call a leader in most runs.
func TestLookingEarlyRaisesFewFalseAlarms(t *testing.T) {
	t.Parallel()
	const runs = 1000
	source, alarms := rand.NewPCG(1, 1), map[stats.Stopping]int{}
	for range runs {
		called := map[stats.Stopping]bool{}
		for games, wins := uint64(0), uint64(0); games < 1e10; {
			more := nextLook(games) - games
			games, wins = games+more, wins+uint64(distuv.Binomial{N: float64(more), P: 0.5, Src: source}.Rand())
			for _, looks := range []stats.Stopping{stats.Once, stats.AnyTime} {
				if !called[looks] && !looks.Rate(wins, games).Contains(0.5) {
					called[looks] = true
					alarms[looks]++
				}
			}
		}
	}
	t.Logf("false alarms in %d runs: %d with the confidence sequence, %d without", runs, alarms[stats.AnyTime], alarms[stats.Once])
	if alarms[stats.AnyTime] > stats.Alpha*runs || alarms[stats.AnyTime] == 0 || alarms[stats.Once] < 4*stats.Alpha*runs {
		t.Errorf("false alarms: %v", alarms)
	}
}
