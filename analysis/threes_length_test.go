package analysis

import (
	"math"
	"testing"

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
	both := Options{Method: Both, Games: 4999}
	for name, q := range map[string]ThreesLength{
		"presets": {Tables: []threes.Rules{threes.Classic(4), threes.Atlas(4)}, Lineup: plans(t, "optimal")},
		"gloomy":  {Tables: []threes.Rules{gloomy()}, Lineup: plans(t, "random", "beat-target", "keep-one"), Distribution: true},
		"sizes":   {Tables: classic(2, 3, 4, 5, 6, 7, 20), Lineup: plans(t, "threes-only")},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			checkContract(t, q, both)
		})
	}
}

func TestThreesLengthFollowsFromPlainGames(t *testing.T) {
	const games = 3000
	q := ThreesLength{Tables: []threes.Rules{gloomy()}, Lineup: plans(t, "min-score")}
	play := func(change func(*threes.Rules)) (sum struct{ rolls, rounds, ties, pot, instant, points float64 }) {
		rules := gloomy()
		change(&rules)
		players, err := strategy.NewCoach(t.Context(), nil).Seat(rules, q.Lineup.at(rules))
		for game := uint64(0); game < games && err == nil; game++ {
			var o threes.Outcome
			o, err = threes.Table{Rules: rules, Players: players}.Play(threes.Seeded(5, game))
			sum.rolls, sum.rounds, sum.ties = sum.rolls+float64(o.Rolls), sum.rounds+float64(o.Rounds), sum.ties+float64(o.Ties)
			sum.instant, sum.points = sum.instant+either(o.Score == threes.InstantWin, 1.0, 0), sum.points+float64(max(o.Score, 0))
			for _, antes := range o.Antes {
				sum.pot += float64(antes)
			}
		}
		if err != nil {
			t.Fatal(err)
		}
		return sum
	}
	row, sum := ask(t, q, Options{Games: games, Seed: 5}).Answer(nil).Rows[0], play(func(*threes.Rules) {})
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
	for _, q := range []ThreesLength{
		{Tables: []threes.Rules{threes.Classic(2), threes.Classic(9), threes.Atlas(5)}, Lineup: plans(t, "min-score")},
		{Tables: []threes.Rules{clumsy, gloomy()}, Lineup: plans(t, "threes-only", "min-score", "keep-one")},
	} {
		for _, rules := range q.Tables {
			one := ThreesLength{Tables: []threes.Rules{rules}, Lineup: q.Lineup}
			result := ask(t, one, Options{Method: Both, Games: games})
			p := result.evidence(nil).parts[0]
			exact, total, mean := solved[threesLengthSolution](p), 0.0, 0.0
			for m, chances := range map[measure][]float64{pot: exact.Pot, score: exact.Scores} {
				for value, chance := range chances {
					if chance*games > 30 { // enough for the normal approximation
						testkit.Rate(t, rules.String()+": "+string(m), p.samples[0].seen(m).Count(value), games, chance)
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
