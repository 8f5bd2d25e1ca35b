package replay

import (
	"context"
	"fmt"
	"slices"

	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/option"
)

// A Kind names a kind of game to look for.
type Kind string

// A target is a kind of game and the way to tell it, among games described by Facts.
type target[Facts, Rules any] struct {
	kind Kind
	// what ends the sentence "It is the first game ..." or, for a record, "It is the ...".
	what string
	// A target has one of these: the first game that fits is wanted, or the first
	// with the most merit.
	fits  func(Facts) bool
	merit func(Facts) int
	// watched says that only the plain engine has the facts that it takes.
	watched bool
	// possible, if set, tells the rules that have such games, and needs says which those are.
	possible func(Rules) bool
	needs    string
}

type targets[Facts, Rules any] []target[Facts, Rules]

func (ts targets[Facts, Rules]) names() []string {
	return list.Map(ts, func(t target[Facts, Rules]) string { return string(t.kind) })
}

// find refuses a kind that does not exist, or that no game under the rules can be.
func (ts targets[Facts, Rules]) find(kind Kind, rules Rules) (t target[Facts, Rules], err error) {
	i := slices.Index(ts.names(), string(kind))
	if i < 0 {
		return t, option.Errorf("{find}: %q is not %s", kind, words.Or(ts.names()))
	}
	t = ts[i]
	if t.possible != nil && !t.possible(rules) {
		return t, option.Errorf("{find} %s needs "+t.needs, kind)
	}
	return t, nil
}

// describe says what sets apart the game found among so many, if one was looked for.
func (ts targets[Facts, Rules]) describe(kind Kind, games uint64) string {
	switch i := slices.Index(ts.names(), string(kind)); {
	case i < 0:
		return ""
	case ts[i].fits != nil:
		return "the run's first game " + ts[i].what
	default:
		return fmt.Sprintf("the %s in a run of %s", ts[i].what, words.Plural(games, "game"))
	}
}

// A search looks through the first games of a run.
type search struct {
	kind     Kind
	games    uint64
	workers  int
	kernels  *kernel.Run
	progress func(done float64)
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

func (t target[Facts, Rules]) bestOf(games sim.Range, play scan[Facts]) (best candidate, err error) {
	err = play(games, func(game uint64, facts Facts) {
		if t.fits == nil {
			best.consider(candidate{found: true, game: game, merit: t.merit(facts)})
		} else if t.fits(facts) {
			best.consider(candidate{found: true, game: game})
		}
	})
	if err == nil || t.fits == nil || games.Len() == 1 {
		return best, err
	}
	// A strategy that fails only after the wanted game must not hide it.
	middle := games.First + games.Len()/2
	if best, err = t.bestOf(sim.Range{First: games.First, End: middle}, play); best.found || err != nil {
		return best, err
	}
	return t.bestOf(sim.Range{First: middle, End: games.End}, play)
}

// lookFor scans the run, which is made of that many units: games, or nights.
func (t target[Facts, Rules]) lookFor(ctx context.Context, s search, units uint64, newScan func(*kernel.Engine) scan[Facts]) (uint64, error) {
	searching, stop := context.WithCancel(ctx)
	defer stop()
	var best candidate
	_, err := sim.Pool[candidate]{
		Workers: s.workers,
		NewWorker: func() sim.Worker[candidate] {
			play := newScan(s.kernels.Engine())
			return func(block sim.Range) (candidate, error) { return t.bestOf(block, play) }
		},
		Merge: func(block sim.Range, c candidate) {
			best.consider(c)
			if best.found && t.fits != nil {
				stop()
			}
			s.progress(float64(block.End) / float64(units))
		},
	}.Run(searching, sim.Range{End: units})
	switch {
	case best.found && t.fits != nil:
		return best.game, nil
	case err == nil && !best.found:
		return 0, option.Errorf("{find} %s: this run of %s has no game %s; try more {games}", t.kind,
			words.Plural(s.games, "game"), t.what)
	default:
		return best.game, err
	}
}
