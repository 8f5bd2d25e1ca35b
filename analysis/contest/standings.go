package contest

import (
	"math"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
)

// Standings are how some candidates did, by one method.
type Standings struct {
	Rates, Nets []stats.Estimate // per game
	ranking     verdict.Ranking
	lead        func(i, j int) stats.Estimate // for i < j
}

// Lead returns i's win rate less j's, on the same dice.
func (s Standings) Lead(i, j int) stats.Estimate {
	switch {
	case i < j:
		return s.lead(i, j)
	case i > j:
		return s.lead(j, i).Times(-1)
	default:
		return stats.Exact(0)
	}
}

// NetLead returns i's net less j's. Nets are not tallied in pairs, so it allows
// for their errors adding up.
func (s Standings) NetLead(i, j int) stats.Estimate {
	a, b := s.Nets[i], s.Nets[j]
	return stats.Estimate{Value: a.Value - b.Value, Low: a.Low - b.High, High: a.High - b.Low}
}

// ExactStandings ranks a solver's figures.
func ExactStandings(wins, nets []float64) Standings {
	return Standings{
		Rates: list.Map(wins, stats.Exact), Nets: list.Map(nets, stats.Exact), ranking: verdict.Exact(wins),
		lead: func(i, j int) stats.Estimate {
			const rounding = 1e-12
			if lead := wins[i] - wins[j]; math.Abs(lead) > rounding {
				return stats.Exact(lead)
			}
			return stats.Exact(0)
		},
	}
}

// A dealSample is some deals as they were tallied.
type dealSample struct {
	answer.Sample
	ev    *answer.Evidence
	games int // of one candidate in a deal
	pot   int
}

func (d dealSample) standings(candidates int) Standings {
	var s Standings
	for i := range candidates {
		s.Rates, s.Nets = append(s.Rates, d.rate(i)), append(s.Nets, d.net(i))
	}
	s.ranking = verdict.Sampled(verdict.Values(s.Rates), func(i, j int) float64 {
		lead := d.Seen(dealLead.Of(i, j))
		return d.ev.Looks.PValue(lead.Mean()/lead.StandardError(), d.N)
	})
	s.lead = func(i, j int) stats.Estimate {
		return d.perGame(d.ev.Looks.Mean(d.Seen(dealLead.Of(i, j)))).Within(-1, 1)
	}
	return s
}

func (d dealSample) perGame(perDeal stats.Estimate) stats.Estimate {
	return perDeal.Times(1 / float64(d.games))
}

func (d dealSample) rate(indexes ...int) stats.Estimate {
	return d.ev.Watch(d.perGame(d.ev.Looks.Mean(d.Seen(dealWins.Of(indexes...)))).Within(0, 1))
}

// net is never surer than a pot times the wins, since a win moves it by at least
// that much. That matters for a candidate that hardly ever differs from the field.
func (d dealSample) net(indexes ...int) stats.Estimate {
	mean := d.ev.Looks.Mean(d.Seen(setup.Net.Of(indexes...)))
	margin := max(mean.Margin(), float64(d.pot)*d.ev.Looks.Mean(d.Seen(dealWins.Of(indexes...))).Margin())
	return d.perGame(stats.Estimate{Value: mean.Value, Low: mean.Value - margin, High: mean.Value + margin})
}

// Average returns the mean of a figure over the seats.
func Average(figures []float64) (mean float64) {
	for _, figure := range figures {
		mean += figure
	}
	return mean / float64(len(figures))
}
