package length_test

import (
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
)

func TestTooFewGamesForAPercentile(t *testing.T) {
	for games, want := range map[uint64]bool{200: true, 2000: false} {
		text := asktest.Said(asktest.Ask(t, analysis.LCRLength{Tables: asktest.LCRTables(3)}, analysis.Options{Games: games}).Answer(nil))
		if strings.Contains(text, "too small for its outer percentiles") != want {
			t.Errorf("%d games gave:\n%s", games, text)
		}
	}
}
