package seats

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// These findings sum up several tables. Each table is one more chance to be
// wrong, so they go by stricter rankings and wider intervals than a table's own.

func bySize(s, t Seating) int { return cmp.Compare(s.Players, t.Players) }

func (w *writer) everywhere() string {
	sizes := w.ev.Sizes()
	first, last := slices.Min(sizes), slices.Max(sizes)
	switch {
	case len(w.tables) == 1:
		return "at a table of " + words.Cardinal(first)
	case len(sizes) == 1:
		return "under all these rules"
	case last-first+1 == len(sizes) && len(sizes) > 2:
		return fmt.Sprintf("at every table from %d to %d", first, last)
	default:
		return "at every table shown"
	}
}

// bestSeatBySize says where the best seat is from the starter, size by size.
// Nobody can take that seat, since the dice decide who starts.
func (w *writer) bestSeatBySize() answer.Finding {
	var places []string
	var claims []answer.Claim
	var open, equal []int
	sizes := map[string][]int{}
	for _, s := range slices.SortedFunc(slices.Values(w.tables), bySize) {
		ranking := s.rankingAmong(len(w.tables))
		switch best := ranking.Best(); {
		case len(best) == 1:
			place := placeToHopeFor(best[0], s.Players)
			places, sizes[place] = list.AppendNew(places, place), list.AppendNew(sizes[place], s.Players)
			claims = append(claims, answer.Ranked(ranking, s.rateOf)...)
		case s.exact():
			equal = list.AppendNew(equal, s.Players)
		default:
			open = list.AppendNew(open, s.Players)
		}
	}
	var said []string
	if places != nil {
		clauses := list.Map(places, func(place string) string { return place + " with " + numberRuns(sizes[place]) })
		clauses[0] += " players"
		said = append(said, "Hope to find yourself "+strings.Join(clauses, "; ")+".")
	}
	if equal != nil {
		said = append(said, "With "+numberRuns(equal)+" players no one seat is better than all the others.")
	}
	if open != nil {
		said = append(said, "With "+numberRuns(open)+" players the best seat is too close to call.")
	}
	f := answer.Say(finding.BestSeatBySize, "%s", strings.Join(said, " ")).Claiming(claims...)
	f.Decided = open == nil
	return f
}

func placeToHopeFor(seat, players int) string {
	switch seat {
	case 0:
		return "starting"
	case players - 1:
		return "on the starter's right"
	default:
		return fromStarter(seat, players)
	}
}

func (w *writer) firstSeatBySize() answer.Finding {
	small, large := slices.MinFunc(w.tables, bySize), slices.MaxFunc(w.tables, bySize)
	return answer.Say(finding.FirstSeatBySize, "The first seat wins %s of games with %s players, where a fair share is %s, and %s with %s, where it is %s.",
		digits.Percent.Prose(small.rate(0)), words.Cardinal(small.Players), digits.Share(small.fair()),
		digits.Percent.Prose(large.rate(0)), words.Cardinal(large.Players), digits.Share(large.fair()))
}

// bestSeatsTitle says where the best seat is at all the tables, counting every
// seat that may be it. It reports false if those follow no pattern.
func (w *writer) bestSeatsTitle() (_ answer.Finding, found bool) {
	var steps []int
	var claims []answer.Claim
	for _, s := range w.tables {
		ranking := s.rankingAmong(len(w.tables))
		here := stepsToTheRight(ranking.Best(), s.Players)
		if s.byChair || here == nil {
			return answer.Finding{}, false
		}
		steps, claims = append(steps, here...), append(claims, answer.Ranked(ranking, s.rateOf)...)
	}
	slices.Sort(steps)
	return answer.Say(finding.BestSeatBySize, "The best place is %s %s", placesFromStarter(steps, "right", "or"), w.everywhere()).Claiming(claims...), true
}

// halvesTitle counts the tables whose best seat is in the later half of the order.
func (w *writer) halvesTitle() answer.Finding {
	var claims []answer.Claim
	late, open := 0, 0
	for _, s := range w.tables {
		ranking := s.rankingAmong(len(w.tables))
		switch best := ranking.Best(); {
		case 2*best[0] >= s.Players:
			late++
			claims = append(claims, answer.Ranked(ranking, s.rateOf)...)
		case 2*best[len(best)-1] < s.Players:
			claims = append(claims, answer.Ranked(ranking, s.rateOf)...)
		case !s.exact():
			open++
		}
	}
	const later = "The best seat is in the later half of the order at"
	switch {
	case open == 0 && late == 0:
		return answer.Say(finding.BestSeatBySize, "No late seat beats the early ones %s", w.everywhere()).Claiming(claims...)
	case open == 0:
		return answer.Say(finding.BestSeatBySize, "%s %d of these %d tables", later, late, len(w.tables)).Claiming(claims...)
	case late == 0:
		return answer.Undecided(finding.BestSeatBySize, "Where the best seat lies is too close to call at %d of these %d tables", open, len(w.tables)).Claiming(claims...)
	default:
		return answer.Undecided(finding.BestSeatBySize, "%s %d of these %d tables, and too close to call at %d", later, late, len(w.tables), open).Claiming(claims...)
	}
}

