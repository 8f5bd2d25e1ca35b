package advice_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis/advice"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/exact/threesbest"
	"dice.example/pipwise.git/sim/exact/threesodds"
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// The first seat's chance to win can be built up from the advice on each first
// roll, or from the odds of each final score. Both must give what following the
// whole game forward gives.
func TestAdviceAndOddsAddUpToTheGame(t *testing.T) {
	const rounding = 1e-10
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	coach := strategy.NewCoach(t.Context(), nil)
	defer coach.Close()
	sad := threes.Rules{Players: 3, InstantWin: threes.SixesKept, Sadness: 4}
	for _, rules := range []threes.Rules{threes.Classic(3), threes.Atlas(3), sad} {
		for _, field := range []strategy.Plan{strategy.Optimal(), strategy.MinScore()} {
			players, err := coach.Seat(rules, []strategy.Plan{strategy.BestResponse(), field, field})
			must(err)
			game, err := threesodds.Game(t.Context(), rules, players)
			must(err)
			best, byRoll, byScore := threesbest.Against(t.Context(), rules, players[1]), 0.0, 0.0
			for _, first := range playbook.Outcomes(threes.Hand) {
				options, err := advice.Options(rules, best, rules.Turn(threes.Standing{ToBeat: threes.NoScore, After: 2}, first.Roll, 0, false))
				must(err)
				byRoll += first.Chance * options[0].Win
			}
			holds, err := advice.HoldsByAfter(rules, best)
			must(err)
			endings, err := threesodds.FirstTurn(rules, players[0])
			must(err)
			for _, ending := range endings {
				switch ending.Score {
				case threes.InstantWin:
					byScore += ending.P
				case threes.Forfeit: // worth nothing under roll-offs
				default:
					byScore += ending.P * holds[2][ending.Score]
				}
			}
			testkit.Near(t, fmt.Sprint(rules, " against ", field, ", by roll"), byRoll, game.Wins[0], rounding)
			testkit.Near(t, fmt.Sprint(rules, " against ", field, ", by score"), byScore, game.Wins[0], rounding)
		}
	}
}

// A roll that is read holds just the digits typed, and survives being saved.
func FuzzParseRoll(f *testing.F) {
	for _, text := range []string{"3 1 1 4 6", "3,1,1,4,6", "31146", "", "7", "0", "311466", "3\u00a01", "⚂", "\xff", "1.5"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		roll, err := threes.ParseRoll(text)
		if err != nil {
			return
		}
		if digits := func(s string) []rune {
			return slices.Sorted(slices.Values(slices.DeleteFunc([]rune(s), func(r rune) bool { return !strings.ContainsRune("0123456789", r) })))
		}; roll.Len() < 1 || roll.Len() > threes.Hand || !slices.Equal(digits(text), digits(roll.String())) {
			t.Fatalf("%q was read as %v", text, roll)
		}
		if again, err := threes.ParseRoll(roll.String()); err != nil || again != roll {
			t.Fatalf("%v was read back as %v, %v", roll, again, err)
		}
	})
}
