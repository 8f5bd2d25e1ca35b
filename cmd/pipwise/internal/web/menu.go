package web

import (
	"net/url"

	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
)

const firstPath = "threes/compare"

// openings are what pages start on, where a question's own defaults would take over a second or say little.
var openings = map[string]string{
	firstPath:       "method=exact",
	"lcr/seats":     "games=2M&plot=ring",
	"lcr/compare":   "games=200k",
	"lcr/night":     "games=2M&ante=$1",
	"lcr/length":    "games=2M",
	"threes/seats":  "method=exact",
	"threes/night":  "games=2M&ante=$1",
	"threes/length": "games=1M",
	"threes/scores": "method=exact",
	"threes/calls":  "method=exact",
	"threes/review": "arguments=threes-only",
	scriptPath:      url.Values{string(scriptOption.Name): {firstRule.Script()}}.Encode(),
}

// A menu leads to every page.
type menu struct {
	Main  []destination
	Games []gameMenu
	Modes []destination // the two ways to make a strategy, on their pages
}

type gameMenu struct {
	Title string
	Pages []destination
}

// A destination is a page that the user's table goes along to.
type destination struct {
	Text, Path string
	Game       catalog.Game
	Current    bool
}

type link struct {
	Text, Address string
	Current       bool
}

// ownPath stands for whichever way of making a strategy was used last.
const ownPath = "own"

func newMenu(here *page) (m menu) {
	to := func(text, path string, game catalog.Game) destination {
		return destination{text, path, game, path == here.path || path == ownPath && here.makesStrategy()}
	}
	m.Main = []destination{
		to("Which strategy?", firstPath, catalog.Threes), to("Which seat?", "lcr/seats", catalog.LCR),
		to("What to keep?", "threes/advise", catalog.Threes), to("Your own strategy", ownPath, catalog.Threes),
	}
	if here.makesStrategy() {
		m.Modes = []destination{to("Pick and tick", builderPath, catalog.Threes), to("Type a script", scriptPath, catalog.Threes)}
	}
	for _, q := range catalog.Questions() {
		if title := gameTitle(q.Game); len(m.Games) == 0 || m.Games[len(m.Games)-1].Title != title {
			m.Games = append(m.Games, gameMenu{Title: title})
		}
		game := &m.Games[len(m.Games)-1]
		game.Pages = append(game.Pages, to(q.Summary, pathOf(q), q.Game))
	}
	return m
}

func (p *page) makesStrategy() bool { return p.path == builderPath || p.path == scriptPath }

func gameTitle(game catalog.Game) string {
	return words.Either(game == catalog.LCR, lcr.Options.Title, threes.Options.Title)
}
