package web

import (
	"slices"
	"strings"

	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
)

// An opening is a question that the explorer puts in front.
type opening struct{ text, path, query string }

func (o opening) address() string { return strings.TrimSuffix(o.path+"?"+o.query, "?") }

// The explorer starts on the first. Their values are chosen to answer within a second.
var openings = []opening{
	{"Which strategy?", "threes/compare", "method=exact"},
	{"Which seat?", "lcr/seats", "games=2M&players=6&plot=ring"},
	{"What to keep?", "threes/advise", "arguments=31146"},
	{"Your own strategy", builderPath, ""},
}

// A menu leads to every page.
type menu struct {
	Openings []link
	Games    []gameMenu
	Modes    []link // the two ways to make a strategy, on their pages
}

type gameMenu struct {
	Title string
	Links []link
}

type link struct {
	Text, Address string
	Current       bool
}

func newMenu(f form) (m menu) {
	here := f.page.path
	for _, o := range openings {
		m.Openings = append(m.Openings, link{
			o.text, o.address(), o.path == here || o.path == builderPath && here == scriptPath,
		})
	}
	if here == builderPath || here == scriptPath {
		m.Modes = []link{{"Pick and tick", builderPath, here == builderPath}, {
			"Type a script", scriptPath, here == scriptPath,
		}}
	}
	for _, q := range catalog.Questions() {
		if title := gameTitle(q.Game); len(m.Games) == 0 || m.Games[len(m.Games)-1].Title != title {
			m.Games = append(m.Games, gameMenu{Title: title})
		}
		l := link{q.Summary, pathOf(q), pathOf(q) == here}
		if i := slices.IndexFunc(openings, func(o opening) bool { return o.path == l.Address }); i >= 0 {
			l.Address = openings[i].address()
		}
		game := &m.Games[len(m.Games)-1]
		game.Links = append(game.Links, l)
	}
	return m
}

func gameTitle(game catalog.Game) string {
	return words.Either(game == catalog.LCR, lcr.Options.Title, threes.Options.Title)
}
