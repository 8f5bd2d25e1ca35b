package card

import (
	"context"
	"slices"

	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

const (
	// mostExceptions is how many tips with conditions a player is asked to check.
	mostExceptions = 6
	// worthALine is the least loss that a tip must save, as a part of a fair share,
	// unless the card ends exact.
	worthALine = 4e-4
)

// fit returns a short card that plays as much like a strategy as it can find, at
// a table of field. It starts from a plain keep for each number of dice, and adds
// the exception that helps most until the card is exact or the page is full.
func fit(ctx context.Context, rules threes.Rules, book *playbook.Book, field threes.Player) (Card, error) {
	all, err := decisions(ctx, rules, book, field)
	if err != nil {
		return nil, err
	}
	s := sample(all)
	var card Card
	for dice := threes.Hand; dice > 1; dice-- {
		card = append(card, Tip{InHand: dice, Choice: choices[0]})
	}
	card = s.refit(card)
	worthwhile := card
	for loss := s.loss(card); loss > 0 && len(card) < mostExceptions+threes.Hand-1 && ctx.Err() == nil; {
		longer := s.refit(s.extend(card))
		saved := loss - s.loss(longer)
		if saved <= 0 || !s.finish(longer).fitsOnePage(rules) {
			break
		}
		if card, loss = longer, s.loss(longer); saved >= worthALine/float64(rules.Players) || loss == 0 {
			worthwhile = card
		}
	}
	return s.finish(worthwhile), ctx.Err()
}

func (s sample) finish(card Card) Card { return s.addExamples(s.even(slices.Clone(card))) }

// A sample is the decisions that a card is fitted to.
type sample []*decision

// follow returns the loss of the first tip that fits a decision, if one does.
func (d *decision) follow(tips Card) (loss float64, fits bool) {
	for _, tip := range tips {
		if !tip.covers(&d.turn) {
			continue
		}
		if i := slices.Index(choices[:], tip.Choice); d.legal[i] && tip.holds(&d.readings[i]) {
			return d.loss[i], true
		}
	}
	return 0, false
}

func (s sample) loss(card Card) (sum float64) {
	for _, d := range s {
		loss, _ := d.follow(card)
		sum += loss
	}
	return sum
}

// A passedOver is a decision that earlier tips pass over, and its loss under the later ones.
type passedOver struct {
	*decision
	otherwise float64
}

func (s sample) between(earlier, later Card, inHand int) []passedOver {
	open := make([]passedOver, 0, len(s))
	for _, d := range s {
		if !(Tip{InHand: inHand}).covers(&d.turn) {
			continue
		}
		if _, taken := d.follow(earlier); !taken {
			otherwise, _ := d.follow(later)
			open = append(open, passedOver{d, otherwise})
		}
	}
	return open
}

// extend adds the most helpful exception, wherever on the card it may go.
func (s sample) extend(card Card) Card {
	best, most := card, 0.0
	try := func(at, inHand int) {
		if tip, merit := s.bestException(card[:at], card[at:], inHand); merit > most {
			best, most = slices.Concat(card[:at], Card{tip}, card[at:]), merit
		}
	}
	for at, tip := range card {
		try(at, tip.InHand)
		if tip.InHand != AnyHand && (at == 0 || card[at-1].InHand == AnyHand) {
			try(at, AnyHand)
		}
	}
	return best
}

// refit chooses each tip afresh, given all the others.
func (s sample) refit(card Card) Card {
	for at := len(card) - 1; at >= 0; at-- {
		earlier, later, inHand := card[:at], card[at+1:], card[at].InHand
		other := slices.Clone(card)
		if card[at].If == nil {
			other[at].Choice = bestPlainChoice(s.between(earlier, later, inHand))
		} else if tip, merit := s.bestException(earlier, later, inHand); merit > 0 {
			other[at] = tip
		} else {
			other = slices.Delete(other, at, at+1)
		}
		if s.loss(other) <= s.loss(card) {
			card = other
		}
	}
	return card
}

func bestPlainChoice(open []passedOver) Choice {
	losses := make([]float64, len(choices)-1) // the re-roll is last, and not always allowed
	for _, o := range open {
		for i := range losses {
			losses[i] += o.loss[i]
		}
	}
	return choices[slices.Index(losses, slices.Min(losses))]
}

// even gives every number of dice the same plain keep, if that loses nothing.
func (s sample) even(card Card) Card {
	for _, model := range card {
		other := slices.Clone(card)
		for i := range other {
			if other[i].If == nil {
				other[i].Choice = model.Choice
			}
		}
		if model.If == nil && s.loss(other) <= s.loss(card) {
			return other
		}
	}
	return card
}

// addExamples gives an example to each tip that adds up part of a roll: the
// roll of three or more dice on which it saves most.
func (s sample) addExamples(card Card) Card {
	for at, tip := range card {
		if !tip.bounds(extra) {
			continue
		}
		most := 0.0
		for _, o := range s.between(card[:at], card[at+1:], tip.InHand) {
			if loss, fits := o.follow(Card{tip}); fits && o.turn.Roll.Len() > 2 && o.otherwise-loss > most {
				card[at].Example, most = o.turn.Roll, o.otherwise-loss
			}
		}
	}
	return card
}
