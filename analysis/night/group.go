package night

import (
	"fmt"
	"math"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// A group is the players who must do equally well, as by one strategy, or a player whom the writer picked from
// among them. Sentences and charts go by groups, so that they are never about the
// luckiest of several who play alike.
type group struct {
	chairs   []int
	strategy answer.Subject
	Player   // the mean of theirs
}

func (t table) group() (groups []group) {
	for chair, s := range t.chairs.Subjects {
		switch {
		case t.strategies != nil:
			s = t.ev.Strategy(t.strategies[chair])
		case t.even:
			s = answer.Subject{Name: "everyone"}
		}
		s.Picked = s.Picked || t.chairs.Subjects[chair].Picked
		i := slices.IndexFunc(groups, func(g group) bool {
			return g.strategy.Name == s.Name && g.strategy.Picked == s.Picked
		})
		if i < 0 {
			i, groups = len(groups), append(groups, group{strategy: s})
		}
		groups[i].chairs = append(groups[i].chairs, chair)
	}
	for i, g := range groups {
		if t.chairs.Sampled() {
			groups[i].Player = t.pool(t.chairs.Samples[0], g.chairs)
		}
		groups[i].Net = t.meanNet(g.chairs)
	}
	return groups
}

// mean averages a figure over some chairs. However their errors are correlated,
// the mean's is at most their mean.
func (t table) mean(chairs []int, figure func(Player) stats.Estimate) (sum stats.Estimate) {
	for _, chair := range chairs {
		sum = sum.Minus(figure(t.players[chair]).Times(-1))
	}
	return sum.Times(1 / float64(len(chairs)))
}

// spanning gives a value an interval that holds those of some estimates.
func spanning(value float64, estimates []stats.Estimate) stats.Estimate {
	all := stats.Exact(value)
	for _, e := range estimates {
		all.Low, all.High = min(all.Low, e.Low), max(all.High, e.High)
	}
	return all
}

func (t table) pool(nights answer.Sample, chairs []int) Player {
	nets := new(stats.Histogram)
	for _, chair := range chairs {
		nets.Merge(nights.Seen(setup.Net.Of(chair)))
	}
	bad, _ := t.ev.Stopping.Quantile(nets, badNight)
	good, _ := t.ev.Stopping.Quantile(nets, goodNight)
	return Player{
		ChanceAhead: t.mean(chairs, ahead), ChanceBroke: t.mean(chairs, broke), Sips: t.mean(chairs, sips),
		ChanceNoWin: t.mean(chairs, noWin), ChanceAtMost: t.mean(chairs, atMost), ChanceAtLeast: t.mean(chairs, atLeast),
		BadNight: spanning(bad.Value, list.Map(chairs, func(chair int) stats.Estimate {
			return t.players[chair].BadNight
		})),
		GoodNight: spanning(good.Value, list.Map(chairs, func(chair int) stats.Estimate {
			return t.players[chair].GoodNight
		})),
	}
}

// meanNet is also what the other players lose, which is surer if they are fewer.
func (t table) meanNet(chairs []int) stats.Estimate {
	if t.even {
		return stats.Exact(0)
	}
	others := list.Where(t.chairs.Order, func(chair int) bool { return !slices.Contains(chairs, chair) })
	own, lost := t.mean(chairs, net), t.mean(others, net).Times(-float64(len(others))/float64(len(chairs)))
	if lost.Margin() < own.Margin() {
		return lost
	}
	return own
}

// subjectOf names a group in the singular, and each of its players just once.
func (t table) subjectOf(g group) answer.Subject {
	const mostNamed = 4
	s, first := g.strategy, t.chairs.Subjects[g.chairs[0]]
	names := list.Map(g.chairs, func(chair int) string { return t.chairs.Subjects[chair].Who })
	for _, chair := range g.chairs {
		s.Aliases = append(s.Aliases, t.chairs.Subjects[chair].Names()...)
	}
	sharesStrategy := len(list.Where(t.groups, func(other group) bool { return other.strategy.Name == s.Name })) > 1
	switch named := first.IsPlayer && len(names) <= mostNamed; {
	case len(names) == len(t.players):
		s.Who, s.Label = "each player", ""
	case t.strategies == nil && len(names) == 1:
		return first
	case t.strategies == nil:
		s.Who, s.Label = "each of the others", "The others"
	case len(names) == 1 && named:
		s.Who, s.IsPlayer = first.Who, true
		if words.Fold(s.Label) != words.Fold(first.Who) {
			s.Label = first.Who + ": " + s.Label
		}
	case len(names) == 1 && sharesStrategy:
		s.Who, s.Label = first.Who, first.Label+": "+s.Label
	case named:
		s.Who, s.Label = "each of "+words.And(names), words.And(names)+": "+s.Label
	case len(names) > 1:
		s.Short = words.Either(sharesStrategy, "", s.Who)
		s.Who = fmt.Sprintf("each of the %s%s who use %s", words.Either(sharesStrategy, "other ", ""),
			words.Cardinal(len(names)), s.Who)
		s.Label += " (" + words.Spelled(len(names), "player") + ")"
	}
	if sharesStrategy && s.Picked {
		s.Aliases, s.Name = append(s.Aliases, s.Name), first.Name
	}
	return s
}

// each lists a figure of every group.
func (t table) each(figure func(Player) stats.Estimate) []stats.Estimate {
	return list.Map(t.groups, func(g group) stats.Estimate { return figure(g.Player) })
}

func (t table) groupOf(chair int) int {
	return slices.IndexFunc(t.groups, func(g group) bool { return slices.Contains(g.chairs, chair) })
}

// subject returns whom the story is about: the writer's own group, or the one
// player who differs from the rest, or the first to start, or else the top group.
func (t table) subject() int {
	if i := (answer.Comparison{t.Ranking}).Subject(); i >= 0 || t.strategies == nil {
		return max(i, 0)
	}
	if lone := list.Where(t.Order, func(i int) bool { return len(t.groups[i].chairs) == 1 }); len(lone) == 1 {
		return lone[0]
	}
	return t.Order[0]
}

// gain sets a group against breaking even.
func (t table) gain(i int) answer.Gap { return t.Gap(i, answer.Fair, len(t.groups)) }

// gamesNeeded returns the games that leave each of a group ahead 19 nights in 20.
// It reports false if that is not known.
func (t table) gamesNeeded(i int) (_ stats.Estimate, known bool) {
	if !t.Sampled() || t.strategies == nil || t.gain(i).Side <= 0 || t.bankroll > 0 {
		return stats.Estimate{}, false
	}
	var each []stats.Estimate
	sum := 0.0
	for _, chair := range t.groups[i].chairs {
		nets, rate := t.Samples[0].Seen(setup.Net.Of(chair)), t.byMethod[0][chair].WinRate.Value
		needed, known := gamesToBeAhead(nets, t.games, rate, t.ev.Stopping)
		if !known {
			return stats.Estimate{}, false
		}
		each, sum = append(each, needed), sum+needed.Value
	}
	return spanning(math.Round(sum/float64(len(each))), each), true
}
