package catalog

import (
	"slices"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/sim/option"
)

// embeds reports whether the request draws its chart as a web page.
func (in *input) embeds() bool {
	return slices.ContainsFunc(in.texts(chart), func(name string) bool {
		format, _ := view.ImageFormatOf(name)
		return format == view.HTML
	})
}

// askAdvisor is threes advise for a page, whose readers give the dice.
func askAdvisor(in *input) analysis.Question {
	for _, o := range turnOptions {
		if in.given(o) {
			in.refuse(option.Errorf(braced(o.Name) + " is for the reader of the page to enter: leave it out, or give the dice too"))
		}
	}
	q, tables := analysis.Advisor{Against: in.strategy(againstOptimal)}, threesRules.tables(in)
	if threesRules.sizes(in) != nil {
		q.Tables = tables
		return q
	}
	for _, rules := range tables {
		// A roll-off is a smaller table, so the largest holds the situations of them all.
		smallest := analysis.MaxAdvisorPlayers
		if sizeMatters(rules) {
			smallest = 2
		}
		for rules.Players = smallest; rules.Players <= analysis.MaxAdvisorPlayers; rules.Players++ {
			q.Tables = append(q.Tables, rules)
		}
	}
	return q
}
