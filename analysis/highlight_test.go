package analysis_test

import (
	"errors"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func TestTheTitleAndFirstSentenceAreAboutTheHighlight(t *testing.T) {
	finishes, presets := asktest.LCRTables(3, 3), []threes.Rules{threes.Classic(3), threes.Atlas(3)}
	finishes[1].Finish = lcr.AllDots
	simple, names := asktest.Plans(t, "keep-one"), []string{"Ann", "bo", "Cy"}
	roll, err := threes.ParseRoll("31146")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		question analysis.Question
		wording  analysis.Wording
		want     string
	}{
		{analysis.LCRLength{Tables: finishes}, analysis.Wording{Highlight: "dots"}, "All dots to win: half of all games"},
		{analysis.ThreesLength{Tables: presets, Lineup: simple}, analysis.Wording{Highlight: "atlas"}, "Atlas rules: the pot"},
		{analysis.Calls{Tables: presets, Lineup: simple, GamesPerNight: 5}, analysis.Wording{Highlight: "atlas"}, "Atlas rules"},
		{analysis.Scores{Tables: presets[:1], Strategies: asktest.Plans(t, "min-score", "keep-all"), Against: simple[0]}, analysis.Wording{Highlight: "keep-all", Labels: map[string]string{"keep-all": "Dave"}}, "“Dave” scores higher than"},
		{analysis.Strategies{Tables: asktest.Classic(2)}, analysis.Wording{Highlight: "keep-all", Labels: map[string]string{"keep-all": "Dave"}}, "“Dave” scores higher than"},
		{analysis.Advise{Tables: presets, Roll: roll, Against: strategy.MinScore()}, analysis.Wording{Highlight: "atlas"}, "Atlas rules: keep"},
		{analysis.Odds{Tables: presets, Against: strategy.MinScore()}, analysis.Wording{Highlight: "atlas"}, "Atlas rules: a score of 0"},
		{analysis.LCRReplay{Tables: finishes[1:]}, analysis.Wording{Highlight: "Bo", Names: names}, "bo "},
		{analysis.LCRReplay{Tables: finishes[1:], ByChair: true}, analysis.Wording{Highlight: "3"}, "Chair 3 "},
		{analysis.ThreesReplay{Tables: presets[:1], Lineup: simple}, analysis.Wording{Highlight: "1", Names: names}, "Ann "},
		{analysis.ThreesReplay{Tables: presets[:1], Lineup: asktest.Plans(t, "keep-one", "keep-all", "keep-one")}, analysis.Wording{Highlight: "keep-all"}, "Seat 2 "},
	} {
		result := asktest.Ask(t, c.question, analysis.Options{Games: 1000})
		a, err := result.Tell(c.wording)
		if err != nil {
			t.Fatalf("%T: %v", c.question, err)
		}
		asktest.CheckAnswer(t, a)
		if title := asktest.Title(a, a.Plots[0].Name); !strings.HasPrefix(title, c.want) || !strings.HasPrefix(a.Findings[0].Text, c.want) {
			t.Errorf("%T: the title is %q and the first sentence %q; want both to start with %q", c.question, title, a.Findings[0].Text, c.want)
		}
		c.wording.Highlight = "nobody"
		if _, err := result.Tell(c.wording); !errors.As(err, new(*option.Error)) {
			t.Errorf("%T: highlighting nobody gives %v", c.question, err)
		}
	}
}
