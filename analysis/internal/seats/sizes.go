package seats

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// These sentences sum up tables that differ only in size.

func (a *seatsAnswer) onlySizesDiffer() bool {
	return len(a.ev.Sizes()) > 1 && len(a.ev.Variants()) == 1 && !a.byChair
}

func bySeats(s, t Seating) int { return cmp.Compare(s.Players, t.Players) }

func (a *seatsAnswer) smallestAndLargest() (small, large Seating) {
	return slices.MinFunc(a.tables, bySeats), slices.MaxFunc(a.tables, bySeats)
}

// seatToTake names the best seat from the starter, size by size.
func (a *seatsAnswer) seatToTake() string {
	var places []string
	sizes := map[string][]int{} // less one, as listSeats counts; undecided under ""
	for _, s := range slices.SortedFunc(slices.Values(a.tables), bySeats) {
		place := ""
		if best := s.Ranking.Best(); len(best) == 1 {
			place = words.Either(best[0] == s.Players-1, "on the starter's right", fromStarter(best[0], s.Players))
			place = words.Either(best[0] == 0, "the starter's own", place)
			places = list.AppendNew(places, place)
		}
		sizes[place] = list.AppendNew(sizes[place], s.Players-1)
	}
	if places == nil {
		return "There is no one clear seat to take at any of these tables."
	}
	clauses := list.Map(places, func(place string) string { return place + " with " + listSeats(sizes[place]) })
	clauses[0] += " players"
	said := "The seat to take is " + strings.Join(clauses, "; ")
	if undecided := sizes[""]; undecided != nil {
		said += ". With " + listSeats(undecided) + " players no one seat is clearly best"
	}
	return said + "."
}

func (a *seatsAnswer) firstSeatBySize() string {
	small, large := a.smallestAndLargest()
	return fmt.Sprintf("The first seat wins %s of games with %s players, where a fair share is %s, and %s with %s, where it is %s.",
		digits.Percent.Prose(small.rates()[0]), words.Cardinal(small.Players), digits.Share(small.fair()),
		digits.Percent.Prose(large.rates()[0]), words.Cardinal(large.Players), digits.Share(large.fair()))
}
