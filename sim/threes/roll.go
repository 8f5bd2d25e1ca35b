package threes

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/sim/dice"
)

// Hand is the number of dice that a turn starts with.
const Hand = 5

// Points returns what a face counts: a three nothing, the others their pips.
func Points(face dice.Face) int {
	if face == 3 {
		return 0
	}
	return int(face)
}

// A Roll is up to five dice, fewest points first: a three comes before a one.
type Roll struct {
	faces [Hand]dice.Face
	n     uint8
}

// NewRoll sorts faces into a roll. It panics unless they are at most five, each
// from 1 to 6; use ParseRoll for what people type.
func NewRoll(faces ...dice.Face) Roll {
	if len(faces) > Hand || slices.ContainsFunc(faces, func(f dice.Face) bool { return f < 1 || f > 6 }) {
		panic("threes: a roll is at most five faces from 1 to 6")
	}
	var r Roll
	for _, face := range faces {
		i := r.n
		for ; i > 0 && Points(r.faces[i-1]) > Points(face); i-- {
			r.faces[i] = r.faces[i-1]
		}
		r.faces[i] = face
		r.n++
	}
	return r
}

// ParseRoll reads one to five dice written as "3 1 1 4 6", "3,1,1,4,6" or "31146".
func ParseRoll(text string) (Roll, error) {
	var faces []dice.Face
	for _, c := range text {
		switch {
		case c >= '1' && c <= '6':
			faces = append(faces, dice.Face(c-'0'))
		case !strings.ContainsRune(" \t\u00a0,;-–", c):
			return Roll{}, fmt.Errorf("%q is not a face of a die: write the dice as digits from 1 to 6, such as 3 1 1 4 6", c)
		}
	}
	if len(faces) < 1 || len(faces) > Hand {
		return Roll{}, fmt.Errorf("a roll has 1 to %d dice, not %d", Hand, len(faces))
	}
	return NewRoll(faces...), nil
}

// Len returns the number of dice.
func (r Roll) Len() int { return int(r.n) }

// Face returns the die at a position, from 0 for the lowest. The zero Roll has
// no dice, and gives 0.
func (r Roll) Face(i int) dice.Face {
	if r.n == 0 {
		return 0
	}
	return r.faces[:r.n][i]
}

// Faces returns a copy of the dice.
func (r Roll) Faces() []dice.Face { return r.faces[:r.n:r.n] }

// Points returns what all the dice count together.
func (r Roll) Points() int {
	sum := 0
	for _, face := range r.faces[:r.n] {
		sum += Points(face)
	}
	return sum
}

// Where returns the keep of every die that passes a test.
func (r Roll) Where(test func(dice.Face) bool) Keep {
	var keep Keep
	for i, face := range r.faces[:r.n] {
		if test != nil && test(face) {
			keep |= 1 << i
		}
	}
	return keep
}

// Kept returns the dice that a keep sets aside.
func (r Roll) Kept(keep Keep) Roll {
	var kept Roll
	for i, face := range r.faces[:r.n] {
		if keep>>i&1 == 1 {
			kept.faces[kept.n] = face
			kept.n++
		}
	}
	return kept
}

// String writes the faces as "3 1 1".
func (r Roll) String() string { return strings.Trim(fmt.Sprintf("%d", r.Faces()), "[]") }

// MarshalText writes the roll as String does.
func (r Roll) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads the roll as ParseRoll does.
func (r *Roll) UnmarshalText(text []byte) (err error) {
	*r, err = ParseRoll(string(text))
	return err
}
