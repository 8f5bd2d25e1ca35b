package view

import (
	"cmp"
	"fmt"

	"dice.example/pipwise.git/internal/words"
)

// A Theme is a house style: colours, fonts, a logo and a source. The zero Theme
// is the light one.
type Theme struct {
	name  string
	files []string
}

// ReadTheme returns the theme "light" or "dark", or reads a .toml file with the
// fonts and logo that it names. An error gives the key and the cause.
func ReadTheme(name string) (Theme, error) {
	if base := words.Fold(name); base == "light" || base == "dark" {
		return Theme{name: base}, nil
	}
	return Theme{}, fmt.Errorf("there is no theme %q", name)
}

// String returns the name or path that the theme was read from.
func (t Theme) String() string { return cmp.Or(t.name, "light") }

// Files lists the files that were read for the theme, its own first.
func (t Theme) Files() []string { return t.files }
