package night

import (
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

var (
	chanceAhead = answer.Plainly("chance to be ahead", stats.Percent)
	chanceBroke = answer.Plainly("chance to go broke", stats.Percent)
)

func (t table) findings() []answer.Finding {
	i, said := t.subject(), t.whoLeads()
	if !t.even && (!t.Top().Sole() || i != t.Order[0]) {
		said = append(said, answer.Say(finding.Money, "%v", t.fares(i, t.Who(i))))
	}
	if !t.Sampled() {
		return said
	}
	said = append(said, answer.Say(finding.ChanceAhead, "%v goes home ahead on %v of nights", t.Who(i),
		t.By(chanceAhead, t.each(ahead)).Value(i)))
	said = append(said, t.extraFindings(i)...)
	if t.bankroll > 0 {
		goes := t.By(chanceBroke, t.each(broke))
		most := goes.Order[0]
		if t.Subjects[i].Picked {
			most = i
		}
		said = append(said, answer.Say(finding.GoingBroke, "%v goes broke on %v of nights", t.Who(most), goes.Value(most)))
	}
	if t.forSips() {
		said = append(said, answer.Say(finding.Sips, "%v drinks %s sips a night", t.Who(i),
			stats.Amount.Prose(t.groups[i].Sips)))
	}
	if usual, known := t.usualNights(i); known {
		said = append(said, answer.Explain(finding.NightSpread, "for %v, %v", t.Who(i), usual))
	}
	if t.strategies == nil { // a chair's edge need not grow with the games
		return said
	}
	return append(said, answer.Explain(finding.GamesNeeded, "%v", t.longEnough()))
}

func (t table) whoLeads() []answer.Finding {
	top, best := t.Top(), t.chairs.Top()
	switch {
	case t.even:
		return []answer.Finding{answer.Say(finding.Leader,
			"everyone %s, so nobody has an edge: in the long run every net is zero",
			words.Either(t.strategies == nil, "starts as often", "plays alike"))}
	case top.Level() && top.Settled:
		return []answer.Finding{answer.Say(finding.Leader, "nobody has an edge")}
	}
	said := []answer.Finding{answer.Say(finding.Leader, "%v", top.Verdict())}
	if chair := best.Members[0]; best.Sole() && len(t.groups[t.groupOf(chair)].chairs) > 1 {
		said = append(said, answer.Explain(finding.BestSeat, "%v %v", t.chairs.Who(chair), best.Said("has the best chair")))
	}
	return said
}

// fares says what a group gains or loses.
func (t table) fares(i int, who answer.Phrase) answer.Phrase {
	switch gain := t.gain(i); {
	case gain.Side != 0:
		return answer.Write("%v %v", who, gain.Gain())
	case gain.Known:
		return answer.Write("%v breaks even in the long run", who)
	}
	return answer.Open("%v is too close to breaking even to call", who)
}

// usualNights writes "nine nights in ten end from −$20 to +$35". It reports false
// if the nights are too few for that.
func (t table) usualNights(i int) (_ answer.Phrase, known bool) {
	const fewestNights = 200 // to see ten beyond each percentile
	end := func(name string, figure func(Player) stats.Estimate) answer.Phrase {
		return t.By(answer.Plainly(name, t.stake.Style()), t.each(figure)).About(i)
	}
	bad := end("bad night", func(p Player) stats.Estimate { return p.BadNight })
	good := end("good night", func(p Player) stats.Estimate { return p.GoodNight })
	return answer.Write("nine nights in ten end from %v to %v%s", bad, good, t.stake.Unit()), t.Samples[0].N >= fewestNights
}

// longEnough says how many games it takes for the best player's edge to tell.
func (t table) longEnough() answer.Phrase {
	const shortest = 20 // a shorter night's net is too lumpy for the curve behind the estimate
	const goal = "to be ahead nineteen nights in twenty"
	all := list.Times(len(t.groups), func(i int) stats.Estimate {
		games, _ := t.gamesNeeded(i)
		return games
	})
	i, needed := t.Order[0], t.By(answer.Plainly("games needed", stats.Roughly), all)
	switch games := all[i]; {
	case t.gain(i).Side == 0 && t.gain(i).Known:
		return answer.Write("without an edge, no number of games is enough %s", goal)
	case t.bankroll > 0:
		return answer.Write("the games needed %s are given only without a bankroll, which can end a night early", goal)
	case games.Value == 0 || games.High > max(shortest, 3*games.Value):
		return answer.Open("the nights are too few to say how many games it takes %s", goal)
	case games.High <= shortest:
		return answer.Write("%v needs %v games %s", t.Who(i), needed.Bounded(i, -1, shortest), goal)
	}
	return answer.Write("%v needs %v games %s", t.Who(i), needed.Rough(i), goal)
}
