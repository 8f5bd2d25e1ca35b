package seats

import (
	"bytes"
	"math/bits"

	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/opening"
	"dice.example/pipwise.git/sim/threes"
)

type seatsObserver struct {
	rules   threes.Rules
	lineups []*kernel.Lineup // by the chair that starts
}

func (o seatsObserver) observe(engine *kernel.Engine, games sim.Range, into run.Tally) error {
	tallies, nets := make([]*seatsTally, len(o.lineups)), into.CountEach(setup.Net, o.rules.Players)
	for first := range tallies {
		tallies[first] = newSeatsTally(opening.From(nets, first))
	}
	if err := o.play(engine, games,
		func(first int, played *kernel.ThreesGames) { tallies[first].add(played) }); err != nil {
		return err
	}
	for first := range tallies {
		tallies[first].finish(into.Count(winner), first)
	}
	return nil
}

// play gives count each batch of finished games, with the chair that started them.
func (o seatsObserver) play(engine *kernel.Engine, games sim.Range, count func(first int, played *kernel.ThreesGames)) error {
	groups := make([][]uint64, len(o.lineups))
	for batch := range kernel.Batches(games) {
		o.group(groups, batch, engine.Seed())
		for first, group := range groups {
			played, err := engine.Threes(o.lineups[first], group)
			if err != nil {
				return err
			}
			count(first, played)
		}
	}
	return nil
}

// group sorts games by the chair that starts them.
func (o seatsObserver) group(groups [][]uint64, games []uint64, seed uint64) {
	if len(groups) == 1 {
		groups[0] = games
		return
	}
	for first := range groups {
		groups[first] = groups[first][:0]
	}
	for _, game := range games {
		first := threes.Table{Rules: o.rules}.Opening(threes.Seeded(seed, game))
		groups[first] = append(groups[first], game)
	}
}

// A seatsTally counts the games of one lineup. Most take one round, so that the
// winner settles every seat's net. At a small table most others have a few ties
// among the same seats, which are as quick. Only the rest have their nets counted one by one.
type seatsTally struct {
	wins     [threes.MaxPlayers]uint64
	oneByOne [threes.MaxPlayers]uint64     // the wins whose nets are already counted
	tied     [][fewTies][smallTable]uint64 // by the seats in the ties, how many there were, and the winner
	nets     []*stats.Histogram            // by seat
}

const smallTable, fewTies = 8, 4

func newSeatsTally(nets []*stats.Histogram) *seatsTally {
	t := &seatsTally{nets: nets}
	if len(nets) <= smallTable {
		t.tied = make([][fewTies][smallTable]uint64, 1<<len(nets))
	}
	return t
}

func (t *seatsTally) add(games *kernel.ThreesGames) {
	for seat := range t.nets {
		t.wins[seat] += uint64(bytes.Count(games.Winners, []byte{byte(seat)}))
	}
	winners, overtime, tied := games.Winners, games.Overtime, t.tied
	for i := range overtime {
		o := &overtime[i]
		won := winners[o.Game]
		if uint64(o.Anted) < uint64(len(tied)) && uint(o.Ties) < fewTies && !o.Narrowed {
			tied[o.Anted][o.Ties][won%smallTable]++
			continue
		}
		t.oneByOne[won]++
		for seat, h := range t.nets {
			h.Add(o.Net(seat, int(won)))
		}
	}
}

// finish counts what is left, with the seats as chairs from first on.
func (t *seatsTally) finish(winners *stats.Histogram, first int) {
	players := len(t.nets)
	for won := range players {
		winners.AddMany((first+won)%players+1, t.wins[won])
		untied := t.wins[won] - t.oneByOne[won]
		for anted := range t.tied {
			for ties, byWinner := range &t.tied[anted] {
				t.addNets(byWinner[won], won, uint8(anted), ties)
				untied -= byWinner[won]
			}
		}
		t.addNets(untied, won, 0, 0)
	}
}

// addNets counts games with one winner, in which some seats anted again for each tie.
func (t *seatsTally) addNets(games uint64, won int, anted uint8, ties int) {
	for seat := 0; games > 0 && seat < len(t.nets); seat++ {
		net := -1 - ties*int(anted>>seat&1)
		if seat == won {
			net += len(t.nets) + ties*bits.OnesCount8(anted)
		}
		t.nets[seat].AddMany(net, games)
	}
}
