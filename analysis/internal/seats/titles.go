package seats

import (
	"fmt"
	"slices"

	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/internal/words"
)

func (a *seatsAnswer) tableTitle(s Seating) string {
	at := "At a table of " + words.Cardinal(s.Players)
	switch best := s.Ranking.Best(); {
	case len(best) == 1:
		return fmt.Sprintf("%s, the %s %s wins most", at, words.Ordinal(best[0]+1), a.place())
	case len(best) < s.Players && s.Surest() == run.Exact:
		return fmt.Sprintf("%s, %ss %s win most", at, a.place(), listSeats(best))
	case len(best) < s.Players:
		return fmt.Sprintf("%s, %ss %s are too close to call for best", at, a.place(), listSeats(best))
	case s.Surest() == run.Exact:
		return fmt.Sprintf("%s, every %s has the same chance", at, a.place())
	default:
		return fmt.Sprintf("%s, no %s is clearly best", at, a.place())
	}
}

// firstSeatTitle says what rolling first is worth over all the tables.
func (a *seatsAnswer) firstSeatTitle() string {
	signs := map[int]int{}
	for _, s := range a.tables {
		signs[verdict.Sign(s.edge(0))]++
	}
	if signs[-1] < len(a.tables) && signs[1] < len(a.tables) {
		// A claim about some of the tables has many chances to be noise.
		clear(signs)
		for _, s := range a.tables {
			signs[verdict.Sign(verdict.Among(s.edge(0), len(a.tables)))]++
		}
	}
	who := words.Either(a.byChair, "The first chair", "The player who rolls first")
	everywhere := a.everywhere()
	switch {
	case signs[-1] == len(a.tables):
		return who + " wins less than a fair share " + everywhere
	case signs[1] == len(a.tables):
		return who + " wins more than a fair share " + everywhere
	case signs[0] == len(a.tables):
		return who + " is not clearly ahead or behind"
	case signs[1] == 0:
		return fmt.Sprintf("%s is clearly behind at %d of these %d tables", who, signs[-1], len(a.tables))
	case signs[-1] == 0:
		return fmt.Sprintf("%s is clearly ahead at %d of these %d tables", who, signs[1], len(a.tables))
	default:
		return who + " is ahead at some tables and behind at others"
	}
}

func (a *seatsAnswer) everywhere() string {
	sizes := a.ev.Sizes()
	if first, last := slices.Min(sizes), slices.Max(sizes); last-first+1 == len(sizes) && len(sizes) > 2 {
		return fmt.Sprintf("at every table from %d to %d", first, last)
	}
	return words.Either(len(sizes) > 1, "at every table shown", "under all these rules")
}

// bestSeatTitle says where the best seat is, counting every seat that may be.
// If those follow no pattern it speaks of the first seat, and reports false.
func (a *seatsAnswer) bestSeatTitle() (title string, aboutBest bool) {
	if len(a.tables) == 1 {
		return a.tableTitle(a.tables[0]), true
	}
	var toRight []int
	for _, s := range a.tables {
		for _, seat := range s.Ranking.Best() {
			if a.byChair || 2*seat < s.Players {
				return a.firstSeatTitle(), false
			}
			toRight = append(toRight, s.Players-seat)
		}
	}
	near, far := slices.Min(toRight), slices.Max(toRight)
	if far == 1 {
		return "The last to roll, on the starter's right, wins most " + a.everywhere(), true
	}
	places := words.Cardinal(far)
	if near < far {
		places = words.Cardinal(near) + words.Either(far == near+1, " or ", " to ") + places
	}
	return fmt.Sprintf("The best seat is %s places to the starter's right %s", places, a.everywhere()), true
}

// edgeTitle says what changes the first seat's edge: the table's size, or a rule.
func (a *seatsAnswer) edgeTitle() string {
	if m, found := a.biggestMover(); found {
		return fmt.Sprintf("“%s” matters most to the first %s, %s its chance by %s points",
			words.Capital(m.Variant), a.place(), words.Either(m.by.Value > 0, "raising", "cutting"), digits.Points.Unsigned().Rough(verdict.Magnitude(m.by)))
	}
	small, large := a.smallestAndLargest()
	side := verdict.Sign(small.edge(0))
	if !a.onlySizesDiffer() || side == 0 || verdict.Sign(large.edge(0)) != side {
		return a.firstSeatTitle()
	}
	from, to := verdict.Magnitude(small.edge(0)), verdict.Magnitude(large.edge(0))
	write := digits.Points.Unsigned().Rough
	return fmt.Sprintf("Rolling first %s %s points with %s players, %s %s with %s",
		words.Either(side > 0, "gains", "costs"), write(from), words.Cardinal(small.Players),
		words.Either(to.High < from.Low/2, "but only", "and"), write(to), words.Cardinal(large.Players))
}
