package replay

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/cell"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/lcr"
)

// LCRQuestion tells one game of Left, Center, Right: the very game that any other
// question counts under that number and seed.
type LCRQuestion struct {
	Tables  []lcr.Rules
	ByChair bool
	Game    uint64
	Find    Kind
}

func (LCRQuestion) Retells() {}

func (q LCRQuestion) Settings() ([]run.Setting, error) {
	if err := checkReplay(len(q.Tables), q.Game, q.Find); err != nil {
		return nil, err
	}
	return setup.LCR(q.Tables)
}

func (q LCRQuestion) Solver(w *run.Tools, _ int, _ run.Method) (*run.Solver, error) {
	var err error
	if q.Find != "" {
		_, err = DescribeLCR(q.Find, 0)
	}
	table := kernel.LCRTable{Rules: q.Tables[0], ByChair: q.ByChair}
	return replaying(w, 1, q.Game, q.Find,
		func(s Search) (uint64, error) { return s.LCR(w.Ctx, table) },
		func(game uint64) (LCRStory, error) { return LCR(table, w.Options.Seed, game) }), err
}

type lcrNarrator struct {
	narrator
	story LCRStory
}

// mostChipColumns is the largest table whose every stack is shown after each roll.
const mostChipColumns = 10

func (q LCRQuestion) Answer(ev *answer.Evidence) *answer.Answer {
	s := answer.Solved[replaySolution[LCRStory]](ev.Parts[0])
	n := lcrNarrator{newNarrator(ev, s.Game, s.Story.Chairs, q.ByChair), s.Story}
	n.Add(answer.Say(finding.Other, "%s, with %s in hand and %s in the pot.", n.outcome(), words.Plural(q.Tables[0].TotalChips()-n.story.Pot, "chip"), words.Count(n.story.Pot)))
	n.tellOpening(n.story.Opening, "Everyone rolls three dice, and the most dots (a 1, 2 or 3) starts.", func(t Throw) string {
		return fmt.Sprintf("%s (%s)", spaced(t.Faces), words.Plural(t.Dots, "dot"))
	})
	n.tellRolls()
	n.addRows()
	n.Note("L passes a chip to the next player, R to the one before and C to the pot; a dot keeps it. A player without chips is passed over, but can be given some.")
	if len(n.chairs) <= mostChipColumns {
		n.Note("The numbered columns give each %s's chips after the roll.", n.noun())
	} else {
		n.Note("After each roll, Holds is the roller's chips and In is the number of players who have any.")
	}
	found, _ := DescribeLCR(q.Find, uint64(s.Searched)) // the solver has checked the kind
	n.noteOrigin("games", q.Find, found)
	n.Plot("chips", answer.Finding{}, n.figure())
	return n.Answer
}

func (n lcrNarrator) outcome() string {
	return fmt.Sprintf("%s %s after %s", n.subject(n.story.Winner),
		words.Either(n.story.Comeback, "comes back from no chips to win", "wins"), words.Plural(n.story.Rolls, "roll"))
}

func (n lcrNarrator) tellRolls() {
	s, before := n.newSection("The game"), LCRRoll{Chips: n.story.Chips}
	s.AddRow(append([]string{"", "", "", "The start."}, n.stacks(before)...)...)
	for _, roll := range n.story.Told {
		if roll.Roll > before.Roll+1 {
			n.Sections = append(n.Sections, s)
			n.tellGap("roll", before.Roll+1, roll.Roll-1)
			s = n.newSection("The end")
		}
		marks := strings.Join(strings.Split(strings.ReplaceAll(roll.Marks, ".", "•"), ""), " ")
		s.AddRow(append([]string{words.Count(roll.Roll), strconv.Itoa(n.place(roll.Seat) + 1), marks, n.moves(roll)}, n.stacks(roll)...)...)
		before = roll
	}
	n.Sections = append(n.Sections, s)
}

func (n lcrNarrator) newSection(heading string) answer.Section {
	s := answer.Section{Heading: heading}
	s.NumberColumns("Roll", words.Capital(n.noun()))
	s.TextColumns("Dice", "What happens")
	if len(n.chairs) > mostChipColumns {
		s.NumberColumns("Holds", "In", "Pot")
		return s
	}
	for place := range n.chairs {
		s.NumberColumns(strconv.Itoa(place + 1))
	}
	s.NumberColumns("Pot")
	return s
}

// stacks returns the cells that show the chips after a roll.
func (n lcrNarrator) stacks(roll LCRRoll) []string {
	if len(n.chairs) <= mostChipColumns {
		return list.Map(append(n.inOrder(roll.Chips), roll.Pot), strconv.Itoa)
	}
	holders := len(slices.DeleteFunc(slices.Clone(roll.Chips), func(held int) bool { return held == 0 }))
	return []string{words.Either(roll.Roll > 0, strconv.Itoa(roll.Chips[roll.Seat]), ""), strconv.Itoa(holders), words.Count(roll.Pot)}
}

// inOrder lists chips by the numbers that the players go by.
func (n lcrNarrator) inOrder(bySeat []int) []int {
	return list.Map(n.seatsInOrder(), func(seat int) int { return bySeat[seat] })
}

// moves says where a roll's chips go.
func (n lcrNarrator) moves(roll LCRRoll) string {
	players := len(n.chairs)
	left, right := (roll.Seat+1)%players, (roll.Seat+players-1)%players
	given := map[int]int{noSeat: strings.Count(roll.Marks, "C"), left: strings.Count(roll.Marks, "L")}
	given[right] += strings.Count(roll.Marks, "R")
	var moves []string
	for _, seat := range list.AppendNew([]int{left, noSeat}, right) {
		switch chips := given[seat]; {
		case chips == 0:
		case seat == noSeat:
			moves = append(moves, fmt.Sprint(chips, " to the pot"))
		default:
			moves = append(moves, fmt.Sprint(chips, " to ", n.name(seat), words.Either(roll.Chips[seat] == chips, " (back in)", "")))
		}
	}
	said := words.Either(moves == nil, "No chip moves", strings.Join(moves, ", ")) + words.Either(roll.Chips[roll.Seat] == 0, "; none left.", ".")
	return said + words.Either(roll.Roll == n.story.Rolls, " "+n.subject(n.story.Winner)+" wins.", "")
}

func (n lcrNarrator) addRows() {
	details := func(try int, dice string, roll LCRRoll) cell.Row {
		passed := func(column, mark string) cell.Row {
			return cell.Whole(column, strings.Count(roll.Marks, mark)).OnlyIf(roll.Marks != "")
		}
		return slices.Concat(cell.Whole("try", try).OnlyIf(try > 0), slices.Concat(cell.Whole("roll", roll.Roll), cell.Whole("turn", roll.Turn)).OnlyIf(try == 0),
			cell.Text("dice", dice), passed("left", "L"), passed("center", "C"), passed("right", "R"),
			slices.Concat(cell.Text("chips", spaced(roll.Chips)), cell.Whole("pot", roll.Pot)).OnlyIf(try == 0))
	}
	for i, try := range n.story.Opening {
		for _, throw := range try {
			n.addEvent("opening", slices.Index(n.chairs, throw.By), details(i+1, spaced(throw.Faces), LCRRoll{}))
		}
	}
	n.addEvent("start", noSeat, details(0, "", LCRRoll{Chips: n.story.Chips}))
	for _, roll := range n.story.Told {
		n.addEvent("roll", roll.Seat, details(0, roll.Marks, roll))
	}
	last := n.story.Told[len(n.story.Told)-1]
	last.Marks = ""
	n.addEvent("win", n.story.Winner, details(0, "", last))
}
