package threesturn_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// bruteValue tries every subset of every ordered throw.
func bruteValue(rules threes.Rules, payoff *threesturn.Payoff, spot playbook.Spot, known map[playbook.Spot]float64) float64 {
	if spot.Dice == 0 {
		if rules.Final(spot.Points) == threes.InstantWin {
			return payoff.Instant
		}
		return payoff.Total[spot.Points]
	}
	if payoff.First && rules.Sadness > 0 && spot.Points >= rules.Sadness || spot.ThrownOff == 3 {
		return payoff.Unscored
	}
	if value, ok := known[spot]; ok {
		return value
	}
	throws, sum, faces := int(math.Pow(6, float64(spot.Dice))), 0.0, make([]dice.Face, spot.Dice)
	for throw := range throws {
		for i := range faces {
			faces[i], throw = dice.Face(throw%6+1), throw/6
		}
		roll, best := threes.NewRoll(faces...), 0.0
		turn := rules.Turn(threes.Standing{}, roll, spot.Points, spot.Rerolled)
		for keep := range threes.Lowest(spot.Dice) + 1 {
			if keep.Len() >= turn.MustKeep || keep == threes.Reroll && turn.MayReroll {
				best = max(best, bruteValue(rules, payoff, spot.After(roll, keep), known))
			}
		}
		if rules.WinsAtOnce(roll, spot.Rerolled) {
			best = payoff.Instant
		}
		sum += best
	}
	value := sum / float64(throws)
	if rules.OffTable > 0 {
		again := spot
		again.ThrownOff++
		value += rules.OffTable * (bruteValue(rules, payoff, again, known) - value)
	}
	known[spot] = value
	return value
}

// anyPayoff need not fall as the score rises, and is flat past a cut.
func anyPayoff(random *rand.Rand) threesturn.Payoff {
	payoff := threesturn.Payoff{Instant: 1}
	for score := range 8 + random.IntN(24) {
		payoff.Total[score] = random.Float64()
	}
	return payoff
}

func TestSolveEqualsBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for instant := range threes.NoInstantWin + 1 {
		for _, reroll := range []bool{false, true} {
			rules, payoff := threes.Rules{InstantWin: instant, Reroll: reroll}, anyPayoff(random)
			checkSolve(t, rules, payoff)
			rules.OffTable, rules.Sadness = float64(random.IntN(3))/4, 1+random.IntN(12)
			payoff.First, payoff.Unscored = random.IntN(4) > 0, float64(random.IntN(3))/4
			checkSolve(t, rules, payoff)
		}
	}
}

func checkSolve(t *testing.T, rules threes.Rules, payoff threesturn.Payoff) {
	t.Helper()
	solution := threesturn.Solve(rules, payoff)
	want := bruteValue(rules, &payoff, playbook.Start, map[playbook.Spot]float64{})
	testkit.Near(t, rules.String(), solution.Worth(playbook.Start).Value, want, 1e-11)

	ending := threesturn.Follow(rules, solution, payoff.First)
	followed := ending.Instant + ending.Above[threes.NoScore]*payoff.Unscored
	for score, value := range payoff.Total {
		followed += ending.Total[score] * value
	}
	testkit.Near(t, "following the keeps under "+rules.String(), followed, want, 1e-11)
}

func TestTieBreak(t *testing.T) {
	rules, roll := threes.Rules{InstantWin: threes.NoInstantWin}, threes.NewRoll(3, 6)
	// Keeping both dice ends on 6 for certain. Keeping the three alone ends on 6
	// one time in six, and has the lower mean.
	for _, c := range []struct {
		edge float64
		want threes.Keep
	}{{0, threes.Lowest(1)}, {1e-15, threes.Lowest(1)}, {1e-12, threes.Lowest(1)}, {2e-12, threes.Lowest(2)}} {
		for _, scale := range []float64{1, 1e-100} {
			var payoff threesturn.Payoff
			for score := range payoff.Total {
				payoff.Total[score] = scale
			}
			payoff.Total[6] *= 1 + c.edge
			if got := threesturn.Solve(rules, payoff).Keep(rules.Turn(threes.Standing{}, roll, 0, false)); got != c.want {
				t.Errorf("with an edge of %v on %v: kept %v, want %v", c.edge, scale, roll.Kept(got), roll.Kept(c.want))
			}
		}
	}
}

// Keeping 3 4 or 2 2 leads to the same spot, and both must be listed.
func TestOptionsListEachDistinctKeepOnce(t *testing.T) {
	rules, roll := threes.Atlas(2), threes.NewRoll(3, 2, 2, 4)
	solution, spot := threesturn.MinScore(rules), playbook.Spot{Dice: 4}
	options := solution.Options(spot, roll)
	if want := 2 * 3 * 2; len(options) != want { // of the threes, twos and fours; none at all is the re-roll
		t.Fatalf("%d options, want %d", len(options), want)
	}
	if best, _ := solution.At(spot, playbook.Rank(roll)); options[0].Keep != best {
		t.Errorf("the first option keeps %v, the solution %v", roll.Kept(options[0].Keep), roll.Kept(best))
	}
	for i, option := range options[1:] {
		if option.Mean < options[i].Mean {
			t.Errorf("%v is listed after the worse %v", option, options[i])
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	payoff := anyPayoff(rand.New(rand.NewPCG(1, 2)))
	for _, rules := range []threes.Rules{threes.Classic(2), threes.Atlas(2)} {
		b.Run(fmt.Sprint(rules.Preset), func(b *testing.B) {
			var solution threesturn.Solution
			for b.Loop() {
				solution.Solve(rules, payoff)
			}
		})
	}
}
