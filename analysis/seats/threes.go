package seats

import (
	"cmp"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/exact/threesodds"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Threes asks who wins Threes from each seat.
type Threes struct {
	Tables []threes.Rules `json:"tables"`
	Lineup setup.Lineup   `json:"lineup"`
	// ByChair plays the opening roll, and has the lineup and results go by chair.
	ByChair bool `json:"by_chair,omitzero"`
	// Ante, if set, shows amounts in money, after the Currency sign if there is one.
	Ante     float64 `json:"ante,omitzero"`
	Currency string  `json:"currency,omitzero"`
	// WithLength also gives the mean rolls in a game, to weigh beside how fair it is.
	WithLength bool `json:"with_length,omitzero"`
}

// Traits makes it a run.Question.
func (q Threes) Traits() run.Traits {
	return run.Traits{
		Command: "threes seats", HasLeader: true, Edition: setup.Edition(q.Tables, q.Lineup...),
		Solutions: run.Fitting(func(s threesSolution, t run.TableRecord) bool { return s.Fits(t.Players) }),
	}
}

// Check checks the question.
func (q Threes) Check() ([]run.Table, error) {
	tables, err := q.Lineup.Check(q.Tables)
	return tables, cmp.Or(err, setup.CheckPrice(q.Ante, q.Tables...))
}

// Trials counts the winners and nets, and the rolls if they are wanted.
func (q Threes) Trials(table int) []run.Trial {
	rules := q.Tables[table]
	trial := func(observer func([]*kernel.Lineup) run.Observer) run.Trial {
		return run.Trial{Unit: 1, Plays: 1, Prepare: func(w *run.Run) (run.Observer, error) {
			orders, err := q.Lineup.Orders(w, rules, q.ByChair)
			return observer(list.Map(orders,
				func(players []threes.Player) *kernel.Lineup { return w.Kernels.Lineup(rules, players) })), err
		}}
	}
	trials := []run.Trial{trial(func(lineups []*kernel.Lineup) run.Observer {
		return seatsObserver{
			rules, lineups,
		}.observe
	})}
	if q.WithLength {
		trials = append(trials, trial(func(lineups []*kernel.Lineup) run.Observer {
			return seatsObserver{rules, list.Map(lineups, (*kernel.Lineup).CountingRolls)}.countRolls
		}))
	}
	return trials
}

func (o seatsObserver) countRolls(engine *kernel.Engine, games sim.Range, into run.Tally) error {
	rolled := into.Count(rolls)
	return o.play(engine, games, func(_ int, played *kernel.ThreesGames) {
		for _, n := range played.Rolls {
			rolled.Add(n)
		}
	})
}

type threesSolution struct {
	setup.Odds
	MeanRolls float64 `json:"mean_rolls,omitzero"`
}

// Solver solves a table once for each chair whose starting makes a difference.
func (q Threes) Solver(w *run.Run, table int, _ run.Method) (*run.Solver, error) {
	rules := q.Tables[table]
	orders, err := q.Lineup.Orders(w, rules, q.ByChair && !setup.Uniform(q.Lineup))
	if err != nil {
		return nil, err
	}
	if err := threesodds.Check(rules, orders[0]); err != nil {
		return nil, err
	}
	return run.Solving(setup.ThreesSeconds(rules), func(progress func(float64)) (s threesSolution, err error) {
		var wins, nets [][]float64
		for first, players := range orders {
			odds, err := threesodds.Game(w.Ctx, rules, players)
			if err != nil {
				return s, err
			}
			wins, nets = append(wins, odds.Wins), append(nets, odds.Net)
			if q.WithLength {
				lengths, err := threesodds.Length(w.Ctx, rules, players)
				if err != nil {
					return s, err
				}
				s.MeanRolls += lengths.Rolls / float64(len(orders))
			}
			progress(float64(first+1) / float64(len(orders)))
		}
		s.Wins, s.Net = wins[0], nets[0]
		if q.ByChair {
			s.Wins, s.Net = overChairs(wins), overChairs(nets)
		}
		return s, nil
	}), nil
}

func (q Threes) table(ev *answer.Evidence, t *answer.Table) table {
	rules, solution := q.Tables[t.Index], answer.Solved[threesSolution](t)
	on := terms{
		byChair: q.ByChair, paid: slices.Repeat([]int{1}, t.Players), stake: setup.Antes(rules, q.Ante, q.Currency),
		strategies: list.Map(q.Lineup.At(rules), func(plan strategy.Plan) answer.Strategy { return plan }),
	}
	return newTable(ev, t, on, func(method run.Method) odds {
		if method == run.Exact {
			return exactOdds(solution.Wins, solution.Net)
		}
		o := countedOdds(ev, t)
		o.nets = countedNets(ev, t)
		return o
	}).withLength(ev, solution.MeanRolls)
}

// Answer says who wins.
func (q Threes) Answer(ev *answer.Evidence) *answer.Answer {
	return write(q, ev, game{start: rolledStart, lineup: q.Lineup, quickest: q.quickest})
}

func (q Threes) quickest() run.Method {
	if !setup.Uniform(q.Lineup) && len(q.Lineup) > threesodds.MaxMixed {
		return run.Simulate
	}
	return run.Exact
}
