package replay

import (
	"cmp"
	"context"
	"fmt"

	"dice.example/pipwise.git/analysis/night"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// nights are a run of evenings, where a game's seating follows from those before it.
type nights struct {
	night.Evening
	Coach *strategy.Coach
}

// replay plays one game of the run again. Only a night's first has an opening roll.
func (n nights) replay(seed, game uint64) (threesStory, error) {
	chairs, played, err := n.Seating(n.Coach, seed, game)
	if err != nil {
		return threesStory{}, err
	}
	if !played {
		return threesStory{}, fmt.Errorf("game %s was never played: night %s ended before it, with one player left",
			words.Count(game+1), words.Count(game/uint64(n.Games)+1))
	}
	table, err := n.Table(n.Coach, chairs)
	if err != nil {
		return threesStory{}, err
	}
	d, r := threes.Seeded(seed, game), threesRecorder{threesStory: threesStory{Chairs: chairs}}
	if game%uint64(n.Games) == 0 {
		threes.Table{Rules: n.Rules, Watch: r.watch}.Opening(d)
	}
	return r.play(table, d)
}

// nights returns the game that the search is for. Its games must be whole nights.
func (s search) nights(ctx context.Context, n nights) (uint64, error) {
	t, err := threesTargets.find(s.kind, n.Rules)
	if err != nil {
		return 0, err
	}
	return t.lookFor(ctx, s, s.games/uint64(n.Games), func(engine *kernel.Engine) scan[*threesFacts] {
		return func(block sim.Range, see func(uint64, *threesFacts)) (err error) {
			for i := block.First; i < block.End && err == nil; i++ {
				err = n.scanNight(ctx, engine.Seed(), i, see)
			}
			return err
		}
	})
}

func (n nights) scanNight(ctx context.Context, seed, index uint64, see func(uint64, *threesFacts)) error {
	var facts threesFacts
	var failure error
	_, err := n.Play(n.Coach, seed, index, func(g night.Game) bool {
		var table threes.Table
		table, failure = n.Table(n.Coach, g.Chairs)
		if failure == nil {
			failure = facts.gather(table, threes.Seeded(seed, g.Number))
		}
		if failure == nil {
			see(g.Number, &facts)
		}
		return failure == nil && ctx.Err() == nil
	})
	return cmp.Or(err, failure, ctx.Err())
}
