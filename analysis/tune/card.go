package tune

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/contest"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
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

// Card asks for a cheat sheet of Strategy, and for what playing it as printed
// costs at a table of Against, averaged over the seats.
type Card struct {
	Tables   []threes.Rules `json:"tables"` // exactly one
	Strategy strategy.Plan  `json:"strategy"`
	Against  strategy.Plan  `json:"against"`
}

// Traits makes it a run.Question.
func (q Card) Traits() run.Traits {
	return run.Traits{
		Command: "threes card", Edition: setup.Edition(q.Tables, strategy.BestResponse()),
		Solutions: run.Fitting(func(s cardSolution, _ run.TableRecord) bool { return (s.Rule == nil) != (s.Tips == nil) }),
	}
}

// Check checks the question and describes its table.
func (q Card) Check() ([]run.Table, error) {
	if len(q.Tables) > 1 {
		return nil, option.Errorf("a card is for one table, not %d: give one number to {players}",
			len(q.Tables))
	}
	if err := setup.CheckField(q.Against); err != nil {
		return nil, err
	}
	return setup.Threes(q.Tables)
}

type cardSolution struct {
	Rule         *keeprule.Rule `json:"rule,omitempty"`
	Exact        bool           `json:"exact"`
	CardWins     float64        `json:"card_win_rate"`
	StrategyWins float64        `json:"strategy_win_rate"`

	// Earlier releases saved Tips in a language of their own. Their words are in the rows.
	Tips   json.RawMessage `json:"tips,omitempty"`
	stored []cardLine
}

// A cardLine is one line of a card, under its heading.
type cardLine struct{ Section, Tip string }

// Lacks has a run make a card of an earlier release afresh.
func (Card) Lacks(_ int, s run.Solution) bool { return s.(cardSolution).Rule == nil }

// Migrate gives such a card the lines that were saved with it.
func (Card) Migrate(solution run.Solution, rows json.RawMessage) (run.Solution, error) {
	s := solution.(cardSolution)
	if s.Rule == nil && (json.Unmarshal(rows, &s.stored) != nil || len(s.stored) == 0) {
		return nil, errors.New("its rows, which hold the card's lines, are missing")
	}
	return s, nil
}

// Solver fits the card, and scores it.
func (q Card) Solver(w *run.Run, table int, _ run.Method) (*run.Solver, error) {
	rules := q.Tables[table]
	seated, err := contest.Challenge{Rules: rules, Field: q.Against}.Seat(w, q.Strategy, 0)
	if err := cmp.Or(rules.CheckSolvable("a cheat sheet"), err); err != nil {
		return nil, err
	}
	book, fixed := seated[0].(*playbook.Book)
	if !fixed {
		return nil, fmt.Errorf("%s has no fixed keep for a roll, so it has no card", q.Strategy.Name())
	}
	return run.Solving(setup.ThreesSeconds(rules), func(progress func(float64)) (s cardSolution, err error) {
		all, err := decisions(w.Ctx, rules, book, seated[1])
		if err != nil {
			return s, err
		}
		rule, err := fit(w, rules, all, progress)
		if err != nil {
			return s, err
		}
		field := threesodds.NewField(rules, seated[1])
		own, ownErr := field.Against(w.Ctx, book)
		printed, printedErr := field.Against(w.Ctx, rule.Book(rules))
		s = cardSolution{Rule: &rule, StrategyWins: contest.Average(own.Wins), CardWins: contest.Average(printed.Wins)}
		s.Exact, err = matches(w.Ctx, rule, rules, book)
		return s, cmp.Or(ownErr, printedErr, err)
	}), nil
}

// lines are all that a player needs, with the dice as keeprule draws them.
func (s cardSolution) lines() []cardLine {
	if s.Rule == nil {
		return s.stored
	}
	lines := []cardLine{{"A turn", keeprule.HowATurnGoes}}
	heading := words.Either(s.Rule.Length() > 1, "Follow the first line that fits", "On every roll")
	for _, line := range s.Rule.Lines() {
		lines = append(lines, cardLine{heading, line})
	}
	return lines
}

// Answer prints the card, with what it costs.
func (q Card) Answer(ev *answer.Evidence) *answer.Answer {
	t, subject := ev.Tables[0], ev.Strategy(q.Strategy)
	s := answer.Solved[cardSolution](t)
	a := &answer.Answer{Title: "Threes: a cheat sheet for " + subject.Who}
	a.Add(q.cost(ev, subject, s))
	a.Assume("Win rates are averaged over the seats.")
	var sheet figure.Card
	var section answer.Section
	var alt []string
	section.Text("When")
	section.Text("What to do")
	for _, line := range s.lines() {
		heading, text := "", keeprule.InDigits(line.Tip)
		if len(sheet.Sections) == 0 || list.Last(sheet.Sections).Heading != line.Section {
			heading, sheet.Sections = line.Section, append(sheet.Sections, figure.Section{Heading: line.Section})
		}
		last := &sheet.Sections[len(sheet.Sections)-1]
		last.Lines, alt = append(last.Lines, line.Tip), append(alt, text)
		section.AddRow(heading, text)
		a.Rows = append(a.Rows,
			t.Row(run.Exact, cell.Text("strategy", q.Strategy.Name()), cell.Text("against", q.Against.Name()),
				cell.Text("section", line.Section), cell.Text("tip", text),
				cell.Headline("win_rate", stats.Exact(s.CardWins)),
				cell.Number("strategy_win_rate", s.StrategyWins).In(stats.Percent),
				cell.Number("cost", s.StrategyWins-s.CardWins).In(stats.Points.Unsigned())))
	}
	a.Sections = []answer.Section{section}
	a.Plot("card", func() (answer.Finding, figure.Figure) {
		title := answer.Plain(finding.Other, "How to play Threes%s", words.Either(subject.Picked, ": "+subject.Who, ""))
		return title, figure.Figure{
			Subtitle: strings.TrimSuffix(a.Findings[0].Text, "."), Alt: strings.Join(alt, " "), Plot: sheet,
		}
	})
	return a
}

func (q Card) cost(ev *answer.Evidence, subject answer.Subject, s cardSolution) answer.Finding {
	subject.Who += " in full"
	r := ev.Tables[0].Rank(answer.Ranking{
		Measure: answer.WinRate, Subjects: []answer.Subject{{Name: "the card", Who: "this card"}, subject},
		Values: []stats.Estimate{stats.Exact(s.CardWins), stats.Exact(s.StrategyWins)},
	})
	opponents := contest.Challenge{Field: q.Against}.Against(ev).At(r.Players)
	wins := answer.Write("played as printed, this card wins %v of games against %s", r.Value(0), opponents)
	gap := r.Gap(0, 1, 1)
	switch {
	case s.Exact:
		return answer.Say(finding.CardCost, "%v. It is exact: it makes the same keep as %s on every roll", wins,
			ev.Quoted(q.Strategy))
	case gap.Side == 0:
		return answer.Say(finding.CardCost, "%v, all but the same as %v", wins, r.Who(1))
	}
	return answer.Say(finding.CardCost, "%v, which is %v than %v, at %v", wins, gap.Word(answer.More), r.Who(1), r.Value(1))
}
