package playbook

import (
	"strings"
	"testing"

	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/threes"
)

var keepOne = threes.StrategyFunc(func(threes.Turn) threes.Keep { return threes.Lowest(1) })

func TestOutcomesAreEveryRollOnce(t *testing.T) {
	for dice := 1; dice <= threes.Hand; dice++ {
		total := 0.0
		for rank, outcome := range Outcomes(dice) {
			if outcome.Roll.Len() != dice || Rank(outcome.Roll) != rank {
				t.Fatalf("roll %v is at %d among those of %d dice", outcome.Roll, rank, dice)
			}
			total += outcome.Chance
		}
		testkit.Near(t, "the sum of the chances", total, 1, 1e-12)
	}
	testkit.Near(t, "a straight", Outcomes(5)[Rank(threes.NewRoll(1, 2, 3, 4, 5))].Chance, 120.0/7776, 0)
}

func TestAPageIsWrittenOnceForAllThatItServes(t *testing.T) {
	rules := threes.Classic(4)
	for reads, want := range map[Reads]int{ReadsNothing: 1, ReadsToBeat: 31, ReadsToBeat | ReadsAfter: 62, ReadsAll: 124} {
		written, ask := 0, Ask(rules, keepOne, reads)
		book := New("keep-one", rules, func(table threes.Standing) (Page, Reads, error) {
			written++
			return ask(table)
		})
		pages := map[Page]bool{}
		for i := range 2 * 124 {
			page, err := book.Page(threes.Standing{ToBeat: threes.Score(i % 31), Tied: 1 + i/31%2, After: i / 62 % 2})
			if err != nil {
				t.Fatal(err)
			}
			pages[page] = true
		}
		if _, only := book.Only(); written != want || len(pages) != 1 || only != (reads == ReadsNothing) {
			t.Errorf("reading %b: %d pages written, want %d; %d distinct; only: %v", reads, written, want, len(pages), only)
		}
	}
}

func TestAnIllegalKeepNamesTheStrategyAndTheRoll(t *testing.T) {
	for want, keep := range map[string]func(threes.Turn) threes.Keep{
		"keeps a die that was not rolled, on the roll 3 3 3 3 with 0 points kept": func(turn threes.Turn) threes.Keep {
			return threes.Keep(1 << 4 >> (4 * (turn.Roll.Len() / 5)))
		},
		"keeps nothing, but may not re-roll here, on the roll 3 with": func(turn threes.Turn) threes.Keep {
			return threes.Lowest(turn.Roll.Len() - 1)
		},
		"must keep at least two after a re-roll, on the re-roll 3 3 3 3 1": func(turn threes.Turn) threes.Keep {
			return threes.Lowest((turn.MustKeep - 1) * (1 + int(turn.Roll.Face(4)/3)))
		},
		"panics (runtime error: index out of range": func(turn threes.Turn) threes.Keep { return threes.Keep(turn.Roll.Face(5)) },
	} {
		rules := threes.Atlas(2)
		_, err := New("mine", rules, Ask(rules, threes.StrategyFunc(keep), ReadsAll)).Page(threes.Standing{ToBeat: threes.NoScore, After: 1})
		if err == nil || !strings.HasPrefix(err.Error(), "strategy mine: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestSpotsThatAreNeverReachedAreNeverAsked(t *testing.T) {
	_, err := Fill(threes.Classic(2), threes.Standing{}, func(turn threes.Turn) (threes.Keep, error) {
		if turn.Roll.Len() < threes.Hand || turn.Roll.Points() == 30 {
			t.Errorf("asked about the %v", turn)
		}
		return threes.Lowest(turn.Roll.Len()), nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
