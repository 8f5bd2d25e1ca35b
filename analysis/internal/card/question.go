package card

import (
	"fmt"
	"math"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/contest"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/exact/threesodds"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
	"dice.example/pipwise.git/strategy/keeprule"
)

// Question is analysis.Card.
type Question struct {
	Tables   []threes.Rules
	Strategy strategy.Plan
	Against  strategy.Plan
}

// Edition is that of the best response.
func (q Question) Edition() run.Edition { return setup.Edition(q.Tables, strategy.BestResponse()) }

// Settings checks the question and describes its table.
func (q Question) Settings() ([]run.Setting, error) {
	if len(q.Tables) > 1 {
		return nil, option.Errorf("a card is for one table, not %d: give one number to {players}, and leave out {vary}", len(q.Tables))
	}
	if err := setup.CheckField(q.Against); err != nil {
		return nil, err
	}
	return setup.Threes(q.Tables)
}

type solution struct {
	Tips         Card    `json:"tips"`
	Exact        bool    `json:"exact"`
	CardWins     float64 `json:"card_win_rate"`
	StrategyWins float64 `json:"strategy_win_rate"`
}

// Solver fits the card, and scores it.
func (q Question) Solver(w *run.Tools, table int, _ run.Method) (*run.Solver, error) {
	rules := q.Tables[table]
	if err := threes.Options.Only("a cheat sheet", rules, "rules", "instant-win", "tie", "reroll", "off-table", "sadness", "stakes"); err != nil {
		return nil, err
	}
	seated, err := contest.Challenge{Rules: rules, Field: q.Against}.Seat(w, q.Strategy, 0)
	if err != nil {
		return nil, err
	}
	book, fixed := seated[0].(*playbook.Book)
	if !fixed {
		return nil, fmt.Errorf("%s has no fixed keep for a roll, so it has no card", q.Strategy.Name())
	}
	return run.Solving(setup.ThreesSeconds(rules), func(progress func(float64)) (s solution, err error) {
		if s.Tips, err = fit(w.Ctx, rules, book, seated[1]); err != nil {
			return s, err
		}
		progress(0.5)
		if s.Exact, err = s.Tips.matches(w.Ctx, rules, book); err != nil {
			return s, err
		}
		field := threesodds.NewField(rules, seated[1])
		own, err := field.Against(w.Ctx, book)
		if err != nil {
			return s, err
		}
		printed, err := field.Against(w.Ctx, s.Tips.player(rules))
		s.StrategyWins, s.CardWins = contest.Average(own.Wins), contest.Average(printed.Wins)
		return s, err
	}), nil
}

// Answer prints the card, with what it costs.
func (q Question) Answer(ev *answer.Evidence) *answer.Answer {
	p := ev.Parts[0]
	solved := answer.Solved[solution](p)
	printed, cost := solved.Tips.print(q.Tables[0]), q.cost(ev, solved)
	a := &answer.Answer{Title: "Threes: a cheat sheet for " + ev.Quoted(q.Strategy), Findings: []answer.Finding{cost}}
	var s answer.Section
	var alt []string
	s.Add(answer.Say(finding.BestKeep, keeprule.HowToRead))
	s.TextColumns("When", "What to do")
	for _, section := range printed.Sections {
		alt = append(alt, section.Heading+":")
		for i, tip := range list.Map(section.Tips, plainText) {
			alt = append(alt, tip)
			s.AddRow(words.Either(i == 0, section.Heading, ""), tip)
			a.Rows = append(a.Rows, p.Row(run.Exact, cell.Text("strategy", q.Strategy.Name()), cell.Text("against", q.Against.Name()),
				cell.Text("section", section.Heading), cell.Text("tip", tip), cell.Headline("win_rate", stats.Exact(solved.CardWins)),
				cell.Number("strategy_win_rate", solved.StrategyWins), cell.Number("cost", solved.StrategyWins-solved.CardWins)))
		}
	}
	a.Sections = []answer.Section{s}
	a.Note("Exact figures, averaged over the seats.")
	title := answer.Say(finding.BestKeep, "How to play Threes")
	if ev.Highlights(q.Strategy.Name(), ev.Label(q.Strategy)) {
		title.Text += ": " + ev.Quoted(q.Strategy)
	}
	a.Plot("card", title, figure.Figure{
		Subtitle: strings.TrimSuffix(keeprule.HowToRead, "."), Alt: strings.Join(alt, " "), Plot: printed,
		Notes: append([]string{cost.Text}, ev.Footer("", "")...),
	})
	return a
}

func (q Question) cost(ev *answer.Evidence, s solution) answer.Finding {
	const least = 1e-8 // that can be written
	name, gap := ev.Quoted(q.Strategy), s.StrategyWins-s.CardWins
	wins := fmt.Sprintf("Played as printed, this card wins %s of games against %s", digits.ExactRate(s.CardWins), ev.Opponents(q.Tables[0].Players, q.Against))
	switch {
	case s.Exact:
		return answer.Say(finding.CardCost, "%s. It is exact: it makes the same keep as %s on every roll.", wins, name)
	case math.Abs(gap) < least:
		return answer.Say(finding.CardCost, "%s, all but the same as %s in full.", wins, name)
	default:
		return answer.Say(finding.CardCost, "%s. That is %s %s wins in 100 than %s in full.",
			wins, digits.Points.Unsigned().Rough(stats.Exact(math.Abs(gap))), words.Either(gap > 0, "fewer", "more"), name)
	}
}
