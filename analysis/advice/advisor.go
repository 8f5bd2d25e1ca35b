package advice

import (
	"fmt"
	"slices"
	"sync"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// MaxAdvisorPlayers keeps a page small: the situations grow with the square of the table.
const MaxAdvisorPlayers = 8

// opening is the roll that stands for them all where a reader cannot enter one.
const opening = "3 1 1 4 6"

// Advisor is Advise for every roll and situation at once. Its chart as a web page
// lets a reader enter their own. Its other forms show one opening roll.
type Advisor struct {
	Tables  []threes.Rules `json:"tables"`
	Against strategy.Plan  `json:"against"`
}

func (q Advisor) example() Advise {
	roll, _ := threes.ParseRoll(opening)
	return Advise{Tables: q.Tables, Roll: roll, Against: q.Against}
}

// Traits makes it a run.Question.
func (q Advisor) Traits() run.Traits {
	return run.Traits{
		Command: "threes advisor", Edition: setup.Edition(q.Tables, strategy.BestResponse()),
		Solutions: run.Fitting(func(s solution, t run.TableRecord) bool { return q.example().fits(s.Opening, t.Index) }),
	}
}

// Check checks the question and describes its tables.
func (q Advisor) Check() ([]run.Table, error) {
	if slices.ContainsFunc(q.Tables, func(r threes.Rules) bool { return r.Players > MaxAdvisorPlayers }) {
		return nil, option.Errorf("{players}: an advisor for every roll takes tables of up to %d; for a larger one, give the dice", MaxAdvisorPlayers)
	}
	return q.example().Check()
}

// A solution is one table's. It is saved with a result.
type solution struct {
	Opening []Option `json:"opening"`
	Payoffs []payoff `json:"payoffs"`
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
	first := p.ToBeat == threes.NoScore && noScoreYet(rules, p.After).First()
	whole := threesturn.Payoff{Instant: p.Instant, Unscored: p.Unscored, First: first}
	for score := copy(whole.Total[:], p.ByScore); score > 0 && score < len(whole.Total); score++ {
		whole.Total[score] = whole.Total[score-1]
	}
	return whole
}

// Solver finds the payoff of every standing at one table. The keeps follow from those.
func (q Advisor) Solver(w *run.Run, table int, _ run.Method) (*run.Solver, error) {
	rules := q.Tables[table]
	best, err := adviser(w, rules, q.Against)
	return run.Solving(setup.ThreesSeconds(rules), func(func(float64)) (s solution, err error) {
		for _, standing := range Standings(rules) {
			if standing.ToBeat == threes.NoScore && standing != noScoreYet(rules, standing.After) {
				continue // a roll-off, which the reader finds at the table of its size
			}
			p, err := best.Payoff(standing)
			if err != nil {
				return s, err
			}
			s.Payoffs = append(s.Payoffs, newPayoff(standing, p))
		}
		first := threes.Standing{ToBeat: threes.NoScore, After: rules.Players - 1}
		s.Opening, err = Options(rules, best, rules.Turn(first, q.example().Roll, 0, false))
		return s, err
	}), err
}

// Answer is the advice for the opening roll, with a chart that a page can replace.
func (q Advisor) Answer(ev *answer.Evidence) *answer.Answer {
	solutions := list.Map(ev.Tables, answer.Solved[solution])
	a := q.example().answerWith(ev, list.Map(solutions, func(s solution) []Option { return s.Opening }))
	a.Title = "Threes: what to keep from any roll, such as " + opening
	note := fmt.Sprintf("Everyone else plays %s, and you play your best from here on. %s", ev.Quoted(q.Against),
		ev.ExactFooter())
	if ev.Outdated {
		note += " " + answer.OutdatedWarning
	}
	lookup := func() figure.Advisor {
		advisor := figure.Advisor{Opening: figure.Opening{Table: ev.Focus().Caption(), After: ev.Focus().Players - 1}, Note: note}
		b := &builder{Advisor: &advisor, outdated: ev.Outdated, outlooks: map[string]int{}}
		for _, t := range ev.Tables {
			b.addTable(t.Caption(), q.Tables[t.Index], solutions[t.Index].Payoffs)
		}
		return advisor
	}
	still := a.Plots[0].Draw
	a.Plots[0].Draw = func() (answer.Finding, figure.Figure) {
		title, f := still()
		f.Advisor = sync.OnceValue(lookup)
		return title, f
	}
	return a
}
