package length

import (
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// mostDistributions is how many tables a chart has room to draw in full.
const mostDistributions = 6

// averageRolls is the title of both games' lengths.
const averageRolls = "the average game takes %v rolls"

// means sets the tables side by side by the average of a quantity, which is given for each.
func means(ev *answer.Evidence, byTable []quantity, stake setup.Stake) answer.Comparison {
	m := answer.Plainly(byTable[0].meanName(), stats.Amount)
	if stake.Priced() {
		m.Style, m.Axis = stake.Style().Unsigned(), stake.Axis("")
		m.Style.Digits = 4 // to the cent, as the guide is placed
	}
	return ev.Tables.CompareRules(m, func(t *answer.Table) stats.Estimate { return byTable[t.Index].mean })
}

// histograms draws a quantity's distribution at each table, but for its rarest ends.
func histograms(ev *answer.Evidence, byTable []quantity, axis string, guides func(quantity) []figure.Guide) figure.Panels {
	const rare = 0.0005
	low := slices.Min(list.Map(byTable, func(q quantity) int { return int(q.Quantile(rare).Value) }))
	high := slices.Max(list.Map(byTable, func(q quantity) int { return int(q.Quantile(1 - rare).Value) }))
	return figure.Panels{SharedY: true, Panels: list.Map(ev.Tables, func(t *answer.Table) figure.Panel {
		columns := answer.Histogram(byTable[t.Index], low, max(high, low+1))
		columns.Muted, columns.Names = !t.InFocus, t.VariantNames()
		return figure.Panel{
			Title: t.PanelTitle(), X: figure.Axis{Label: axis, Unit: figure.Whole}, Y: figure.Axis{Unit: figure.Percent},
			Series: []figure.Series{columns}, XGuides: guides(byTable[t.Index]),
		}
	})}
}

// An averaged quantity is drawn as its distribution at a few tables, or else as its mean at each.
type averaged struct {
	noun, axis, more string // more ends the subtitle
	kind             finding.Kind
	clause           string
	byTable          []quantity
	stake            setup.Stake // if the quantity may have a price
}

func (c averaged) plot(ev *answer.Evidence) func() (answer.Finding, figure.Figure) {
	return func() (answer.Finding, figure.Figure) {
		averages := means(ev, c.byTable, c.stake)
		title := averages.Range(c.kind, answer.Saying(c.clause))
		if len(c.byTable) > mostDistributions ||
			!list.All(c.byTable, func(q quantity) bool { return q.Distribution != nil }) {
			return title, averages.Figure("Average "+c.noun+" in a game"+c.more, averages.Plot(title))
		}
		panels := histograms(ev, c.byTable, c.axis, func(q quantity) []figure.Guide {
			return []figure.Guide{{At: q.mean.Value, Label: "Average " + averages[0].Measure.Style.Mark(q.mean)}}
		})
		for i := 0; c.stake.Priced() && i < len(panels.Panels); i++ {
			p := &panels.Panels[i]
			p.X.Unit, p.X.Currency, p.XGuides[0].At = figure.Money, c.stake.Currency, p.XGuides[0].At*c.stake.Price
			for j := range p.Series[0].Points {
				p.Series[0].Points[j].X *= c.stake.Price
			}
		}
		return title, averages.Figure("Share of games with each "+c.noun+c.more, panels)
	}
}

func plotThrees(a *answer.Answer, ev *answer.Evidence, tables []threesTable, lineup string) {
	stakes, with := tables[0].stake()+"s", ", with "+lineup
	a.Plot("pot", averaged{
		"final pot", "Pot, in " + stakes, with, finding.Pot, "the pot averages %v " + stakes,
		list.Map(tables, func(t threesTable) quantity { return t.pot }),
		setup.Stake{},
	}.plot(ev))
	a.Plot("score", averaged{
		"winning score", "Winning score", ", instant wins aside" + with, finding.WinningScore,
		"the average winning score is %v",
		list.Map(tables, func(t threesTable) quantity { return t.score }),
		setup.Stake{},
	}.plot(ev))
	a.Plot("rolls", averaged{
		"number of rolls", "Rolls in the game", with, finding.Length, averageRolls,
		list.Map(tables, func(t threesTable) quantity { return t.rolls }),
		setup.Stake{},
	}.plot(ev))
}

type lcrPlotter struct {
	ev     *answer.Evidence
	tables []lcrTable
}

func (p lcrPlotter) add(a *answer.Answer) {
	a.Plot("rolls", p.plotRolls)
	a.Plot("size", p.plotSize)
	a.Plot("comebacks", p.plotComebacks)
	stake := p.tables[0].stake
	a.Plot("pot", averaged{
		"final pot", "Pot, " + stake.Terms(), p.ev.AtSize(), finding.Pot, "the pot averages %v" + stake.Unit(), p.pots(), stake,
	}.plot(p.ev))
	if len(p.tables) > mostDistributions {
		a.Prefer("size")
	}
}

func (p lcrPlotter) rolls() []quantity {
	return list.Map(p.tables, func(t lcrTable) quantity { return t.rolls })
}

func (p lcrPlotter) pots() []quantity {
	return list.Map(p.tables, func(t lcrTable) quantity { return t.pot })
}

func (p lcrPlotter) plotRolls() (answer.Finding, figure.Figure) {
	marked, subtitle := percentiles, "Share of games that last each number of rolls"
	if len(p.tables) > 1 {
		marked = percentiles[:1]
	}
	if slices.ContainsFunc(p.tables, func(t lcrTable) bool { return t.rules.MayDealAgain() }) {
		subtitle += ". Where a deal can die, each further hump is another deal"
	}
	medians := p.ev.Tables.CompareRules(answer.Plainly("median rolls", stats.Whole), func(t *answer.Table) stats.Estimate {
		return p.tables[t.Index].rolls.medianAmong(len(p.tables))
	})
	title := medians.Range(finding.Length, answer.Saying("half of all games are over within %v rolls"))
	return title, medians.Figure(subtitle,
		histograms(p.ev, p.rolls(), "Rolls in the game", func(q quantity) (guides []figure.Guide) {
			for _, percentile := range marked {
				at, share := q.Quantile(percentile.share), words.Either(percentile.share == 0.5, "Half",
					stats.Share(percentile.share))
				guides = append(guides, figure.Guide{At: at.Value, Label: share + " end by " + stats.Whole.About(at)[0]})
			}
			return guides
		}))
}

func (p lcrPlotter) plotSize() (answer.Finding, figure.Figure) {
	lengths := means(p.ev, p.rolls(), setup.Stake{})
	title := lengths.Range(finding.Length, answer.Saying(averageRolls))
	if len(lengths) == 1 {
		return title, lengths.Figure("Average number of rolls in a game"+p.ev.AtSize(), lengths.Rows(title))
	}
	panels := slices.Concat(lengths.Lines(title).Panels, means(p.ev, p.pots(), setup.Stake{}).Lines(title).Panels)
	panels[0].Title, panels[1].Title = "Rolls in a game", "Chips in the pot"
	return title, lengths.Figure("Average length of a game and size of the final pot, by table size",
		figure.Panels{Panels: panels})
}

func (p lcrPlotter) plotComebacks() (answer.Finding, figure.Figure) {
	rates := p.ev.Tables.CompareRules(answer.Plainly("comeback rate", stats.Percent), func(t *answer.Table) stats.Estimate {
		return p.tables[t.Index].comebacks
	})
	title := rates.Range(finding.Comebacks, answer.Saying("the winner comes back from no chips in %v of games"))
	return title, rates.Figure("Share of games won by a player who at some point had no chips"+p.ev.AtSize(),
		rates.BySize(title))
}
