package contest

import (
	"math"
	"slices"

	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/exact/threesodds"
	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// A Challenge is some candidates, each taking every seat in turn at a table of
// one other strategy. A deal is one game number played once from each seat by
// each candidate, all on the same dice. Deals are independent; their games are not.
type Challenge struct {
	Rules      threes.Rules
	Candidates []strategy.Plan
	Field      strategy.Plan
}

const (
	dealWins run.Measure = "wins" // by candidate
	dealLead run.Measure = "lead" // by pair of candidates: the first one's wins less the second's
)

func (c Challenge) Seat(w *run.Tools, candidate strategy.Plan, seat int) ([]threes.Player, error) {
	lineup := slices.Repeat([]strategy.Plan{c.Field}, c.Rules.Players)
	lineup[seat] = candidate
	return w.Coach.Seat(c.Rules, lineup)
}

func (c Challenge) Trial() run.Trial {
	players := uint64(c.Rules.Players)
	return run.Trial{Unit: players, Plays: players * uint64(len(c.Candidates)), Prepare: func(w *run.Tools) (run.Observer, error) {
		lineups, err := c.dealer(w)
		return lineups.observe, err
	}}
}

func (c Challenge) dealer(w *run.Tools) (dealer, error) {
	lineups := make(dealer, len(c.Candidates))
	for i, candidate := range c.Candidates {
		for seat := range c.Rules.Players {
			seated, err := c.Seat(w, candidate, seat)
			if err != nil {
				return nil, err
			}
			lineups[i] = append(lineups[i], w.Kernels.Lineup(c.Rules, seated))
		}
	}
	return lineups, nil
}

// A dealer holds the lineups of a challenge, by candidate and then by its seat.
type dealer [][]*kernel.Lineup

func (d dealer) observe(engine *kernel.Engine, deals sim.Range, into run.Tally) error {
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
			won, nets, players := into.Count(dealWins.Of(i)), into.Count(setup.Net.Of(i)), len(lineups)
			for deal, n := range wins[i] {
				won.Add(int(n))
				nets.Add((int(n)-1)*players + extra[deal])
			}
			for j := range i {
				lead := into.Count(dealLead.Of(j, i))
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
			extra[o.Game] += o.Net(seat, won) - words.Either(won == seat, len(lineups)-1, -1)
		}
	}
	return nil
}

// Solve returns each candidate's exact win rate and net, averaged over the seats.
func (c Challenge) Solve(w *run.Tools, progress func(float64)) (odds setup.ThreesOdds, err error) {
	var field *threesodds.Field
	for i, candidate := range c.Candidates {
		seated, err := c.Seat(w, candidate, 0)
		if err != nil {
			return odds, err
		}
		if field == nil {
			field = threesodds.NewField(c.Rules, seated[1])
		}
		bySeat, err := field.Against(w.Ctx, seated[0])
		if err != nil {
			return odds, err
		}
		odds.Wins, odds.Net = append(odds.Wins, Average(bySeat.Wins)), append(odds.Net, Average(bySeat.Net))
		progress(float64(i+1) / float64(len(c.Candidates)))
	}
	return odds, nil
}

func Average(figures []float64) (mean float64) {
	for _, figure := range figures {
		mean += figure
	}
	return mean / float64(len(figures))
}

// Standings are how the candidates of a challenge did, by one method.
type Standings struct {
	Rates, nets []stats.Estimate
	ranking     verdict.Ranking
	// Lead returns i's win rate less j's, and whether they never differed.
	Lead func(i, j int) (lead stats.Estimate, alike bool)
}

func ExactStandings(odds setup.ThreesOdds) Standings {
	s := Standings{Rates: list.Map(odds.Wins, stats.Exact), nets: list.Map(odds.Net, stats.Exact), ranking: verdict.Exact(odds.Wins)}
	s.Lead = func(i, j int) (stats.Estimate, bool) {
		lead := odds.Wins[i] - odds.Wins[j]
		return stats.Exact(words.Either(math.Abs(lead) > 1e-12, lead, 0)), false
	}
	return s
}

func (c Challenge) SampledStandings(ev *answer.Evidence, deals answer.Sample) Standings {
	return standingsOf(ev, deals, len(c.Candidates), c.Rules.Players, 1)
}

// standingsOf reads deals in which each candidate took every seat against some fields.
func standingsOf(ev *answer.Evidence, deals answer.Sample, candidates, players, fields int) Standings {
	var s Standings
	perGame := 1 / float64(players*fields)
	for i := range candidates {
		s.Rates = append(s.Rates, ev.Watch(ev.Looks.Mean(deals.Seen(dealWins.Of(i))).Times(perGame).Within(0, 1)))
		s.nets = append(s.nets, meanNet(ev, deals, players, i).Times(perGame))
	}
	s.ranking = verdict.Sampled(verdict.Values(s.Rates), func(i, j int) float64 {
		lead := deals.Seen(dealLead.Of(i, j))
		return ev.Looks.PValue(lead.Mean()/lead.StandardError(), deals.N)
	})
	s.Lead = func(i, j int) (stats.Estimate, bool) {
		if i == j {
			return stats.Exact(0), false
		}
		lead := deals.Seen(dealLead.Of(min(i, j), max(i, j)))
		return ev.Looks.Mean(lead).Times(words.Either(i < j, perGame, -perGame)).Within(-1, 1), lead.Count(0) == deals.N
	}
	return s
}

// meanNet estimates a net per deal. A win moves it by at least the number of
// players, so it is never surer than that many times the wins: that matters for
// a candidate that hardly ever differs from the field.
func meanNet(ev *answer.Evidence, deals answer.Sample, players int, indexes ...int) stats.Estimate {
	mean := ev.Looks.Mean(deals.Seen(setup.Net.Of(indexes...)))
	margin := max(mean.Margin(), float64(players)*ev.Looks.Mean(deals.Seen(dealWins.Of(indexes...))).Margin())
	return stats.Estimate{Value: mean.Value, Low: mean.Value - margin, High: mean.Value + margin}
}
