package contest

import (
	"fmt"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// terms are what sets one game's comparisons apart from the other's.
type terms struct {
	noun, nouns string // what a candidate is
	stakes      string // what a net counts
	price       string // says what they are worth, given the amount
	givesUp     bool   // the game has a best response
}

var (
	threesTerms = terms{noun: "strategy", nouns: "strategies", stakes: "antes", price: "At an ante of %v", givesUp: true}
	lcrTerms    = terms{noun: "steal rule", nouns: "steal rules", stakes: "chips", price: "At %v a chip"}
)

func (g terms) per() string { return "per " + g.noun }

// A comparison is a table at which the candidates all meet the same opponents.
type comparison struct {
	table
	field    Field
	ante     setup.Ante
	response *bestResponse // nil if it is not known
	// noChoice says why the rules leave the candidates nothing to differ in, if they do.
	noChoice string
}

// A bestResponse is the most that can be done against a field.
type bestResponse struct{ rate, net float64 }

func (c comparison) hasResponse() bool { return c.response != nil }
func (c comparison) priced() bool      { return c.ante.Given() }

// givesUp returns what each candidate loses beside the best response, in win rate
// and in net. They are zero if that is not known.
func (c comparison) givesUp(s Standings) (rates, nets []stats.Estimate) {
	rates, nets = make([]stats.Estimate, len(c.entrants)), make([]stats.Estimate, len(c.entrants))
	for i := 0; c.hasResponse() && i < len(rates); i++ {
		rates[i], nets[i] = s.Rates[i].Times(-1).Plus(c.response.rate), s.Nets[i].Times(-1).Plus(c.response.net)
	}
	return rates, nets
}

// A Comparer is a question that ranks candidates against the same opponents.
type Comparer interface {
	// Numbers returns how each candidate does at a table, and which may be best.
	Numbers(ev *answer.Evidence, table int) (candidates []Candidate, best []int)
}

// A Candidate is an analysis.Candidate.
type Candidate struct {
	Name                     string
	Rank                     int
	WinRate, Net, FromLeader stats.Estimate
}

func (c comparison) numbers() (candidates []Candidate, best []int) {
	for i, e := range c.entrants {
		candidates = append(candidates, Candidate{
			Name: e.name, Rank: c.ranking.Place(i), WinRate: c.Rates[i], Net: c.Nets[i], FromLeader: c.Lead(i, c.leader()),
		})
	}
	return candidates, c.ranking.Best()
}

// A comparisonAnswer is one being written.
type comparisonAnswer struct {
	terms
	// Every table has the columns that any of them fills.
	anyPriced, anyResponse bool
}

// answerComparisons writes all but the last notes of an answer.
func answerComparisons(game terms, comparisons []comparison) *answer.Answer {
	first, ev := comparisons[0], comparisons[0].ev
	w := comparisonAnswer{
		terms:     game,
		anyPriced: slices.ContainsFunc(comparisons, comparison.priced), anyResponse: slices.ContainsFunc(comparisons, comparison.hasResponse),
	}
	a := &answer.Answer{Title: fmt.Sprintf("%s: which %s wins most against %v", first.Game, game.noun, first.field)}
	for _, c := range comparisons {
		for i, method := range c.Methods {
			a.Rows = append(a.Rows, w.rows(c, method, c.byMethod[i])...)
		}
		a.Undecided = a.Undecided || !c.exact() && !c.decided()
	}
	tables := list.Map(comparisons, func(c comparison) table { return c.table })
	headline := title(tables, game, comparisonWon)
	if !slices.ContainsFunc(comparisons, func(c comparison) bool { return c.noChoice == "" }) {
		headline = answer.Say(finding.Leader, "No %s is better than another here", game.noun)
	}
	a.Open(ev, headline)
	a.AddSections(ev, list.Map(comparisons, w.section))
	seating := "Each " + game.noun + " takes every seat in turn"
	a.Note("%s, and all meet the same dice. Net is in %s per 100 games.", seating, game.stakes)
	first.field.Explain(a)
	chart := rankingChart{tables: tables, measure: "against " + first.field.String(), per: game.per(), note: seating + "."}
	if len(ev.Sizes()) == 1 {
		chart.measure = "against " + first.field.At(first.Players)
	}
	chart.plot(a, headline)
	return a
}

func comparisonWon(tables []table) answer.Finding {
	leader := tables[0].leader()
	rival := tables[0].rival(leader)
	if g := gapOf(tables, leader, rival); g.size != "" && tables[0].watchesScore(leader, rival) {
		return answer.Say(finding.LeaderMargin, "watching the score is worth %s", g.in100("more win")).Claiming(g.claims...)
	}
	return versus(finding.LeaderMargin, tables, leader, rival)
}

func (w comparisonAnswer) rows(c comparison, method run.Method, s Standings) (rows []cell.Row) {
	rates, nets := c.givesUp(s)
	for _, i := range s.ranking.Order {
		var givesUp cell.Row
		if w.givesUp {
			givesUp = slices.Concat(cell.Estimate("gives_up", rates[i]), cell.Estimate("gives_up_net", nets[i])).OnlyIf(c.hasResponse())
		}
		row := c.Row(method, cell.Text("strategy", c.entrants[i].name), cell.Text("against", c.field.Name()),
			cell.Whole("rank", s.ranking.Place(i)), cell.Headline("win_rate", s.Rates[i]), cell.Estimate("net", s.Nets[i]),
			cell.Estimate("diff", s.Lead(i, s.ranking.Order[0])), givesUp)
		if w.anyPriced {
			row = append(row, c.ante.Cells(s.Nets[i])...)
		}
		rows = append(rows, row)
	}
	return rows
}

func (w comparisonAnswer) section(c comparison) answer.Section {
	s := answer.Section{Findings: slices.Concat(c.whoLeads(), c.money(w.price), c.alike())}
	if c.noChoice != "" {
		s.Findings = []answer.Finding{answer.Say(finding.Leader, "%s, so every %s wins a fair share.", c.noChoice, w.noun)}
	}
	columns := c.columns("Win rate")
	add := func(heading string, style digits.Style, figures []stats.Estimate, known bool) {
		cells := make([]string, len(figures))
		if known {
			cells = style.Column(figures)
		}
		columns = append(columns, column{heading, cells})
	}
	if w.anyPriced {
		add("Money a game", c.ante.Style(), c.Nets, c.priced())
	}
	if w.anyResponse {
		rates, nets := c.givesUp(c.Standings)
		add("Gives up, points", digits.Points.Unsigned(), rates, c.hasResponse())
		add("Gives up, antes", digits.PerHundred.Unsigned(), nets, c.hasResponse())
	}
	s.TextColumns(words.Capital(w.noun))
	c.fill(&s, func(i int) []string { return []string{c.entrants[i].label} }, columns)
	return s
}
