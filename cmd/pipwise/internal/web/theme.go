package web

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/analysis/view/widget"
	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/option"
)

const themeName option.Name = "theme"

// themes are all that a request can pick from, the explorer's own first. A theme
// file is read at the start, and never because of a request.
type themes []view.Theme

func newThemes(own view.Theme) themes {
	t := themes{own}
	for _, name := range []string{"light", "dark"} {
		if builtIn, _ := view.ReadTheme(name); name != own.String() {
			t = append(t, builtIn)
		}
	}
	return t
}

func (t themes) names() []string { return list.Map(t, view.Theme.String) }

func (t themes) byName() map[string]view.Theme {
	byName := map[string]view.Theme{}
	for _, theme := range t {
		byName[theme.String()] = theme
	}
	return byName
}

// option narrows the catalog's option to a choice of these themes.
func (t themes) option(o catalog.Option) catalog.Option {
	o.Kind, o.Default, o.Choices, o.Phrases = catalog.Choice, t[0].String(), t.names(), list.Map(t.names(), filepath.Base)
	return o
}

// chosen returns the place of a form's theme, which the whole page follows.
func (t themes) chosen(f form) int {
	return max(slices.Index(t.names(), f.values.Get(string(themeName))), 0)
}

func (t themes) css() string {
	var css strings.Builder
	for i, theme := range t {
		p := theme.Page()
		fmt.Fprintf(&css, "[data-theme=\"%d\"] { %s }\n", i,
			widget.Colors(p.Dark, p.Background, p.Text, p.Soft, p.Rule, p.Accent))
	}
	return css.String()
}
