package replay_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/analysis/replay"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/lcr"
)

func chipsIn(row cell.Row) []int {
	return list.Map(strings.Fields(row.Text("chips")), func(text string) int {
		chips, _ := strconv.Atoi(text)
		return chips
	})
}

// A ledger follows the chips from a replay's events alone.
type ledger struct {
	chips []int
	out   []bool
	pot   int
}

func (l *ledger) nearest(seat, step int) int {
	n := len(l.chips)
	for seat = (seat + step + n) % n; l.out[seat]; {
		seat = (seat + step + n) % n
	}
	return seat
}

func (l *ledger) enter(row cell.Row) {
	number := func(column string) int { return int(row.Number(column)) }
	switch seat := number("seat") - 1; row.Text("event") {
	case "start":
		l.chips, l.out = chipsIn(row), make([]bool, number("players"))
	case "roll":
		l.chips[seat] += number("pot_taken") - number("left") - number("center") - number("right")
		l.chips[l.nearest(seat, 1)] += number("left")
		l.chips[l.nearest(seat, -1)] += number("right")
		l.pot += number("center") - number("pot_taken")
	case "theft":
		l.chips[seat]++
		l.chips[number("victim_seat")-1]--
	case "knock-out":
		l.out[seat] = true
	}
}

// Under any rules, the events account for every chip, and end as the game that a run counts.
func TestEventsAccountForEveryChip(t *testing.T) {
	testkit.Check(t, func(rt *rapid.T) {
		rules := testkit.LCRRules(rt, lcr.Standard(rapid.SampledFrom([]int{2, 3, 4, 5, 11}).Draw(rt, "players")))
		if !rules.Faces.HasWild() {
			rules.Steal, rules.ThreeWilds = nil, lcr.WildsTakePot
		}
		tables, options := []lcr.Rules{rules}, analysis.Options{Games: 1, Seed: rapid.Uint64().Draw(rt, "seed")}
		a := asktest.Ask(t, analysis.LCRReplay{Tables: tables}, options).Answer(nil)
		if len(a.Warnings) > 0 {
			rt.Skip("the game is abridged")
		}
		var l ledger
		for i, row := range a.Rows {
			l.enter(row)
			if midTurn := i+1 < len(a.Rows) && a.Rows[i+1].Text("event") == "theft"; midTurn || row.Text("event") == "opening" {
				continue
			}
			if !slices.Equal(l.chips, chipsIn(row)) || l.pot != int(row.Number("pot")) {
				rt.Fatalf("the events leave %v and a pot of %d, but the row is %v", l.chips, l.pot, row)
			}
		}
		win, counted := a.Rows[len(a.Rows)-1], asktest.Rows(t, analysis.LCRLength{Tables: tables}, options)[0]
		for own, mean := range map[string]string{"roll": "mean_rolls", "turn": "mean_turns", "pot": "mean_pot", "deal": "mean_deals"} {
			if win.Number(own) != counted.Number(mean) {
				rt.Errorf("the replay ends with %s %s, but the run has %s", own, win.Text(own), counted.Text(mean))
			}
		}
	})
}

func TestHouseRulesAreTold(t *testing.T) {
	var told strings.Builder
	empty := lcr.Standard(3)
	empty.Chips, empty.KnockOut = []int{2, 0, 2}, lcr.OutAfter(0)
	for _, tables := range [][]lcr.Rules{houseTable(lcr.WildsTakePot), houseTable(lcr.WildsWin), {empty}} {
		for game := range uint64(100) {
			a := asktest.Ask(t, analysis.LCRReplay{Tables: tables, Game: game + 1}, analysis.Options{}).Answer(nil)
			told.WriteString(asktest.Said(a))
			for _, s := range a.Sections {
				told.WriteString(strings.Join(slices.Concat(s.Rows()...), "\n"))
			}
		}
	}
	for _, want := range []string{
		"the deal is dead", "Deal 2: the pot is set aside", "and two deals", "must roll all dots", "wins with all dots",
		"Misses a turn. Seat 2 is out.", "wins as the last one in", "The start. Seat 2 is out.",
		"Steals 2 from seat", "steals 1 from seat", "obody to rob", "Three wilds take the", "wins with three wilds",
	} {
		if !strings.Contains(told.String(), want) {
			t.Errorf("no replay says %q", want)
		}
	}
}

func TestFindRefusesWhatTheRulesRuleOut(t *testing.T) {
	sudden := lcr.Standard(3)
	sudden.KnockOut = lcr.OutAfter(0)
	for kind, want := range map[replay.Kind]string{
		"comeback": "knock-out other than 0", "dead-deal": "needs finish dots", "most-deals": "needs finish dots", "theft": "a die with a wild", "three-wilds": "three dice with a wild",
	} {
		asktest.WantError(t, analysis.Check(analysis.LCRReplay{Tables: []lcr.Rules{sudden}, Find: kind}, analysis.Options{}), want)
	}
	asktest.WantError(t, analysis.Check(analysis.LCRReplay{Tables: asktest.LCRTables(3), Find: "knock-out"}, analysis.Options{}), "needs knock-out")
}
