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

// LCRCompare asks whom to rob in LCR Wild. Each candidate takes every seat in turn
// among the same opponents, and all meet the same dice.
type LCRCompare struct {
	// Tables start from lcr.Wilds, and have no Steal. Their chips stay with the seats.
	Tables     []lcr.Rules `json:"tables"`
	Candidates []lcr.Steal `json:"candidates"`
	// Against is one rule for all the others, or theirs in playing order after the
	// candidate. If it is empty they rob the richest.
	Against []lcr.Steal `json:"against,omitempty"`
	// Ante, if set, is the price of a chip, after the Currency sign if there is one.
	Ante     float64 `json:"ante,omitzero"`
	Currency string  `json:"currency,omitzero"`
}

// stealOption is the rule of a table that the candidates and their opponents stand in for.
const stealOption option.Name = "steal"

// Traits makes it a run.Question.
func (q LCRCompare) Traits() run.Traits {
	fits := func(s lcrSolution, _ run.TableRecord) bool { return s.Fits(len(q.Candidates)) }
	return run.Traits{Command: "lcr compare", HasLeader: true, Solutions: run.Fitting(fits)}
}

func (q LCRCompare) opponents() []lcr.Steal {
	if len(q.Against) == 0 {
		return []lcr.Steal{lcr.RobRichest()}
	}
	return opponentsOnce(q.Against)
}

// Check checks the question and describes its tables.
func (q LCRCompare) Check() ([]run.Table, error) {
	tables, err := setup.LCR(q.Tables)
	if err = cmp.Or(setup.CheckCandidates(q.Candidates), err, setup.CheckPrice(q.Ante)); err != nil {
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
		tables[i].Options = slices.DeleteFunc(tables[i].Options, func(o option.Setting) bool {
			return o.Name == stealOption
		})
	}
	return tables, nil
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
	return []run.Trial{dealTrial(players, len(q.Candidates), func(*run.Run) (dealer, error) {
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
	setup.Odds
	Bound float64 `json:"bound"`
}

// Solver solves a game for each candidate in each seat.
func (q LCRCompare) Solver(w *run.Run, table int, _ run.Method) (*run.Solver, error) {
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
					Workers:  w.Workers,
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

func (q LCRCompare) table(ev *answer.Evidence, at *answer.Table) fieldTable {
	rules, candidates := q.Tables[at.Index], candidatesAmong(ev, q.Candidates, q.opponents())
	t := fieldTable{field: newField(ev, q.opponents())}
	t.table = newTable(at, answer.WinRate, candidates, setup.Chips(q.Ante, q.Currency), func(method run.Method) Odds {
		if method == run.Exact {
			solution := answer.Solved[lcrSolution](at)
			return ExactOdds(solution.Wins, solution.Net)
		}
		return dealSample{at, ev, at.Players, rules.TotalChips()}.odds(len(q.Candidates))
	})
	if !rules.Faces.HasWild() {
		t.noChoice = "without a wild nobody is robbed"
	} else if at.Players == 2 {
		t.noChoice = "with two players there is only one to rob"
	}
	return t
}

// Answer ranks the steal rules.
func (q LCRCompare) Answer(ev *answer.Evidence) *answer.Answer {
	a := compare(q, ev, "steal rule", false, q.Ante != 0)
	a.NoteBound(list.Map(ev.Tables, func(t *answer.Table) float64 { return answer.Solved[lcrSolution](t).Bound }))
	return a
}
