package night

import (
	"context"
	"slices"

	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/sim/exact/threesodds"
	"dice.example/pipwise.git/sim/opening"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Means are what each chair can expect of a night. They are part of the saved format.
type Means struct {
	WinRates []float64 `json:"win_rates"`
	Nets     []float64 `json:"nets"` // in antes per night
}

func (m Means) fits(t run.TableRecord) bool {
	return len(m.WinRates) == t.Players && len(m.Nets) == t.Players
}

// startedBy seats the full table with one chair to roll first.
func (e Evening) startedBy(coach *strategy.Coach, first int) (threes.Table, error) {
	chairs := e.everyone().List()
	return e.Table(coach, opening.From(chairs, first))
}

// CheckExact says at once why Solve cannot work out the evening, if it cannot.
func (e Evening) CheckExact(coach *strategy.Coach) error {
	if e.Bankroll > 0 {
		return option.Errorf("{bankroll} has no exact answer, since who is at the table depends on every purse: use {method} simulate")
	}
	if err := e.covered("the exact method"); err != nil {
		return err
	}
	table, err := e.startedBy(coach, 0)
	if err != nil {
		return err
	}
	return threesodds.Check(table.Rules, table.Players)
}

// Solve works out the means exactly, for an evening that passes CheckExact.
func (e Evening) Solve(ctx context.Context, coach *strategy.Coach, progress func(done float64)) (Means, error) {
	odds := make([]setup.Odds, e.Rules.Players)
	var tables []threes.Table
	for first := range odds {
		table, err := e.startedBy(coach, first)
		if err != nil {
			return Means{}, err
		}
		if same := slices.IndexFunc(tables, func(t threes.Table) bool { return slices.Equal(t.Players, table.Players) }); same >= 0 {
			odds[first] = odds[same]
		} else if game, err := threesodds.Game(ctx, table.Rules, table.Players); err == nil {
			odds[first] = setup.Odds{Wins: game.Wins, Net: game.Net}
		} else {
			return Means{}, err
		}
		tables = append(tables, table)
		progress(float64(first+1) / float64(len(odds)))
	}
	return follow(odds, slices.Repeat([]float64{1 / float64(len(odds))}, len(odds)), e.Rules.NextStarter, e.Games), nil
}

// follow steps the chain of who rolls first, given each starter's odds by seat and
// each chair's chance to start the night.
func follow(odds []setup.Odds, starts []float64, next opening.Rule, games int) Means {
	players := len(odds)
	means := Means{WinRates: make([]float64, players), Nets: make([]float64, players)}
	then := make([]float64, players)
	for range games {
		total := 0.0 // short of one by rounding, which a long night would compound
		for first, chance := range starts {
			for seat, win := range odds[first].Wins {
				chair := (first + seat) % players
				then[(first+next.Seat(seat))%players] += chance * win
				total += chance * win
				means.WinRates[chair] += chance * win / float64(games)
				means.Nets[chair] += chance * odds[first].Net[seat]
			}
		}
		for chair, chance := range then {
			starts[chair], then[chair] = chance/total, 0
		}
	}
	return means
}
