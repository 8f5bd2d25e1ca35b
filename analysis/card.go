package analysis

import (
	"fmt"
	"math"
	"strings"

	"dice.example/pipwise.git/analysis/internal/cheatsheet"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/exact/threesodds"
	"dice.example/pipwise.git/internal/playbook"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Card asks for a one-page cheat sheet of Strategy, and for what playing it as
// printed costs at a table of Against, averaged over the seats.
type Card struct {
	Tables   []threes.Rules `json:"tables"` // exactly one
	Strategy strategy.Plan  `json:"strategy"`
	Against  strategy.Plan  `json:"against"`
}

func init() { register[Card]() }

func (Card) command() string { return "threes card" }

func (q Card) settings() ([]setting, error) {
	if len(q.Tables) > 1 {
		return nil, option.Errorf("a card is for one table, not %d: give one number to {players}, and leave out {vary}", len(q.Tables))
	}
	if err := checkField(q.Against); err != nil {
		return nil, err
	}
	return threesSettings(q.Tables)
}

type cardSolution struct {
	Tips         cheatsheet.Card `json:"tips"`
	Exact        bool            `json:"exact"`
	CardWins     float64         `json:"card_win_rate"`
	StrategyWins float64         `json:"strategy_win_rate"`
}

func (q Card) solver(w *workshop, table int, _ Method) (*solver, error) {
	rules := q.Tables[table]
	seated, err := challenge{rules: rules, field: q.Against}.seat(w, q.Strategy, 0)
	if err != nil {
		return nil, err
	}
	book, fixed := seated[0].(*playbook.Book)
	if !fixed {
		return nil, fmt.Errorf("%s has no fixed keep for a roll, so it has no card", q.Strategy.Name())
	}
	return solving(threesSeconds(rules), func(progress func(float64)) (s cardSolution, err error) {
		if s.Tips, err = cheatsheet.Fit(w.ctx, rules, book, seated[1]); err != nil {
			return s, err
		}
		progress(0.5)
		if s.Exact, err = s.Tips.Matches(w.ctx, rules, book); err != nil {
			return s, err
		}
		field := threesodds.NewField(rules, seated[1])
		own, err := field.Against(w.ctx, book)
		if err != nil {
			return s, err
		}
		printed, err := field.Against(w.ctx, s.Tips.Player(rules))
		s.StrategyWins, s.CardWins = average(own.Wins), average(printed.Wins)
		return s, err
	}), nil
}

func (q Card) answer(ev *evidence) *Answer {
	p := ev.parts[0]
	solution := solved[cardSolution](p)
	printed := solution.Tips.Print(q.Tables[0])
	a := &Answer{Title: "Threes: a cheat sheet for " + q.Strategy.Name(), Findings: q.cost(ev, solution)}
	var s Section
	var alt []string
	s.find("%s.", howToReadCard)
	s.textColumns("When", "What to do")
	for _, section := range printed.Sections {
		alt = append(alt, section.Heading+":")
		for i, tip := range each(section.Tips, cheatsheet.Text) {
			alt = append(alt, tip)
			s.addRow(either(i == 0, section.Heading, ""), tip)
			a.Rows = append(a.Rows, p.row(Exact, text("strategy", q.Strategy.Name()), text("against", q.Against.Name()),
				text("section", section.Heading), text("tip", tip), headline("win_rate", stats.Exact(solution.CardWins)),
				number("strategy_win_rate", solution.StrategyWins), number("cost", solution.StrategyWins-solution.CardWins)))
		}
	}
	a.Sections = []Section{s}
	a.note("Exact figures, averaged over the seats. With --chart FILE the card is drawn as one page, with dice.")
	a.warnOfMishaps(q.Tables, q.Strategy, q.Against)
	a.plot("card", figure.Figure{
		Title: q.chartTitle(ev, solution), Subtitle: "What to keep. " + howToReadCard, Alt: strings.Join(alt, " "), Plot: printed,
		Notes: ev.footer("", "", "As printed it wins "+cardRate(solution.CardWins)+" of games "+q.opposition(ev)+
			either(solution.Exact, ".", "; the full strategy wins "+cardRate(solution.StrategyWins)+".")),
	})
	return a
}

const howToReadCard = "After each roll, follow the first line that fits"

func cardRate(rate float64) string { return digits.Percent.Brief(stats.Exact(rate), 2) }

func (q Card) opposition(ev *evidence) string {
	return "against " + ev.opponents(q.Tables[0].Players, q.Against)
}

// gap is the size of the card's cost in points, or nothing if it is too small to write.
func (s cardSolution) gap() string {
	const least = 1e-8
	gap := math.Abs(s.StrategyWins - s.CardWins)
	return either(gap < least, "", digits.Points.Unsigned().Rough(stats.Exact(gap)))
}

func (q Card) cost(ev *evidence, s cardSolution) []string {
	name := ev.quoted(q.Strategy)
	wins := fmt.Sprintf("Played as printed, it wins %s of games %s", digits.Percent.Prose(stats.Exact(s.CardWins)), q.opposition(ev))
	if s.Exact {
		return []string{"This card is exact: it makes the same keep as " + name + " on every roll, so it costs nothing.", wins + "."}
	}
	effect := "changes the win rate by less than a millionth of a percentage point"
	if s.gap() != "" {
		effect = either(s.CardWins < s.StrategyWins, "costs ", "happens to gain ") + s.gap() + " percentage points of win rate"
	}
	return []string{
		"Cutting " + name + " down to this card " + effect + ".",
		wins + "; the full strategy wins " + digits.Percent.Prose(stats.Exact(s.StrategyWins)) + ".",
	}
}

func (q Card) chartTitle(ev *evidence, s cardSolution) string {
	name := ev.quoted(q.Strategy)
	switch {
	case s.Exact:
		return "This card is " + name + " in full"
	case s.gap() == "":
		return "This card is as good as " + name
	default:
		return "This card " + either(s.CardWins < s.StrategyWins, "trails ", "beats ") + name + " by " + s.gap() + " percentage points"
	}
}
