package threesodds

import (
	"context"

	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/opening"
	"dice.example/pipwise.git/sim/threes"
)

// A game is the work of evaluating one or more first rounds and their roll-offs.
type game struct {
	ctx       context.Context
	rules     threes.Rules
	endings   []*threesturn.Endings // by player
	onlyCount bool                  // it matters how many hold the score, but not who

	nobody   *group
	tables   []*table     // the first rounds, then the roll-offs
	rollOffs [][]*rollOff // by size

	// The round last played.
	layers  [][]state
	leads   []lead
	filling int32
	spare   [2][]take
}

// A table is players who roll in a fixed order.
type table struct {
	order  []int
	weight float64 // the chance that the game gets to these players
	rounds float64 // played here in a mean game
	result
}

// scored is the chance that a round is not replayed for want of a score.
func (t *table) scored() float64 { return t.exit + t.again }

// A rollOff is a circle of tied players, each as likely as any other to start.
type rollOff struct {
	chance float64
	starts []*group // one for each different order
	tables []*table // by start
}

// exit is the chance that a scored round is not a tie of the whole circle.
func (r *rollOff) exit() (chance float64) {
	for _, t := range r.tables {
		chance += t.exit / t.scored()
	}
	return chance / float64(len(r.tables))
}

func newGame(ctx context.Context, rules threes.Rules, endings []*threesturn.Endings, anonymous bool) *game {
	return &game{
		ctx: ctx, rules: rules, endings: endings, onlyCount: anonymous && rules.Tie == threes.Push,
		nobody:   new(group),
		rollOffs: make([][]*rollOff, rules.Players+1),
		layers:   make([][]state, rules.Players+1),
		leads:    make([]lead, rules.Players),
	}
}

// flow finds every table that the first rounds lead to, and how often it plays.
// A tie never makes a table larger, so it works from the largest down.
func (g *game) flow(orders ...[]int) error {
	for _, order := range orders {
		t, err := g.open(order, 1)
		if err != nil {
			return err
		}
		if g.rules.Tie == threes.Push {
			t.rounds = 1 / t.exit
			continue
		}
		g.leave(t, 1)
		g.enter(g.nobody.joinAll(order), t.rounds*t.again)
	}
	for size := g.rules.Players; size >= 2; size-- {
		for _, r := range g.rollOffs[size] {
			if err := g.flowThrough(r); err != nil {
				return err
			}
		}
	}
	return nil
}

func (g *game) flowThrough(r *rollOff) error {
	for _, start := range r.starts {
		t, err := g.open(start.order, r.chance)
		if err != nil {
			return err
		}
		r.tables = append(r.tables, t)
	}
	entries := r.chance / r.exit() / float64(len(r.tables))
	for _, t := range r.tables {
		g.leave(t, entries)
	}
	return nil
}

func (g *game) open(order []int, weight float64) (t *table, err error) {
	t = &table{order: order, weight: weight}
	g.tables = append(g.tables, t)
	t.result, err = g.play(t)
	return t, err
}

// leave passes a table's smaller ties on, given how often it is sat down.
func (g *game) leave(t *table, entries float64) {
	t.rounds = entries / t.scored()
	for _, tie := range t.ties {
		g.enter(tie.among, t.rounds*tie.chance)
	}
}

// rare is the chance below which a way into a roll-off is not followed. It is
// well above negligible, so that most of any round that is played is followed.
const rare = 1e-15

func (g *game) enter(tied *group, chance float64) {
	if chance < rare {
		return
	}
	if tied.rollOff == nil {
		r := new(rollOff)
		for start := tied; start.rollOff == nil; {
			start.rollOff = r
			r.starts = append(r.starts, start)
			start = g.nobody.joinAll(opening.From(start.order, 1))
		}
		g.rollOffs[len(tied.order)] = append(g.rollOffs[len(tied.order)], r)
	}
	tied.rollOff.chance += chance
}
