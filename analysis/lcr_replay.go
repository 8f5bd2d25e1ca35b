package analysis

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/internal/replay"
	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/lcr"
)

// LCRReplay tells one game of Left, Center, Right: the very game that any other
// question counts under that number and seed.
type LCRReplay struct {
	Tables  []lcr.Rules `json:"tables"` // just one
	ByChair bool        `json:"by_chair,omitzero"`
	// Game counts from 1. Left at zero it is the first, or the one that Find finds.
	Game uint64 `json:"game,omitzero"`
	// Find looks through Options.Games for a "comeback", or for the "longest",
	// the "shortest" or the biggest "landslide".
	Find GameKind `json:"find,omitzero"`
}

func init() { register[LCRReplay]() }

func (LCRReplay) command() string { return "lcr replay" }
func (LCRReplay) retells()        {}

func (q LCRReplay) settings() ([]setting, error) {
	if err := checkReplay(len(q.Tables), q.Game, replay.Kind(q.Find)); err != nil {
		return nil, err
	}
	return lcrSettings(q.Tables)
}

func (q LCRReplay) solver(w *workshop, _ int, _ Method) (*solver, error) {
	var err error
	if q.Find != "" {
		_, err = replay.DescribeLCR(replay.Kind(q.Find), 0)
	}
	table := kernel.LCRTable{Rules: q.Tables[0], ByChair: q.ByChair}
	return replaying(w, 1, q.Game, replay.Kind(q.Find),
		func(s replay.Search) (uint64, error) { return s.LCR(w.ctx, table) },
		func(game uint64) (replay.LCRStory, error) { return replay.LCR(table, w.options.Seed, game) }), err
}

type lcrNarrator struct {
	narrator
	story replay.LCRStory
}

// mostChipColumns is the largest table whose every stack is shown after each roll.
const mostChipColumns = 10

func (q LCRReplay) answer(ev *evidence) *Answer {
	s := solved[replaySolution[replay.LCRStory]](ev.parts[0])
	n := lcrNarrator{newNarrator(ev, s.Game, s.Story.Chairs, q.ByChair), s.Story}
	n.find("%s, with %s in hand and %s in the pot.", n.outcome(), words.Plural(q.Tables[0].TotalChips()-n.story.Pot, "chip"), words.Count(n.story.Pot))
	n.tellOpening(n.story.Opening, "Everyone rolls three dice, and the most dots (a 1, 2 or 3) starts.", func(t replay.Throw) string {
		return fmt.Sprintf("%s (%s)", spaced(t.Faces), words.Plural(t.Dots, "dot"))
	})
	n.tellRolls()
	n.addRows()
	n.note("L passes a chip to the next player, R to the one before and C to the pot; a dot keeps it. A player without chips is passed over, but can be given some.")
	if len(n.chairs) <= mostChipColumns {
		n.note("The numbered columns give each %s's chips after the roll.", n.noun())
	} else {
		n.note("After each roll, Holds is the roller's chips and In is the number of players who have any.")
	}
	found, _ := replay.DescribeLCR(replay.Kind(q.Find), uint64(s.Searched)) // the solver has checked the kind
	n.noteOrigin("games", replay.Kind(q.Find), found)
	n.plot("chips", n.figure())
	return n.Answer
}

func (n lcrNarrator) outcome() string {
	return fmt.Sprintf("%s %s after %s", n.subject(n.story.Winner),
		either(n.story.Comeback, "comes back from no chips to win", "wins"), words.Plural(n.story.Rolls, "roll"))
}

func (n lcrNarrator) tellRolls() {
	s, before := n.newSection("The game"), replay.LCRRoll{Chips: n.story.Chips}
	s.addRow(append([]string{"", "", "", "The start."}, n.stacks(before)...)...)
	for _, roll := range n.story.Told {
		if roll.Roll > before.Roll+1 {
			n.Sections = append(n.Sections, s)
			n.tellGap("roll", before.Roll+1, roll.Roll-1)
			s = n.newSection("The end")
		}
		marks := strings.Join(strings.Split(strings.ReplaceAll(roll.Marks, ".", "•"), ""), " ")
		s.addRow(append([]string{words.Count(roll.Roll), strconv.Itoa(n.place(roll.Seat) + 1), marks, n.moves(roll)}, n.stacks(roll)...)...)
		before = roll
	}
	n.Sections = append(n.Sections, s)
}

