// Package seats answers who wins from each seat, in any game.
package seats

import (
	"fmt"
	"strconv"

	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/cell"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/strategy"
)

const winner run.Measure = "winner" // the seat, from 1

// A Question asks about the seats of some game.
type Question interface {
	// Seating reads one table's numbers.
	Seating(ev *answer.Evidence, table int) Seating
}

// A Seating is one table's odds by seat.
type Seating struct {
	answer.Part
	lineup  []strategy.Plan // Threes only
	odds    []seatOdds      // by method
	Ranking verdict.Ranking
}

type seatOdds struct {
	wins        []uint64 // if simulated
	rates, nets []stats.Estimate
}

// A Seat is an analysis.Seat.
type Seat struct{ WinRate, Net stats.Estimate }

// Seats returns the surest numbers.
func (s Seating) Seats() (seats []Seat) {
	for seat, rate := range s.rates() {
		seats = append(seats, Seat{rate, s.odds[len(s.odds)-1].nets[seat]})
	}
	return seats
}

func (s Seating) rates() []stats.Estimate { return s.odds[len(s.odds)-1].rates }

func (s Seating) fair() float64 { return 1 / float64(s.Players) }

// edge returns how far a seat is from a fair share.
func (s Seating) edge(seat int) stats.Estimate { return s.rates()[seat].Plus(-s.fair()) }

// newSeating reads a part's win rates. exact holds the solved ones, and net
// gives what a seat gains per game.
func newSeating(ev *answer.Evidence, p answer.Part, exact []float64, net func(m run.Method, seat int, rate stats.Estimate) stats.Estimate) Seating {
	s := Seating{Part: p}
	for _, method := range p.Methods {
		var odds seatOdds
		if method == run.Exact {
			odds.rates = list.Map(exact, stats.Exact)
			s.Ranking = verdict.Exact(verdict.Values(odds.rates))
		} else if method == run.Endgame {
			credits := readCredits(ev, p.Samples[0])
			odds.rates = credits.rates
			s.Ranking = verdict.Sampled(verdict.Values(odds.rates), func(i, j int) float64 {
				return ev.Looks.PValue((odds.rates[i].Value-odds.rates[j].Value)/credits.gapError(i, j), p.Samples[0].N)
			})
		} else {
			sample := p.Samples[0]
			for seat := range p.Players {
				odds.wins = append(odds.wins, sample.Seen(winner).Count(seat+1))
				odds.rates = append(odds.rates, ev.Watch(ev.Looks.Rate(odds.wins[seat], sample.N)))
			}
			s.Ranking = verdict.Seats(odds.wins, sample.N, ev.Looks)
		}
		for seat, rate := range odds.rates {
			odds.nets = append(odds.nets, net(method, seat, rate))
		}
		s.odds = append(s.odds, odds)
	}
	return s
}

// A seatsAnswer is an answer about seats, being written.
type seatsAnswer struct {
	answer.Answer
	ev      *answer.Evidence
	tables  []Seating
	byChair bool
	ownGame bool   // whose rules we do not know
	stake   string // what nets are counted in
	about   string // what the players do, for the charts' footers
}

// place is "seat" or "chair".
func (a *seatsAnswer) place() string { return words.Either(a.byChair, "chair", "seat") }

func (a *seatsAnswer) write(q Question) *answer.Answer {
	a.tables = list.Map(a.ev.Parts, func(p answer.Part) Seating { return q.Seating(a.ev, p.Index) })
	a.Title = fmt.Sprintf("%s: who wins from each %s", a.tables[0].Game, a.place())
	if len(a.ev.Variants()) > 1 {
		a.weighVariants()
	} else if a.onlySizesDiffer() {
		a.Findings = answer.Unsorted(a.seatToTake(), a.firstSeatBySize())
	}
	a.AddSections(a.ev, list.Map(a.tables, a.section))
	for _, s := range a.tables {
		a.addRows(s)
		a.Undecided = a.Undecided || s.Surest() != run.Exact && len(s.Ranking.Best()) > 1
	}
	a.Note("%s", a.seatNote())
	a.Note("Net is the %s won per game, less those paid in.", a.stake)
	a.Note("%s", a.ev.Provenance("", answer.Margins))
	a.addPlots()
	return &a.Answer
}

func (a *seatsAnswer) seatNote() string {
	if a.byChair {
		return "Chairs count clockwise, and the opening roll picks who starts."
	}
	if a.ownGame {
		return "Seat 1 plays first, and play goes to the left."
	}
	return "Seat 1 rolls first; the opening roll makes all chairs equal."
}

func (a *seatsAnswer) section(s Seating) answer.Section {
	var section answer.Section
	section.Findings = answer.Unsorted(a.firstSeat(s), a.bestSeat(s))
	if s.Surest() == run.Simulate && a.ev.Looks == stats.Once {
		if p, enough := verdict.Fairness(s.odds[0].wins, s.Samples[0].N); enough {
			section.Add(answer.Say(finding.Other, "%s", fairness(p, a.place())))
		}
	}
	section.NumberColumns(words.Capital(a.place()))
	if s.lineup != nil {
		section.TextColumns("Strategy")
	}
	section.NumberColumns(append(s.Headings("Win rate"), "Points over fair", "Net "+a.stake)...)
	for seat := range s.Players {
		cells := []string{strconv.Itoa(seat + 1)}
		if s.lineup != nil {
			cells = append(cells, s.lineup[seat].Name())
		}
		rates := list.Map(s.odds, func(o seatOdds) stats.Estimate { return o.rates[seat] })
		nets := list.Map(s.odds, func(o seatOdds) stats.Estimate { return o.nets[seat] })
		a.ev.CrossCheck(s.Part.Quantity("%s %d's win rate", a.place(), seat+1), rates)
		a.ev.CrossCheck(s.Part.Quantity("%s %d's net", a.place(), seat+1), nets)
		cells = append(cells, list.Map(rates, digits.Percent.Full)...)
		section.AddRow(append(cells, digits.Points.Full(s.edge(seat)), digits.Net.Full(nets[len(nets)-1]))...)
	}
	return section
}

