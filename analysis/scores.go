package analysis

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/exact/threesodds"
	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Scores asks how one turn of Threes ends under each strategy: the first seat's
// first turn, at a table of Against. Only the best response cares who that is.
type Scores struct {
	Tables     []threes.Rules  `json:"tables"`
	Strategies []strategy.Plan `json:"strategies"`
	Against    strategy.Plan   `json:"against"`
}

func init() { register[Scores]() }

const score measure = "score" // a threes.Score

func (Scores) command() string { return "threes scores" }

func (q Scores) settings() ([]setting, error) {
	return Compare{q.Tables, q.Strategies, q.Against}.settings()
}

func (q Scores) seat(w *workshop, table int, plan strategy.Plan) ([]threes.Player, error) {
	return challenge{rules: q.Tables[table], field: q.Against}.seat(w, plan, 0)
}

func (q Scores) trials(table int) []trial {
	return each(q.Strategies, func(plan strategy.Plan) trial {
		return trial{unit: 1, plays: 1, prepare: func(w *workshop) (observer, error) {
			players, err := q.seat(w, table, plan)
			if err != nil {
				return nil, err
			}
			return firstTurns(w.kernels.Lineup(q.Tables[table], players)), nil
		}}
	})
}

func firstTurns(lineup *kernel.Lineup) observer {
	return func(engine *kernel.Engine, games sim.Range, into tally) error {
		scores := into.count(score)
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

func (q Scores) solver(w *workshop, table int, method Method) (*solver, error) {
	if method == Simulate {
		return nil, nil
	}
	return solving(threesSeconds(q.Tables[table]), func(func(float64)) (solution []scoreChances, err error) {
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

func (q Scores) solveTurn(w *workshop, table int, plan strategy.Plan) (scoreChances, error) {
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
	method Method
	chance func(threes.Score) stats.Estimate
	mean   stats.Estimate
	scored bool // some turn ended with a total, so there is a mean
}

func (q Scores) read(ev *evidence, p part, i int, method Method) turnScores {
	if method == Exact {
		c := solved[[]scoreChances](p)[i]
		return turnScores{q.Strategies[i], method, func(s threes.Score) stats.Estimate { return stats.Exact(c[s]) }, stats.Exact(c.mean()), true}
	}
	d := ev.distribution(p.samples[i], score)
	var totals stats.Histogram
	for s := range int(threes.WorstScore) + 1 {
		totals.AddMany(s, d.seen.Count(s))
	}
	chance := func(s threes.Score) stats.Estimate { return ev.watch(d.chance(int(s), int(s))) }
	return turnScores{q.Strategies[i], method, chance, ev.looks.Mean(&totals).Within(0, float64(threes.WorstScore)), totals.Total() > 0}
}

func (q Scores) answer(ev *evidence) *Answer {
	a := &Answer{Title: "Threes: how one turn ends"}
	var sections []Section
	var surest [][]turnScores
	for i, p := range ev.parts {
		var s Section
		s.numberColumns("Score")
		var all, best []turnScores
		for j, plan := range q.Strategies {
			byMethod := each(p.methods, func(m Method) turnScores { return q.read(ev, p, j, m) })
			s.numberColumns(p.headings(plan.Name())...)
			s.find("%s", byMethod[len(byMethod)-1].sentence(ev))
			for _, ending := range endings(q.Tables[i]) {
				ev.crossCheck(p, fmt.Sprintf("%s's chance of %v", plan.Name(), ending), each(byMethod, func(t turnScores) stats.Estimate { return t.chance(ending) }))
			}
			all, best = append(all, byMethod...), append(best, byMethod[len(byMethod)-1])
		}
		for _, ending := range endings(q.Tables[i]) {
			s.addRow(append([]string{ending.String()}, each(all, func(t turnScores) string { return digits.Percent.Full(t.chance(ending)) })...)...)
		}
		s.addRow(append([]string{"mean"}, each(all, func(t turnScores) string { return either(t.scored, digits.Amount.Full(t.mean), "") })...)...)
		for _, t := range all {
			for _, ending := range endings(q.Tables[i]) {
				a.Rows = append(a.Rows, p.row(t.method, text("strategy", t.plan.Name()), text("score", ending.String()),
					headline("probability", t.chance(ending)), estimate("mean_score", t.mean).onlyIf(t.scored)))
			}
		}
		sections, surest = append(sections, s), append(surest, best)
	}
	a.addSections(ev, sections)
	a.note("This is the first seat's first turn, with no score to beat. %s", meanNote)
	if slices.ContainsFunc(q.Strategies, strategy.BestResponse().Equal) {
		a.note("The best response is to a table of %s.", q.Against.Name())
	}
	a.note("%s", inTurns(ev.provenance("per strategy", margins)))
	a.warnOfMishaps(q.Tables, q.Strategies...)
	a.plot("scores", scoresFigure(ev, surest))
	return a
}

const meanNote = "Averages leave out turns without a total: instant wins, forfeits and disqualifications."

func inTurns(provenance string) string {
	return strings.Replace(provenance, "simulated game", "simulated turn", 1)
}

func (t turnScores) sentence(ev *evidence) string {
	if !t.scored {
		return ev.quoted(t.plan) + " ended no turn with a total."
	}
	said := []string{fmt.Sprintf("%s scores %s on average, and zero in %s of turns", ev.quoted(t.plan), digits.Amount.Prose(t.mean), digits.Percent.Prose(t.chance(0)))}
	for _, ending := range []threes.Score{threes.Forfeit, threes.Disqualified} {
		if chance := t.chance(ending); chance.Value > 0 {
			said = append(said, fmt.Sprintf("%s are %s", digits.Percent.Prose(chance), either(ending == threes.Forfeit, "forfeited", "disqualified")))
		}
	}
	return strings.Join(said, "; ") + "."
}
