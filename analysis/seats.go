package analysis

import (
	"fmt"
	"strconv"

	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/strategy"
)

// This file answers "who wins from each seat" for both games.

const winner measure = "winner" // the seat, from 1

// A seating is one table's odds by seat.
type seating struct {
	part
	lineup  []strategy.Plan // Threes only
	odds    []seatOdds      // by method
	ranking verdict.Ranking
}

type seatOdds struct {
	wins        []uint64 // if simulated
	rates, nets []stats.Estimate
}

func (s seating) rates() []stats.Estimate { return s.odds[len(s.odds)-1].rates }

func (s seating) fair() float64 { return 1 / float64(s.players) }

// edge returns how far a seat is from a fair share.
func (s seating) edge(seat int) stats.Estimate { return s.rates()[seat].Plus(-s.fair()) }

// sign returns -1 or 1 if an estimate is clearly below or above zero, else 0.
func sign(e stats.Estimate) int {
	switch {
	case e.Low > verdict.Slight:
		return 1
	case e.High < -verdict.Slight:
		return -1
	default:
		return 0
	}
}

func values(estimates []stats.Estimate) []float64 {
	return each(estimates, func(e stats.Estimate) float64 { return e.Value })
}

// newSeating reads a part's win rates. exact holds the solved ones, and net
// gives what a seat gains per game.
func newSeating(ev *evidence, p part, exact []float64, net func(m Method, seat int, rate stats.Estimate) stats.Estimate) seating {
	s := seating{part: p}
	for _, method := range p.methods {
		var odds seatOdds
		if method == Exact {
			odds.rates = each(exact, stats.Exact)
			s.ranking = verdict.Exact(values(odds.rates))
		} else {
			sample := p.samples[0]
			for seat := range p.players {
				odds.wins = append(odds.wins, sample.seen(winner).Count(seat+1))
				odds.rates = append(odds.rates, ev.watch(ev.looks.Rate(odds.wins[seat], sample.n)))
			}
			s.ranking = verdict.Seats(odds.wins, sample.n, ev.looks)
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
	Answer
	ev      *evidence
	tables  []seating
	byChair bool
	stake   string // what nets are counted in
	about   string // what the players do, for the charts' footers
}

// place is "seat" or "chair".
func (a *seatsAnswer) place() string { return either(a.byChair, "chair", "seat") }

func (a *seatsAnswer) write() *Answer {
	a.Title = fmt.Sprintf("%s: who wins from each %s", a.tables[0].game, a.place())
	if len(a.ev.variants()) > 1 {
		a.weighVariants()
	} else if a.onlySizesDiffer() {
		a.Findings = []string{a.seatToTake(), a.firstSeatBySize()}
	}
	a.addSections(a.ev, each(a.tables, a.section))
	for _, s := range a.tables {
		a.addRows(s)
		a.undecided = a.undecided || s.surest() == Simulate && len(s.ranking.Best()) > 1
	}
	a.note("%s", a.seatNote())
	a.note("Net is the %s won per game, less those paid in.", a.stake)
	a.note("%s", a.ev.provenance("", margins))
	a.addPlots()
	return &a.Answer
}

func (a *seatsAnswer) seatNote() string {
	if a.byChair {
		return "Chairs count clockwise, and the opening roll picks who starts."
	}
	return "Seat 1 rolls first; the opening roll makes all chairs equal."
}

func (a *seatsAnswer) section(s seating) Section {
	var section Section
	section.Findings = []string{a.firstSeat(s), a.bestSeat(s)}
	if s.surest() == Simulate && a.ev.looks == stats.Once {
		if p, enough := verdict.Fairness(s.odds[0].wins, s.samples[0].n); enough {
			section.find("%s", fairness(p, a.place()))
		}
	}
	section.numberColumns(words.Capital(a.place()))
	if s.lineup != nil {
		section.textColumns("Strategy")
	}
	section.numberColumns(append(s.headings("Win rate"), "Points over fair", "Net "+a.stake)...)
	for seat := range s.players {
		cells := []string{strconv.Itoa(seat + 1)}
		if s.lineup != nil {
			cells = append(cells, s.lineup[seat].Name())
		}
		rates := each(s.odds, func(o seatOdds) stats.Estimate { return o.rates[seat] })
		nets := each(s.odds, func(o seatOdds) stats.Estimate { return o.nets[seat] })
		a.ev.crossCheck(s.part, fmt.Sprintf("%s %d's win rate", a.place(), seat+1), rates)
		a.ev.crossCheck(s.part, fmt.Sprintf("%s %d's net", a.place(), seat+1), nets)
		cells = append(cells, each(rates, digits.Percent.Full)...)
		section.addRow(append(cells, digits.Points.Full(s.edge(seat)), digits.Net.Full(nets[len(nets)-1]))...)
	}
	return section
}

func fairness(p float64, place string) string {
	if p > stats.Alpha {
		return fmt.Sprintf("The wins could well come from equal %ss (chi-square test, p = %.2f).", place, p)
	}
	return fmt.Sprintf("The %ss are not all equal (chi-square test, %s).", place, either(p < 0.001, "p < 0.001", fmt.Sprintf("p = %.3f", p)))
}

func (a *seatsAnswer) firstSeat(s seating) string {
	wins := fmt.Sprintf("The first %s wins %s of games", a.place(), digits.Percent.Prose(s.rates()[0]))
	edge, fair := s.edge(0), digits.Share(s.fair())
	switch {
	case sign(edge) != 0:
		size := digits.Points.Unsigned().Bare(edge.Times(float64(sign(edge))))
		return fmt.Sprintf("%s, %s points %s a fair share of %s.", wins, size, either(sign(edge) > 0, "above", "below"), fair)
	case s.surest() == Exact:
		return wins + ", which is its fair share."
	default:
		return fmt.Sprintf("%s, too close to a fair share of %s to call.", wins, fair)
	}
}

func (a *seatsAnswer) bestSeat(s seating) string {
	best, worst := s.ranking.Best(), s.ranking.Worst()
	var said string
	switch {
	case len(best) == 1:
		said = fmt.Sprintf("%s is best, with %s.", words.Capital(a.nameSeat(s, best[0])), digits.Percent.Prose(s.rates()[best[0]]))
	case s.surest() == Exact:
		said = fmt.Sprintf("%ss %s are equally good.", words.Capital(a.place()), listSeats(best))
	case len(best) == s.players:
		return fmt.Sprintf("The best %s is too close to call.", a.place())
	default:
		said = fmt.Sprintf("The best %s is too close to call among %ss %s.", a.place(), a.place(), listSeats(best))
	}
	if len(worst) == 1 && s.players > 2 {
		said += fmt.Sprintf(" %s is worst.", words.Capital(a.nameSeat(s, worst[0])))
	}
	return said
}

// nameSeat writes "the fifth seat (two to the starter's right)".
func (a *seatsAnswer) nameSeat(s seating, seat int) string {
	name := fmt.Sprintf("the %s %s", words.Ordinal(seat+1), a.place())
	if a.byChair || s.players == 2 {
		return name
	}
	return name + " (" + fromStarter(seat, s.players) + ")"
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

func (a *seatsAnswer) addRows(s seating) {
	for i, odds := range s.odds {
		for seat := range s.players {
			wins := counted("wins", 0).onlyIf(false)
			if odds.wins != nil {
				wins = counted("wins", odds.wins[seat])
			}
			var plays Row
			if s.lineup != nil {
				plays = text("strategy", s.lineup[seat].Name())
			}
			a.Rows = append(a.Rows, s.row(s.methods[i], whole("seat", seat+1), plays, wins, headline("win_rate", odds.rates[seat]),
				estimate("net", odds.nets[seat]), estimate("gap", verdict.Spread(odds.rates)), text("by", a.place())))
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