func fairness(p float64, place string) string {
	if p > stats.Alpha {
		return fmt.Sprintf("The wins could well come from equal %ss (chi-square test, p = %.2f).", place, p)
	}
	return fmt.Sprintf("The %ss are not all equal (chi-square test, %s).", place, words.Either(p < 0.001, "p < 0.001", fmt.Sprintf("p = %.3f", p)))
}

func (a *seatsAnswer) firstSeat(s Seating) string {
	wins := fmt.Sprintf("The first %s wins %s of games", a.place(), digits.Percent.Prose(s.rates()[0]))
	edge, fair := s.edge(0), digits.Share(s.fair())
	switch {
	case verdict.Sign(edge) != 0:
		size := digits.Points.Unsigned().Bare(edge.Times(float64(verdict.Sign(edge))))
		return fmt.Sprintf("%s, %s points %s a fair share of %s.", wins, size, words.Either(verdict.Sign(edge) > 0, "above", "below"), fair)
	case s.Surest() == run.Exact:
		return wins + ", which is its fair share."
	default:
		return fmt.Sprintf("%s, too close to a fair share of %s to call.", wins, fair)
	}
}

func (a *seatsAnswer) bestSeat(s Seating) string {
	best, worst := s.Ranking.Best(), s.Ranking.Worst()
	var said string
	switch {
	case len(best) == 1:
		said = fmt.Sprintf("%s is best, with %s.", words.Capital(a.nameSeat(s, best[0])), digits.Percent.Prose(s.rates()[best[0]]))
	case s.Surest() == run.Exact:
		said = fmt.Sprintf("%ss %s are equally good.", words.Capital(a.place()), listSeats(best))
	case len(best) == s.Players:
		return fmt.Sprintf("The best %s is too close to call.", a.place())
	default:
		said = fmt.Sprintf("The best %s is too close to call among %ss %s.", a.place(), a.place(), listSeats(best))
	}
	if len(worst) == 1 && s.Players > 2 {
		said += fmt.Sprintf(" %s is worst.", words.Capital(a.nameSeat(s, worst[0])))
	}
	return said
}

// nameSeat writes "the fifth seat (two to the starter's right)".
func (a *seatsAnswer) nameSeat(s Seating, seat int) string {
	name := fmt.Sprintf("the %s %s", words.Ordinal(seat+1), a.place())
	if a.byChair || s.Players == 2 {
		return name
	}
	return name + " (" + fromStarter(seat, s.Players) + ")"
}

// fromStarter says where a seat is, by the shorter way round. Play goes to the left.
func fromStarter(seat, players int) string {
	steps, side := seat, "left"
	if 2*seat > players {
		steps, side = players-seat, "right"
	}
	switch {
	case seat == 0:
		return "the starter"
	case 2*seat == players:
		return "opposite the starter"
	case steps == 1:
		return "on the starter's " + side
	default:
		return fmt.Sprintf("%s to the starter's %s", words.Cardinal(steps), side)
	}
}

// listSeats writes seats that count from zero as "2, 4 to 7 and 9".
func listSeats(seats []int) string {
	var names []string
	for i := 0; i < len(seats); i++ {
		run := 1
		for i+run < len(seats) && seats[i+run] == seats[i]+run {
			run++
		}
		name := strconv.Itoa(seats[i] + 1)
		if run > 2 {
			i += run - 1
			name += " to " + strconv.Itoa(seats[i]+1)
		}
		names = append(names, name)
	}
	return words.And(names)
}

func (a *seatsAnswer) addRows(s Seating) {
	for i, odds := range s.odds {
		for seat := range s.Players {
			wins := cell.Counted("wins", 0).OnlyIf(false)
			if odds.wins != nil {
				wins = cell.Counted("wins", odds.wins[seat])
			}
			var plays cell.Row
			if s.lineup != nil {
				plays = cell.Text("strategy", s.lineup[seat].Name())
			}
			a.Rows = append(a.Rows, s.Row(s.Methods[i], cell.Whole("seat", seat+1), plays, wins, cell.Headline("win_rate", odds.rates[seat]),
				cell.Estimate("net", odds.nets[seat]), cell.Estimate("gap", verdict.Spread(odds.rates)), cell.Text("by", a.place())))
		}
	}
}

// overChairs averages figures by seat, given for each chair that can start, into
// figures by chair. The opening roll is as likely to pick one chair as another.
func overChairs(byFirst [][]float64) []float64 {
	players := len(byFirst)
	byChair := make([]float64, players)
	for chair := range byChair {
		for seat := range players {
			byChair[chair] += byFirst[(chair-seat+players)%players][seat] / float64(players)
		}
	}
	return byChair
}
