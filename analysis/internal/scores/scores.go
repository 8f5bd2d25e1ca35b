// Package scores answers how one turn of Threes ends.
package scores

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/cell"
	"dice.example/pipwise.git/analysis/internal/contest"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/exact/threesodds"
	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Scores asks how one turn of Threes ends under each strategy: the first seat's
// first turn, at a table of Against. Only the best response cares who that is.
type Scores struct {
	Tables     []threes.Rules
	Strategies []strategy.Plan
	Against    strategy.Plan
}

func (q Scores) Settings() ([]run.Setting, error) {
	return contest.Compare{Tables: q.Tables, Candidates: q.Strategies, Against: q.Against}.Settings()
}

func (q Scores) seat(w *run.Tools, table int, plan strategy.Plan) ([]threes.Player, error) {
	return contest.Challenge{Rules: q.Tables[table], Field: q.Against}.Seat(w, plan, 0)
}

func (q Scores) Trials(table int) []run.Trial {
	return list.Map(q.Strategies, func(plan strategy.Plan) run.Trial {
		return run.Trial{Unit: 1, Plays: 1, Prepare: func(w *run.Tools) (run.Observer, error) {
			players, err := q.seat(w, table, plan)
			if err != nil {
				return nil, err
			}
			return firstTurns(w.Kernels.Lineup(q.Tables[table], players)), nil
		}}
	})
}

func firstTurns(lineup *kernel.Lineup) run.Observer {
	return func(engine *kernel.Engine, games sim.Range, into run.Tally) error {
		scores := into.Count(setup.Score)
		for batch := range kernel.Batches(games) {
			played, err := engine.FirstTurns(lineup, batch)
			if err != nil {
				return err
			}
			for i := range batch {
				scores.Add(int(played.Score(i)))
			}
		}
		return nil
	}
}

// scoreChances are the exact chances of a turn's or a game's endings.
type scoreChances map[threes.Score]float64

func newScoreChances(chances []threesodds.Chance) scoreChances {
	all := scoreChances{}
	for _, c := range chances {
		all[c.Score] += c.P
	}
	return all
}

// mean returns the mean of the totals, leaving out the endings that have none.
func (c scoreChances) mean() float64 {
	sum, scored := 0.0, 0.0
	for s := range threes.WorstScore + 1 {
		sum, scored = sum+float64(s)*c[s], scored+c[s]
	}
	return sum / scored
}

func (q Scores) Solver(w *run.Tools, table int, method run.Method) (*run.Solver, error) {
	if method == run.Simulate {
		return nil, nil
	}
	return run.Solving(setup.ThreesSeconds(q.Tables[table]), func(func(float64)) (solution []scoreChances, err error) {
		for _, plan := range q.Strategies {
			chances, err := q.solveTurn(w, table, plan)
			if err != nil {
				return nil, err
			}
			solution = append(solution, chances)
		}
		return solution, nil
	}), nil
}

func (q Scores) solveTurn(w *run.Tools, table int, plan strategy.Plan) (scoreChances, error) {
	players, err := q.seat(w, table, plan)
	if err != nil {
		return nil, err
	}
	chances, err := threesodds.FirstTurn(q.Tables[table], players[0])
	return newScoreChances(chances), err
}

// endings lists the ways that a turn can end under the rules.
func endings(rules threes.Rules) (all []threes.Score) {
	for s := threes.InstantWin; s <= threes.Disqualified; s++ {
		impossible := s == threes.NoScore || s == threes.InstantWin && rules.InstantWin == threes.NoInstantWin ||
			s == threes.Forfeit && rules.Sadness == 0 || s == threes.Disqualified && rules.OffTable == 0
		if !impossible {
			all = append(all, s)
		}
	}
	return all
}

// turnScores is how one strategy's turn ends, by one method.
type turnScores struct {
	plan   strategy.Plan
	method run.Method
	chance func(threes.Score) stats.Estimate
	mean   stats.Estimate
	scored bool // some turn ended with a total, so there is a mean
}

