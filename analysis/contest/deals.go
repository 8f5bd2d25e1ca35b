// Package contest sets strategies against each other on the same dice, in
// either game.
//
// Each candidate takes every seat in turn. A deal is one game number, played once
// from each seat by each candidate. Deals are independent; their games are not.
package contest

import (
	"slices"

	"golang.org/x/exp/constraints"

	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/kernel"
)

// The counters of a deal, besides net.
const (
	dealWins run.Counter = "wins" // by candidate
	dealLead run.Counter = "lead" // by pair of candidates: the first one's wins less the second's
)

// lineupFor seats a candidate among its opponents, who follow it round the ring.
// A single opponent stands for all of them.
func lineupFor[Strategy any](candidate Strategy, opponents []Strategy, players, seat int) []Strategy {
	lineup := slices.Repeat([]Strategy{candidate}, players)
	for places := 1; places < players; places++ {
		lineup[(seat+places)%players] = opponents[(places-1)%len(opponents)]
	}
	return lineup
}

// A seatedGame plays a batch of deals with a candidate in one seat. For each it
// adds a win to wins, and to extra whatever the candidate nets beyond an
// ordinary game's stakes.
type seatedGame func(engine *kernel.Engine, deals []uint64, wins []uint8, extra []int) error

// A dealer plays the deals of some candidates against the same opponents.
type dealer struct {
	games [][]seatedGame // by candidate, then by its seat
	pot   int            // of an ordinary game
}

// dealTrial makes a trial of the deals that prepare seats.
func dealTrial(players, candidates int, prepare func(*run.Run) (dealer, error)) run.Trial {
	return run.Trial{
		Unit: uint64(players), Plays: uint64(players * candidates),
		Prepare: func(w *run.Run) (run.Observer, error) {
			d, err := prepare(w)
			return d.observe, err
		},
	}
}

func (d dealer) observe(engine *kernel.Engine, deals sim.Range, into run.Tally) error {
	room := min(deals.Len(), kernel.Batch)
	wins, extra := make([][]uint8, len(d.games)), make([]int, room)
	for i := range wins {
		wins[i] = make([]uint8, room)
	}
	for batch := range kernel.Batches(deals) {
		for i := range d.games {
			wins[i] = wins[i][:len(batch)]
			if err := d.play(engine, i, batch, wins[i], extra); err != nil {
				return err
			}
			won, nets := into.Count(dealWins.Of(i)), into.Count(setup.Net.Of(i))
			for deal, n := range wins[i] {
				won.Add(int(n))
				nets.Add(d.net(n, extra[deal]))
			}
			countLeads(into, wins[:i+1])
		}
	}
	return nil
}

// play plays one candidate's deals from every seat.
func (d dealer) play(engine *kernel.Engine, candidate int, deals []uint64, wins []uint8, extra []int) error {
	clear(wins)
	clear(extra)
	for _, game := range d.games[candidate] {
		if err := game(engine, deals, wins, extra); err != nil {
			return err
		}
	}
	return nil
}

// net returns a candidate's net over a deal, in which it pays each seat's stake once.
func (d dealer) net(wins uint8, extra int) int { return (int(wins)-1)*d.pot + extra }

// countLeads counts how far each earlier candidate is ahead of the last, deal by deal.
func countLeads[Count constraints.Integer](into run.Tally, wins [][]Count) {
	last := len(wins) - 1
	for i, theirs := range wins[:last] {
		lead := into.Count(dealLead.Of(i, last))
		for deal, n := range wins[last] {
			lead.Add(int(theirs[deal]) - int(n))
		}
	}
}