// sidesTitle says on which side of a fair share one seat is, over all the tables that have it.
func (w *writer) sidesTitle(seat int) answer.Finding {
	tables := w.having(seat)
	who, kind := w.who(seat), finding.FirstSeat
	if seat == w.picked.seat {
		kind = finding.Highlight
	}
	// That it is on one side at every table is false only if it is so at some one table.
	sides, claims := countSides(tables, seat, 1)
	if sides[-1] < len(tables) && sides[1] < len(tables) {
		sides, claims = countSides(tables, seat, len(tables))
	}
	open := slices.ContainsFunc(tables, func(s Seating) bool { return !s.exact() && !s.symmetric() }) && sides[0] > 0
	where := w.everywhere()
	if len(tables) < len(w.tables) {
		where = "at every table that has it"
	}
	said := who + " is ahead at some tables and behind at others"
	switch side := words.Either(sides[1] > 0, "more", "less"); {
	case sides[0] == len(tables):
		said = who + words.Either(open, " is not clearly ahead or behind", " wins a fair share "+where)
	case sides[-1] == len(tables) || sides[1] == len(tables):
		said = fmt.Sprintf("%s wins %s than a fair share %s", who, side, where)
	case sides[-1] == 0 || sides[1] == 0:
		said = fmt.Sprintf("%s wins %s than a fair share at %d of these %d tables%s", who, side, sides[-1]+sides[1], len(tables),
			words.Either(open, "; the rest are too close to call", ""))
	}
	f := answer.Say(kind, "%s", said).Claiming(claims...)
	f.Decided = !open
	return f
}

func countSides(tables []Seating, seat, among int) (sides map[int]int, claims []answer.Claim) {
	sides = map[int]int{}
	for _, s := range tables {
		edge := verdict.Among(s.edge(seat), among)
		if s.symmetric() {
			edge = stats.Exact(0)
		}
		sides[verdict.Sign(edge)]++
		claims = append(claims, answer.Sided(s.rateOf(seat), edge, s.fair())...)
	}
	return sides, claims
}

// having returns the tables that are large enough to have a seat.
func (w *writer) having(seat int) []Seating {
	return slices.DeleteFunc(slices.Clone(w.tables), func(s Seating) bool { return seat >= s.Players })
}

// who starts a title about a seat of all the tables.
func (w *writer) who(seat int) string {
	switch {
	case w.ev.Player(seat) != "":
		return w.ev.Player(seat)
	case w.first().mixed() && seat < w.first().Players:
		return w.first().subject(seat)
	case seat == 0 && !w.first().byChair:
		return "The starter"
	default:
		return words.Capital(w.first().short(seat))
	}
}

func (w *writer) levelTitle() answer.Finding {
	return answer.Say(finding.BestSeatBySize, "The %ss are as good as equal %s", w.place(), w.everywhere())
}

// edgeTitle gives the size of a seat's edge, at one table or from the smallest to the largest.
func (w *writer) edgeTitle(seat int) answer.Finding {
	tables := w.having(seat)
	small, large := slices.MinFunc(tables, bySize), slices.MaxFunc(tables, bySize)
	if w.picked.seat < 0 && w.all(Seating.level) {
		return w.levelTitle()
	}
	if len(tables) == 1 {
		return w.tableEdgeTitle(small, seat)
	}
	from, to := verdict.Among(small.relativeEdge(seat), 2), verdict.Among(large.relativeEdge(seat), 2)
	if w.hasVariants() || small.symmetric() || !verdict.Sized(from) || !verdict.Sized(to) {
		return w.sidesTitle(seat)
	}
	size := func(e stats.Estimate) string {
		return digits.Percent.Rough(verdict.Magnitude(e)) + words.Either(e.Value > 0, " more", " less")
	}
	return answer.Say(finding.FirstSeatBySize, "%s wins %s than a fair share with %s players, and %s with %s",
		w.who(seat), size(from), words.Cardinal(small.Players), size(to), words.Cardinal(large.Players)).
		Claiming(small.rateOf(seat).Within(verdict.Among(small.rate(seat), 2)), large.rateOf(seat).Within(verdict.Among(large.rate(seat), 2)))
}

func (w *writer) tableEdgeTitle(s Seating, seat int) answer.Finding {
	who, edge := s.short(seat), s.edge(seat)
	switch {
	case s.mixed():
		who = s.name(seat)
	case seat == 0 && !s.byChair && s.ev.Player(0) == "":
		who = "the starter"
	}
	switch {
	case s.symmetric() || s.exact() && verdict.Sign(edge) == 0:
		return answer.Say(finding.FirstSeat, "%s, %s wins a fair share", s.with(), who)
	case verdict.Sign(edge) == 0:
		return answer.Undecided(finding.FirstSeat, "%s, %s is not clearly ahead or behind", s.with(), who)
	case !verdict.Sized(edge):
		return answer.Say(finding.FirstSeat, "%s, %s wins %s than a fair share", s.with(), who, words.Either(edge.Value > 0, "more", "less")).
			Claiming(answer.Sided(s.rateOf(seat), edge, s.fair())...)
	}
	return answer.Say(finding.FirstSeat, "%s, %s wins %s games in 100 %s than a fair share", s.with(), who,
		digits.Points.Unsigned().Rough(verdict.Magnitude(edge)), words.Either(edge.Value > 0, "more", "fewer")).Claiming(s.rateOf(seat).Within(s.rate(seat)))
}
