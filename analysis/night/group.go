package night

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/strategy"
)

// A group is the players of one strategy, or a player whom the writer picked from
// among them. Sentences and charts go by groups, so that they are never about the
// luckiest of several who play alike.
type group struct {
	chairs []int
	plan   strategy.Plan
	picked bool
	// figures are the mean of its players'. The net is the surest; the rest are simulated.
	figures
	sign int // of the net, if that is clear
	// needed is the games that leave each of them ahead 19 nights in 20, or zero if that is not known.
	needed stats.Estimate
}

func (g group) is(other group) bool { return g.chairs[0] == other.chairs[0] }

func (t table) group() (groups []group) {
	for chair, plan := range t.evening.Lineup {
		alone := t.ev.Highlights(strconv.Itoa(chair+1), t.ev.Player(chair))
		picked := t.ev.Highlights(plan.Name(), t.ev.Label(plan)) || alone
		i := slices.IndexFunc(groups, func(g group) bool { return g.plan.Equal(plan) && g.picked == picked })
		if i < 0 {
			i, groups = len(groups), append(groups, group{plan: plan, picked: picked})
		}
		groups[i].chairs = append(groups[i].chairs, chair)
	}
	for i := range groups {
		g := &groups[i]
		if t.sampled() {
			g.figures = t.pool(g.chairs)
		}
		g.net = t.meanNet(g.chairs)
		g.sign = t.signOf(*g, len(groups))
	}
	if len(groups) == 2 { // what one gains the other loses
		sign := cmp.Or(groups[0].sign, -groups[1].sign)
		groups[0].sign, groups[1].sign = sign, -sign
	}
	for i, g := range groups {
		groups[i].needed = t.gamesNeeded(g)
		t.record(groups[i])
	}
	return groups
}

// mean averages a figure over some chairs. However their errors are correlated,
// the mean's is at most their mean.
func mean(chairs []int, figure func(chair int) stats.Estimate) (sum stats.Estimate) {
	for _, e := range list.Map(chairs, figure) {
		sum = stats.Estimate{Value: sum.Value + e.Value, Low: sum.Low + e.Low, High: sum.High + e.High}
	}
	n := float64(len(chairs))
	return stats.Estimate{Value: sum.Value / n, Low: sum.Low / n, High: sum.High / n}
}

// spanning gives a value an interval that holds those of all some chairs.
func spanning(value float64, chairs []int, figure func(chair int) stats.Estimate) stats.Estimate {
	all := stats.Exact(value)
	for _, e := range list.Map(chairs, figure) {
		all.Low, all.High = min(all.Low, e.Low), max(all.High, e.High)
	}
	return all
}

func (t table) pool(chairs []int) figures {
	seen, nets := t.byMethod[0], new(stats.Histogram)
	for _, chair := range chairs {
		nets.Merge(t.nets(chair))
	}
	bad, _ := t.ev.Looks.Quantile(nets, badNight)
	good, _ := t.ev.Looks.Quantile(nets, goodNight)
	return figures{
		ahead: mean(chairs, func(chair int) stats.Estimate { return seen[chair].ahead }),
		broke: mean(chairs, func(chair int) stats.Estimate { return seen[chair].broke }),
		sips:  mean(chairs, func(chair int) stats.Estimate { return seen[chair].sips }),
		bad:   spanning(bad.Value, chairs, func(chair int) stats.Estimate { return seen[chair].bad }),
		good:  spanning(good.Value, chairs, func(chair int) stats.Estimate { return seen[chair].good }),
	}
}

// meanNet is also what the other players lose, which is surer if they are fewer.
func (t table) meanNet(chairs []int) stats.Estimate {
	if t.uniform() {
		return stats.Exact(0)
	}
	net := func(chair int) stats.Estimate { return t.sure()[chair].net }
	others := slices.DeleteFunc(t.evening.everyone().List(), func(chair int) bool { return slices.Contains(chairs, chair) })
	own, lost := mean(chairs, net), mean(others, net).Times(-float64(len(others))/float64(len(chairs)))
	if lost.Margin() < own.Margin() {
		return lost
	}
	return own
}

