package threesodds

import (
	"slices"

	"dice.example/pipwise.git/sim/threes"
)

// A group is some players in playing order, such as those who hold the score.
// Players who play alike have the same number, so their groups merge: that is
// what keeps a uniform field small. Each group is made once, in a tree.
type group struct {
	order  []int
	seats  threes.Seats
	joined []*group // by the player who joins at the end

	// slots[s] is where, in the layer being filled, this group holds score s.
	slots [threes.NoScore + 1]slot

	rollOff *rollOff
	takes   []take // of each member from a roll-off among the group
}

// A slot is stale unless it names the layer being filled.
type slot struct{ layer, index int32 }

func (g *group) join(player int) *group {
	for len(g.joined) <= player {
		g.joined = append(g.joined, nil)
	}
	if g.joined[player] == nil {
		g.joined[player] = &group{order: append(slices.Clip(g.order), player), seats: g.seats | 1<<player}
	}
	return g.joined[player]
}

func (g *group) joinAll(players []int) *group {
	for _, player := range players {
		g = g.join(player)
	}
	return g
}
