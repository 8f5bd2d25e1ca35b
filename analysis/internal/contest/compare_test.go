package contest_test

import (
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/strategy"
)

func TestCompareSaysWhatItCannotTell(t *testing.T) {
	q := analysis.Compare{Tables: asktest.Classic(3), Candidates: asktest.Plans(t, "threshold:2", "threshold:3"), Against: strategy.MinScore()}
	answer := asktest.Ask(t, q, analysis.Options{Games: 1000}).Answer(nil)
	if text := asktest.Said(answer); !strings.Contains(text, "threshold:2 and threshold:3 played alike in all 1,002 games") ||
		!strings.Contains(text, "too close to call") || asktest.Estimate(answer.Rows[1], "diff").Margin() == 0 {
		t.Errorf("equal strategies gave:\n%s\n%v", text, answer.Rows[1])
	}

	q.Tables[0].Sadness = 10
	answer = asktest.Ask(t, q, analysis.Options{Method: analysis.Exact}).Answer(nil)
	if text := asktest.Said(answer); answer.Rows[0].Text("gives_up") != "" || !strings.Contains(text, "gives up is left out") || !strings.Contains(text, "(min-score) ignore") {
		t.Errorf("the Sadness Rule gave:\n%s\n%v", text, answer.Rows[0])
	}
}

func TestWhatIsGivenUpIsMeasuredFromTheBestResponse(t *testing.T) {
	rows := asktest.Rows(t, analysis.Compare{Tables: asktest.Classic(3), Candidates: asktest.Plans(t, "best-response", "threes-only"), Against: strategy.MinScore()}, analysis.Options{Method: analysis.Exact})
	testkit.Near(t, "the best response's loss", rows[0].Number("gives_up"), 0, 1e-12)
	testkit.Near(t, "the loss in win rate", rows[1].Number("gives_up"), -rows[1].Number("diff"), 1e-12)
	testkit.Near(t, "the loss in antes", rows[1].Number("gives_up_net"), rows[0].Number("net")-rows[1].Number("net"), 1e-12)
}

func TestANetIsNoSurerThanTheWinsBehindIt(t *testing.T) {
	row := asktest.Rows(t, analysis.Compare{Tables: asktest.Classic(6), Candidates: asktest.Plans(t, "min-score"), Against: strategy.MinScore()}, analysis.Options{Games: 600})[0]
	if wins, net := asktest.Estimate(row, "win_rate").Margin(), asktest.Estimate(row, "net").Margin(); net < 5.999*wins {
		t.Errorf("the win rate is within %v, but the net within %v", wins, net)
	}
}
