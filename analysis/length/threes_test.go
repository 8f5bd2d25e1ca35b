package length_test

import (
	"encoding/json"
	"math"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// gloomy has every rule that changes a game's length.
func gloomy() threes.Rules {
	rules := threes.Atlas(3)
	rules.Sadness, rules.OffTable = 4, 0.4
	return rules
}

func TestThreesLengthContract(t *testing.T) {
	both := analysis.Options{Method: analysis.Both, Games: 4999}
	for name, q := range map[string]analysis.ThreesLength{
		"presets": {Tables: []threes.Rules{threes.Classic(4), threes.Atlas(4)}, Lineup: asktest.Plans(t, "optimal")},
		"gloomy":  {Tables: []threes.Rules{gloomy()}, Lineup: asktest.Plans(t, "random", "beat-target", "keep-one"), Distribution: true},
		"sizes":   {Tables: asktest.Classic(2, 3, 4, 5, 6, 7, 20), Lineup: asktest.Plans(t, "threes-only")},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			asktest.CheckContract(t, q, both)
		})
	}
}

func TestThreesLengthFollowsFromPlainGames(t *testing.T) {
	const games = 3000
	q := analysis.ThreesLength{Tables: []threes.Rules{gloomy()}, Lineup: asktest.Plans(t, "min-score")}
	play := func(change func(*threes.Rules)) (sum struct{ rolls, rounds, ties, pot, instant, points float64 }) {
		rules := gloomy()
		change(&rules)
		players, err := strategy.NewCoach(t.Context(), nil).Seat(rules, q.Lineup.At(rules))
		for game := uint64(0); game < games && err == nil; game++ {
			var o threes.Outcome
			o, err = threes.Table{Rules: rules, Players: players}.Play(threes.Seeded(5, game))
			sum.rolls, sum.rounds, sum.ties = sum.rolls+float64(o.Rolls), sum.rounds+float64(o.Rounds), sum.ties+float64(o.Ties)
			if sum.points += float64(max(o.Score, 0)); o.Score == threes.InstantWin {
				sum.instant++
			}
			for _, antes := range o.Antes {
				sum.pot += float64(antes)
			}
		}
		if err != nil {
			t.Fatal(err)
		}
		return sum
	}
	row, sum := asktest.Ask(t, q, analysis.Options{Games: games, Seed: 5}).Answer(nil).Rows[0], play(func(*threes.Rules) {})
	for column, want := range map[string]float64{
		"mean_rolls": sum.rolls / games, "mean_rounds": sum.rounds / games, "mean_pot": sum.pot / games,
		"mean_score": sum.points / (games - sum.instant), "tie_rate": sum.ties / sum.rounds, "instant_rate": sum.instant / sum.rounds,
		"push_adds_pot":       (sum.pot - play(func(r *threes.Rules) { r.Tie = threes.RollOff }).pot) / games,
		"sadness_saves_rolls": (play(func(r *threes.Rules) { r.Sadness = 0 }).rolls - sum.rolls) / games,
	} {
		testkit.Near(t, column, row.Number(column), want, 1e-12)
	}
}

func TestExactPotsAndScoresAgreeWithSimulation(t *testing.T) {
	const games = 60_000
	clumsy := threes.Classic(3)
	clumsy.OffTable = 0.4
	for _, q := range []analysis.ThreesLength{
		{Tables: []threes.Rules{threes.Classic(2), threes.Classic(9), threes.Atlas(5)}, Lineup: asktest.Plans(t, "min-score")},
		{Tables: []threes.Rules{clumsy, gloomy()}, Lineup: asktest.Plans(t, "threes-only", "min-score", "keep-one")},
	} {
		for _, rules := range q.Tables {
			one := analysis.ThreesLength{Tables: []threes.Rules{rules}, Lineup: q.Lineup}
			seen, exact := savedLengths(t, asktest.Ask(t, one, analysis.Options{Method: analysis.Both, Games: games}))
			total, mean := 0.0, 0.0
			for measure, chances := range map[string][]float64{"pot": exact.Pot, "score": exact.Scores} {
				for value, chance := range chances {
					if chance*games > 30 { // enough for the normal approximation
						testkit.Rate(t, rules.String()+": "+measure, uint64(seen[measure][value]), games, chance)
					}
				}
			}
			for antes, chance := range exact.Pot {
				total, mean = total+chance, mean+float64(antes)*chance
			}
			if math.Abs(total-1) > 1e-9 || math.Abs(mean-exact.MeanPot) > 1e-9 {
				t.Errorf("%v: the pots have a chance of %v and a mean of %v; want 1 and %v", rules, total, mean, exact.MeanPot)
			}
		}
	}
}

type savedSolution struct {
	MeanPot     float64 `json:"mean_pot"`
	Pot, Scores []float64
}

// savedLengths returns the first table's counts and solution, which the rows cut short.
func savedLengths(t *testing.T, result *analysis.Result) (map[string]map[int]run.Count, savedSolution) {
	t.Helper()
	var saved struct {
		Evidence struct {
			Tables []struct {
				Tallies  []map[string]map[int]run.Count
				Solution savedSolution
			}
		}
	}
	if err := json.Unmarshal([]byte(asktest.Saved(t, result)), &saved); err != nil {
		t.Fatal(err)
	}
	return saved.Evidence.Tables[0].Tallies[0], saved.Evidence.Tables[0].Solution
}