func (n lcrNarrator) newSection(heading string) Section {
	s := Section{Heading: heading}
	s.numberColumns("Roll", words.Capital(n.noun()))
	s.textColumns("Dice", "What happens")
	if len(n.chairs) > mostChipColumns {
		s.numberColumns("Holds", "In", "Pot")
		return s
	}
	for place := range n.chairs {
		s.numberColumns(strconv.Itoa(place + 1))
	}
	s.numberColumns("Pot")
	return s
}

// stacks returns the cells that show the chips after a roll.
func (n lcrNarrator) stacks(roll replay.LCRRoll) []string {
	if len(n.chairs) <= mostChipColumns {
		return each(append(n.inOrder(roll.Chips), roll.Pot), strconv.Itoa)
	}
	holders := len(slices.DeleteFunc(slices.Clone(roll.Chips), func(held int) bool { return held == 0 }))
	return []string{either(roll.Roll > 0, strconv.Itoa(roll.Chips[roll.Seat]), ""), strconv.Itoa(holders), words.Count(roll.Pot)}
}

// inOrder lists chips by the numbers that the players go by.
func (n lcrNarrator) inOrder(bySeat []int) []int {
	return each(n.seatsInOrder(), func(seat int) int { return bySeat[seat] })
}

// moves says where a roll's chips go.
func (n lcrNarrator) moves(roll replay.LCRRoll) string {
	players := len(n.chairs)
	left, right := (roll.Seat+1)%players, (roll.Seat+players-1)%players
	given := map[int]int{noSeat: strings.Count(roll.Marks, "C"), left: strings.Count(roll.Marks, "L")}
	given[right] += strings.Count(roll.Marks, "R")
	var moves []string
	for _, seat := range appendNew([]int{left, noSeat}, right) {
		switch chips := given[seat]; {
		case chips == 0:
		case seat == noSeat:
			moves = append(moves, fmt.Sprint(chips, " to the pot"))
		default:
			moves = append(moves, fmt.Sprint(chips, " to ", n.name(seat), either(roll.Chips[seat] == chips, " (back in)", "")))
		}
	}
	said := either(moves == nil, "No chip moves", strings.Join(moves, ", ")) + either(roll.Chips[roll.Seat] == 0, "; none left.", ".")
	return said + either(roll.Roll == n.story.Rolls, " "+n.subject(n.story.Winner)+" wins.", "")
}

func (n lcrNarrator) addRows() {
	details := func(try int, dice string, roll replay.LCRRoll) Row {
		passed := func(column, mark string) Row {
			return whole(column, strings.Count(roll.Marks, mark)).onlyIf(roll.Marks != "")
		}
		return slices.Concat(whole("try", try).onlyIf(try > 0), slices.Concat(whole("roll", roll.Roll), whole("turn", roll.Turn)).onlyIf(try == 0),
			text("dice", dice), passed("left", "L"), passed("center", "C"), passed("right", "R"),
			slices.Concat(text("chips", spaced(roll.Chips)), whole("pot", roll.Pot)).onlyIf(try == 0))
	}
	for i, try := range n.story.Opening {
		for _, throw := range try {
			n.addEvent("opening", slices.Index(n.chairs, throw.By), details(i+1, spaced(throw.Faces), replay.LCRRoll{}))
		}
	}
	n.addEvent("start", noSeat, details(0, "", replay.LCRRoll{Chips: n.story.Chips}))
	for _, roll := range n.story.Told {
		n.addEvent("roll", roll.Seat, details(0, roll.Marks, roll))
	}
	last := n.story.Told[len(n.story.Told)-1]
	last.Marks = ""
	n.addEvent("win", n.story.Winner, details(0, "", last))
}
