package threesodds

import "dice.example/pipwise.git/sim/threes"

// maxPot bounds the pots that are listed. Only a strategy that plays for ties reaches it.
const maxPot = 1 << 14

// potChances are chances by the antes in the pot.
type potChances []float64

// add adds a share of other, with some more antes in each pot.
func (p *potChances) add(other potChances, share float64, antes int) {
	if short := len(other) + antes - len(*p); short > 0 {
		*p = append(*p, make(potChances, short)...)
	}
	for pot, chance := range other {
		(*p)[pot+antes] += chance * share
	}
}

// repeat turns the chances of sitting down with each pot into the rounds played
// for it, where a round may bring everyone back to ante again.
func (p *potChances) repeat(again float64, players int) (complete bool) {
	for pot := 0; pot < len(*p); pot++ {
		if pot > maxPot {
			return false
		}
		if chance := (*p)[pot] * again; chance >= rare {
			p.add(potChances{chance}, 1, pot+players)
		}
	}
	return true
}

// pots returns the chance of each final pot once the game has flowed, or nil if
// it may well pass maxPot.
func (g *game) pots(order []int) []float64 {
	var start, final potChances
	start.add(potChances{1}, 1, len(order))
	reached := map[*rollOff]*potChances{}
	enter := func(tied *group, from potChances, share float64) {
		if tied.rollOff == nil { // too rare to follow
			return
		}
		if reached[tied.rollOff] == nil {
			reached[tied.rollOff] = new(potChances)
		}
		reached[tied.rollOff].add(from, share, len(tied.order))
	}
	leave := func(t *table, from potChances, share float64) {
		won := t.exit
		for _, tie := range t.ties {
			enter(tie.among, from, share*tie.chance/t.scored())
			won -= tie.chance
		}
		final.add(from, share*max(won, 0)/t.scored(), 0)
	}
	first := g.tables[0]
	if g.rules.Tie == threes.RollOff {
		enter(g.nobody.joinAll(order), start, first.again/first.scored())
	} else if !start.repeat(first.again/first.scored(), len(order)) {
		return nil
	}
	leave(first, start, 1)
	for size := len(order); size >= 2; size-- {
		for _, r := range g.rollOffs[size] {
			if !reached[r].repeat(1-r.exit(), size) {
				return nil
			}
			for _, t := range r.tables {
				leave(t, *reached[r], 1/float64(len(r.tables)))
			}
		}
	}
	return final
}
