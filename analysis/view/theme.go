package view

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/view/chart"
	"dice.example/pipwise.git/analysis/view/chart/canvas"
	"dice.example/pipwise.git/internal/words"
)

// A Theme is a house style: colours, fonts, a logo and a source. The zero Theme
// is the light one.
type Theme struct {
	name  string
	files []string
	style *chart.Theme
}

// baseTheme returns the theme "light" or "dark".
func baseTheme(name string) (theme chart.Theme, found bool) {
	if words.Fold(name) == "dark" {
		return chart.Dark(), true
	}
	return chart.Light(), words.Fold(name) == "light"
}

// ReadTheme returns the theme "light" or "dark", or reads a .toml file with the
// fonts and logo that it names. An error gives the key and the cause.
func ReadTheme(name string) (Theme, error) {
	if base, found := baseTheme(name); found {
		return Theme{name: words.Fold(name), style: &base}, nil
	}
	if !strings.EqualFold(filepath.Ext(name), ".toml") {
		return Theme{}, fmt.Errorf("%q is not a theme: choose light or dark, or a file whose name ends in .toml", name)
	}
	return readThemeFile(name)
}

// String returns the name or path that the theme was read from.
func (t Theme) String() string { return cmp.Or(t.name, "light") }

// Files lists the files that were read for the theme, its own first.
func (t Theme) Files() []string { return slices.Clone(t.files) }

func (t Theme) resolved() chart.Theme {
	if t.style == nil {
		return chart.Light()
	}
	return *t.style
}

// A PageStyle is what a web page needs to match a theme's charts. Text, Soft and
// Accent have a contrast of 4.5 on Background.
type PageStyle struct {
	Dark        bool
	Transparent bool // the charts have no background, and expect one like Background
	Background  Color
	Text, Soft  Color
	Rule        Color // of faint lines
	Accent      Color
	OwnFont     bool   // the theme has a font of its own
	FontRules   string // the @font-face rules that carry it, where its size and licence allow
	FontFamily  string // CSS's font-family
	Logo        string // a data: address of a PNG, or empty
	Source      string // may be empty
}

// Page returns the theme as a web page would use it.
func (t Theme) Page() PageStyle {
	s := t.resolved()
	page := PageStyle{
		Dark: s.Paper.IsDark(), Transparent: s.Transparent, Background: s.Paper,
		Text: s.Text, Soft: s.Soft(), Rule: s.Faint(), Accent: s.Readable(s.Palette[0]),
		OwnFont: s.Fonts != nil, Source: s.Source,
	}
	page.FontRules, page.FontFamily = s.Family().CSS()
	if s.Logo != nil {
		page.Logo, _ = canvas.DataURL(s.Logo) // only an empty image fails, and ReadTheme takes none
	}
	return page
}
