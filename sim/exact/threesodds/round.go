package threesodds

import (
	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/threes"
)

// negligible is the chance below which a state of a round is not followed.
const negligible = 1e-18

// A state is how a round stands between two turns. The states before one
// position's turn make a layer.
type state struct {
	toBeat  threes.Score
	leaders *group
	chance  float64

	ending    *threesturn.Ending // of the next turn; nil if the state is negligible
	stay, tie int32              // the states in the next layer, or nowhere
	takes     int32              // where the leaders' takes begin, in the backward pass
}

const nowhere = -1

// round returns the state as the player at a position of a table finds it.
func (s *state) round(t *table, position int) threes.Round {
	standing := threes.Standing{ToBeat: s.toBeat, Tied: len(s.leaders.order), After: len(t.order) - 1 - position}
	if s.toBeat == threes.NoScore {
		standing.Unscored = position
	}
	return threes.Round{Standing: standing, Order: t.order, Leaders: s.leaders.seats}
}

// A lead is the chance that a position takes the lead outright.
type lead struct {
	instant float64
	chance  [threes.NoScore]float64 // by score
	state   [threes.NoScore]int32
}

// A result is how one round at a table ends. What is missing from a sum of one
// is the chance that nobody scores.
type result struct {
	rolls   float64
	instant float64
	sole    [threes.NoScore]float64 // by the winning score
	ties    []tie                   // that send fewer players to a roll-off
	again   float64                 // a tie that everyone plays again
	exit    float64                 // instant, sole and ties together
}

type tie struct {
	among  *group
	chance float64
}

// play follows one round forward, and leaves its states in g.layers.
func (g *game) play(t *table) (result, error) {
	var r result
	g.layers[0] = append(g.layers[0][:0], state{toBeat: threes.NoScore, leaders: g.nobody, chance: 1})
	for position := range t.order {
		if err := g.playTurn(t, position, &r); err != nil {
			return r, err
		}
		r.instant += g.leads[position].instant
	}
	r.exit = r.instant
	listed := map[*group]int{}
	for _, s := range g.layers[len(t.order)] {
		switch tied := len(s.leaders.order); {
		case tied == 0:
			continue
		case tied == 1:
			r.sole[s.toBeat] += s.chance
		case g.replayed(t, s.leaders):
			r.again += s.chance
			continue
		default:
			if _, ok := listed[s.leaders]; !ok {
				listed[s.leaders] = len(r.ties)
				r.ties = append(r.ties, tie{among: s.leaders})
			}
			r.ties[listed[s.leaders]].chance += s.chance
		}
		r.exit += s.chance
	}
	return r, nil
}

// replayed reports whether a tie among leaders brings the whole table back.
func (g *game) replayed(t *table, leaders *group) bool {
	return g.rules.Tie == threes.Push || len(leaders.order) == len(t.order)
}

func (g *game) playTurn(t *table, position int, r *result) (err error) {
	if err := g.ctx.Err(); err != nil {
		return err
	}
	player := t.order[position]
	endings := g.endings[player]
	if g.onlyCount {
		player = 0
	}
	g.filling++
	next, lead := &g.layers[position+1], &g.leads[position]
	*next, lead.instant = (*next)[:0], 0
	clear(lead.chance[:])
	for i := range g.layers[position] {
		s := &g.layers[position][i]
		if s.chance*t.weight < negligible {
			continue
		}
		s.ending, err = endings.Ending(s.round(t, position))
		if err != nil {
			return err
		}
		r.rolls += s.chance * s.ending.Rolls
		lead.instant += s.chance * s.ending.Instant
		for score, chance := range s.ending.Total[:s.toBeat] {
			lead.chance[score] += s.chance * chance
		}
		s.stay = g.reach(next, s.toBeat, s.leaders, s.chance*s.ending.Above[s.toBeat])
		s.tie = g.reach(next, s.toBeat, s.leaders.join(player), s.chance*s.ending.Total[s.toBeat])
	}
	for score, chance := range lead.chance {
		lead.state[score] = g.reach(next, threes.Score(score), g.nobody.join(player), chance)
	}
	return nil
}

// reach adds a chance to a state of the layer being filled, and returns its index.
func (g *game) reach(layer *[]state, toBeat threes.Score, leaders *group, chance float64) int32 {
	if chance == 0 {
		return nowhere
	}
	at := &leaders.slots[toBeat]
	if at.layer != g.filling {
		*at = slot{g.filling, int32(len(*layer))}
		*layer = append(*layer, state{toBeat: toBeat, leaders: leaders, stay: nowhere, tie: nowhere})
	}
	(*layer)[at.index].chance += chance
	return at.index
}