func (q Scores) read(ev *answer.Evidence, p answer.Part, i int, method run.Method) turnScores {
	if method == run.Exact {
		c := answer.Solved[[]scoreChances](p)[i]
		return turnScores{q.Strategies[i], method, func(s threes.Score) stats.Estimate { return stats.Exact(c[s]) }, stats.Exact(c.mean()), true}
	}
	d := ev.Distribution(p.Samples[i], setup.Score)
	var totals stats.Histogram
	for s := range int(threes.WorstScore) + 1 {
		totals.AddMany(s, d.Seen.Count(s))
	}
	chance := func(s threes.Score) stats.Estimate { return ev.Watch(d.Chance(int(s), int(s))) }
	return turnScores{q.Strategies[i], method, chance, ev.Looks.Mean(&totals).Within(0, float64(threes.WorstScore)), totals.Total() > 0}
}

func (q Scores) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Threes: how one turn ends"}
	var sections []answer.Section
	var surest [][]turnScores
	for i, p := range ev.Parts {
		var s answer.Section
		s.NumberColumns("Score")
		var all, best []turnScores
		for j, plan := range q.Strategies {
			byMethod := list.Map(p.Methods, func(m run.Method) turnScores { return q.read(ev, p, j, m) })
			s.NumberColumns(p.Headings(plan.Name())...)
			s.Add(answer.Say(finding.Other, "%s", byMethod[len(byMethod)-1].sentence(ev)))
			for _, ending := range endings(q.Tables[i]) {
				ev.CrossCheck(p.Quantity("%s's chance of %v", plan.Name(), ending), list.Map(byMethod, func(t turnScores) stats.Estimate { return t.chance(ending) }))
			}
			all, best = append(all, byMethod...), append(best, byMethod[len(byMethod)-1])
		}
		for _, ending := range endings(q.Tables[i]) {
			s.AddRow(append([]string{ending.String()}, list.Map(all, func(t turnScores) string { return digits.Percent.Full(t.chance(ending)) })...)...)
		}
		s.AddRow(append([]string{"mean"}, list.Map(all, func(t turnScores) string { return words.Either(t.scored, digits.Amount.Full(t.mean), "") })...)...)
		for _, t := range all {
			for _, ending := range endings(q.Tables[i]) {
				a.Rows = append(a.Rows, p.Row(t.method, cell.Text("strategy", t.plan.Name()), cell.Text("score", ending.String()),
					cell.Headline("probability", t.chance(ending)), cell.Estimate("mean_score", t.mean).OnlyIf(t.scored)))
			}
		}
		sections, surest = append(sections, s), append(surest, best)
	}
	a.AddSections(ev, sections)
	a.Note("This is the first seat's first turn, with no score to beat. %s", meanNote)
	if slices.ContainsFunc(q.Strategies, strategy.BestResponse().Equal) {
		a.Note("The best response is to a table of %s.", q.Against.Name())
	}
	a.Note("%s", inTurns(ev.Provenance("per strategy", answer.Margins)))
	setup.WarnOfMishaps(a, q.Tables, q.Strategies...)
	a.Plot("scores", answer.Finding{}, scoresFigure(ev, surest))
	return a
}

const meanNote = "Averages leave out turns without a total: instant wins, forfeits and disqualifications."

func inTurns(provenance string) string {
	return strings.Replace(provenance, "simulated game", "simulated turn", 1)
}

func (t turnScores) sentence(ev *answer.Evidence) string {
	if !t.scored {
		return ev.Quoted(t.plan) + " ended no turn with a total."
	}
	said := []string{fmt.Sprintf("%s scores %s on average, and zero in %s of turns", ev.Quoted(t.plan), digits.Amount.Prose(t.mean), digits.Percent.Prose(t.chance(0)))}
	for _, ending := range []threes.Score{threes.Forfeit, threes.Disqualified} {
		if chance := t.chance(ending); chance.Value > 0 {
			said = append(said, fmt.Sprintf("%s are %s", digits.Percent.Prose(chance), words.Either(ending == threes.Forfeit, "forfeited", "disqualified")))
		}
	}
	return strings.Join(said, "; ") + "."
}
