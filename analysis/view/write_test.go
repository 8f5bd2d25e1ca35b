package view_test

import (
	"bytes"
	"context"
	"encoding/csv"
	"log"
	"os"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func TestAUsersNameStaysText(t *testing.T) {
	const name = "=HYPERLINK(\"x\")|<b>*a*\x1b[2J,\nz"
	plan := strategy.New(name, threes.StrategyFunc(func(threes.Turn) threes.Keep { return threes.Lowest(1) }))
	result, err := analysis.Ask(t.Context(), analysis.Compare{
		Tables: []threes.Rules{threes.Classic(2)}, Candidates: []strategy.Plan{plan}, Against: strategy.MinScore(),
	}, analysis.Options{Games: 100})
	if err != nil {
		t.Fatal(err)
	}
	write := func(format view.Format) string {
		var out bytes.Buffer
		if err := view.Write(&out, result, format); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	records, err := csv.NewReader(strings.NewReader(write(view.CSV))).ReadAll()
	if err != nil || records[1][2] != "'"+name || !strings.HasPrefix(records[1][8], "-0.") {
		t.Errorf("CSV should quote the name and leave the negative net alone: %q, %v", records, err)
	}
	if text := write(view.Text); strings.Contains(text, "\x1b") {
		t.Errorf("text holds an escape code: %q", text)
	}
	if page := write(view.Markdown); !strings.Contains(page, `| =HYPERLINK("x")\|\<b\>\*a\* \[2J, z |`) {
		t.Errorf("Markdown is not escaped:\n%s", page)
	}
}

func ExampleWrite() {
	result, err := analysis.Ask(context.Background(),
		analysis.LCRSeats{Tables: []lcr.Rules{lcr.Standard(2)}}, analysis.Options{Games: 10_000, Seed: 1})
	if err == nil {
		err = view.Write(os.Stdout, result, view.Markdown)
	}
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// # Left, Center, Right: who wins from each seat
	//
	// ## Two players
	//
	// The first seat wins 38.4% ±1.0 of games, 11.6 points below a fair share of 50%. The second seat is best, with 61.6% ±1.0. The seats are not all equal (chi-square test, p \< 0.001).
	//
	// | Seat | Win rate | Points over fair | Net chips |
	// | ---: | ---: | ---: | ---: |
	// | 1 | 38.4% ±1.0 | −11.6 ±1.0 | −0.69 ±0.06 |
	// | 2 | 61.6% ±1.0 | +11.6 ±1.0 | +0.69 ±0.06 |
	//
	// - Seat 1 rolls first; the opening roll makes all chairs equal.
	// - Net is the chips won per game, less those paid in.
	// - 10,000 simulated games, seed 1; ± gives 95% intervals.
	// - Rules: lcr players=2 chips=3 max-dice=3 faces=LCR...
}
