package seats

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

func (on terms) noun() string { return words.Either(on.byChair, "chair", "seat") }

func (on terms) measure() answer.Measure {
	m := answer.WinRate
	if on.onlyTurnsDiffer() {
		m.Doing = "winning"
		m.Top = answer.Superlative{Says: "is best", Prize: "the best seat"}
		m.Bottom = answer.Superlative{Says: "is worst", Prize: "the worst seat"}
	} else {
		m.Top = answer.Superlative{Says: "wins most often", Prize: "the highest win rate"}
		m.Bottom = answer.Superlative{Says: "wins least often", Prize: "the lowest win rate"}
	}
	return m
}

// subject names a seat by its player, or else by its number and what sets it apart.
func (on terms) subject(ev *answer.Evidence, seat int) answer.Subject {
	numbered, player := fmt.Sprint(on.noun(), " ", seat+1), ev.Player(seat)
	s := answer.Subject{
		Name: strconv.Itoa(seat + 1), Aliases: []string{player}, Place: fromStarter(seat, len(on.paid)),
		Label: cmp.Or(player, words.Capital(numbered)), IsPlayer: player != "", AtFair: on.symmetric(),
	}
	var details []string
	if on.mixed() {
		label := ev.Label(on.strategies[seat])
		s.Aliases = append(s.Aliases, on.strategies[seat].Name(), label)
		if words.Fold(label) != words.Fold(player) {
			details = append(details, label)
		}
	}
	if !on.evenStakes() {
		details = append(details, words.Plural(on.paid[seat], "chip"))
	}
	if on.byChair {
		s.Place = ""
	}
	if on.onlyTurnsDiffer() {
		details, s.Short = []string{s.Place}, words.Either(seat == 0, s.Place, numbered)
	}
	s.Who = numbered
	if detail := strings.Join(details, ", "); detail != "" {
		s.Label, s.Who = s.Label+": "+detail, numbered+" ("+detail+")"
	}
	if s.IsPlayer {
		s.Who, s.Short = player, player
	}
	return ev.Subject(s)
}

// list writes "seats 2, 4 to 7 and 9", or the players' names.
func (on terms) list(ev *answer.Evidence, seats []int) string {
	if ev.Player(0) != "" {
		return words.And(list.Map(seats, ev.Player))
	}
	return on.noun() + "s " + words.Runs(list.Map(seats, func(seat int) int { return seat + 1 }))
}

// fromStarter says where a seat is, by the shorter way round. Play goes to the left.
func fromStarter(seat, players int) string {
	switch {
	case seat == 0:
		return "the starter"
	case 2*seat == players:
		return "opposite the starter"
	case 2*seat < players:
		return placesFromStarter([]int{seat}, "left")
	default:
		return placesFromStarter([]int{players - seat}, "right")
	}
}

// placesFromStarter writes rising distances: "three or four to the starter's right".
func placesFromStarter(steps []int, side string) string {
	near, far := steps[0], steps[len(steps)-1]
	places := words.Cardinal(far)
	switch {
	case far == 1:
		return "on the starter's " + side
	case far == near+1:
		places = words.Cardinal(near) + " or " + places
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
