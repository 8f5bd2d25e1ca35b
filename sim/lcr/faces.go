package lcr

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/sim/option"
)

// A Mark is what a face of the die says to do with a chip.
type Mark uint8

// The marks.
const (
	Dot    Mark = iota // keep it
	Left               // pass it to the next seat to play
	Center             // put it in the pot
	Right              // pass it to the seat before
)

const markLetters = ".LCR"

// Faces are the six marks of a die, in any order.
type Faces [6]Mark

// Sorted numbers the die as the rule book does: dots lowest, then Left, Center
// and Right. Face f shows element f-1, so one seed gives the same games
// however the faces were listed.
func (f Faces) Sorted() Faces {
	slices.Sort(f[:])
	return f
}

// String lists the letters and then the dots, as in "LCR...".
func (f Faces) String() string {
	var letters strings.Builder
	for _, mark := range f.Sorted() {
		if mark != Dot && mark <= Right {
			letters.WriteByte(markLetters[mark])
		}
	}
	return letters.String() + strings.Repeat(".", len(f)-letters.Len())
}

// MarshalText writes the faces as the command line takes them.
func (f Faces) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads six of L, C, R and a dot, in any order and either case.
func (f *Faces) UnmarshalText(text []byte) error {
	// Word processors and phones turn three dots into an ellipsis.
	letters := strings.NewReplacer(" ", "", "…", "...").Replace(strings.ToUpper(string(text)))
	if len(letters) != len(f) || strings.Trim(letters, markLetters) != "" {
		return fmt.Errorf("%q is not six faces from L, C, R and a dot, such as LCR...", text) //nolint:revive,staticcheck // the dots are faces
	}
	var faces Faces
	for i := range faces {
		faces[i] = Mark(strings.IndexByte(markLetters, letters[i]))
	}
	if err := faces.validate(); err != nil {
		return err
	}
	*f = faces.Sorted()
	return nil
}

func (f Faces) validate() error {
	switch {
	case slices.Max(f[:]) > Right:
		return option.Errorf("{faces} must each be Dot, Left, Center or Right")
	case !slices.Contains(f[:], Center):
		return option.Errorf("{faces} must include a C, or the game may never end")
	}
	return nil
}
