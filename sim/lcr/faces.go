package lcr

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Mark is what a face of the die says to do with a chip.
type Mark uint8

// The marks.
const (
	Dot    Mark = iota // keep it
	Left               // pass it to the next seat to play
	Center             // put it in the pot
	Right              // pass it to the seat before
	Wild               // keep it, and take one from another player
)

const markLetters = ".LCRW"

// Letter returns L, C, R, W or a dot.
func (m Mark) Letter() byte {
	if m > Wild {
		return '?'
	}
	return markLetters[m]
}

// Faces are the six marks of a die, in any order.
type Faces [6]Mark

// Sorted numbers the die as the rule book does: dots lowest, then Left, Center,
// Right and Wild. Face f shows element f-1, so one seed gives the same games
// however the faces were listed.
func (f Faces) Sorted() Faces {
	slices.Sort(f[:])
	return f
}

// HasWild reports whether a face is Wild.
func (f Faces) HasWild() bool { return slices.Contains(f[:], Wild) }

// String lists the letters and then the dots, as in "LCR...".
func (f Faces) String() string {
	var letters strings.Builder
	for _, mark := range f.Sorted() {
		if mark != Dot && mark <= Wild {
			letters.WriteByte(markLetters[mark])
		}
	}
	return letters.String() + strings.Repeat(".", len(f)-letters.Len())
}

// MarshalText writes the faces as the command line takes them.
func (f Faces) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads six of L, C, R, W and a dot, in any order and either case.
func (f *Faces) UnmarshalText(text []byte) error {
	// Word processors and phones turn three dots into an ellipsis.
	letters := strings.NewReplacer(" ", "", "…", "...").Replace(strings.ToUpper(string(text)))
	if len(letters) != len(f) || strings.Trim(letters, markLetters) != "" {
		return fmt.Errorf("%q is not six faces from L, C, R, W and a dot, such as %s", text, "LCR...")
	}
	var faces Faces
	for i := range faces {
		faces[i] = Mark(strings.IndexByte(markLetters, letters[i]))
	}
	if err := faces.validate(); err != nil {
		return fmt.Errorf("%q %w", text, err)
	}
	*f = faces.Sorted()
	return nil
}

// validate says what is wrong, in words that follow "faces".
func (f Faces) validate() error {
	switch {
	case slices.Max(f[:]) > Wild:
		return errors.New("must each be Dot, Left, Center, Right or Wild")
	case f.HasWild() && f.Sorted()[len(f)-2] == Wild:
		return errors.New("can have only one W")
	case !slices.Contains(f[:], Center):
		return errors.New("must include a C, or the game may never end")
	}
	return nil
}
