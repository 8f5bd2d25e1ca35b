package contest

import (
	"cmp"
	"errors"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/exact/lcrodds"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/option"
)

// LCRCompare is an analysis.LCRCompare.
type LCRCompare struct {
	Tables     []lcr.Rules
	Candidates []lcr.Steal
	Against    []lcr.Steal
	Ante       float64
	Currency   string
}

// stealOption is the rule of a table that the candidates and their opponents stand in for.
const stealOption option.Name = "steal"

// HasLeader lets a run stop once the best steal rule is known.
func (LCRCompare) HasLeader() {}

func (q LCRCompare) ante() setup.Ante { return setup.Ante{Amount: q.Ante, Currency: q.Currency} }

func (q LCRCompare) opponents() []lcr.Steal {
	if len(q.Against) == 0 {
		return []lcr.Steal{lcr.RobRichest()}
	}
	return opponentsOnce(q.Against)
}

// Settings checks the question and describes its tables.
func (q LCRCompare) Settings() ([]run.Setting, error) {
	settings, err := setup.LCR(q.Tables)
	if err = cmp.Or(setup.CheckCandidates(q.Candidates), err, q.ante().Check()); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(q.Tables, func(r lcr.Rules) bool { return r.Faces.HasWild() }) {
		return nil, option.Errorf("without a wild there is nobody to rob: use {rules} wild, or put a W in {faces}")
	}
	for i, rules := range q.Tables {
		if !rules.Steal.IsZero() {
			return nil, errors.New("a table of a comparison has no Steal of its own: Against says whom the opponents rob")
		}
		if err := checkOpponents(len(q.Against), rules.Players()); err != nil {
			return nil, err
		}
		settings[i].Options = slices.DeleteFunc(settings[i].Options, func(o option.Setting) bool { return o.Name == stealOption })
	}
	return settings, nil
}

// seated returns a table's rules with a candidate in one seat. Chips stay with the seats.
func (q LCRCompare) seated(table int, candidate lcr.Steal, seat int) lcr.Rules {
	rules := q.Tables[table]
	rules.Steal = lineupFor(candidate, q.opponents(), rules.Players(), seat)
	return rules
}

// Trials plays the deals of a table.
func (q LCRCompare) Trials(table int) []run.Trial {
	players := q.Tables[table].Players()
	return []run.Trial{dealTrial(players, len(q.Candidates), func(*run.Tools) (dealer, error) {
		d := dealer{games: make([][]seatedGame, len(q.Candidates)), pot: q.Tables[table].TotalChips()}
		for i, candidate := range q.Candidates {
			for seat := range players {
				rules := q.seated(table, candidate, seat)
				if _, err := lcr.NewDeal(rules); err != nil {
					return d, err
				}
				d.games[i] = append(d.games[i], lcrGame(rules, seat))
			}
		}
		return d, nil
	})}
}

// lcrGame counts as extra the chips that are bought again after dead deals.
func lcrGame(rules lcr.Rules, seat int) seatedGame {
	pot := rules.TotalChips()
	return func(engine *kernel.Engine, deals []uint64, wins []uint8, extra []int) error {
		deal, games := 0, sim.Range{First: deals[0], End: deals[len(deals)-1] + 1}
		return engine.LCRGames(kernel.LCRTable{Rules: rules}, games, func(outcomes []lcr.Outcome) {
			for _, o := range outcomes {
				ordinary := -rules.Chips[seat]
				if o.Winner == seat {
					wins[deal]++
					ordinary += pot
				}
				extra[deal] += o.DeadDeals * ordinary
				deal++
			}
		})
	}
}

// An lcrSolution goes by candidate.
type lcrSolution struct {
	Wins  []float64 `json:"wins"`
	Net   []float64 `json:"net"`
	Bound float64   `json:"bound"`
}

// Solver solves a game for each candidate in each seat.
func (q LCRCompare) Solver(w *run.Tools, table int, _ run.Method) (*run.Solver, error) {
	players, seconds := q.Tables[table].Players(), 0.0
	for _, candidate := range q.Candidates {
		cost, err := lcrodds.PlanSeats(q.seated(table, candidate, 0))
		if err != nil {
			return nil, err
		}
		seconds += cost.Seconds * float64(players)
	}
	return run.Solving(seconds, func(progress func(float64)) (s lcrSolution, err error) {
		for i, candidate := range q.Candidates {
			wins, nets := make([]float64, players), make([]float64, players)
			for seat := range players {
				rules, solved := q.seated(table, candidate, seat), float64(i*players+seat)
				odds, err := lcrodds.SolveSeats(w.Ctx, rules, lcrodds.Options{
					Workers:  w.Options.Workers,
					Progress: func(done float64) { progress((solved + done) / float64(players*len(q.Candidates))) },
				})
				if err != nil {
					return s, err
				}
				wins[seat] = odds.Wins[seat]
				nets[seat] = odds.MeanDeals * (wins[seat]*float64(rules.TotalChips()) - float64(rules.Chips[seat]))
				s.Bound = max(s.Bound, odds.Bound)
			}
			s.Wins, s.Net = append(s.Wins, Average(wins)), append(s.Net, Average(nets))
		}
		return s, nil
	}), nil
}

func (q LCRCompare) comparison(ev *answer.Evidence, p answer.Part) comparison {
	t := newTable(ev, p, stealEntrants(ev, q.Candidates), list.Map(p.Methods, func(method run.Method) Standings {
		if method == run.Exact {
			solution := answer.Solved[lcrSolution](p)
			return ExactStandings(solution.Wins, solution.Net)
		}
		return dealSample{Sample: p.Samples[0], ev: ev, games: p.Players, pot: q.Tables[p.Index].TotalChips()}.standings(len(q.Candidates))
	}))
	opponents := q.opponents()
	if len(opponents) == 1 {
		t.fieldsOwn = slices.IndexFunc(q.Candidates, opponents[0].Equal)
	}
	c := comparison{table: t, field: Field{stealEntrants(ev, opponents)}, ante: q.ante()}
	if !q.Tables[p.Index].Faces.HasWild() {
		c.noChoice = "Without a wild nobody is robbed"
	} else if p.Players == 2 {
		c.noChoice = "With two players there is only one to rob"
	}
	return c
}

// Numbers makes the question a Comparer.
func (q LCRCompare) Numbers(ev *answer.Evidence, table int) (candidates []Candidate, best []int) {
	return q.comparison(ev, ev.Parts[table]).numbers()
}

// Answer ranks the steal rules.
func (q LCRCompare) Answer(ev *answer.Evidence) *answer.Answer {
	a := answerComparisons(lcrTerms, list.Map(ev.Parts, func(p answer.Part) comparison { return q.comparison(ev, p) }))
	a.Note("%s", ev.Provenance(lcrTerms.per(), answer.Margins))
	setup.NoteBound(a, slices.Max(list.Map(ev.Parts, func(p answer.Part) float64 { return answer.Solved[lcrSolution](p).Bound })))
	return a
}
