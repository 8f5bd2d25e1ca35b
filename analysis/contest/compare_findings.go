package contest

import (
	"fmt"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
)

// whoLeads says who is ahead, and by how much.
func (c comparison) whoLeads() []answer.Finding {
	leaders, opponents := c.leaders(), c.field.At(c.Players)
	share, claim := c.share(c.leader())
	fair := "where a fair share is " + digits.Share(c.fairShare())
	switch {
	case len(c.entrants) == 1 && c.fieldsOwn == 0:
		return []answer.Finding{answer.Say(finding.Leader, "%s is what everyone else plays, so in the long run it wins a fair share of games: %s.",
			c.quoted(0), digits.Share(c.fairShare()))}
	case len(c.entrants) == 1:
		return []answer.Finding{
			answer.Say(finding.Leader, "Against %s, %s wins %s, %s.", opponents, c.quoted(0), share, fair).Claiming(claim),
			sentence(versus(finding.LeaderMargin, []table{c.table}, 0, nobody)),
		}
	case len(leaders) == 1:
		most := answer.Say(finding.Leader, "%s wins most against %s: %s, %s.", c.list(leaders), opponents, share, fair).Claiming(claim)
		if c.leader() == c.fieldsOwn {
			most = answer.Say(finding.Leader, "%s wins most when everyone else plays it too: all the others that were tried fall short of a fair share of %s.",
				c.list(leaders), digits.Share(c.fairShare()))
		}
		return []answer.Finding{most.Claiming(c.leads()...), sentence(versus(finding.LeaderMargin, []table{c.table}, c.leader(), c.contenders[1]))}
	case c.exact():
		return []answer.Finding{answer.Say(finding.Leader, "%s win equally often against %s: %s, %s.", c.list(leaders), opponents, share, fair)}
	default:
		return []answer.Finding{answer.Undecided(finding.Leader, "The lead is too close to call among %s.", c.list(leaders))}
	}
}

// money prices the candidate that the writer picked, or else the weakest.
func (c comparison) money(price string) []answer.Finding {
	if !c.priced() {
		return nil
	}
	i := c.picked
	if i == nobody {
		i = c.contenders[len(c.contenders)-1]
	}
	at := fmt.Sprintf(price, c.ante)
	nets := answer.Say(finding.Money, "%s, %s nets %s a game.", at, c.quoted(i), c.ante.Style().Prose(c.Nets[i]))
	var gain stats.Estimate
	var instead string
	var claim answer.Claim
	switch rival := c.rival(i); {
	case rival != nobody:
		gain, instead = c.widened(c.NetLead(i, rival)), c.quoted(rival)
		claim = c.netOf(i).Over(c.netOf(rival), gain)
	case c.hasResponse():
		gain, instead = c.widened(c.Nets[i].Plus(-c.response.net)), "the best response"
		claim = c.netOf(i).Within(gain.Plus(c.response.net))
	default:
		return []answer.Finding{nets}
	}
	choice := fmt.Sprintf("%s, playing %s rather than %s", at, c.quoted(i), instead)
	switch sign := verdict.Sign(gain); {
	case sign != 0 && verdict.Sized(gain):
		return []answer.Finding{answer.Say(finding.Money, "%s %s %s.", choice, words.Either(sign > 0, "gains", "costs"), c.ante.PerGame(gain)).Claiming(claim), nets}
	case c.exact():
		return []answer.Finding{answer.Say(finding.Money, "%s neither gains nor costs anything.", choice), nets}
	default:
		return []answer.Finding{answer.Undecided(finding.Money, "It would take more games to price the difference between %s and %s.", c.quoted(i), instead), nets}
	}
}

// alike speaks of the candidates that no deal told from the field, or from each other.
func (c comparison) alike() (said []answer.Finding) {
	if c.Methods[0] != run.Simulate {
		return nil
	}
	deals := c.Samples[0]
	// Two win rates are no further apart than the share of deals in which they differ.
	apart := c.ev.Looks.Rate(0, deals.N).High
	const mostApart = 0.02
	games := words.Plural(deals.Games, "game")
	if c.fieldsOwn != nobody && len(c.entrants) > 1 {
		said = append(said, answer.Say(finding.PlayedAlike, "%s and its opponents played alike, being the same strategy, so it wins a fair share.", c.quoted(c.fieldsOwn)))
	}
	if apart > mostApart && c.exact() {
		return said
	}
	for i := range c.entrants {
		twin, found := c.twin(i)
		if !found {
			continue
		}
		pair := c.quoted(i) + " and its opponents"
		if twin != nobody {
			pair = c.list([]int{twin, i})
		}
		if apart > mostApart {
			said = append(said, answer.Undecided(finding.PlayedAlike, "There are too few games to tell %s apart: only %s.", pair, words.Count(deals.Games)))
			continue
		}
		said = append(said, answer.Say(finding.PlayedAlike, "%s played alike in all %s, so they are no more than about %s wins in 100 apart.",
			pair, games, digits.PerHundred.Unsigned().Rough(stats.Exact(apart)),
		).Claiming(c.rateOf(i).Over(c.rateOf(twin), stats.Estimate{Low: -apart, High: apart})))
	}
	return said
}

// twin finds an earlier candidate that won as often as i in every deal. It is
// nobody if i won once in each, as the opponents' own strategy must.
func (c comparison) twin(i int) (twin int, found bool) {
	deals := c.Samples[0]
	if i == c.fieldsOwn {
		return nobody, false
	}
	if len(c.field.members) == 1 && deals.Seen(dealWins.Of(i)).Count(1) == deals.N {
		return nobody, true
	}
	for j := range i {
		if deals.Seen(dealLead.Of(j, i)).Count(0) == deals.N {
			return j, true
		}
	}
	return nobody, false
}
