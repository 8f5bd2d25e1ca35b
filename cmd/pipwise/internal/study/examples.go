package study

import (
	"embed"
	"fmt"
	"strings"
)

//go:embed starter.* builtin.*
var examples embed.FS

// An Example is a study that comes with the program.
type Example string

// The examples.
const (
	Starter Example = "starter" // runs in seconds
	BuiltIn Example = "builtin" // runs when none is named
)

// Texts returns the example's study, with its prose in a file of that name, and the prose.
func (e Example) Texts(proseFile string) (study, prose string) {
	read := func(ending string) string {
		data, _ := examples.ReadFile(string(e) + ending) // both are embedded
		return string(data)
	}
	var key strings.Builder
	writeKey(&key, "prose", proseFile)
	return strings.Replace(read(".toml"), fmt.Sprintf("prose = \"%s.md\"\n", e), key.String(), 1), read(".md")
}

// Default returns the study that runs when none is named.
func Default() (*Study, error) {
	text, article := BuiltIn.Texts("the built-in prose")
	s, err := Parse("the built-in study", text)
	if err == nil {
		s.Outline.Prose.Body = article
	}
	return s, err
}
