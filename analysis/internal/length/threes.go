package length

import (
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/internal/exact/threesodds"
	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/threes"
)

// Threes asks how long a game of Threes lasts, how often it is tied or won
// instantly, and what the pot and the winning score come to. A table with the
// push or the Sadness Rule is also played without it, on the same dice.
type Threes struct {
	Tables       []threes.Rules
	Lineup       setup.Lineup
	Distribution bool
}

// The measures of a game, besides rolls, pot and score.
const (
	gameRounds    run.Measure = "rounds"
	tiedRounds    run.Measure = "ties"
	untiedRounds  run.Measure = "untied"
	instantRounds run.Measure = "instant" // 1 if so
	steadyRounds  run.Measure = "not_instant"
	pushAdds      run.Measure = "push_adds"     // the pot, less the pot with roll-offs
	sadnessSaves  run.Measure = "sadness_saves" // the rolls without the rule, less those with it
)

func (q Threes) Settings() ([]run.Setting, error) { return q.Lineup.Settings(q.Tables) }

// rolledOff returns a table's rules with roll-offs, if there is a push to compare.
func (q Threes) rolledOff(rules threes.Rules) (threes.Rules, bool) {
	const mostMixed = 8 // that every solver can take through roll-offs
	compared := rules.Tie == threes.Push && (setup.Uniform(q.Lineup) || rules.Players <= mostMixed)
	rules.Tie = threes.RollOff
	return rules, compared
}

// withoutSadness returns a table's rules without the Sadness Rule, if it has it.
func withoutSadness(rules threes.Rules) (threes.Rules, bool) {
	compared := rules.Sadness > 0
	rules.Sadness = 0
	return rules, compared
}

// lengthTwins holds something for a table, and for the tables that it is set against.
type lengthTwins[T any] struct{ asked, rolledOff, cheerful *T }

// twinsOf seats a table and its twins, and makes something of each.
func twinsOf[T any](q Threes, w *run.Tools, table int, of func(threes.Table) (*T, error)) (twins lengthTwins[T], err error) {
	seat := func(rules threes.Rules, wanted bool) (made *T) {
		if !wanted || err != nil {
			return nil
		}
		seated := threes.Table{Rules: rules}
		if seated.Players, err = w.Coach.Seat(rules, q.Lineup.At(rules)); err == nil {
			made, err = of(seated)
		}
		return made
	}
	rules := q.Tables[table]
	twins = lengthTwins[T]{seat(rules, true), seat(q.rolledOff(rules)), seat(withoutSadness(rules))}
	return twins, err
}

func (q Threes) Trials(table int) []run.Trial {
	rules := q.Tables[table]
	_, pushes := q.rolledOff(rules)
	plays := 1 + words.Either[uint64](pushes, 1, 0) + words.Either[uint64](rules.Sadness > 0, 1, 0)
	return []run.Trial{{Unit: 1, Plays: plays, Prepare: func(w *run.Tools) (run.Observer, error) {
		lineups, err := twinsOf(q, w, table, func(t threes.Table) (*kernel.Lineup, error) {
			lineup := w.Kernels.Lineup(t.Rules, t.Players)
			return words.Either(t.Rules.Tie == rules.Tie, lineup.CountingRolls(), lineup), nil
		})
		return lengthObserver{lineups, rules.Players}.observe, err
	}}}
}

type lengthObserver struct {
	lengthTwins[kernel.Lineup]
	players int
}

func (o lengthObserver) observe(engine *kernel.Engine, games sim.Range, into run.Tally) error {
	room := min(games.Len(), kernel.Batch)
	rolled, tieAntes := make([]int, room), make([]int, room)
	for batch := range kernel.Batches(games) {
		played, err := engine.Threes(o.asked, batch)
		if err != nil {
			return err
		}
		o.count(played, into)
		copy(rolled, played.Rolls)
		clear(tieAntes)
		o.addTieAntes(tieAntes, played, 1)
		if o.rolledOff != nil {
			if played, err = engine.Threes(o.rolledOff, batch); err != nil {
				return err
			}
			o.addTieAntes(tieAntes, played, -1)
			adds := into.Count(pushAdds)
			for _, antes := range tieAntes[:len(batch)] {
				adds.Add(antes)
			}
		}
		if o.cheerful != nil {
			if played, err = engine.Threes(o.cheerful, batch); err != nil {
				return err
			}
			saves := into.Count(sadnessSaves)
			for game, n := range played.Rolls {
				saves.Add(n - rolled[game])
			}
		}
	}
	return nil
}

