package analysis

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/internal/replay"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

// A GameKind names a kind of game for a replay to find, as --find does:
// "comeback" or "longest", say. docs/replays.md lists them.
type GameKind string

// LCRGameKinds lists what an LCRReplay can find.
func LCRGameKinds() []GameKind { return gameKinds(replay.LCRKinds()) }

// ThreesGameKinds lists what a ThreesReplay can find.
func ThreesGameKinds() []GameKind { return gameKinds(replay.ThreesKinds()) }

func gameKinds(names []string) []GameKind {
	return each(names, func(name string) GameKind { return GameKind(name) })
}

// A retelling is a question about a single game. It is worked out like an exact
// answer, but it is one of a simulation's games.
type retelling interface{ retells() }

// forRetelling lets a replay take the options of the run that it is from.
func (o Options) forRetelling() (Options, error) {
	if o.Method == Both || o.ExactUpTo != 0 || o.Precision != 0 || o.UntilDecided || o.Shard != (Shard{}) || o.Resume != nil {
		return o, option.Errorf("a replay tells one game: leave out {method} both, {exact-up-to}, {precision}, {until-decided}, {shard} and {resume}")
	}
	o.Method = Exact
	return o, nil
}

// checkReplay refuses a request that does not come to one game.
func checkReplay(tables int, game uint64, find replay.Kind) error {
	switch {
	case tables > 1:
		return option.Errorf("a replay tells one game at one table, but {players} and {vary} make %d", tables)
	case game > MaxGames:
		return option.Errorf("{game} must be at most 1e15")
	case game > 0 && find != "":
		return option.Errorf("{game} names a game and {find} looks for one; give one of them")
	}
	return nil
}

// A replaySolution is a story, and which game it is.
type replaySolution[Story any] struct {
	Game     count `json:"game"`              // from 1
	Searched count `json:"searched,omitzero"` // the games of the run that it was found in
	Story    Story `json:"story"`
}

// replaying makes the solver that looks for a game, if need be, and records it.
// The run is of whole units: single games, or nights.
func replaying[Story any](w *workshop, unit, game uint64, find replay.Kind,
	search func(replay.Search) (uint64, error), record func(game uint64) (Story, error),
) *solver {
	return solving(0, func(progress func(float64)) (s replaySolution[Story], err error) {
		index := cmp.Or(game, 1) - 1
		if find != "" {
			games := (w.options.Games + unit - 1) / unit * unit
			s.Searched = count(games)
			index, err = search(replay.Search{Kind: find, Games: games, Workers: w.options.Workers, Kernels: w.kernels, Progress: progress})
			if err != nil {
				return s, err
			}
		}
		s.Game = count(index + 1)
		s.Story, err = record(index)
		return s, err
	})
}

// A narrator holds what telling either game takes.
type narrator struct {
	*Answer
	ev      *evidence
	game    uint64
	chairs  []int // by seat
	byChair bool
}

func newNarrator(ev *evidence, game count, chairs []int, byChair bool) narrator {
	title := fmt.Sprintf("%s: game %s of seed %d", ev.parts[0].game, words.Count(uint64(game)), ev.seed)
	return narrator{&Answer{Title: title}, ev, uint64(game), chairs, byChair}
}

// place returns the number, from zero, that the player in a seat goes by.
func (n narrator) place(seat int) int { return either(n.byChair, n.chairs[seat], seat) }

func (n narrator) noun() string { return either(n.byChair, "chair", "seat") }

// name returns "seat 2" or "chair 4", and subject the same to start a sentence.
func (n narrator) name(seat int) string    { return fmt.Sprint(n.noun(), " ", n.place(seat)+1) }
func (n narrator) subject(seat int) string { return words.Capital(n.name(seat)) }

// names returns "seats 1 and 3".
func (n narrator) names(seats []int) string {
	return numbered(n.noun(), each(seats, n.place))
}

// numbered lists seats or chairs that count from zero.
func numbered(noun string, places []int) string {
	numbers := each(slices.Sorted(slices.Values(places)), func(place int) string { return strconv.Itoa(place + 1) })
	return noun + either(len(places) > 1, "s ", " ") + words.And(numbers)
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
func (n narrator) addEvent(event string, seat int, details Row) {
	p := n.ev.parts[0]
	who := slices.Concat(whole("seat", seat+1), whole("chair", n.chairs[max(seat, 0)]+1)).onlyIf(seat != noSeat)
	n.Rows = append(n.Rows, slices.Concat(whole("players", p.players), counted("game", n.game), text("event", event), who, details,
		text("rules", p.rules), counted("games", 1), counted("seed", p.seed)))
}

// tellOpening adds the opening roll. how says what wins it, and show writes a throw.
func (n narrator) tellOpening(tries []replay.Try, how string, show func(replay.Throw) string) {
	s := Section{Heading: "The opening roll"}
	s.find("%s", how)
	for i, try := range tries[1:] {
		if i > 0 && len(try) == len(tries[i]) {
			s.find("They tie once more.")
			continue
		}
		s.find("%s tie and roll again.", words.Capital(numbered("chair", each(try, func(t replay.Throw) int { return t.By }))))
	}
	s.find("Chair %d starts%s.", n.chairs[0]+1, either(n.byChair, "", ", and is seat 1 from here on"))
	s.numberColumns("Chair", "Seat")
	for try := range tries {
		s.textColumns(either(try == 0, "Rolls", "Then"))
	}
	for chair := range n.chairs {
		s.addRow(append([]string{strconv.Itoa(chair + 1), strconv.Itoa(slices.Index(n.chairs, chair) + 1)}, make([]string, len(tries))...)...)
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
	n.Sections = append(n.Sections, Section{Heading: span, Findings: []string{"Left out."}})
	n.warn("The game is over %s rolls long, so only its beginning and its end are told. The totals are for all of it.", words.Count(replay.MostRolls))
}

// noteOrigin says which game this is. found describes it, if it was looked for.
func (n narrator) noteOrigin(runs string, find replay.Kind, found string) {
	if find != "" {
		n.find("This is %s.", found)
	}
	n.note("A run of %s at this table with seed %d counts this very game; --game %d tells it again.", runs, n.ev.seed, n.game)
}

// chartNotes returns the footer of the game's chart.
func (n narrator) chartNotes(more ...string) []string {
	return append([]string{sharedRules(n.ev.settings()), fmt.Sprintf("One simulated game: number %s of seed %d.", words.Count(n.game), n.ev.seed)}, more...)
}

// spaced writes numbers as "3 1 4".
func spaced(numbers []int) string { return strings.Join(each(numbers, strconv.Itoa), " ") }
