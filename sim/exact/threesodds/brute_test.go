package threesodds_test

import (
	"slices"
	"testing"

	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/exact/threesodds"
	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/threes"
)

// A brute plays out every sequence of final scores, round after round, until
// nothing of the game's chance is left. It solves no equation.
type brute struct {
	t       *testing.T
	rules   threes.Rules
	endings []*threesturn.Endings
	wins    [3]float64
	net     [3]float64
	next    map[string]load // by the order of the next round
}

// A load is a chance, and the same chance times the pot.
type load struct{ chance, pot float64 }

func (l load) times(p float64) load { return load{l.chance * p, l.pot * p} }

func (b *brute) ante(seats []int, l load) load {
	for _, seat := range seats {
		b.net[seat] -= l.chance
	}
	return load{l.chance, l.pot + l.chance*float64(len(seats))}
}

func (b *brute) queue(order []int, l load) {
	key := ""
	for _, seat := range order {
		key += string(rune(seat))
	}
	b.next[key] = load{b.next[key].chance + l.chance, b.next[key].pot + l.pot}
}

func (b *brute) win(seat int, l load) {
	b.wins[seat] += l.chance
	b.net[seat] += l.pot
}

func (b *brute) turn(round threes.Round, l load) {
	if round.After < 0 {
		b.finish(round, l)
		return
	}
	seat := round.Order[round.Position()]
	ending := must(b.endings[seat].Ending(round))(b.t)
	b.win(seat, l.times(ending.Instant))
	round.After--
	unscored := round
	if round.ToBeat == threes.NoScore {
		unscored.Unscored++
	}
	b.turn(unscored, l.times(ending.Forfeit+ending.Disqualified))
	round.Unscored = 0
	for score := range threes.NoScore {
		next := round
		if score < round.ToBeat {
			next.ToBeat, next.Tied, next.Leaders = score, 0, 0
		}
		if score == next.ToBeat {
			next.Tied, next.Leaders = next.Tied+1, next.Leaders|1<<seat
		}
		b.turn(next, l.times(ending.Total[score]))
	}
}

func (b *brute) finish(round threes.Round, l load) {
	switch {
	case round.Tied == 0:
		b.queue(round.Order, l)
	case round.Tied == 1:
		b.win(round.Leaders.List()[0], l)
	case b.rules.Tie == threes.Push:
		b.queue(round.Order, b.ante(round.Order, l))
	default:
		tied := round.Leaders.List()
		for first := range tied {
			b.queue(slices.Concat(tied[first:], tied[:first]), b.ante(tied, l.times(1/float64(len(tied)))))
		}
	}
}

func TestEqualsBruteForce(t *testing.T) {
	for _, rules := range []threes.Rules{
		{Players: 3, InstantWin: threes.SixesKept, OffTable: 0.3, Sadness: 5},
		{Players: 3, InstantWin: threes.FiveOfAKind, Tie: threes.Push, Reroll: true, OffTable: 0.3, Sadness: 5},
	} {
		players := seat(t, newCoach(t), rules, "optimal", "best-response", "random")
		b := &brute{t: t, rules: rules, next: map[string]load{}}
		for _, player := range players {
			b.endings = append(b.endings, threesturn.NewEndings(rules, player))
		}
		b.queue([]int{0, 1, 2}, b.ante([]int{0, 1, 2}, load{chance: 1}))
		for len(b.next) > 0 {
			rounds := b.next
			b.next = map[string]load{}
			for key, l := range rounds {
				round := threes.Round{Standing: threes.Standing{ToBeat: threes.NoScore, After: len(key) - 1}}
				for _, seat := range key {
					round.Order = append(round.Order, int(seat))
				}
				if l.chance > rounding/1000 {
					b.turn(round, l)
				}
			}
		}
		odds := must(threesodds.Game(t.Context(), rules, players))(t)
		for i := range players {
			testkit.Near(t, "wins", odds.Wins[i], b.wins[i], rounding)
			testkit.Near(t, "net", odds.Net[i], b.net[i], rounding)
		}
	}
}
