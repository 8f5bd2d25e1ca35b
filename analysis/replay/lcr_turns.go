package replay

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/lcr"
)

// showsStacks reports whether the table is small enough to show every stack after each roll.
func (n lcrNarrator) showsStacks() bool {
	const mostColumns = 10
	return len(n.chairs) <= mostColumns
}

func (n lcrNarrator) tellTurns() {
	s, before := n.newSection("The game"), n.story.start()
	n.addStart(&s, before, "The start.")
	for _, t := range n.story.Told {
		if t.Roll > before.Roll+1 {
			n.Sections = append(n.Sections, s)
			n.tellGap("roll", before.Roll+1, t.Roll-1)
			s = n.newSection("The end")
		}
		marks := strings.Join(strings.Split(strings.ReplaceAll(t.Marks, ".", "•"), ""), " ")
		said := strings.Join(append([]string{n.moves(t)}, n.consequences(before, t)...), " ")
		s.AddRow(append([]string{
			words.Either(t.Marks == "", "", words.Count(t.Roll)), n.shortName(t.Seat), marks, said,
		}, n.stacks(t)...)...)
		before = t
		if t.killsDeal() {
			before = n.story.restart(t)
			n.addStart(&s, before,
				fmt.Sprintf("Deal %d: the pot is set aside, and everyone buys in again.", before.DeadDeals+1))
		}
	}
	n.Sections = append(n.Sections, s)
}

func (n lcrNarrator) addStart(s *answer.Section, start lcrTurn, said string) {
	if len(start.Out) > 0 {
		said += " " + n.areOut(start.Out)
	}
	s.AddRow(append([]string{"", "", "", said}, n.stacks(start)...)...)
}

func (n lcrNarrator) newSection(heading string) answer.Section {
	s := answer.Section{Heading: heading}
	s.Numbers("Roll")
	if n.named() {
		s.Text("Player")
	} else {
		s.Numbers(words.Capital(n.noun()))
	}
	s.Text("Dice")
	s.Text("What happens")
	if n.showsStacks() {
		for _, seat := range n.seatsInOrder() {
			s.Numbers(n.shortName(seat))
		}
	} else {
		s.Numbers("Holds")
		s.Numbers("Holders")
	}
	s.Numbers("Pot")
	return s
}

// stacks returns the cells that show the chips after a turn.
func (n lcrNarrator) stacks(t lcrTurn) []string {
	if !n.showsStacks() {
		return []string{words.Either(t.Marks == "", "",
			strconv.Itoa(t.Chips[t.Seat])), strconv.Itoa(len(t.holders())), words.Count(t.Pot)}
	}
	return append(list.Map(n.seatsInOrder(), func(seat int) string {
		return words.Either(slices.Contains(t.Out, seat), "out", strconv.Itoa(t.Chips[seat]))
	}), words.Count(t.Pot))
}

// moves says where a turn's chips go.
func (n lcrNarrator) moves(t lcrTurn) string {
	if t.Marks == "" {
		return "Misses a turn."
	}
	var said []string
	if paid := n.payments(t); paid != nil {
		said = append(said, strings.Join(paid, ", "))
	}
	if strings.Contains(t.Marks, "W") {
		said = append(said, n.wilds(t))
	}
	if t.Chips[t.Seat] == 0 {
		said = append(said, "none left")
	}
	return words.Capital(cmp.Or(strings.Join(said, "; "), "no chip moves")) + "."
}

func (n lcrNarrator) payments(t lcrTurn) (said []string) {
	left, right := t.neighbours()
	given := map[int]int{noSeat: strings.Count(t.Marks, "C"), left: strings.Count(t.Marks, "L")}
	given[right] += strings.Count(t.Marks, "R")
	for _, seat := range list.AppendNew([]int{left, noSeat}, right) {
		switch chips := given[seat]; {
		case chips == 0:
		case seat == noSeat:
			said = append(said, fmt.Sprint(chips, " to the pot"))
		default:
			hadNone := t.Chips[seat]+t.stolenFrom(seat) == chips
			said = append(said, fmt.Sprint(chips, " to ", n.name(seat), words.Either(hadNone, " (back in)", "")))
		}
	}
	return said
}

func (t lcrTurn) stolenFrom(seat int) int {
	return len(seatsWhere(t.Robbed, func(victim int) bool { return victim == seat }))
}

func (n lcrNarrator) wilds(t lcrTurn) string {
	switch {
	case len(t.Robbed) > 0:
		return "steals " + words.And(list.Map(slices.Compact(slices.Clone(t.Robbed)), func(victim int) string {
			return fmt.Sprint(t.stolenFrom(victim), " from ", n.name(victim))
		}))
	case t.Marks != "WWW":
		return "nobody to rob"
	case n.rules.ThreeWilds == lcr.WildsWin:
		return "no chip moves"
	case t.PotTaken == 0:
		return "three wilds, but the centre is empty"
	default:
		return fmt.Sprintf("three wilds take the %d in the centre", t.PotTaken)
	}
}

// consequences says what follows from a turn, given the table before it.
func (n lcrNarrator) consequences(before, t lcrTurn) (said []string) {
	holders := t.holders()
	if len(t.KnockedOut) > 0 {
		said = append(said, n.areOut(t.KnockedOut))
	}
	switch {
	case t.Turn == n.story.Turns:
		return append(said, n.subject(n.story.Winner)+" wins"+howWon[n.story.WonBy]+".")
	case t.killsDeal():
		return append(said, "Nobody has a chip, so the deal is dead.")
	case len(holders) == 1 && !slices.Equal(holders, before.holders()):
		return append(said, "Only "+n.name(holders[0])+" has chips, and must roll all dots.")
	default:
		return said
	}
}

func (n lcrNarrator) areOut(seats []int) string {
	return n.subjects(seats) + words.Either(len(seats) == 1, " is out.", " are out.")
}
