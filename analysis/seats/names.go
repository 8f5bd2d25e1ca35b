package seats

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// place is "seat" or "chair".
func (t terms) place() string { return words.Either(t.byChair, "chair", "seat") }

// name writes "seat 5 (two to the starter's right)", or "Ann (seat 5, …)".
func (s Seating) name(seat int) string {
	name, details := fmt.Sprint(s.place(), " ", seat+1), []string(nil)
	if player := s.ev.Player(seat); player != "" {
		name, details = player, []string{name}
	}
	if s.mixed() {
		details = append(details, "“"+s.habits[seat].label+"”")
	} else if !s.byChair {
		details = append(details, fromStarter(seat, s.Players))
	}
	if details == nil {
		return name
	}
	return name + " (" + strings.Join(details, ", ") + ")"
}

// subject is name, to start a sentence. A player's name stays as it was typed.
func (s Seating) subject(seat int) string {
	if s.ev.Player(seat) != "" {
		return s.name(seat)
	}
	return words.Capital(s.name(seat))
}

// short is the player's name, or else "seat 5".
func (s Seating) short(seat int) string {
	return cmp.Or(s.ev.Player(seat), fmt.Sprint(s.place(), " ", seat+1))
}

// label is a seat's row in a chart.
func (s Seating) label(seat int) string {
	label := cmp.Or(s.ev.Player(seat), words.Capital(s.short(seat)))
	switch {
	case s.mixed():
		return label + ": " + s.habits[seat].label
	case !s.evenStakes():
		return label + ", with " + words.Plural(s.stakes[seat], "chip")
	case s.byChair:
		return label
	default:
		return label + ", " + fromStarter(seat, s.Players)
	}
}

// aliases lists all that a writer may call a seat.
func (s Seating) aliases(seat int) []string {
	names := []string{strconv.Itoa(seat + 1)}
	if player := s.ev.Player(seat); player != "" {
		names = append(names, player)
	}
	if s.mixed() {
		names = append(names, s.habits[seat].name, s.habits[seat].label)
	}
	return names
}

// list writes "seats 2, 4 to 7 and 9", or the players' names.
func (s Seating) list(seats []int) string {
	if s.ev.Player(0) != "" {
		return words.And(list.Map(seats, s.ev.Player))
	}
	return s.place() + words.Either(len(seats) > 1, "s ", " ") + numberRuns(list.Map(seats, func(seat int) int { return seat + 1 }))
}

// with starts a title that is about one table.
func (s Seating) with() string {
	with := "With " + words.Cardinal(s.Players) + " players"
	if s.Variant != "" {
		return with + " and “" + s.Variant + "”"
	}
	return with
}

// fromStarter says where a seat is, by the shorter way round. Play goes to the left.
func fromStarter(seat, players int) string {
	switch {
	case seat == 0:
		return "the starter"
	case 2*seat == players:
		return "opposite the starter"
	case 2*seat < players:
		return placesFromStarter([]int{seat}, "left", "")
	default:
		return placesFromStarter([]int{players - seat}, "right", "")
	}
}

// placesFromStarter writes rising distances: "three or four to the starter's right".
func placesFromStarter(steps []int, side, conjunction string) string {
	near, far := steps[0], steps[len(steps)-1]
	places := words.Cardinal(far)
	switch {
	case far == 1:
		return "on the starter's " + side
	case far == near+1:
		places = words.Cardinal(near) + " " + conjunction + " " + places
	case far > near:
		places = words.Cardinal(near) + " to " + places + " seats"
	}
	return places + " to the starter's " + side
}

// stepsToTheRight returns how far some seats are to the starter's right, nearest
// first, or nothing if any is nearer by the left.
func stepsToTheRight(seats []int, players int) (steps []int) {
	for _, seat := range slices.Backward(seats) {
		if 2*seat < players {
			return nil
		}
		steps = append(steps, players-seat)
	}
	return steps
}

// numberRuns writes rising numbers as "2, 4 to 7 and 9".
func numberRuns(numbers []int) string {
	var runs []string
	for i := 0; i < len(numbers); i++ {
		length := 1
		for i+length < len(numbers) && numbers[i+length] == numbers[i]+length {
			length++
		}
		text := strconv.Itoa(numbers[i])
		if length > 2 {
			i += length - 1
			text += " to " + strconv.Itoa(numbers[i])
		}
		runs = append(runs, text)
	}
	return words.And(runs)
}
