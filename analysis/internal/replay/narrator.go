package replay

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/cell"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

// checkReplay refuses a request that does not come to one game.
func checkReplay(tables int, game uint64, find Kind) error {
	switch {
	case tables > 1:
		return option.Errorf("a replay tells one game at one table, but {players} and {vary} make %d", tables)
	case game > run.MaxGames:
		return option.Errorf("{game} must be at most 1e15")
	case game > 0 && find != "":
		return option.Errorf("{game} names a game and {find} looks for one; give one of them")
	}
	return nil
}

// A replaySolution is a story, and which game it is.
type replaySolution[Story any] struct {
	Game     run.Count `json:"game"`              // from 1
	Searched run.Count `json:"searched,omitzero"` // the games of the run that it was found in
	Story    Story     `json:"story"`
}

// replaying makes the solver that looks for a game, if need be, and records it.
// The run is of whole units: single games, or nights.
func replaying[Story any](w *run.Tools, unit, game uint64, find Kind,
	search func(Search) (uint64, error), record func(game uint64) (Story, error),
) *run.Solver {
	return run.Solving(0, func(progress func(float64)) (s replaySolution[Story], err error) {
		index := cmp.Or(game, 1) - 1
		if find != "" {
			games := (w.Options.Games + unit - 1) / unit * unit
			s.Searched = run.Count(games)
			index, err = search(Search{Kind: find, Games: games, Workers: w.Options.Workers, Kernels: w.Kernels, Progress: progress})
			if err != nil {
				return s, err
			}
		}
		s.Game = run.Count(index + 1)
		s.Story, err = record(index)
		return s, err
	})
}

// A narrator holds what telling either game takes.
type narrator struct {
	*answer.Answer
	ev      *answer.Evidence
	game    uint64
	chairs  []int // by seat
	byChair bool
}

func newNarrator(ev *answer.Evidence, game run.Count, chairs []int, byChair bool) narrator {
	title := fmt.Sprintf("%s: game %s of seed %d", ev.Parts[0].Game, words.Count(uint64(game)), ev.Seed)
	return narrator{&answer.Answer{Title: title}, ev, uint64(game), chairs, byChair}
}

// place returns the number, from zero, that the player in a seat goes by.
func (n narrator) place(seat int) int { return words.Either(n.byChair, n.chairs[seat], seat) }

func (n narrator) noun() string { return words.Either(n.byChair, "chair", "seat") }

// name returns "seat 2" or "chair 4", and subject the same to start a sentence.
func (n narrator) name(seat int) string    { return fmt.Sprint(n.noun(), " ", n.place(seat)+1) }
func (n narrator) subject(seat int) string { return words.Capital(n.name(seat)) }

// names returns "seats 1 and 3".
func (n narrator) names(seats []int) string {
	return numbered(n.noun(), list.Map(seats, n.place))
}

// numbered lists seats or chairs that count from zero.
func numbered(noun string, places []int) string {
	numbers := list.Map(slices.Sorted(slices.Values(places)), func(place int) string { return strconv.Itoa(place + 1) })
	return noun + words.Either(len(places) > 1, "s ", " ") + words.And(numbers)
}

// seatsInOrder lists the seats in the order of the numbers that they go by.
func (n narrator) seatsInOrder() []int {
	seats := make([]int, len(n.chairs))
	for seat := range seats {
		seats[seat] = seat
	}
	slices.SortFunc(seats, func(a, b int) int { return n.place(a) - n.place(b) })
	return seats
}

// noSeat stands for the whole table in a row.
const noSeat = -1

// addEvent adds a row: what happened to whom, and the game's own columns.
func (n narrator) addEvent(event string, seat int, details cell.Row) {
	p := n.ev.Parts[0]
	who := slices.Concat(cell.Whole("seat", seat+1), cell.Whole("chair", n.chairs[max(seat, 0)]+1)).OnlyIf(seat != noSeat)
	n.Rows = append(n.Rows, slices.Concat(cell.Whole("players", p.Players), cell.Counted("game", n.game), cell.Text("event", event), who, details,
		cell.Text("rules", p.Rules), cell.Counted("games", 1), cell.Counted("seed", p.Seed)))
}

// tellOpening adds the opening roll. how says what wins it, and show writes a throw.
func (n narrator) tellOpening(tries []Try, how string, show func(Throw) string) {
	s := answer.Section{Heading: "The opening roll"}
	s.Add(answer.Say(finding.Other, "%s", how))
	for i, try := range tries[1:] {
		if i > 0 && len(try) == len(tries[i]) {
			s.Add(answer.Say(finding.Other, "They tie once more."))
			continue
		}
		s.Add(answer.Say(finding.Other, "%s tie and roll again.", words.Capital(numbered("chair", list.Map(try, func(t Throw) int { return t.By })))))
	}
	s.Add(answer.Say(finding.Other, "Chair %d starts%s.", n.chairs[0]+1, words.Either(n.byChair, "", ", and is seat 1 from here on")))
	s.NumberColumns("Chair", "Seat")
	for try := range tries {
		s.TextColumns(words.Either(try == 0, "Rolls", "Then"))
	}
	for chair := range n.chairs {
		s.AddRow(append([]string{strconv.Itoa(chair + 1), strconv.Itoa(slices.Index(n.chairs, chair) + 1)}, make([]string, len(tries))...)...)
	}
	for i, try := range tries {
		for _, throw := range try {
			s.Cells[throw.By][2+i] = show(throw)
		}
	}
	n.Sections = append(n.Sections, s)
}

// tellGap marks the part of an abridged game that was left out.
func (n narrator) tellGap(noun string, first, last int) {
	span := fmt.Sprintf("%ss %s to %s", words.Capital(noun), words.Count(first), words.Count(last))
	if first == last {
		span = fmt.Sprint(words.Capital(noun), " ", first)
	}
	n.Sections = append(n.Sections, answer.Section{Heading: span, Findings: answer.Unsorted("Left out.")})
	n.Warn("The game is over %s rolls long, so only its beginning and its end are told. The totals are for all of it.", words.Count(MostRolls))
}

// noteOrigin says which game this is. found describes it, if it was looked for.
func (n narrator) noteOrigin(runs string, find Kind, found string) {
	if find != "" {
		n.Add(answer.Say(finding.Other, "This is %s.", found))
	}
	n.Note("A run of %s at this table with seed %d counts this very game; --game %d tells it again.", runs, n.ev.Seed, n.game)
}

// chartNotes returns the footer of the game's chart.
func (n narrator) chartNotes(more ...string) []string {
	return append([]string{answer.SharedRules(n.ev.Settings()), fmt.Sprintf("One simulated game: number %s of seed %d.", words.Count(n.game), n.ev.Seed)}, more...)
}

// spaced writes numbers as "3 1 4".
func spaced(numbers []int) string { return strings.Join(list.Map(numbers, strconv.Itoa), " ") }
