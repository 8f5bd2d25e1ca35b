package keeprule

import (
	"fmt"

	"dice.example/pipwise.git/sim/threes"
)

// Limits lists the points that a die can count, and so the steps of a Ladder.
func Limits() []int { return []int{0, 1, 2, 4, 5, 6} }

// A Clause is one kind of exception to a ladder.
type Clause struct {
	Name, Label string
	Forms       []Form // the first, named Off, leaves the clause out
}

// A Form is a clause with its numbers filled in.
type Form struct {
	Name     string // stays the same from one release to the next
	Sentence string
	Set      func(*Rule)
}

// Off names the form that leaves a clause out.
const Off = "off"

// Clauses lists every clause in the forms that are worth trying. A search keeps
// the first of equal rules, so the order is part of its result.
func Clauses() []Clause {
	return []Clause{
		newClause("stand", "Stand on a winning roll", func(r *Rule) *Stand { return &r.Stand },
			func(s Stand) string { return fmt.Sprint("last-", s.Last) },
			[]Stand{{1}, {2}, {3}, {4}, {threes.MaxPlayers}}),
		newClause("sweep", "Keep all of a low roll", func(r *Rule) *Sweep { return &r.Sweep },
			func(s Sweep) string { return fmt.Sprint("up-to-", s.Limit) },
			[]Sweep{{1}, {2}}),
		newClause("tight", "Keep less when close to the score", func(r *Rule) *Tight { return &r.Tight },
			func(t Tight) string { return fmt.Sprint("within-", t.Room) },
			[]Tight{{1}, {2}, {3}, {4}, {5}}),
		newClause("loose", "Keep more when well under the score", func(r *Rule) *Loose { return &r.Loose },
			func(l Loose) string { return fmt.Sprintf("under-%d-up-to-%d", l.Room, l.Limit) },
			[]Loose{{2, 1}, {3, 1}, {4, 1}, {5, 1}, {6, 1}, {4, 2}, {5, 2}, {6, 2}, {7, 2}, {8, 2}}),
		newClause("brake", "Stop short of the score", func(r *Rule) *Brake { return &r.Brake },
			func(b Brake) string { return string(b) },
			[]Brake{StayUnder, StayLevel}),
		newClause("reroll", "Take the re-roll", func(r *Rule) *Reroll { return &r.Reroll },
			func(r Reroll) string { return fmt.Sprintf("dice-%d-from-%d", r.Dice, r.Points) },
			[]Reroll{{2, 1}, {2, 2}, {2, 4}, {2, 5}, {3, 2}, {3, 4}, {3, 5}, {4, 2}, {4, 4}}),
	}
}

func newClause[T any](name, label string, field func(*Rule) *T, formName func(T) string, values []T) Clause {
	var off T
	c := Clause{Name: name, Label: label, Forms: []Form{{Name: Off, Set: func(r *Rule) { *field(r) = off }}}}
	for _, value := range values {
		var alone Rule
		*field(&alone) = value
		c.Forms = append(c.Forms, Form{
			Name: formName(value), Sentence: alone.Sentences()[0], Set: func(r *Rule) { *field(r) = value },
		})
	}
	return c
}
