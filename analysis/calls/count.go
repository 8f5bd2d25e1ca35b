package calls

import (
	"cmp"
	"context"

	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/exact/threesodds"
	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// This does not compile if there are more calls than a kernel can count.
const _ = kernel.MostKinds - None

// listen returns an observer that tallies what is heard in each game at a table.
func listen(kernels *kernel.Run, table threes.Table) run.Observer {
	lineup := kernels.Lineup(table.Rules, table.Players).Counting(int(None), func(e threes.Event) int {
		return int(ForEvent(e, table.Rules.Tie))
	})
	return func(engine *kernel.Engine, games sim.Range, into run.Tally) error {
		turns, tallies := into.Count(turnsPlayed), list.Map(Possible(table.Rules), func(c Call) *callTally {
			return &callTally{call: c, heard: into.Count(ofCall(callsHeard,
				c)), rest: into.Count(ofCall(turnsLessCalls, c))}
		})
		for batch := range kernel.Batches(games) {
			played, err := engine.Threes(lineup, batch)
			if err != nil {
				return err
			}
			for _, n := range played.Turns {
				turns.Add(n)
			}
			for _, t := range tallies {
				t.add(played.Turns, played.Events[t.call])
			}
		}
		for _, t := range tallies {
			t.finish()
		}
		return nil
	}
}

// A callTally counts games by how often they heard one call. Most are short, and
// a table of those is quicker to add to than two histograms.
type callTally struct {
	call        Call
	short       [shortGame][shortGame]uint64 // by turns, and times heard
	heard, rest *stats.Histogram
}

const shortGame = 32

func (t *callTally) add(turns, heard []int) {
	for game, n := range heard {
		if uint(turns[game]|n) < shortGame {
			t.short[turns[game]][n]++
		} else {
			t.count(turns[game], n, 1)
		}
	}
}

func (t *callTally) count(turns, heard int, games uint64) {
	t.heard.AddMany(heard, games)
	t.rest.AddMany(turns-heard, games)
}

func (t *callTally) finish() {
	for turns := range t.short {
		for heard, games := range t.short[turns] {
			t.count(turns, heard, games)
		}
	}
}

// Means are what is heard in a game on average.
type Means struct {
	Turns float64       `json:"turns"`
	Heard [None]float64 `json:"heard"`
}

// Check says at once why Solve cannot work out a table, if it cannot.
func Check(table threes.Table) error {
	understood := table.Rules.CheckSolvable("the exact method for calls")
	if err := cmp.Or(understood, threesturn.Check(table.Rules)); err != nil {
		return err
	}
	for _, player := range table.Players {
		if !threesturn.SeesOnlyStanding(player) {
			return option.Errorf("calls have no exact method for best-response in this lineup: use {method} simulate")
		}
	}
	return threesodds.Check(table.Rules, table.Players)
}

// Solve works out the means for a table that passes Check. It weighs each
// seat's turn under each standing by how often a game comes to it.
func Solve(ctx context.Context, table threes.Table, progress func(done float64)) (means Means, err error) {
	rules, turns := table.Rules, map[turnPlay]Means{}
	for seat, player := range table.Players {
		visits, err := threesodds.Visits(ctx, rules, table.Players, seat)
		if err != nil {
			return means, err
		}
		for _, visit := range visits {
			s := turnPlay{first: visit.First()}
			if book, ok := player.(*playbook.Book); ok {
				if s.keeps, err = book.Page(visit.Standing); err != nil {
					return means, err
				}
			}
			if _, known := turns[s]; !known {
				turns[s] = s.oneTurn(rules)
			}
			means.Turns += visit.Turns
			for c, heard := range turns[s].Heard {
				means.Heard[c] += visit.Turns * heard
			}
		}
		progress(float64(seat+1) / float64(rules.Players))
	}
	if rules.Tie == threes.Push {
		var lengths threesodds.Lengths
		lengths, err = threesodds.Length(ctx, rules, table.Players)
		means.Heard[Push] = lengths.Ties
	}
	return means, err
}

// A turnPlay is all that decides how a turn goes.
type turnPlay struct {
	keeps threesturn.Keeps // nil for the random player
	first bool             // in the round, so bound by the Sadness Rule
}

func (s turnPlay) oneTurn(rules threes.Rules) Means {
	var heard [None + 1]float64
	offPerLanded := rules.OffTable / (1 - rules.OffTable)
	for _, stop := range threesturn.Stops(rules, s.keeps, s.first) {
		heard[ForThrowOff(stop.Spot.ThrownOff+1)] += stop.Chance * offPerLanded
		for _, outcome := range playbook.Outcomes(stop.Spot.Dice) {
			heard[ForRoll(outcome.Roll)] += stop.Chance * outcome.Chance
		}
	}
	ending := threesturn.Follow(rules, s.keeps, s.first)
	for score, chance := range ending.Total {
		heard[ForScore(threes.Score(score))] += chance
	}
	heard[SadnessRule] = ending.Forfeit
	return Means{1, [None]float64(heard[:None])}
}