func (t table) signOf(g group, groups int) int {
	switch {
	case t.exact() && math.Abs(g.net.Value) <= verdict.Tolerance*float64(t.evening.Games):
		return 0
	case t.hasLeader() && slices.Equal(g.chairs, t.ranking.Best()): // nets sum to zero, so the best is a gain
		return 1
	default:
		return verdict.Sign(verdict.Among(g.net, groups))
	}
}

func (t table) gamesNeeded(g group) stats.Estimate {
	if !t.sampled() || g.sign <= 0 || t.evening.Bankroll > 0 {
		return stats.Estimate{}
	}
	byChair := make([]stats.Estimate, t.Players)
	for _, chair := range g.chairs {
		var known bool
		if byChair[chair], known = gamesToBeAhead(t.nets(chair), t.evening.Games, t.byMethod[0][chair].rate.Value, t.ev.Looks); !known {
			return stats.Estimate{}
		}
	}
	needed := func(chair int) stats.Estimate { return byChair[chair] }
	return spanning(math.Round(mean(g.chairs, needed).Value), g.chairs, needed)
}

// The figures of a group that findings make claims about.
const (
	meanNet     = "net"
	chanceAhead = "chance to be ahead"
	chanceBroke = "chance to go broke"
	badNet      = "bad night"
	goodNet     = "good night"
	meanSips    = "sips"
	gamesNeeded = "games needed"
)

func (t table) quantity(g group, figure string) answer.Quantity {
	return t.Quantity("the %s of chairs %v", figure, g.chairs)
}

func (t table) record(g group) {
	for figure, e := range map[string]stats.Estimate{
		meanNet: g.net, chanceAhead: g.ahead, chanceBroke: g.broke, badNet: g.bad, goodNet: g.good, meanSips: g.sips, gamesNeeded: g.needed,
	} {
		t.ev.Record(t.quantity(g, figure), e)
	}
}

// widened is for a number that is printed without its margin. Its group may have
// been picked for it, and a sentence has up to three such numbers.
func (t table) widened(e stats.Estimate) stats.Estimate {
	return verdict.Among(e, 3*len(t.groups)*len(t.ev.Parts))
}

// most returns the group with most of a figure.
func (t table) most(figure func(group) stats.Estimate) group {
	return slices.MaxFunc(t.groups, func(a, b group) int { return cmp.Compare(figure(a).Value, figure(b).Value) })
}

func (t table) top() group { return t.most(func(g group) stats.Estimate { return g.net }) }

func (t table) groupOf(chair int) group {
	return t.groups[slices.IndexFunc(t.groups, func(g group) bool { return slices.Contains(g.chairs, chair) })]
}

// best lists the top group and all that cannot be told from it.
func (t table) best() []group {
	top := t.top()
	return slices.DeleteFunc(slices.Clone(t.groups), func(g group) bool { return !g.is(top) && t.outdoes(top, g) })
}

// outdoes goes by the chairs' own ranking for a lone player, so that the answer
// and the stopping rule have one verdict.
func (t table) outdoes(top, g group) bool {
	if len(top.chairs) > 1 {
		gap := stats.Estimate{Value: top.net.Value - g.net.Value, Low: top.net.Low - g.net.High, High: top.net.High - g.net.Low}
		return verdict.Sign(verdict.Among(gap, len(t.groups))) > 0
	}
	lone := top.chairs[0]
	return !slices.ContainsFunc(g.chairs, func(chair int) bool {
		return !t.ranking.Apart(lone, chair) || t.sure()[chair].net.Value > top.net.Value
	})
}

// subject returns whom the story is about: the group that the writer picked, or
// the one player who differs from the rest, or else the top group.
func (t table) subject() group {
	if i := slices.IndexFunc(t.groups, func(g group) bool { return g.picked }); i >= 0 {
		return t.groups[i]
	}
	if lone := slices.DeleteFunc(slices.Clone(t.groups), func(g group) bool { return len(g.chairs) > 1 }); len(lone) == 1 {
		return lone[0]
	}
	return t.top()
}
