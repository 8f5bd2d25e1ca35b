package analysis

import (
	"math"
	"slices"

	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/exact/threesodds"
	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// A challenge is some candidates, each taking every seat in turn at a table of
// one other strategy. A deal is one game number played once from each seat by
// each candidate, all on the same dice. Deals are independent; their games are not.
type challenge struct {
	rules      threes.Rules
	candidates []strategy.Plan
	field      strategy.Plan
}

const (
	dealWins measure = "wins" // by candidate
	dealLead measure = "lead" // by pair of candidates: the first one's wins less the second's
)

func (c challenge) seat(w *workshop, candidate strategy.Plan, seat int) ([]threes.Player, error) {
	lineup := slices.Repeat([]strategy.Plan{c.field}, c.rules.Players)
	lineup[seat] = candidate
	return w.coach.Seat(c.rules, lineup)
}

func (c challenge) trial() trial {
	players := uint64(c.rules.Players)
	return trial{unit: players, plays: players * uint64(len(c.candidates)), prepare: func(w *workshop) (observer, error) {
		lineups, err := c.dealer(w)
		return lineups.observe, err
	}}
}

func (c challenge) dealer(w *workshop) (dealer, error) {
	lineups := make(dealer, len(c.candidates))
	for i, candidate := range c.candidates {
		for seat := range c.rules.Players {
			seated, err := c.seat(w, candidate, seat)
			if err != nil {
				return nil, err
			}
			lineups[i] = append(lineups[i], w.kernels.Lineup(c.rules, seated))
		}
	}
	return lineups, nil
}

// A dealer holds the lineups of a challenge, by candidate and then by its seat.
type dealer [][]*kernel.Lineup

func (d dealer) observe(engine *kernel.Engine, deals sim.Range, into tally) error {
	room := min(deals.Len(), kernel.Batch)
	wins, extra := make([][]uint8, len(d)), make([]int, room)
	for i := range wins {
		wins[i] = make([]uint8, room)
	}
	for batch := range kernel.Batches(deals) {
		for i, lineups := range d {
			wins[i] = wins[i][:len(batch)]
			if err := playDeals(engine, lineups, batch, wins[i], extra); err != nil {
				return err
			}
			won, nets, players := into.count(dealWins.of(i)), into.count(net.of(i)), len(lineups)
			for deal, n := range wins[i] {
				won.Add(int(n))
				nets.Add((int(n)-1)*players + extra[deal])
			}
			for j := range i {
				lead := into.count(dealLead.of(j, i))
				for deal, n := range wins[i] {
					lead.Add(int(wins[j][deal]) - int(n))
				}
			}
		}
	}
	return nil
}

// playDeals plays one candidate's deals. It counts the wins in each, and in extra
// what ties added to its net.
func playDeals(engine *kernel.Engine, lineups []*kernel.Lineup, deals []uint64, wins []uint8, extra []int) error {
	clear(wins)
	clear(extra)
	for seat, lineup := range lineups {
		games, err := engine.Threes(lineup, deals)
		if err != nil {
			return err
		}
		games.CountWins(seat, wins)
		for i := range games.Overtime {
			o := &games.Overtime[i]
			won := int(games.Winners[o.Game])
			extra[o.Game] += o.Net(seat, won) - either(won == seat, len(lineups)-1, -1)
		}
	}
	return nil
}

// solve returns each candidate's exact win rate and net, averaged over the seats.
func (c challenge) solve(w *workshop, progress func(float64)) (odds threesOdds, err error) {
	var field *threesodds.Field
	for i, candidate := range c.candidates {
		seated, err := c.seat(w, candidate, 0)
		if err != nil {
			return odds, err
		}
		if field == nil {
			field = threesodds.NewField(c.rules, seated[1])
		}
		bySeat, err := field.Against(w.ctx, seated[0])
		if err != nil {
			return odds, err
		}
		odds.Wins, odds.Net = append(odds.Wins, average(bySeat.Wins)), append(odds.Net, average(bySeat.Net))
		progress(float64(i+1) / float64(len(c.candidates)))
	}
	return odds, nil
}

func average(figures []float64) (mean float64) {
	for _, figure := range figures {
		mean += figure
	}
	return mean / float64(len(figures))
}

// standings are how the candidates of a challenge did, by one method.
type standings struct {
	rates, nets []stats.Estimate
	ranking     verdict.Ranking
	// lead returns i's win rate less j's, and whether they never differed.
	lead func(i, j int) (lead stats.Estimate, alike bool)
}

func exactStandings(odds threesOdds) standings {
	s := standings{rates: each(odds.Wins, stats.Exact), nets: each(odds.Net, stats.Exact), ranking: verdict.Exact(odds.Wins)}
	s.lead = func(i, j int) (stats.Estimate, bool) {
		lead := odds.Wins[i] - odds.Wins[j]
		return stats.Exact(either(math.Abs(lead) > 1e-12, lead, 0)), false
	}
	return s
}

func (c challenge) sampledStandings(ev *evidence, deals sample) standings {
	return standingsOf(ev, deals, len(c.candidates), c.rules.Players, 1)
}

// standingsOf reads deals in which each candidate took every seat against some fields.
func standingsOf(ev *evidence, deals sample, candidates, players, fields int) standings {
	var s standings
	perGame := 1 / float64(players*fields)
	for i := range candidates {
		s.rates = append(s.rates, ev.watch(ev.looks.Mean(deals.seen(dealWins.of(i))).Times(perGame).Within(0, 1)))
		s.nets = append(s.nets, ev.meanNet(deals, players, i).Times(perGame))
	}
	s.ranking = verdict.Sampled(values(s.rates), func(i, j int) float64 {
		lead := deals.seen(dealLead.of(i, j))
		return ev.looks.PValue(lead.Mean()/lead.StandardError(), deals.n)
	})
	s.lead = func(i, j int) (stats.Estimate, bool) {
		if i == j {
			return stats.Exact(0), false
		}
		lead := deals.seen(dealLead.of(min(i, j), max(i, j)))
		return ev.looks.Mean(lead).Times(either(i < j, perGame, -perGame)).Within(-1, 1), lead.Count(0) == deals.n
	}
	return s
}

// meanNet estimates a net per deal. A win moves it by at least the number of
// players, so it is never surer than that many times the wins: that matters for
// a candidate that hardly ever differs from the field.
func (ev *evidence) meanNet(deals sample, players int, indexes ...int) stats.Estimate {
	mean := ev.looks.Mean(deals.seen(net.of(indexes...)))
	margin := max(mean.Margin(), float64(players)*ev.looks.Mean(deals.seen(dealWins.of(indexes...))).Margin())
	return stats.Estimate{Value: mean.Value, Low: mean.Value - margin, High: mean.Value + margin}
}