func (o lengthObserver) addTieAntes(byGame []int, played *kernel.ThreesGames, times int) {
	for _, game := range played.Overtime {
		byGame[game.Game] += times * (game.Pot - o.players)
	}
}

// count tallies a batch. Games of one round differ only in rolls and score.
func (o lengthObserver) count(played *kernel.ThreesGames, into run.Tally) {
	rolled, scores, instant := into.Count(rolls), into.Count(setup.Score), uint64(0)
	for game, n := range played.Rolls {
		rolled.Add(n)
		scores.Add(int(played.Score(game)))
		instant += words.Either[uint64](played.Score(game) == threes.InstantWin, 1, 0)
	}
	rounds, ties, untied, pots := into.Count(gameRounds), into.Count(tiedRounds), into.Count(untiedRounds), into.Count(pot)
	instants, steady := into.Count(instantRounds), into.Count(steadyRounds)
	add := func(game kernel.Overtime, instant int, n uint64) {
		rounds.AddMany(game.Rounds, n)
		ties.AddMany(game.Ties, n)
		untied.AddMany(game.Rounds-game.Ties, n)
		pots.AddMany(game.Pot, n)
		instants.AddMany(instant, n)
		steady.AddMany(game.Rounds-instant, n)
	}
	for _, game := range played.Overtime {
		atOnce := words.Either(played.Score(game.Game) == threes.InstantWin, 1, 0)
		add(game, atOnce, 1)
		instant -= uint64(atOnce)
	}
	short := kernel.Overtime{Rounds: 1, Pot: o.players}
	add(short, 1, instant)
	add(short, 0, uint64(len(played.Winners)-len(played.Overtime))-instant)
}

type threesLengthSolution struct {
	MeanRolls    float64   `json:"mean_rolls"`
	MeanRounds   float64   `json:"mean_rounds"`
	MeanTies     float64   `json:"mean_ties"`
	MeanPot      float64   `json:"mean_pot"`
	Instant      float64   `json:"instant"`
	Pot          []float64 `json:"pot"`    // empty if it has no end in sight
	Scores       []float64 `json:"scores"` // without the instant wins
	PushAdds     float64   `json:"push_adds,omitzero"`
	SadnessSaves float64   `json:"sadness_saves,omitzero"`
}

func (q Threes) Solver(w *run.Tools, table int, method run.Method) (*run.Solver, error) {
	if method == run.Simulate {
		return nil, nil
	}
	_, err := twinsOf(q, w, table, func(t threes.Table) (*threes.Table, error) { return &t, threesodds.Check(t.Rules, t.Players) })
	return run.Solving(setup.ThreesSeconds(q.Tables[table]), func(func(float64)) (threesLengthSolution, error) {
		lengths, err := twinsOf(q, w, table, func(t threes.Table) (*threesodds.Lengths, error) {
			l, err := threesodds.Length(w.Ctx, t.Rules, t.Players)
			return &l, err
		})
		if err != nil {
			return threesLengthSolution{}, err
		}
		return newThreesLengthSolution(lengths), nil
	}), err
}

func newThreesLengthSolution(lengths lengthTwins[threesodds.Lengths]) threesLengthSolution {
	l := lengths.asked
	s := threesLengthSolution{
		MeanRolls: l.Rolls, MeanRounds: l.Rounds, MeanTies: l.Ties, MeanPot: l.Pot, Instant: l.Instant,
		Pot: l.Pots, Scores: make([]float64, threes.WorstScore+1),
	}
	for _, c := range l.Scores {
		if c.Score != threes.InstantWin {
			s.Scores[c.Score] = c.P
		}
	}
	if lengths.rolledOff != nil {
		s.PushAdds = l.Pot - lengths.rolledOff.Pot
	}
	if lengths.cheerful != nil {
		s.SadnessSaves = lengths.cheerful.Rolls - l.Rolls
	}
	return s
}
