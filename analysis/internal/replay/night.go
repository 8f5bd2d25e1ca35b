package replay

import (
	"cmp"
	"context"
	"fmt"

	"dice.example/pipwise.git/analysis/internal/night"
	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Nights are a run of evenings, where a game's seating follows from those before it.
type Nights struct {
	night.Evening
	Coach *strategy.Coach
}

// Replay plays one game of the run again. Only a night's first has an opening roll.
func (n Nights) Replay(seed, game uint64) (ThreesStory, error) {
	chairs, played, err := n.Seating(n.Coach, seed, game)
	if err != nil {
		return ThreesStory{}, err
	}
	if !played {
		return ThreesStory{}, fmt.Errorf("game %s was never played: night %s ended before it, with one player left",
			words.Count(game+1), words.Count(game/uint64(n.Games)+1))
	}
	table, err := n.Table(n.Coach, chairs)
	if err != nil {
		return ThreesStory{}, err
	}
	d, r := threes.Seeded(seed, game), recorder{ThreesStory: ThreesStory{Chairs: chairs}}
	if game%uint64(n.Games) == 0 {
		threes.Table{Rules: n.Rules, Watch: r.hear}.Opening(d)
	}
	return r.play(table, d)
}

// Nights returns the game that the search is for. Its Games must be whole nights.
func (s Search) Nights(ctx context.Context, n Nights) (uint64, error) {
	q, err := threesQuests.find(s.Kind)
	if err != nil {
		return 0, err
	}
	return q.pursue(ctx, s, s.Games/uint64(n.Games), func(engine *kernel.Engine) scan[*threesFacts] {
		return func(nights sim.Range, see func(uint64, *threesFacts)) (err error) {
			for i := nights.First; i < nights.End && err == nil; i++ {
				err = n.scanNight(ctx, engine.Seed(), i, see)
			}
			return err
		}
	})
}

func (n Nights) scanNight(ctx context.Context, seed, index uint64, see func(uint64, *threesFacts)) error {
	var facts threesFacts
	var failure error
	_, err := n.Play(n.Coach, seed, index, func(g night.Game) bool {
		var table threes.Table
		if table, failure = n.Table(n.Coach, g.Chairs); failure == nil {
			failure = facts.gather(table, threes.Seeded(seed, g.Number))
		}
		if failure == nil {
			see(g.Number, &facts)
		}
		return failure == nil && ctx.Err() == nil
	})
	return cmp.Or(err, failure, ctx.Err())
}
