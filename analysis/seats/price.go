package seats

import (
	"cmp"
	"fmt"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
)

// price returns what a seat would have to pay at the start to break even.
func (s Seating) price(seat int) stats.Estimate { return s.net(seat).Plus(float64(s.stakes[seat])) }

// rival returns the seat to set beside the first: the one at the top, or else at the bottom.
func (s Seating) rival() int { return cmp.Or(s.Ranking.Order[0], s.Ranking.Order[s.Players-1]) }

func (s Seating) fairPrice(stake string) answer.Finding {
	clause := func(seat int) string {
		if s.ante.Given() {
			money := s.ante.Style().Unsigned()
			return money.Prose(s.price(seat)) + " instead of " + money.Prose(stats.Exact(float64(s.stakes[seat])))
		}
		return fmt.Sprintf("%s %ss instead of %d", digits.Amount.Prose(s.price(seat)), stake, s.stakes[seat])
	}
	return answer.Say(finding.FairPrice, "At fair prices %s would pay %s, and %s would pay %s.", s.short(0), clause(0), s.short(s.rival()), clause(s.rival()))
}

func (s Seating) money(stake string) []answer.Finding {
	if !s.ante.Given() {
		return nil
	}
	net := func(seat int) string { return s.short(seat) + " nets " + s.ante.Style().Prose(s.net(seat)) }
	return []answer.Finding{answer.Say(finding.Money, "At %v %s, %s a game, and %s.", s.ante, words.Either(stake == "ante", "an ante", "a "+stake), net(0), net(s.rival()))}
}
