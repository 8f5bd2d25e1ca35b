package replay

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// A narrator holds what telling either game takes.
type narrator struct {
	*answer.Answer
	ev      *answer.Evidence
	game    uint64
	chairs  []int // by seat
	byChair bool
	focus   int // the seat that the writer highlighted, or else the winner
}

func newNarrator(ev *answer.Evidence, game run.Count, chairs []int, byChair bool) narrator {
	title := fmt.Sprintf("%s: game %s of seed %d", ev.Tables[0].Game, words.Count(uint64(game)), ev.Seed)
	return narrator{Answer: &answer.Answer{Title: title}, ev: ev, game: uint64(game), chairs: chairs, byChair: byChair}
}

// pick sets the focus. also gives a seat's other names, which several may share.
func (n *narrator) pick(winner int, also func(seat int) []string) {
	picked := slices.DeleteFunc(n.seatsInOrder(), func(seat int) bool {
		return !n.ev.Highlights(append(n.markNames(seat), also(seat)...)...)
	})
	n.focus = winner
	if len(picked) > 0 && !slices.Contains(picked, winner) {
		n.focus = picked[0]
	}
}

// plot adds the chart, under the outcome as it went for the seat in focus.
func (n narrator) plot(name string, winner int, outcome string, loss func(seat int) string, draw func() figure.Figure) {
	if n.focus != winner {
		outcome = loss(n.focus)
	}
	n.Plot(name, func() (answer.Finding, figure.Figure) {
		f := draw()
		f.Footer = fmt.Sprintf("%s Simulated game\u00a0%s, seed\u00a0%d.", n.ev.Rules(), words.Count(n.game), n.ev.Seed)
		return answer.Plain(finding.Outcome, "%s", outcome), f
	})
}

// place returns the number, from zero, that the player in a seat goes by.
func (n narrator) place(seat int) int {
	if n.byChair {
		return n.chairs[seat]
	}
	return seat
}

func (n narrator) noun() string { return words.Either(n.byChair, "chair", "seat") }

// named reports whether the writer has said who the players are.
func (n narrator) named() bool { return n.ev.Player(0) != "" }

// shortName returns "Ann" or "2", name "Ann" or "seat 2", and subject the same to start a sentence.
func (n narrator) shortName(seat int) string {
	return cmp.Or(n.ev.Player(n.place(seat)), strconv.Itoa(n.place(seat)+1))
}
func (n narrator) name(seat int) string    { return n.names([]int{seat}) }
func (n narrator) subject(seat int) string { return n.subjects([]int{seat}) }

// names returns "Ann and Bo", or "seats 1 and 3".
func (n narrator) names(seats []int) string {
	if n.named() {
		return words.And(list.Map(seats, n.shortName))
	}
	return numbered(n.noun(), list.Map(seats, n.place))
}

// subjects is names to start a sentence. The writer's are left as they were typed.
func (n narrator) subjects(seats []int) string {
	if n.named() {
		return n.names(seats)
	}
	return words.Capital(n.names(seats))
}

// markNames are what a writer may call a seat.
func (n narrator) markNames(seat int) figure.Names {
	return list.AppendNew([]string{strconv.Itoa(n.place(seat) + 1)}, n.shortName(seat))
}

// numbered lists seats or chairs that count from zero.
func numbered(noun string, places []int) string {
	numbers := list.Map(slices.Sorted(slices.Values(places)), func(place int) string { return strconv.Itoa(place + 1) })
	return noun + words.Either(len(places) > 1, "s ", " ") + words.And(numbers)
}

// seatsInOrder lists the seats in the order of the numbers that they go by.
func (n narrator) seatsInOrder() []int {
	return slices.SortedFunc(slices.Values(clockwise(0, len(n.chairs))), func(a, b int) int {
		return n.place(a) - n.place(b)
	})
}

// noSeat stands for the whole table in a row.
const noSeat = -1

