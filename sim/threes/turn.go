package threes

import "fmt"

// playTurn rolls and keeps until all five dice are set aside.
func (g *game) playTurn(round Round) (Score, error) {
	at := Place{Round: g.Rounds, Position: round.Position(), Dice: Hand}
	seat := round.Order[at.Position]
	strategy, err := g.strategy(seat, round)
	if err != nil {
		return NoScore, err
	}
	points, thrownOff := 0, 0
	for at.Dice > 0 {
		if g.Rules.Forfeits(round.First(), points) {
			return Forfeit, nil
		}
		thrownOff = g.throw(at, seat, thrownOff)
		if thrownOff > MaxThrownOff {
			return Disqualified, nil
		}
		roll := g.dice.Roll(at)
		g.Rolls++
		if at.Dice == Hand && g.Rules.WinsAtOnce(roll, at.Reroll) {
			g.tell(Event{Kind: Rolled, Seat: seat, Roll: roll, Rerolled: at.Reroll})
			return InstantWin, nil
		}
		turn := g.Rules.Turn(round.Standing, roll, points, at.Reroll)
		turn.ThrownOff = thrownOff
		keep := g.choose(strategy, turn, at)
		if err := turn.Check(keep); err != nil {
			return NoScore, fmt.Errorf("the strategy in seat %d %w: %v", seat+1, err, turn)
		}
		kept := roll.Kept(keep)
		points += kept.Points()
		if g.Watch != nil {
			g.Watch(Event{Kind: Rolled, Seat: seat, Roll: roll, Rerolled: at.Reroll, Kept: kept, Points: points})
		}
		at.Dice -= kept.Len()
		at.Reroll = keep == Reroll
	}
	return g.Rules.Final(points), nil
}

// throw throws until the dice stay on the table or the player is out, and
// returns the turn's count of throws that did not stay.
func (g *game) throw(at Place, seat, thrownOff int) int {
	if g.Rules.OffTable == 0 {
		return thrownOff
	}
	for n := 0; thrownOff <= MaxThrownOff && g.dice.OffTable(at, n, g.Rules.OffTable); n++ {
		thrownOff++
		g.tell(Event{Kind: ThrownOff, Seat: seat, Count: thrownOff})
	}
	return thrownOff
}

// strategy returns nil for the Random player.
func (g *game) strategy(seat int, round Round) (Strategy, error) {
	switch g.Players[seat].(type) {
	case Random:
		return nil, nil
	case nil:
		return nil, fmt.Errorf("seat %d has no player", seat+1)
	}
	strategy, err := g.Players[seat].StartTurn(round)
	if strategy == nil && err == nil {
		err = fmt.Errorf("the player in seat %d has no strategy", seat+1)
	}
	return strategy, err
}

func (g *game) choose(strategy Strategy, turn Turn, at Place) Keep {
	if strategy == nil {
		return Keep(1 + g.dice.Choose(at, int(Lowest(at.Dice))))
	}
	return strategy.Keep(turn)
}
