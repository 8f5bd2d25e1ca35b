package night

import (
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// A plotter is what the three plots share.
type plotter struct {
	table  // the one in focus
	tables []table
	group  int         // that the titles are about
	stake  setup.Stake // that the axis is in
}

func addPlots(a *answer.Answer, tables []table) {
	inFocus := list.Where(tables, func(t table) bool { return t.InFocus })
	focus := inFocus[max(0, slices.IndexFunc(inFocus, func(t table) bool { return !t.even }))] // which can name a player
	p := plotter{table: focus, tables: tables, group: focus.subject(), stake: focus.stake}
	if !list.All(tables, func(t table) bool { return t.stake == focus.stake }) {
		p.stake = setup.Stake{Noun: "unit"} // one axis cannot be in both money and sips
	}
	if list.All(tables, table.Sampled) {
		a.Plot("spread", p.plotSpread)
		a.Plot("ahead", p.plotAhead)
	}
	a.Plot("net", p.plotNet)
}

// byRules sets the tables side by side by a figure of the group that the titles are about.
func (p plotter) byRules(m answer.Measure, figure func(Player) stats.Estimate) answer.Comparison {
	return p.ev.Tables.CompareRules(m, func(t *answer.Table) stats.Estimate { return figure(p.of(t.Index)) })
}

// groupAt finds the same players at another table, where they may be grouped otherwise.
func (p plotter) groupAt(t table) int {
	return t.groupOf(min(p.groups[p.group].chairs[0], t.Players-1))
}

func (p plotter) of(table int) Player {
	t := p.tables[table]
	return t.groups[p.groupAt(t)].Player
}

// crowded reports whether a chart has only one mark for each table.
func (p plotter) crowded() bool {
	return len(p.tables) > 1 && (len(p.groups) == 1 || len(p.tables)*len(p.groups) > answer.MostRows)
}

// compare gives every group a mark, if there is room.
func (p plotter) compare(m answer.Measure, figure func(Player) stats.Estimate) answer.Comparison {
	if p.crowded() {
		return p.byRules(m, figure)
	}
	return list.Map(p.tables, func(t table) *answer.Ranking { return t.By(m, t.each(figure)) })
}

// title gives the group's figure, under two sets of rules if there are several.
func (p plotter) title(kind finding.Kind, m answer.Measure, figure func(Player) stats.Estimate, format string) answer.Finding {
	who := p.Short(p.group)
	for _, t := range p.tables {
		who.Marks = append(who.Marks, t.Short(p.groupAt(t)).Marks...)
	}
	clause := func(value answer.Phrase) answer.Phrase { return answer.Write(format, who, value) }
	if len(p.tables) == 1 {
		return answer.Title(kind, clause(p.By(m, p.each(figure)).About(p.group)))
	}
	return p.byRules(m, figure).Range(kind, clause)
}

// fares is what a title says of one table.
func (p plotter) fares() answer.Phrase {
	if p.even {
		return answer.Write("nobody has an edge")
	}
	return p.table.fares(p.group, p.Short(p.group))
}

func (p plotter) netTitle() answer.Finding {
	if len(p.tables) == 1 || list.All(p.tables, func(t table) bool { return t.even }) {
		return answer.Title(finding.Money, p.fares())
	}
	m := p.stake.Measure("a night")
	return p.title(finding.Money, m, net, "%v nets %v"+m.Unit)
}

func (p plotter) subtitle(measured, more string) string {
	said := measured + " after a night of " + words.Plural(p.games, "game") + more
	if p.even && p.strategies != nil {
		said += ", with everyone playing " + p.ev.Quoted(p.strategies[0])
	} else if p.crowded() {
		said += ", for " + p.Who(p.group).Text
	}
	if p.bankroll > 0 {
		said += ". Everyone brings " + words.Plural(p.bankroll, p.table.stake.Noun)
	}
	return said
}

func (p plotter) plotNet() (answer.Finding, figure.Figure) {
	title, c := p.netTitle(), p.compare(p.stake.Measure("a night"), net)
	return title, c.Figure(p.subtitle("Average winnings", ", "+p.stake.Terms()), c.Plot(title))
}

func (p plotter) plotAhead() (answer.Finding, figure.Figure) {
	title := p.title(finding.ChanceAhead, chanceAhead, ahead, "%v goes home ahead on %v of nights")
	c := p.compare(chanceAhead, ahead)
	f := c.Figure(p.subtitle("Chance of going home ahead", ""), c.Plot(title))
	f.Footer = p.ev.SampledFooter(answer.Intervals)
	return title, f
}

// plotSpread sets the average beside the luck of a single night.
func (p plotter) plotSpread() (answer.Finding, figure.Figure) {
	title, m := p.spreadTitle(), p.stake.Measure("a night")
	c := p.compare(m, net)
	rows, at := c.Rows(title), 0
	for _, r := range c {
		same := list.Where(p.tables, func(t table) bool { return t.Players == r.Players })
		for _, i := range r.Listed() {
			var player Player
			if p.crowded() {
				player = p.of(same[i].Index)
			} else {
				player = p.tables[r.Index].groups[i].Player
			}
			// A lopsided night can put the mean outside the percentiles; the line must still reach its dot.
			ends := []stats.Estimate{stats.Exact(player.BadNight.Value), stats.Exact(player.GoodNight.Value)}
			rows.Rows[at].Estimate = m.Span(spanning(player.Net.Value, ends))
			rows.Rows[at].Text += " (" + spread(m.Style, player) + ")"
			at++
		}
	}
	return title, figure.Figure{
		Subtitle: p.subtitle("Winnings", ", "+p.stake.Terms()+": the average, and the range of nine nights in ten"),
		Footer:   p.ev.SampledFooter(""), Plot: rows,
		Alt: strings.Join(list.Map(rows.Rows, func(r figure.Row) string {
			return strings.TrimSpace(r.Group + " " + r.Label + ": " + r.Text + ".")
		}), " "),
	}
}

func (p plotter) spreadTitle() answer.Finding {
	const worthSaying = 0.05
	title, gain := p.netTitle(), p.gain(p.group)
	switch usual, known := p.usualNights(p.group); {
	case known && gain.Side == 0 && len(p.tables) == 1:
		return answer.Title(title.Kind, answer.Write("%v, and %v", p.fares(), usual))
	case known && p.even:
		good := func(p Player) stats.Estimate { return p.GoodNight }
		m := answer.Plainly("a good night", p.stake.Style())
		return p.title(finding.NightSpread, m, good, "one night in twenty leaves %v on %v"+p.stake.Unit()+" or better")
	}
	notAhead := func(p Player) stats.Estimate { return p.ChanceAhead.Complement() }
	chances := map[int]*answer.Ranking{
		-1: p.By(chanceAhead, p.each(ahead)),
		1:  p.By(answer.Plainly("chance not to be ahead", stats.Percent), p.each(notAhead)),
	}
	chance, outcome := chances[gain.Side], words.Either(gain.Side > 0, "ends %v of nights level or down",
		"goes home ahead on %v of nights")
	if len(p.tables) == 1 && gain.Side != 0 && chance.Values[p.group].Low > worthSaying {
		title.Phrase = answer.Write("%v, yet "+outcome, title.Phrase, chance.About(p.group))
	}
	return title
}
