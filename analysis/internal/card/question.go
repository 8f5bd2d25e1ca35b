package card

import (
	"fmt"
	"math"
	"strings"

	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/cell"
	"dice.example/pipwise.git/analysis/internal/contest"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/exact/threesodds"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/playbook"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Question asks for a one-page cheat sheet of Strategy, and for what playing it as
// printed costs at a table of Against, averaged over the seats.
type Question struct {
	Tables   []threes.Rules
	Strategy strategy.Plan
	Against  strategy.Plan
}

func (q Question) Settings() ([]run.Setting, error) {
	if len(q.Tables) > 1 {
		return nil, option.Errorf("a card is for one table, not %d: give one number to {players}, and leave out {vary}", len(q.Tables))
	}
	if err := setup.CheckField(q.Against); err != nil {
		return nil, err
	}
	return setup.Threes(q.Tables)
}

type cardSolution struct {
	Tips         Card    `json:"tips"`
	Exact        bool    `json:"exact"`
	CardWins     float64 `json:"card_win_rate"`
	StrategyWins float64 `json:"strategy_win_rate"`
}

func (q Question) Solver(w *run.Tools, table int, _ run.Method) (*run.Solver, error) {
	rules := q.Tables[table]
	seated, err := contest.Challenge{Rules: rules, Field: q.Against}.Seat(w, q.Strategy, 0)
	if err != nil {
		return nil, err
	}
	book, fixed := seated[0].(*playbook.Book)
	if !fixed {
		return nil, fmt.Errorf("%s has no fixed keep for a roll, so it has no card", q.Strategy.Name())
	}
	return run.Solving(setup.ThreesSeconds(rules), func(progress func(float64)) (s cardSolution, err error) {
		if s.Tips, err = Fit(w.Ctx, rules, book, seated[1]); err != nil {
			return s, err
		}
		progress(0.5)
		if s.Exact, err = s.Tips.Matches(w.Ctx, rules, book); err != nil {
			return s, err
		}
		field := threesodds.NewField(rules, seated[1])
		own, err := field.Against(w.Ctx, book)
		if err != nil {
			return s, err
		}
		printed, err := field.Against(w.Ctx, s.Tips.Player(rules))
		s.StrategyWins, s.CardWins = contest.Average(own.Wins), contest.Average(printed.Wins)
		return s, err
	}), nil
}

func (q Question) Answer(ev *answer.Evidence) *answer.Answer {
	p := ev.Parts[0]
	solution := answer.Solved[cardSolution](p)
	printed := solution.Tips.Print(q.Tables[0])
	a := &answer.Answer{Title: "Threes: a cheat sheet for " + q.Strategy.Name(), Findings: answer.Unsorted(q.cost(ev, solution)...)}
	var s answer.Section
	var alt []string
	s.Add(answer.Say(finding.Other, "%s.", howToReadCard))
	s.TextColumns("When", "What to do")
	for _, section := range printed.Sections {
		alt = append(alt, section.Heading+":")
		for i, tip := range list.Map(section.Tips, Text) {
			alt = append(alt, tip)
			s.AddRow(words.Either(i == 0, section.Heading, ""), tip)
			a.Rows = append(a.Rows, p.Row(run.Exact, cell.Text("strategy", q.Strategy.Name()), cell.Text("against", q.Against.Name()),
				cell.Text("section", section.Heading), cell.Text("tip", tip), cell.Headline("win_rate", stats.Exact(solution.CardWins)),
				cell.Number("strategy_win_rate", solution.StrategyWins), cell.Number("cost", solution.StrategyWins-solution.CardWins)))
		}
	}
	a.Sections = []answer.Section{s}
	a.Note("Exact figures, averaged over the seats. With --chart FILE the card is drawn as one page, with dice.")
	setup.WarnOfMishaps(a, q.Tables, q.Strategy, q.Against)
	a.Plot("card", answer.Finding{}, figure.Figure{
		Title: q.chartTitle(ev, solution), Subtitle: "What to keep. " + howToReadCard, Alt: strings.Join(alt, " "), Plot: printed,
		Notes: ev.Footer("", "", "As printed it wins "+digits.ExactRate(solution.CardWins)+" of games "+q.opposition(ev)+
			words.Either(solution.Exact, ".", "; the full strategy wins "+digits.ExactRate(solution.StrategyWins)+".")),
	})
	return a
}

const howToReadCard = "After each roll, follow the first line that fits"

func (q Question) opposition(ev *answer.Evidence) string {
	return "against " + ev.Opponents(q.Tables[0].Players, q.Against)
}

// gap is the size of the card's cost in points, or nothing if it is too small to write.
func (s cardSolution) gap() string {
	const least = 1e-8
	gap := math.Abs(s.StrategyWins - s.CardWins)
	return words.Either(gap < least, "", digits.Points.Unsigned().Rough(stats.Exact(gap)))
}

func (q Question) cost(ev *answer.Evidence, s cardSolution) []string {
	name := ev.Quoted(q.Strategy)
	wins := fmt.Sprintf("Played as printed, it wins %s of games %s", digits.Percent.Prose(stats.Exact(s.CardWins)), q.opposition(ev))
	if s.Exact {
		return []string{"This card is exact: it makes the same keep as " + name + " on every roll, so it costs nothing.", wins + "."}
	}
	effect := "changes the win rate by less than a millionth of a percentage point"
	if s.gap() != "" {
		effect = words.Either(s.CardWins < s.StrategyWins, "costs ", "happens to gain ") + s.gap() + " percentage points of win rate"
	}
	return []string{
		"Cutting " + name + " down to this card " + effect + ".",
		wins + "; the full strategy wins " + digits.Percent.Prose(stats.Exact(s.StrategyWins)) + ".",
	}
}

func (q Question) chartTitle(ev *answer.Evidence, s cardSolution) string {
	name := ev.Quoted(q.Strategy)
	switch {
	case s.Exact:
		return "This card is " + name + " in full"
	case s.gap() == "":
		return "This card is as good as " + name
	default:
		return "This card " + words.Either(s.CardWins < s.StrategyWins, "trails ", "beats ") + name + " by " + s.gap() + " percentage points"
	}
}
