package seats

import (
	"cmp"
	"fmt"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// A writer writes the answer about some tables.
type writer struct {
	*answer.Answer
	game
	ev     *answer.Evidence
	tables []table
	seats  answer.Comparison
}

// A game is what an answer needs to know of its game, besides the numbers.
type game struct {
	start  string       // a sentence on who plays first, by seat
	lineup setup.Lineup // if the players have keep strategies
	// quickest returns the method that would decide the best seat of every table soonest.
	quickest func() run.Method
}

const rolledStart = "Seat 1 won the roll to start."

func write(q question, ev *answer.Evidence, g game) *answer.Answer {
	w := &writer{Answer: new(answer.Answer), game: g, ev: ev}
	w.tables = list.Map(ev.Tables, func(t *answer.Table) table { return q.table(ev, t) })
	w.seats = list.Map(w.tables, func(t table) *answer.Ranking { return t.Ranking })
	first := w.tables[0]
	w.Title = fmt.Sprintf("%s: who wins from each %s", first.Game, first.noun())
	if ev.HasVariants() {
		w.weighVariants()
	} else if len(w.tables) > 1 && first.onlyTurnsDiffer() {
		w.Add(w.bestSeatBySize(), w.firstSeatBySize())
	}
	w.AddSections(ev, func(t *answer.Table) answer.Section { return w.section(w.tables[t.Index]) })
	for _, t := range w.tables {
		w.addRows(t)
	}
	if g.lineup != nil && !first.mixed() {
		g.lineup.Assume(w.Answer, ev)
	}
	w.Assume("%s", words.Either(first.byChair, "A roll of the dice picks which chair starts.", g.start))
	w.Note("Play goes to the left. Net is what is won, less what is paid in. The fair price is what a %s "+
		"would have to pay at the start to break even, with the game unchanged.", first.noun())
	w.Note("To notice an edge is to have four chances in five of finding it with a 5%% test.")
	if g.quickest != nil && !list.All(w.tables, func(t table) bool { return t.Top().Settled }) {
		w.Decider = g.quickest()
	}
	w.Undecided = w.seats.Undecided() // equal chairs never get a single leader, so their run goes on to its last game
	w.addPlots()
	return w.Answer
}

func (w *writer) some(test func(table) bool) bool { return slices.ContainsFunc(w.tables, test) }

func (w *writer) section(t table) (s answer.Section) {
	s.Add(t.findings(w.ev)...)
	for i := 0; len(w.tables) > 1 && i < len(s.Findings); i++ {
		// The answer has opened on all the tables together.
		s.Findings[i].Further = s.Findings[i].Further || s.Findings[i].Kind == finding.FirstSeat
	}
	s.Numbers(words.Capital(t.noun()), list.Map(t.Subjects, func(s answer.Subject) string { return s.Name })...)
	if w.ev.Player(0) != "" {
		s.Text("Player", list.Times(t.Players, w.ev.Player)...)
	}
	if t.mixed() {
		s.Text("Strategy", list.Map(t.strategies, w.ev.Label)...)
	}
	for i, heading := range t.Headings("Win rate") {
		s.Numbers(heading, stats.Percent.Column(t.odds[i].rates)...)
	}
	if t.evenStakes() {
		s.Numbers("Over fair, % points", stats.Points.Column(answer.Comparison{t.Ranking}.OverFair()[0].Values)...)
	}
	s.Numbers(t.stake.Heading("a game"), t.stake.Style().Column(t.nets.Values)...)
	s.Further("Fair price", t.priceStyle().Column(list.Times(t.Players, t.price))...)
	return s
}

func (w *writer) addRows(t table) {
	for i, o := range t.odds {
		gap := cell.Estimate("gap", spread(o.rates)).In(stats.Points.Unsigned())
		needed, noticeable := gamesToNotice(o.rates[0], t.Fair)
		for seat := range t.Players {
			var plays cell.Row
			if w.lineup != nil {
				plays = cell.Text("strategy", t.strategies[seat].Name())
			}
			wins := cell.Counted("wins", 0).OnlyIf(false)
			if o.wins != nil {
				wins = cell.Counted("wins", o.wins[seat])
			}
			row := slices.Concat(
				t.Row(t.Methods[i], cell.Whole("seat", seat+1), plays, wins, cell.Headline("win_rate", o.rates[seat]),
					cell.Estimate("net", o.nets[seat]).In(stats.Net), gap, cell.Text("by", t.noun())),
				cell.Estimate("fair_price", o.nets[seat].Plus(float64(t.paid[seat]))),
				cell.Estimate("games_to_notice", needed).In(stats.Roughly).OnlyIf(seat == 0 && noticeable &&
					!t.symmetric()))
			if w.some(func(t table) bool { return t.stake.Priced() }) {
				row = append(row, t.stake.Cells(o.nets[seat])...)
			}
			if w.some(table.hasLength) {
				row = append(row, cell.Estimate("mean_rolls",
					*cmp.Or(t.length, new(stats.Estimate))).OnlyIf(t.hasLength())...)
			}
			w.AddRow(row, t.Ranking, seat)
		}
	}
}

// gaps sets the variants side by side by how fair they make the game.
func (w *writer) gaps() answer.Comparison {
	gap := func(t *answer.Table) stats.Estimate { return w.tables[t.Index].gap() }
	return w.ev.Tables.CompareRules(answer.Unfairness(w.tables[0].noun()), gap)
}

func (w *writer) weighVariants() {
	var ranked []table
	for _, r := range w.gaps() {
		if len(r.Subjects) > 1 {
			w.Add(answer.Say(finding.FairestRules, "%v", r.With(r.Top().Verdict())))
		}
		same := list.Where(w.tables, func(t table) bool { return t.Players == r.Players })
		ranked = append(ranked, list.Map(r.Order, func(i int) table { return same[i] })...)
	}
	w.Add(w.biggestRule()...)
	var s answer.Section
	s.Text("Fairest first", list.Map(ranked, table.Caption)...)
	s.Numbers("Best less worst, % points", stats.Points.Unsigned().Column(list.Map(ranked, table.gap))...)
	if w.some(table.hasLength) {
		s.Numbers("Rolls a game", list.Map(ranked, table.lengthText)...)
	}
	if list.All(ranked, table.onlyTurnsDiffer) {
		edge := func(t table) stats.Estimate { return t.Difference(0, answer.Fair) }
		s.Numbers("First seat over fair, % points", stats.Points.Column(list.Map(ranked, edge))...)
		s.Further("Games to notice that", list.Map(ranked, func(t table) string {
			games, bounded := gamesToNotice(t.Values[0], t.Fair)
			return words.Either(bounded, stats.Roughly.Prose(games), "")
		})...)
	}
	w.Sections = append(w.Sections, s)
}

func (t table) lengthText() string {
	if !t.hasLength() {
		return "too much to solve"
	}
	return stats.Amount.Prose(*t.length)
}
