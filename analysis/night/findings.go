package night

import (
	"cmp"
	"math"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// findings are written as clauses, which titles use too.
func (t table) findings() []answer.Finding {
	subject, said := t.subject(), t.whoLeads()
	if !subject.is(t.top()) && !t.uniform() {
		said = slices.Insert(said, 0, t.fares(subject, t.who))
	}
	if t.sampled() {
		said = append(said, t.goesHomeAhead(subject, t.who))
		if usual, known := t.usualNights(subject); known {
			said = append(said, answer.Say(finding.NightSpread, "for %s, %v", t.who(subject), usual).Claiming(usual.claims...))
		}
		said = append(said, t.longEnough())
	}
	if t.sampled() && t.evening.Bankroll > 0 {
		said = append(said, t.goesBroke(subject))
	}
	if t.sampled() && t.stake.sips {
		said = append(said, t.drinks(subject))
	}
	for i := range said {
		said[i].Text = words.Capital(said[i].Text) + "."
	}
	return said
}

// fares says what a group gains or loses.
func (t table) fares(g group, name func(group) string) answer.Finding {
	switch {
	case g.sign != 0:
		gains := t.gains(g)
		return answer.Say(finding.Money, "%s %v", name(g), gains).Claiming(gains.claims...)
	case t.exact() || t.uniform():
		return answer.Say(finding.Money, "%s breaks even in the long run", name(g))
	default:
		return answer.Undecided(finding.Money, "%s is not clearly ahead or behind", name(g))
	}
}

// nobodyLeads says that no one is known to gain, if that is so.
func (t table) nobodyLeads() (answer.Finding, bool) {
	switch {
	case t.hasLeader() || slices.ContainsFunc(t.groups, func(g group) bool { return g.sign > 0 }):
		return answer.Finding{}, false
	case t.exact() || t.uniform():
		return answer.Say(finding.Leader, "nobody has an edge"), true
	default:
		return answer.Undecided(finding.Leader, "nobody is clearly ahead"), true
	}
}

func (t table) whoLeads() []answer.Finding {
	if t.uniform() {
		return []answer.Finding{answer.Say(finding.Leader, "everyone plays alike, so nobody has an edge: in the long run every net is zero")}
	}
	if nobody, is := t.nobodyLeads(); is {
		return []answer.Finding{nobody}
	}
	best, top := t.best(), t.top()
	bestChair := answer.Say(finding.Leader, "%s (%s) does best", t.player(t.leader()), t.ev.Quoted(t.evening.Lineup[t.leader()])).
		Claiming(answer.Ranked(t.ranking, t.netOf)...)
	switch {
	case len(best) == 1 && top.sign > 0:
		said := []answer.Finding{t.doesBest(top)}
		if t.hasLeader() && len(top.chairs) > 1 && slices.Contains(top.chairs, t.leader()) {
			bestChair.Kind, bestChair.Text = finding.BestSeat, "of those, "+t.player(t.leader())+" has the best chair"
			said = append(said, bestChair)
		}
		return said
	case t.hasLeader():
		return []answer.Finding{bestChair}
	case t.exact():
		return []answer.Finding{answer.Say(finding.Leader, "%s do equally well: each %v", t.listed(best), t.gains(top))}
	}
	said := []answer.Finding{answer.Undecided(finding.Leader, "the lead is too close to call among %s", t.listed(best))}
	if top.sign > 0 {
		said = append(said, t.fares(top, t.who))
	}
	return said
}

func (t table) doesBest(top group) answer.Finding {
	gains := t.gains(top)
	f := answer.Say(finding.Leader, "%s does best, and %v", t.who(top), gains)
	if len(top.chairs) > 1 && t.whole(top) {
		players := cmp.Or(t.names(top), "its "+words.Cardinal(len(top.chairs))+" players")
		f = answer.Say(finding.Leader, "%s does best: each of %s %v", t.ev.Quoted(top.plan), players, gains)
	}
	for _, g := range t.groups {
		if !g.is(top) {
			f = f.Claiming(t.quantity(top, meanNet).Exceeds(t.quantity(g, meanNet)))
		}
	}
	return f.Claiming(gains.claims...)
}

func (t table) listed(groups []group) string {
	if len(groups) > answer.MostRows {
		return words.Count(len(groups)) + " strategies"
	}
	return words.And(list.Map(groups, t.briefly))
}

func (t table) goesHomeAhead(g group, name func(group) string) answer.Finding {
	nights, claimed, known := t.ofNights(g.ahead)
	if !known {
		return answer.Undecided(finding.ChanceAhead, "%s went home ahead on %s, too few to go by", name(g), nights)
	}
	return answer.Say(finding.ChanceAhead, "%s goes home ahead on %s", name(g), nights).Claiming(t.quantity(g, chanceAhead).Within(claimed))
}

// goesBroke is about the group that the writer picked, or else the one most often broke.
func (t table) goesBroke(g group) answer.Finding {
	if !g.picked {
		g = t.most(func(g group) stats.Estimate { return g.broke })
	}
	who := "starting with " + words.Plural(t.evening.Bankroll, "ante") + ", " + t.who(g)
	nights, claimed, known := t.ofNights(g.broke)
	if !known {
		return answer.Undecided(finding.GoingBroke, "%s went broke on %s, too few to go by", who, nights)
	}
	return answer.Say(finding.GoingBroke, "%s goes broke on %s", who, nights).Claiming(t.quantity(g, chanceBroke).Within(claimed))
}

func (t table) drinks(g group) answer.Finding {
	sips := t.widened(g.sips)
	if !verdict.Sized(sips) {
		return answer.Undecided(finding.Sips, "the nights are too few to say how much %s drinks", t.who(g))
	}
	return answer.Say(finding.Sips, "%s drinks %s sips a night", t.who(g), digits.Amount.Roughly(sips)).Claiming(t.quantity(g, meanSips).Within(sips))
}

// longEnough says how many games it takes for the best player's edge to tell.
func (t table) longEnough() answer.Finding {
	// A shorter night's net is too lumpy for the curve behind the estimate.
	const shortest = 20
	const goal = "to be ahead nineteen nights in twenty"
	g := t.groupOf(t.leader())
	needed := t.quantity(g, gamesNeeded)
	switch {
	case g.sign == 0 && (t.exact() || t.uniform()):
		return answer.Say(finding.GamesNeeded, "without an edge, no number of games is enough %s", goal)
	case g.sign <= 0:
		return answer.Undecided(finding.GamesNeeded, "the edge is too small to say how many games it takes %s", goal)
	case t.evening.Bankroll > 0:
		return answer.Say(finding.GamesNeeded, "the games needed %s are given only without a bankroll, which can end a night early", goal)
	case g.needed.Value == 0 || g.needed.High > max(shortest, 3*g.needed.Value):
		return answer.Undecided(finding.GamesNeeded, "the nights are too few to say how many games it takes %s", goal)
	case g.needed.High <= shortest:
		return answer.Say(finding.GamesNeeded, "%s needs no more than %d games %s", t.who(g), shortest, goal).Claiming(needed.Below(shortest + 1))
	}
	round := func(games float64, to func(float64) float64) string {
		step := max(1, math.Pow10(int(math.Log10(games))-1))
		return words.Count(int(to(games/step) * step))
	}
	return answer.Say(finding.GamesNeeded, "%s needs about %s games (%s to %s) %s", t.who(g),
		round(g.needed.Value, math.Round), round(g.needed.Low, math.Floor), round(g.needed.High, math.Ceil), goal).Claiming(needed.Within(g.needed))
}
