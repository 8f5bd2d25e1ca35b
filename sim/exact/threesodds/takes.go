package threesodds

import (
	"slices"

	"dice.example/pipwise.git/sim/opening"
	"dice.example/pipwise.git/sim/threes"
)

// A take is what a player can expect from a table on: the chance to win, and the
// net of the antes paid from there on.
type take struct{ win, net float64 }

func (t *take) add(other take, chance float64) {
	t.win += other.win * chance
	t.net += other.net * chance
}

// takes returns the take of each position in each first round. It settles the
// roll-offs from the smallest up.
func (g *game) takes(orders ...[]int) ([][]take, error) {
	if err := g.flow(orders...); err != nil {
		return nil, err
	}
	for _, r := range slices.Concat(g.rollOffs...) {
		if err := g.settle(r); err != nil {
			return nil, err
		}
	}
	all := make([][]take, len(orders))
	for i, t := range g.tables[:len(orders)] {
		takes, err := g.exits(t)
		if err != nil {
			return nil, err
		}
		if g.rules.Tie == threes.Push {
			replay(takes, t.exit/t.scored())
		} else {
			g.addFullTie(t, takes)
		}
		all[i] = takes
	}
	return all, nil
}

// replay completes the takes of players who ante and play until a round has an
// exit: the sum of a geometric series.
func replay(takes []take, exit float64) {
	for i, t := range takes {
		win := t.win / exit
		takes[i] = take{win, (float64(len(takes))*win - 1 + t.net) / exit}
	}
}

// addFullTie completes the takes of a first round, whose order is not drawn.
func (g *game) addFullTie(t *table, takes []take) {
	for i, later := range g.nobody.joinAll(t.order).takes {
		takes[i].add(later, t.again/t.scored())
	}
	replay(takes, 1)
}

func (g *game) settle(r *rollOff) error {
	size := len(r.starts[0].order)
	takes := make([]take, size)
	for start, t := range r.tables {
		exits, err := g.exits(t)
		if err != nil {
			return err
		}
		// Where the circle repeats itself, one order stands for several starters.
		for starter := start; starter < size; starter += len(r.tables) {
			for position, exit := range exits {
				takes[(starter+position)%size].add(exit, 1/float64(size))
			}
		}
	}
	replay(takes, r.exit())
	for start, tied := range r.starts {
		tied.takes = opening.From(takes, start)
	}
	return nil
}

// exits returns what each position takes from a scored round at a table,
// leaving out the table's own antes and the ties that bring everyone back. It
// works back through the round, with a take for each leader of each state.
func (g *game) exits(t *table) ([]take, error) {
	if _, err := g.play(t); err != nil {
		return nil, err
	}
	takes := make([]take, len(t.order))
	later, now := g.finalTakes(t, g.spare[0][:0]), g.spare[1]
	for position := len(t.order) - 1; position >= 0; position-- {
		next, lead := g.layers[position+1], &g.leads[position]
		own := take{win: lead.instant}
		for score, index := range lead.state {
			if index != nowhere {
				own.add(later[next[index].takes], lead.chance[score])
			}
		}
		now = now[:0]
		for i := range g.layers[position] {
			s := &g.layers[position][i]
			now = s.allot(now)
			own.add(s.lookAhead(now[s.takes:], next, later), s.chance)
		}
		takes[position].add(own, 1/t.scored())
		later, now = now, later
	}
	g.spare = [2][]take{later, now}
	return takes, nil
}

// finalTakes appends what the leaders take when the round ends in each state.
func (g *game) finalTakes(t *table, takes []take) []take {
	last := g.layers[len(t.order)]
	for i := range last {
		s := &last[i]
		takes = s.allot(takes)
		if len(s.leaders.order) == 1 {
			takes[s.takes].win = 1
		} else if !g.replayed(t, s.leaders) {
			copy(takes[s.takes:], s.leaders.takes)
		}
	}
	return takes
}

// allot appends an empty take for each of the state's leaders.
func (s *state) allot(takes []take) []take {
	s.takes = int32(len(takes))
	return append(takes, make([]take, len(s.leaders.order))...)
}

// lookAhead fills in the leaders' takes from those of the next layer, and
// returns what the player about to roll takes by joining them.
func (s *state) lookAhead(leaders []take, next []state, later []take) (joiner take) {
	if s.stay != nowhere {
		stay := later[next[s.stay].takes:]
		for i := range leaders {
			leaders[i].add(stay[i], s.ending.Above[s.toBeat])
		}
	}
	if s.tie != nowhere {
		tie := later[next[s.tie].takes:]
		for i := range leaders {
			leaders[i].add(tie[i], s.ending.Total[s.toBeat])
		}
		joiner.add(tie[len(leaders)], s.ending.Total[s.toBeat])
	}
	return joiner
}
