package run

import "dice.example/pipwise.git/internal/words"

// A Method is a way to reach the numbers.
type Method uint8

// The methods. The zero Method is the question's own default.
const (
	Simulate Method = iota + 1
	Exact
	Both // side by side, with a warning if they disagree
	Endgame
)

var methodNames = []string{"simulate", "exact", "both", "endgame"}

func (m Method) String() string {
	if m == 0 {
		return ""
	}
	return words.Name(m-1, methodNames)
}

// MarshalText writes the name that the command line takes.
func (m Method) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a name in any letter case.
func (m *Method) UnmarshalText(text []byte) error {
	var index Method
	if err := words.Choose(&index, text, methodNames); err != nil {
		return err
	}
	*m = index + 1
	return nil
}
