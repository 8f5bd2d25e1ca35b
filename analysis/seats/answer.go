package seats

import (
	"fmt"
	"slices"
	"strconv"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// A writer writes the answer about some tables.
type writer struct {
	*answer.Answer
	game
	ev     *answer.Evidence
	tables []Seating
	picked highlight
}

// A game is what an answer needs to know of its game, besides the numbers.
type game struct {
	stake string // "chip" or "ante"
	start string // a sentence on who plays first, by seat
	keeps bool   // the players have keep strategies, and the rows a column for them
	about string // one on what the players do, for the charts' footers
	// quickest returns the method that would decide the best seat of every table soonest.
	quickest func() run.Method
}

const rolledStart = "Seat 1 won the roll to start."

func write(q Question, ev *answer.Evidence, g game) *answer.Answer {
	w := &writer{Answer: new(answer.Answer), game: g, ev: ev}
	w.tables = list.Map(ev.Parts, func(p answer.Part) Seating { return q.Seating(ev, p.Index) })
	w.Title = fmt.Sprintf("%s: who wins from each %s", w.first().Game, w.place())
	if w.picked = w.findHighlight(); w.picked.any() {
		w.Add(w.highlightSentence())
	}
	if w.hasVariants() {
		w.weighVariants()
	} else if len(w.tables) > 1 && !w.first().byChair {
		w.Add(w.bestSeatBySize(), w.firstSeatBySize())
	}
	w.AddSections(ev, list.Map(w.tables, w.section))
	for _, s := range w.tables {
		w.addRows(s)
	}
	w.addNotes()
	w.addPlots()
	return w.Answer
}

func (w *writer) first() Seating { return w.tables[0] }

func (w *writer) place() string { return w.first().place() }

func (w *writer) hasVariants() bool { return len(w.ev.Variants()) > 1 }

func (w *writer) some(test func(Seating) bool) bool { return slices.ContainsFunc(w.tables, test) }

func (w *writer) all(test func(Seating) bool) bool {
	return !w.some(func(s Seating) bool { return !test(s) })
}

func (w *writer) startNote() string {
	if w.first().byChair {
		return "A roll of the dice picks which chair starts."
	}
	return w.start
}

func (w *writer) addNotes() {
	w.Note("%s Play goes to the left.", w.startNote())
	w.Note("Net is the %ss won per game, less those paid in. The fair price is what a %s would have to pay at the start to break even, with the game unchanged.", w.stake, w.place())
	w.Note("To notice an edge is to have four chances in five of finding it with a 5%% test.")
	w.Note("%s", w.ev.Provenance("", answer.Margins))
	if w.quickest != nil && w.some(func(s Seating) bool { return !s.settled(s.Ranking.Best()) }) {
		const ample = 100e9
		w.Decider = &run.Options{Method: w.quickest()}
		if w.Decider.Method != run.Exact {
			w.Decider.UntilDecided, w.Decider.Games = true, ample
		}
	}
	// Equal chairs never get a single leader, so their run goes on to its last game.
	w.Undecided = w.some(func(s Seating) bool { return !s.exact() && len(s.Ranking.Best()) > 1 })
}

func (w *writer) section(s Seating) (section answer.Section) {
	section.Add(s.verdicts(w.stake)...)
	if !w.hasVariants() && !s.symmetric() {
		section.Add(s.fairPrice(w.stake))
		section.Add(s.money(w.stake)...)
		section.Add(s.noticing()...)
	}
	columns := [][]string{eachSeat(s, func(seat int) string { return strconv.Itoa(seat + 1) })}
	section.NumberColumns(words.Capital(s.place()))
	text := func(heading string, cell func(seat int) string) {
		section.TextColumns(heading)
		columns = append(columns, eachSeat(s, cell))
	}
	numbers := func(heading string, style digits.Style, figure func(seat int) stats.Estimate) {
		section.NumberColumns(heading)
		columns = append(columns, style.Column(eachSeat(s, figure)))
	}
	if w.ev.Player(0) != "" {
		text("Player", w.ev.Player)
	}
	if w.some(Seating.mixed) {
		text("Strategy", s.habitLabel)
	}
	for i, heading := range s.Headings("Win rate") {
		numbers(heading, digits.Percent, func(seat int) stats.Estimate { return s.odds[i].rates[seat] })
	}
	numbers("Points over fair", digits.Points, s.edge)
	numbers("Net "+w.stake+"s", digits.Net, s.net)
	numbers("Fair price", digits.Amount, s.price)
	if s.ante.Given() {
		numbers("Net money", s.ante.Style(), s.net)
	} else if w.some(func(s Seating) bool { return s.ante.Given() }) {
		section.NumberColumns("Net money")
		columns = append(columns, make([]string, s.Players))
	}
	for seat := range s.Players {
		section.AddRow(list.Map(columns, func(column []string) string { return column[seat] })...)
		w.ev.CrossCheck(s.rateOf(seat), list.Map(s.odds, func(o odds) stats.Estimate { return o.rates[seat] }))
		w.ev.CrossCheck(s.Quantity("%s %d's net", s.place(), seat+1), list.Map(s.odds, func(o odds) stats.Estimate { return o.nets[seat] }))
	}
	w.ev.Record(s.gapOf(), s.Gap())
	return section
}

func (s Seating) habitLabel(seat int) string {
	if s.habits == nil {
		return ""
	}
	return s.habits[seat].label
}

func eachSeat[T any](s Seating, of func(seat int) T) []T {
	all := make([]T, s.Players)
	for seat := range all {
		all[seat] = of(seat)
	}
	return all
}

func (w *writer) addRows(s Seating) {
	for i, o := range s.odds {
		gap := verdict.Spread(o.rates)
		needed, noticeable := gamesToNotice(o.rates[0], s.fair())
		for seat := range s.Players {
			wins := cell.Counted("wins", 0).OnlyIf(false)
			if o.wins != nil {
				wins = cell.Counted("wins", o.wins[seat])
			}
			var plays cell.Row
			if w.keeps {
				plays = cell.Text("strategy", s.habits[seat].name)
			}
			row := slices.Concat(
				s.Row(s.Methods[i], cell.Whole("seat", seat+1), plays, wins, cell.Headline("win_rate", o.rates[seat]),
					cell.Estimate("net", o.nets[seat]), cell.Estimate("gap", gap), cell.Text("by", s.place())),
				cell.Estimate("fair_price", o.nets[seat].Plus(float64(s.stakes[seat]))),
				cell.Estimate("games_to_notice", needed).OnlyIf(seat == 0 && noticeable && !s.symmetric()))
			w.Rows = append(w.Rows, append(row, w.optionalCells(s, o.nets[seat])...))
		}
	}
}

// optionalCells are the columns that only some questions ask for.
func (w *writer) optionalCells(s Seating, net stats.Estimate) (cells cell.Row) {
	if w.some(func(s Seating) bool { return s.ante.Given() }) {
		cells = s.ante.Cells(net)
	}
	if w.some(Seating.hasLength) {
		length := cell.Estimate("mean_rolls", stats.Estimate{}).OnlyIf(false)
		if s.hasLength() {
			length = cell.Estimate("mean_rolls", *s.length)
		}
		cells = append(cells, length...)
	}
	return cells
}

func (s Seating) hasLength() bool { return s.length != nil }
