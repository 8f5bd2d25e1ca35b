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
	Tables     []threes.Rules
	Lineup     setup.Lineup
	ByChair    bool
	Ante       setup.Ante
	WithLength bool
}

// HasLeader lets a run stop once the best seat is known.
func (Threes) HasLeader() {}

// Edition is that of the lineup.
func (q Threes) Edition() run.Edition { return setup.Edition(q.Tables, q.Lineup...) }

// Settings checks the question.
func (q Threes) Settings() ([]run.Setting, error) {
	settings, err := q.Lineup.Settings(q.Tables)
	return settings, cmp.Or(err, q.Ante.CheckThrees(q.Tables))
}

// Trials counts the winners and nets, and the rolls if they are wanted.
func (q Threes) Trials(table int) []run.Trial {
	rules := q.Tables[table]
	trial := func(observer func([]*kernel.Lineup) run.Observer) run.Trial {
		return run.Trial{Unit: 1, Plays: 1, Prepare: func(tools *run.Tools) (run.Observer, error) {
			orders, err := q.Lineup.Orders(tools, rules, q.ByChair)
			return observer(list.Map(orders, func(players []threes.Player) *kernel.Lineup { return tools.Kernels.Lineup(rules, players) })), err
		}}
	}
	trials := []run.Trial{trial(func(lineups []*kernel.Lineup) run.Observer { return seatsObserver{rules, lineups}.observe })}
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
	setup.ThreesOdds
	MeanRolls float64 `json:"mean_rolls,omitzero"`
}

// Solver solves a table once for each chair whose starting makes a difference.
func (q Threes) Solver(tools *run.Tools, table int, _ run.Method) (*run.Solver, error) {
	rules := q.Tables[table]
	orders, err := q.Lineup.Orders(tools, rules, q.ByChair && !setup.Uniform(q.Lineup))
	if err != nil {
		return nil, err
	}
	if err := threesodds.Check(rules, orders[0]); err != nil {
		return nil, err
	}
	return run.Solving(setup.ThreesSeconds(rules), func(progress func(float64)) (s threesSolution, err error) {
		var wins, nets [][]float64
		for first, players := range orders {
			odds, err := threesodds.Game(tools.Ctx, rules, players)
			if err != nil {
				return s, err
			}
			wins, nets = append(wins, odds.Wins), append(nets, odds.Net)
			if q.WithLength {
				lengths, err := threesodds.Length(tools.Ctx, rules, players)
				if err != nil {
					return s, err
				}
				s.MeanRolls += lengths.Rolls / float64(len(orders))
			}
			progress(float64(first+1) / float64(len(orders)))
		}
		if s.Wins, s.Net = wins[0], nets[0]; q.ByChair {
			s.Wins, s.Net = overChairs(wins), overChairs(nets)
		}
		return s, nil
	}), nil
}

// Seating reads one table's numbers.
func (q Threes) Seating(ev *answer.Evidence, table int) Seating {
	p, rules := ev.Parts[table], q.Tables[table]
	solution := answer.Solved[threesSolution](p)
	t := terms{
		byChair: q.ByChair, stakes: slices.Repeat([]int{1}, p.Players), ante: q.Ante.At(rules),
		habits: list.Map(q.Lineup.At(rules), func(plan strategy.Plan) habit { return habit{plan.Name(), ev.Label(plan)} }),
	}
	return newSeating(ev, p, t, func(method run.Method) odds {
		if method == run.Exact {
			return exactOdds(solution.Wins, solution.Net)
		}
		o := countedOdds(ev, p.Samples[0], p.Players)
		o.nets = countedNets(ev, p.Samples[0], p.Players)
		return o
	}).withLength(solution.MeanRolls)
}

// Answer writes the answer.
func (q Threes) Answer(ev *answer.Evidence) *answer.Answer {
	g := game{stake: "ante", start: rolledStart, keeps: true, quickest: q.quickest}
	if setup.Uniform(q.Lineup) || len(ev.Parts) > 1 || len(q.Lineup) > answer.MostRows {
		g.about = q.Lineup.Describe(ev)
	}
	a := write(q, ev, g)
	a.Note("%s", q.Lineup.Describe(ev))
	return a
}

func (q Threes) quickest() run.Method {
	if !setup.Uniform(q.Lineup) && len(q.Lineup) > threesodds.MaxMixed {
		return run.Simulate
	}
	return run.Exact
}
