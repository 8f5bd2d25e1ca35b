package replay

import (
	"context"
	"fmt"
	"slices"

	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/option"
)

// A Kind names a kind of game to look for.
type Kind string

// A quest is the way to look for a kind, among games described by Facts.
type quest[Facts any] struct {
	kind Kind
	// what ends the sentence "It is the first game ..." or, for a record, "It is the ...".
	what string
	// A quest has one of these: the first game that fits is wanted, or the first
	// with the most merit.
	fits  func(Facts) bool
	merit func(Facts) int
}

type quests[Facts any] []quest[Facts]

func (qs quests[Facts]) names() (names []string) {
	for _, q := range qs {
		names = append(names, string(q.kind))
	}
	return names
}

func (qs quests[Facts]) find(kind Kind) (quest[Facts], error) {
	i := slices.Index(qs.names(), string(kind))
	if i < 0 {
		return quest[Facts]{}, option.Errorf("{find}: %q is not %s", kind, words.Or(qs.names()))
	}
	return qs[i], nil
}

// describe says what sets the game that was found apart.
func (q quest[Facts]) describe(games uint64) string {
	if q.fits != nil {
		return "the run's first game " + q.what
	}
	return fmt.Sprintf("the %s in a run of %s", q.what, words.Plural(games, "game"))
}

// A Search looks through the first games of a run.
type Search struct {
	Kind     Kind
	Games    uint64
	Workers  int
	Kernels  *kernel.Run
	Progress func(done float64)
}

// A scan plays games or nights, and shows each game to see, in any order.
type scan[Facts any] func(games sim.Range, see func(game uint64, facts Facts)) error

// A candidate is the best game so far, if there is one.
type candidate struct {
	found bool
	game  uint64
	merit int
}

// consider prefers the earlier of equals, so the order of play cannot matter.
func (c *candidate) consider(other candidate) {
	if other.found && (!c.found || other.merit > c.merit || other.merit == c.merit && other.game < c.game) {
		*c = other
	}
}

func (q quest[Facts]) bestOf(games sim.Range, play scan[Facts]) (best candidate, err error) {
	err = play(games, func(game uint64, facts Facts) {
		if q.fits == nil {
			best.consider(candidate{true, game, q.merit(facts)})
		} else if q.fits(facts) {
			best.consider(candidate{true, game, 0})
		}
	})
	if err == nil || q.fits == nil || games.Len() == 1 {
		return best, err
	}
	// A strategy that fails only after the wanted game must not hide it.
	middle := games.First + games.Len()/2
	if best, err = q.bestOf(sim.Range{First: games.First, End: middle}, play); best.found || err != nil {
		return best, err
	}
	return q.bestOf(sim.Range{First: middle, End: games.End}, play)
}

// pursue scans the run, which is made of that many units: games, or nights.
func (q quest[Facts]) pursue(ctx context.Context, s Search, units uint64, newScan func(*kernel.Engine) scan[Facts]) (uint64, error) {
	searching, stop := context.WithCancel(ctx)
	defer stop()
	var best candidate
	_, err := sim.Pool[candidate]{
		Workers: s.Workers,
		NewWorker: func() sim.Worker[candidate] {
			play := newScan(s.Kernels.Engine())
			return func(block sim.Range) (candidate, error) { return q.bestOf(block, play) }
		},
		Merge: func(block sim.Range, c candidate) {
			if best.consider(c); best.found && q.fits != nil {
				stop()
			}
			s.Progress(float64(block.End) / float64(units))
		},
	}.Run(searching, sim.Range{End: units})
	switch {
	case best.found && q.fits != nil:
		return best.game, nil
	case err == nil && !best.found:
		return 0, option.Errorf("{find} %s: this run of %s has no game %s; try more {games}", q.kind, words.Plural(s.Games, "game"), q.what)
	default:
		return best.game, err
	}
}
