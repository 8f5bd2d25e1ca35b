package seats

import (
	"fmt"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// verdicts are what one table says of its seats.
func (s Seating) verdicts(stake string) []answer.Finding {
	if s.symmetric() {
		return []answer.Finding{s.bestSeat(stake)}
	}
	first := "The first " + s.place()
	if player := s.ev.Player(0); player != "" {
		first += " (" + player + ")"
	}
	return append([]answer.Finding{s.share(finding.FirstSeat, first, 0), s.bestSeat(stake)}, s.equality()...)
}

// share sets what a seat wins beside a fair share.
func (s Seating) share(kind finding.Kind, subject string, seat int) answer.Finding {
	wins := fmt.Sprintf("%s wins %s of games", subject, digits.Percent.Prose(s.rate(seat)))
	edge, fair := s.edge(seat), digits.Share(s.fair())
	switch side := verdict.Sign(edge); {
	case s.symmetric():
		return answer.Say(kind, "%s here, and in the long run a fair share of %s, like every chair.", wins, fair)
	case side != 0:
		size := digits.Points.Unsigned().Bare(verdict.Magnitude(edge))
		return answer.Say(kind, "%s, %s points %s a fair share of %s.", wins, size, words.Either(side > 0, "above", "below"), fair).
			Claiming(answer.Sided(s.rateOf(seat), edge, s.fair())...)
	case s.exact():
		return answer.Say(kind, "%s, which is a fair share.", wins)
	default:
		return answer.Undecided(kind, "%s, too close to a fair share of %s to call.", wins, fair)
	}
}

// bestSeat names the best seat and the worst. One ranking decides both, so they hold together.
func (s Seating) bestSeat(stake string) answer.Finding {
	best, worst := s.Ranking.Best(), s.Ranking.Worst()
	var f answer.Finding
	switch all := len(best) == s.Players; {
	case s.symmetric():
		return answer.Say(finding.BestSeat, "The chairs are equal by symmetry: the players are alike and as likely to start, "+
			"so each wins %s of games in the long run.%s", digits.Share(s.fair()), words.Either(s.Methods[0] == run.Exact, "", " Any difference among them here is chance."))
	case all && s.exact():
		return answer.Say(finding.BestSeat, "The %ss are as good as equal.", s.place())
	case all:
		f = answer.Undecided(finding.BestSeat, "The best %s is too close to call.", s.place())
	case !s.settled(best):
		f = answer.Undecided(finding.BestSeat, "The best %s is too close to call among %s.", s.place(), s.list(best))
	default:
		f = answer.Say(finding.BestSeat, "%s", s.extreme(best, "best", "most", stake))
	}
	f = f.Claiming(answer.Ranked(s.Ranking, s.rateOf)...)
	if s.settled(worst) && (s.Players > 2 || !s.evenStakes()) {
		f.Text += " " + s.extreme(worst, "worst", "least", stake)
		for seat := range s.Players {
			if s.Ranking.Apart(seat, worst[0]) {
				f = f.Claiming(s.rateOf(seat).Exceeds(s.rateOf(worst[0])))
			}
		}
	}
	return f
}

// extreme is a sentence on the seats at one end of the ranking. Where the stakes
// differ, the seat that wins most may yet lose most, so it is not called the best.
func (s Seating) extreme(seats []int, good, often, stake string) string {
	subject, several := s.subject(seats[0]), len(seats) > 1
	if several {
		subject = words.Capital(s.list(seats))
	}
	rate := digits.Percent.Prose(s.rate(seats[0])) + " of games" + words.Either(several, " each", "")
	if s.evenStakes() {
		return fmt.Sprintf("%s %s %s, winning %s.", subject, words.Either(several, "are", "is"), good, rate)
	}
	nets := words.And(list.Map(seats, func(seat int) string { return digits.Net.Prose(s.net(seat)) }))
	return fmt.Sprintf("%s %s %s often, %s, and %s %s %ss a game.",
		subject, words.Either(several, "win", "wins"), often, rate, words.Either(several, "net", "nets"), nets, stake)
}

// equality tests whether the seats differ at all. The test is for a number of
// games that was fixed beforehand, and for seats that might be equal.
func (s Seating) equality() []answer.Finding {
	wins := s.surest().wins
	if wins == nil || s.ev.Looks != stats.Once {
		return nil
	}
	p, enough := verdict.Fairness(wins, s.Samples[0].N)
	switch {
	case !enough:
		return nil
	case p > stats.Alpha:
		return []answer.Finding{answer.Undecided(finding.EqualSeats, "These wins could well come from equal %ss (chi-square test, p = %.2f).", s.place(), p)}
	}
	written := words.Either(p < 0.001, "p < 0.001", fmt.Sprintf("p = %.3f", p))
	return []answer.Finding{answer.Say(finding.EqualSeats, "The %ss are not all equal (chi-square test, %s).", s.place(), written).Claiming(s.gapOf().Above(0))}
}

// title says where the best seat of one table is.
func (s Seating) title() answer.Finding {
	best := s.Ranking.Best()
	say := answer.Undecided
	if s.settled(best) {
		say = answer.Say
	}
	var said string
	switch steps := stepsToTheRight(best, s.Players); {
	case s.symmetric():
		said = "every chair has the same chance"
	case len(best) == s.Players:
		said = words.Either(s.exact(), "the "+s.place()+"s are as good as equal", "no "+s.place()+" is clearly best")
	case len(best) == 1:
		said = s.leaderTitle(best[0])
	case s.onlyTurnsDiffer() && s.ev.Player(0) == "" && steps != nil && s.standApart(best) && len(best) == 2 && steps[1] == steps[0]+1:
		return say(finding.BestSeat, "%s, the best places are %s", s.with(), placesFromStarter(steps, "right", "and")).Claiming(s.beatTheRest(best)...)
	case s.onlyTurnsDiffer() && s.ev.Player(0) == "" && steps != nil && !s.exact():
		said = "the best place is " + placesFromStarter(steps, "right", "or")
	case s.settled(best):
		said = s.list(best) + " win most"
	default:
		said = s.list(best) + " are too close to call for most wins"
	}
	return say(finding.BestSeat, "%s, %s", s.with(), said).Claiming(answer.Ranked(s.Ranking, s.rateOf)...)
}

func (s Seating) leaderTitle(seat int) string {
	switch {
	case !s.onlyTurnsDiffer() || s.ev.Player(seat) != "":
		return s.name(seat) + " wins most"
	case seat == 0:
		return "it is best to start"
	case s.Players == 2:
		return "it is best to go second"
	default:
		return "the best place is " + fromStarter(seat, s.Players)
	}
}

// standApart reports whether each of some seats is clearly ahead of every other.
func (s Seating) standApart(best []int) bool {
	for seat := range s.Players {
		if !slices.Contains(best, seat) && slices.ContainsFunc(best, func(b int) bool { return !s.Ranking.Apart(b, seat) || s.rate(b).Value < s.rate(seat).Value }) {
			return false
		}
	}
	return true
}

func (s Seating) beatTheRest(best []int) (claims []answer.Claim) {
	for seat := range s.Players {
		for i := 0; !slices.Contains(best, seat) && i < len(best); i++ {
			claims = append(claims, s.rateOf(best[i]).Exceeds(s.rateOf(seat)))
		}
	}
	return claims
}
