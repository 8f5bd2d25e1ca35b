// Package advisor gives the advice of package advise for every roll and
// situation at once, for a page that readers tap their own dice into.
package advisor

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/advice"
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// MaxPlayers keeps a page small: the situations grow with the square of the table.
const MaxPlayers = 8

// opening is the roll that stands for them all where a reader cannot enter one.
const opening = "3 1 1 4 6"

// Question is analysis.Advisor.
type Question struct {
	Tables  []threes.Rules
	Against strategy.Plan
}

func (q Question) example() advice.Question {
	roll, _ := threes.ParseRoll(opening)
	return advice.Question{Tables: q.Tables, Roll: roll, Against: q.Against}
}

// Edition is that of the best response.
func (q Question) Edition() run.Edition { return setup.Edition(q.Tables, strategy.BestResponse()) }

// Settings checks the question and describes its tables.
func (q Question) Settings() ([]run.Setting, error) {
	if slices.ContainsFunc(q.Tables, func(r threes.Rules) bool { return r.Players > MaxPlayers }) {
		return nil, option.Errorf("{players}: an advisor for every roll takes tables of up to %d; for a larger one, give the dice", MaxPlayers)
	}
	return q.example().Settings()
}

// A solution is one table's. It is saved with a result.
type solution struct {
	Opening []advice.Option `json:"opening"`
	Payoffs []payoff        `json:"payoffs"`
}

// A payoff is the chance of winning the game with each way to end a turn, as the round stands.
type payoff struct {
	ToBeat   threes.Score `json:"to_beat"`
	Tied     int          `json:"tied"`
	After    int          `json:"after"`
	Instant  float64      `json:"instant"`
	ByScore  []float64    `json:"by_score"`          // the last holds for all higher scores
	Unscored float64      `json:"unscored,omitzero"` // for a forfeit or a disqualification
}

func newPayoff(s threes.Standing, p threesturn.Payoff) payoff {
	byScore := p.Total[:]
	for n := len(byScore); n > 1 && byScore[n-1] == byScore[n-2]; n-- {
		byScore = byScore[:n-1]
	}
	return payoff{s.ToBeat, s.Tied, s.After, p.Instant, byScore, p.Unscored}
}

func (p payoff) whole(rules threes.Rules) threesturn.Payoff {
	first := p.ToBeat == threes.NoScore && advice.NoScoreYet(rules, p.After).First()
	whole := threesturn.Payoff{Instant: p.Instant, Unscored: p.Unscored, First: first}
	for score := copy(whole.Total[:], p.ByScore); score > 0 && score < len(whole.Total); score++ {
		whole.Total[score] = whole.Total[score-1]
	}
	return whole
}

// Solver finds the payoff of every standing at one table. The keeps follow from those.
func (q Question) Solver(w *run.Tools, table int, _ run.Method) (*run.Solver, error) {
	rules := q.Tables[table]
	best, err := advice.Adviser(w, rules, q.Against)
	return run.Solving(setup.ThreesSeconds(rules), func(func(float64)) (s solution, err error) {
		for _, standing := range advice.Standings(rules) {
			if standing.ToBeat == threes.NoScore && standing != advice.NoScoreYet(rules, standing.After) {
				continue // a roll-off, which the reader finds at the table of its size
			}
			p, err := best.Payoff(standing)
			if err != nil {
				return s, err
			}
			s.Payoffs = append(s.Payoffs, newPayoff(standing, p))
		}
		first := threes.Standing{ToBeat: threes.NoScore, After: rules.Players - 1}
		s.Opening, err = advice.Options(rules, best, rules.Turn(first, q.example().Roll, 0, false))
		return s, err
	}), err
}

// Answer is the advice for the opening roll, with a chart that a page can replace.
func (q Question) Answer(ev *answer.Evidence) *answer.Answer {
	var payoffs [][]payoff
	var openings [][]advice.Option
	for _, p := range ev.Parts {
		s := answer.Solved[solution](p)
		payoffs, openings = append(payoffs, s.Payoffs), append(openings, s.Opening)
	}
	a := q.example().AnswerWith(ev, openings)
	a.Title = "Threes: what to keep from any roll, such as " + opening
	note := fmt.Sprintf("%s Everyone else plays %s, and you play your best from here on. Exact figures.",
		answer.SharedRules(ev.Settings()), ev.Quoted(q.Against))
	if ev.Outdated {
		note += " " + answer.OutdatedWarning
	}
	a.Plots[0].Figure.Lead = "What to keep depends on the roll, the score to beat and the players still to roll. The chart starts from a first roll of " + opening + "."
	a.Plots[0].Figure.Advisor = func() figure.Advisor {
		advisor := figure.Advisor{Opening: strings.ReplaceAll(opening, " ", ""), Note: note}
		b := &builder{Advisor: &advisor, outdated: ev.Outdated, outlooks: map[string]int{}}
		for _, p := range ev.Parts {
			b.addTable(ev.Caption(p), q.Tables[p.Index], payoffs[p.Index])
		}
		return advisor
	}
	return a
}