// row says what happened to whom, with the game's own columns.
func (n narrator) row(event string, seat int, details cell.Row) cell.Row {
	p := n.ev.Tables[0]
	return slices.Concat(cell.Whole("players", p.Players), cell.Counted("game", n.game), cell.Text("event", event),
		n.who("", seat), details,
		cell.Text("rules", p.Rules), cell.Counted("games", 1), cell.Counted("seed", n.ev.Seed))
}

func (n narrator) who(prefix string, seat int) cell.Row {
	return slices.Concat(cell.Whole(prefix+"seat", seat+1),
		cell.Whole(prefix+"chair", n.chairs[max(seat, 0)]+1)).OnlyIf(seat != noSeat)
}

// tellOpening adds the opening roll. how says what wins it, and show writes a throw.
func (n narrator) tellOpening(tries []try, how string, show func(throw) string) {
	s := answer.Section{Heading: "The opening roll", Findings: narration(slices.Concat([]string{how},
		n.openingTies(tries), []string{n.starts()})...)}
	if n.named() {
		s.Text("Player")
	}
	s.Numbers("Chair")
	s.Numbers("Seat")
	first := len(s.Columns)
	for i := range tries {
		s.Text(words.Either(i == 0, "Rolls", "Then"))
	}
	for chair := range n.chairs {
		seat := slices.Index(n.chairs, chair)
		cells := []string{n.name(seat), strconv.Itoa(chair + 1), strconv.Itoa(seat + 1)}
		s.AddRow(append(cells[len(cells)-first:], make([]string, len(tries))...)...)
	}
	for i, throws := range tries {
		for _, t := range throws {
			s.Columns[first+i].Cells[t.By] = show(t)
		}
	}
	n.Sections = append(n.Sections, s)
}

func (n narrator) openingTies(tries []try) (said []string) {
	for i, throws := range tries[1:] {
		chairs := list.Map(throws, func(t throw) int { return t.By })
		switch {
		case i > 0 && len(throws) == len(tries[i]):
			said = append(said, "They tie once more.")
		case n.named():
			said = append(said, n.subjects(list.Map(chairs,
				func(chair int) int { return slices.Index(n.chairs, chair) }))+" tie and roll again.")
		default:
			said = append(said, words.Capital(numbered("chair", chairs))+" tie and roll again.")
		}
	}
	return said
}

func (n narrator) starts() string {
	if n.named() || n.byChair {
		return n.subject(0) + " starts."
	}
	return fmt.Sprintf("Chair %d starts, and is seat 1 from here on.", n.chairs[0]+1)
}

// narration makes findings of sentences that only tell the story.
func narration(sentences ...string) []answer.Finding {
	return list.Map(sentences, func(sentence string) answer.Finding { return answer.Plain(finding.Other, "%s", sentence) })
}

// tellGap marks the part of an abridged game that was left out.
func (n narrator) tellGap(noun string, first, last int) {
	span := fmt.Sprintf("%ss %s to %s", words.Capital(noun), words.Count(first), words.Count(last))
	if first == last {
		span = fmt.Sprint(words.Capital(noun), " ", first)
	}
	n.Sections = append(n.Sections, answer.Section{Heading: span, Findings: narration("Left out.")})
	n.Warn("The game is over %s rolls long, so only its beginning and its end are told. The totals are for all of it.",
		words.Count(MostRolls))
}

// noteOrigin says which game this is. found describes it, if it was looked for.
func (n narrator) noteOrigin(runs, found string) {
	if found != "" {
		n.Add(answer.Plain(finding.Outcome, "This is %s.", found))
	}
	n.Assume("A run of %s at this table with seed %d counts this very game as number %d.", runs,
		n.ev.Seed, n.game)
}

// spaced writes numbers as "3 1 4".
func spaced(numbers []int) string { return strings.Join(list.Map(numbers, strconv.Itoa), " ") }
