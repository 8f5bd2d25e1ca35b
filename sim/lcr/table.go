package lcr

import (
	"errors"
	"fmt"

	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/opening"
)

// A Table plays games by the book, one at a time.
type Table struct {
	Rules Rules
	// WatchOpening, if set, is told of every throw of the opening roll.
	WatchOpening func(try, chair int, faces [3]dice.Face, dots int)
	// Watch, if set, is told of every turn.
	Watch func(Turn)
}

// An Outcome is how a game went. A game is all the deals that it takes.
type Outcome struct {
	Winner   int
	Rolls    int  // turns in which dice were thrown
	Turns    int  // those, and the seats passed over, empty or out
	Pot      int  // chips in the centre at the end, with all that dead deals set aside
	Comeback bool // the winner once had no chips, in the last deal
	// DeadDeals counts the deals that ended with no chip held.
	DeadDeals int
}

// Deals returns how many times the players bought their chips.
func (o Outcome) Deals() int { return o.DeadDeals + 1 }

// Net returns the chips that a seat won, less those that it bought.
func (o Outcome) Net(rules Rules, seat int) int {
	if seat < 0 || seat >= rules.Players() {
		return 0
	}
	net := -rules.Chips[seat]
	if seat == o.Winner {
		net += rules.TotalChips()
	}
	return net * o.Deals()
}

// Opening plays the opening roll and returns the chair that becomes seat 0. It
// is rolled with ordinary dice, whatever the rules' faces are. Without dice or
// players it returns 0.
func (t Table) Opening(d Dice) int {
	if d == nil {
		return 0
	}
	return opening.Contest(t.Rules.Players(), func(try, chair int) int {
		faces, dots := d.OpeningRoll(try, chair), 0
		for _, face := range faces {
			if face <= 3 {
				dots++
			}
		}
		if t.WatchOpening != nil {
			t.WatchOpening(try, chair, faces, dots)
		}
		return dots
	})
}

// Play plays one game, from seat 0's first roll until somebody wins.
func (t Table) Play(d Dice) (Outcome, error) {
	deal, err := NewDeal(t.Rules)
	if err != nil {
		return Outcome{}, err
	}
	if d == nil {
		return Outcome{}, errors.New("there are no dice to play with")
	}
	players, most := t.Rules.Players(), t.Rules.MaxDice.Dice(t.Rules.TotalChips(), false)
	g := game{
		deal: deal, dice: d, watch: t.Watch, die: t.Rules.Faces.Sorted(),
		faces: make([]dice.Face, most), marks: make([]Mark, most),
	}
	for {
		if err := g.playDeal(); err != nil {
			return Outcome{}, err
		}
		g.Pot += deal.last.Pot
		if deal.last.End != DeadDeal {
			g.Winner = deal.last.Winner
			g.Comeback = deal.wasBroke[g.Winner]
			return g.Outcome, nil
		}
		g.DeadDeals++
		g.place = (g.place + players - 1) / players * players
		deal.buyIn()
	}
}

// game is a game in progress.
type game struct {
	Outcome
	deal  *Deal
	dice  Dice
	watch func(Turn)
	die   Faces
	place int // the number under which the turn's dice lie

	faces []dice.Face // room for a turn's dice
	marks []Mark
}

func (g *game) playDeal() error {
	var choose func(theft, n int) int
	if d, ok := g.dice.(StealDice); ok {
		choose = func(theft, n int) int { return d.Choose(g.place, theft, n) }
	}
	for deal := g.deal; deal.last.End == PlayGoesOn; g.place++ {
		marks := g.marks[:deal.dice()]
		deal.begin(marks)
		if len(marks) == 0 {
			deal.miss()
		} else {
			g.Rolls++
			faces := g.faces[:len(marks)]
			g.dice.Roll(g.place, faces)
			for i, face := range faces {
				if face-1 > 5 {
					return fmt.Errorf("the dice gave a face of %d", face)
				}
				marks[i] = g.die[face-1]
			}
			if err := deal.throw(marks, choose); err != nil {
				return err
			}
		}
		deal.passDice()
		g.Turns++
		if g.watch != nil {
			g.watch(deal.last)
		}
	}
	return nil
}
