package length

import (
	"cmp"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/sim/exact/threesodds"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/threes"
)

// Threes asks how long a game of Threes lasts, how often it is tied or won
// instantly, and what the pot and the winning score come to. A table with the
// push or the Sadness Rule is also played without it, on the same dice.
type Threes struct {
	Tables []threes.Rules `json:"tables"`
	Lineup setup.Lineup   `json:"lineup"`
	// Distribution makes the rows give the chance of every length, pot and
	// winning score, rather than sum up each table.
	Distribution   bool       `json:"distribution,omitzero"`
	SecondsPerRoll setup.Pace `json:"seconds_per_roll,omitzero"`
}

// The counters of a game, besides rolls and pot.
const (
	score                     = setup.Score
	rounds        run.Counter = "rounds"
	tiedRounds    run.Counter = "ties"
	untiedRounds  run.Counter = "untied"
	instantRounds run.Counter = "instant" // 1 if so
	notInstant    run.Counter = "not_instant"
	pushAdds      run.Counter = "push_adds"     // the pot, less the pot with roll-offs
	sadnessSaves  run.Counter = "sadness_saves" // the rolls without the rule, less those with it
)

// Traits makes it a run.Question.
func (q Threes) Traits() run.Traits {
	return run.Traits{
		Command: "threes length", Edition: setup.Edition(q.Tables, q.Lineup...),
		Solutions: run.Fitting(func(s threesSolution, _ run.TableRecord) bool { return len(s.Scores) > 0 }),
	}
}

// Check checks the question and describes its tables.
func (q Threes) Check() ([]run.Table, error) {
	tables, err := q.Lineup.Check(q.Tables)
	return tables, cmp.Or(err, q.SecondsPerRoll.Check())
}

// rolledOff returns a table's rules with roll-offs, if there is a push to compare.
func (q Threes) rolledOff(rules threes.Rules) (threes.Rules, bool) {
	const mostMixed = 8 // that every solver can take through roll-offs
	differs := rules.Tie == threes.Push && (setup.Uniform(q.Lineup) || rules.Players <= mostMixed)
	rules.Tie = threes.RollOff
	return rules, differs
}

// withoutSadness returns a table's rules without the Sadness Rule, if it has it.
func withoutSadness(rules threes.Rules) (threes.Rules, bool) {
	differs := rules.Sadness > 0
	rules.Sadness = 0
	return rules, differs
}

// compared holds something for a table, and for the tables that it is set against.
type compared[T any] struct{ asked, rolledOff, noSadness *T }

// seatCompared seats a table and those that it is set against, and makes something of each.
func seatCompared[T any](q Threes, w *run.Run, table int, of func(threes.Table) (*T, error)) (all compared[T], err error) {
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
	all = compared[T]{asked: seat(rules, true), rolledOff: seat(q.rolledOff(rules)), noSadness: seat(withoutSadness(rules))}
	return all, err
}

// Trials plays each game at the table, and at those that it is set against.
func (q Threes) Trials(table int) []run.Trial {
	rules := q.Tables[table]
	_, pushes := q.rolledOff(rules)
	plays := uint64(1 + oneIf(pushes) + oneIf(rules.Sadness > 0))
	return []run.Trial{{Unit: 1, Plays: plays, Prepare: func(w *run.Run) (run.Observer, error) {
		lineups, err := seatCompared(q, w, table, func(t threes.Table) (*kernel.Lineup, error) {
			lineup := w.Kernels.Lineup(t.Rules, t.Players)
			if t.Rules.Tie == rules.Tie { // of the table with roll-offs, only the pot is wanted
				lineup = lineup.CountingRolls()
			}
			return lineup, nil
		})
		return threesObserver{compared: lineups, players: rules.Players}.observe, err
	}}}
}

type threesSolution struct {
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

// Solver works out the table, and those that it is set against.
func (q Threes) Solver(w *run.Run, table int, _ run.Method) (*run.Solver, error) {
	_, err := seatCompared(q, w, table, func(t threes.Table) (*threes.Table, error) {
		return &t, threesodds.Check(t.Rules, t.Players)
	})
	return run.Solving(setup.ThreesSeconds(q.Tables[table]), func(func(float64)) (threesSolution, error) {
		lengths, err := seatCompared(q, w, table, func(t threes.Table) (*threesodds.Lengths, error) {
			l, err := threesodds.Length(w.Ctx, t.Rules, t.Players)
			return &l, err
		})
		if err != nil {
			return threesSolution{}, err
		}
		return newThreesSolution(lengths), nil
	}), err
}

func newThreesSolution(lengths compared[threesodds.Lengths]) threesSolution {
	l := lengths.asked
	s := threesSolution{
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
	if lengths.noSadness != nil {
		s.SadnessSaves = lengths.noSadness.Rolls - l.Rolls
	}
	return s
}

// threesFigures are one table's numbers by one method.
type threesFigures struct {
	rolls, rounds, pot     quantity
	score                  quantity            // of the games won on points
	scores                 answer.Distribution // of all games
	tied, instant          stats.Estimate      // shares of rounds
	instantGames           stats.Estimate
	pushAdds, sadnessSaves stats.Estimate
}

func (f threesFigures) quantities() []quantity { return []quantity{f.rolls, f.rounds, f.pot, f.score} }

func (s threesSolution) figures() threesFigures {
	onPoints, mean := slices.Clone(s.Scores), 0.0
	for points := range onPoints {
		onPoints[points] /= 1 - s.Instant
		mean += float64(points) * onPoints[points]
	}
	return threesFigures{
		rolls: solved(rolls, s.MeanRolls, nil), rounds: solved(rounds, s.MeanRounds, nil),
		pot:   solved(pot, s.MeanPot, s.Pot),
		score: solved(score, mean, onPoints), scores: answer.ExactDistribution(s.Scores),
		tied: stats.Exact(s.MeanTies / s.MeanRounds), instant: stats.Exact(s.Instant / s.MeanRounds),
		instantGames: stats.Exact(s.Instant),
		pushAdds:     stats.Exact(s.PushAdds), sadnessSaves: stats.Exact(s.SadnessSaves),
	}
}

func readThrees(ev *answer.Evidence, t *answer.Table, method run.Method) threesFigures {
	if method == run.Exact {
		return answer.Solved[threesSolution](t).figures()
	}
	games := t.Samples[0]
	of := func(m run.Counter) quantity { return sampled(ev, games, m) }
	ofRounds := func(part, rest run.Counter) stats.Estimate {
		return ev.Watch(ev.Stopping.Share(games.Seen(part), games.Seen(rest), games.Seen(rounds)))
	}
	onPoints := answer.SampledDistribution{Seen: new(stats.Histogram), Evidence: ev}
	for points, n := range games.Seen(score).All() {
		if threes.Score(points) != threes.InstantWin {
			onPoints.Seen.AddMany(points, n)
			onPoints.N += n
		}
	}
	return threesFigures{
		rolls: of(rolls), rounds: of(rounds), pot: of(pot),
		score:  quantity{Distribution: onPoints, counter: score, mean: onPoints.Mean()},
		scores: ev.Distribution(games, score),
		tied:   ofRounds(tiedRounds, untiedRounds), instant: ofRounds(instantRounds, notInstant),
		instantGames: of(instantRounds).Chance(1, 1),
		pushAdds:     of(pushAdds).mean, sadnessSaves: of(sadnessSaves).mean,
	}
}
