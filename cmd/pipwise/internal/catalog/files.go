package catalog

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/internal/files"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/strategy"
)

// Files are what a request may name. The zero Files holds nothing.
type Files struct {
	// Dir is where relative paths start. If it is empty, no path may be named.
	Dir string
	// Scripts holds the text of strategy files, by names that end in ".star".
	Scripts map[string]string
	// Themes holds those that were read already, by name.
	Themes map[string]view.Theme
}

// WorkingDir is the Files of a command line.
func WorkingDir() Files { return Files{Dir: "."} }

// path returns where a file that the user named is.
func (f Files) path(name string) (string, error) {
	switch {
	case f.Dir == "":
		return "", errors.New("no file can be named here")
	case name == "": // as an unset shell variable leaves it
		return "", errors.New("the file's name is empty")
	case f.Dir == "." || filepath.IsAbs(name):
		return name, nil
	}
	// Join would clean away a ".." that follows a linked folder.
	return f.Dir + string(filepath.Separator) + name, nil
}

// IsScript reports whether a strategy's name is that of a file.
func IsScript(name string) bool {
	return strings.HasSuffix(strings.ToLower(strings.TrimSpace(name)), ".star")
}

// strategy returns a built-in or a script. A script keeps the name that it was
// given, so that a result is the same from whatever folder it is asked for.
func (f Files) strategy(name string) (strategy.Plan, error) {
	name = strings.TrimSpace(name)
	if !IsScript(name) {
		return strategy.Parse(name)
	}
	if source, given := f.Scripts[name]; given {
		return strategy.Script(name, source)
	}
	path, err := f.path(name)
	if err != nil {
		return strategy.Plan{}, fmt.Errorf("there is no script %q: %w", name, err)
	}
	const longestScript = 1 << 20
	source, err := files.ReadText(path, longestScript)
	if err != nil {
		return strategy.Plan{}, err
	}
	return strategy.Script(name, source)
}

func (f Files) theme(name string) (_ view.Theme, err error) {
	if known, given := f.Themes[name]; given {
		return known, nil
	}
	name = strings.TrimSpace(name)
	if !slices.Contains(theme.Choices, words.Fold(name)) {
		if !strings.EqualFold(filepath.Ext(name), ".toml") {
			return view.Theme{}, fmt.Errorf("%q is not light, dark or a .toml file%s", name,
				words.Suggest(name, theme.Choices))
		}
		if name, err = f.path(name); err != nil {
			return view.Theme{}, err
		}
	}
	return view.ReadTheme(name)
}
