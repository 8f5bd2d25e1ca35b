package night

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// A mark is a group at a table, as a row of a chart.
type mark struct {
	table *table
	group
}

// A nightChart is what the three plots share.
type nightChart struct {
	ev    *answer.Evidence
	stake stake // that the axis is in
	marks []mark
	// byTable says that the groups were too many, so there is one mark for each table.
	byTable bool
}

func (q Question) plot(a *answer.Answer, tables []table) {
	ev := tables[0].ev
	c, unit := nightChart{ev: ev, stake: tables[0].stake}, tables[0].stake.unit()
	if slices.ContainsFunc(tables, func(t table) bool { return t.stake.unit() != unit }) {
		c.stake, unit = stake{}, "in antes or sips" // one axis cannot be in both money and sips
	}
	c.marks, c.byTable = marksOf(tables)
	subject, _ := ev.Subject()
	t, evening := tables[subject.Index], "a night of "+words.Plural(q.GamesPerNight, "game")
	plot := func(name string, title answer.Finding, f figure.Figure, alt answer.Finding) {
		title.Text, f.Alt = ev.At(subject, title.Text), alt.Text
		f.Notes = append(f.Notes, c.terms(q))
		a.Plot(name, title, f, alt)
	}
	rules := answer.SharedRules(ev.Settings())
	if !slices.ContainsFunc(tables, func(t table) bool { return !t.sampled() }) {
		spread, alt := c.spread()
		plot("spread", t.spreadTitle(), figure.Figure{
			Subtitle: "Winnings after " + evening + ", " + unit + ": the average and, in brackets, the range of nine nights in ten", Plot: spread,
			Notes: []string{rules, ev.Provenance("", ""), "Lines run from the 5th to the 95th percentile."},
		}, alt)
		ahead, alt := c.ahead()
		plot("ahead", t.goesHomeAhead(t.subject(), t.briefly), figure.Figure{
			Subtitle: "Chance of going home ahead after " + evening, Plot: ahead, Notes: []string{rules, ev.Provenance("", answer.Whiskers)},
		}, alt)
	}
	net, alt := c.net()
	plot("net", t.netTitle(), figure.Figure{Subtitle: "Average winnings after " + evening + ", " + unit, Plot: net, Notes: ev.Footer("", answer.Whiskers)}, alt)
	a.Open(ev, a.Plots[0].Findings[0])
}

// marksOf gives every group a mark, best first. If they are too many, it keeps
// only the subject of each table.
func marksOf(tables []table) (marks []mark, byTable bool) {
	var subjects []mark
	for i := range tables {
		t := &tables[i]
		groups := slices.SortedStableFunc(slices.Values(t.groups), func(a, b group) int { return cmp.Compare(b.net.Value, a.net.Value) })
		marks = append(marks, list.Map(groups, func(g group) mark { return mark{table: t, group: g} })...)
		subjects = append(subjects, mark{table: t, group: t.subject()})
	}
	if len(tables) > 1 && (len(marks) > answer.MostRows || len(marks) == len(tables)) {
		return subjects, true
	}
	return marks, false
}

func (c nightChart) terms(q Question) string {
	terms := q.whoStarts()
	if q.Bankroll > 0 {
		terms += " Everyone brings " + words.Plural(q.Bankroll, "ante") + " and leaves when broke."
	}
	if slices.ContainsFunc(c.marks, func(m mark) bool { return len(m.chairs) > 1 }) {
		terms += " Players with the same strategy are shown as one, by their average."
	}
	return terms
}

func (t table) netTitle() answer.Finding {
	subject := t.subject()
	if nobody, is := t.nobodyLeads(); is && subject.sign == 0 && !subject.picked {
		return nobody
	}
	return t.fares(subject, t.briefly)
}

// spreadTitle sets the average beside the luck of a single night.
func (t table) spreadTitle() answer.Finding {
	title, g := t.netTitle(), t.subject()
	if g.sign == 0 {
		if usual, known := t.usualNights(g); known {
			title.Text += ", and " + usual.text
			return title.Claiming(usual.claims...)
		}
		return title
	}
	const worthSaying = 0.05
	against, outcome := g.ahead, "goes home ahead on %s"
	if g.sign > 0 {
		against, outcome = g.ahead.Times(-1).Plus(1), "ends %s level or behind"
	}
	if nights, claimed, known := t.ofNights(against); known && claimed.Low > worthSaying {
		title.Text += ", yet " + fmt.Sprintf(outcome, nights)
		return title.Claiming(t.quantity(g, chanceAhead).Within(t.widened(g.ahead)))
	}
	return title
}

var breakEven = []figure.Guide{{At: 0, Label: "Break even"}}

// texts writes a figure of every mark with even digits, and claims each.
func (c nightChart) texts(style digits.Style, most int, name string, figure func(mark) stats.Estimate) ([]string, []answer.Claim) {
	claims := list.Map(c.marks, func(m mark) answer.Claim { return m.table.quantity(m.group, name).Within(m.table.widened(figure(m))) })
	return style.Even(list.Map(c.marks, figure), most), claims
}

func (c nightChart) netTexts() ([]string, []answer.Claim) {
	places := 1
	if c.marks[0].table.uniform() { // every net is zero
		places = 0
	}
	return c.texts(c.stake.style(), places, meanNet, func(m mark) stats.Estimate { return m.net })
}

func (c nightChart) net() (figure.Plot, answer.Finding) {
	texts, claims := c.netTexts()
	plot, alt := c.draw(c.stake.axis(), breakEven, texts, func(m mark) stats.Estimate { return c.stake.shown(m.net) })
	return plot, answer.Say(finding.Money, "%s", alt).Claiming(claims...)
}

func (c nightChart) spread() (figure.Plot, answer.Finding) {
	texts, claims := c.netTexts()
	for i, m := range c.marks {
		texts[i] += " (" + c.stake.spread(m.figures) + ")"
		if usual, known := m.table.usualNights(m.group); known {
			claims = append(claims, usual.claims...)
		}
	}
	plot, alt := c.draw(c.stake.axis(), breakEven, texts, func(m mark) stats.Estimate {
		// A lopsided night can put the mean outside the percentiles; the line must still reach its dot.
		return c.stake.shown(stats.Estimate{Value: m.net.Value, Low: min(m.bad.Value, m.net.Value), High: max(m.good.Value, m.net.Value)})
	})
	return plot, answer.Say(finding.NightSpread, "%s", alt).Claiming(claims...)
}

func (c nightChart) ahead() (figure.Plot, answer.Finding) {
	ahead := func(m mark) stats.Estimate { return m.ahead }
	texts, claims := c.texts(digits.Percent, 0, chanceAhead, ahead)
	plot, alt := c.draw(figure.Axis{Unit: figure.Percent, FromZero: true}, nil, texts, ahead)
	return plot, answer.Say(finding.ChanceAhead, "%s", alt).Claiming(claims...)
}

// draw gives every mark a row, or a point by the size of its table if even one
// for each table is too many.
func (c nightChart) draw(axis figure.Axis, guides []figure.Guide, texts []string, shown func(mark) stats.Estimate) (plot figure.Plot, alt string) {
	var rows []figure.Row
	for i, m := range c.marks {
		row := c.row(m)
		row.Span, row.Text = answer.Span(shown(m)), texts[i]
		rows = append(rows, row)
	}
	alt = strings.Join(list.Map(rows, func(r figure.Row) string { return strings.TrimPrefix(r.Group+", "+r.Label, ", ") + ": " + r.Text }), "; ") + "."
	if !c.byTable || len(rows) <= answer.MostRows || len(c.ev.Sizes()) == 1 {
		return figure.Ranking{Axis: axis, Guides: guides, Rows: rows}, alt
	}
	panel := c.ev.BySize(axis, figure.Dots, func(i int) figure.Point { return figure.Point{Y: rows[i].Span, Text: rows[i].Text} })
	panel.YGuides = guides
	return figure.Panels{Panels: []figure.Panel{panel}}, alt
}

func (c nightChart) row(m mark) figure.Row {
	t := m.table
	row := figure.Row{Label: t.label(m.group), Key: m.plan.Name(), Names: figure.Names{m.plan.Name(), c.ev.Label(m.plan)}}
	for _, chair := range m.chairs {
		row.Names = append(row.Names, strconv.Itoa(chair+1), c.ev.Player(chair))
	}
	isSubject := m.is(t.subject())
	if isSubject {
		row.Names = append(row.Names, t.VariantNames...)
	}
	row.Names = slices.DeleteFunc(row.Names, func(name string) bool { return name == "" })
	subject, _ := c.ev.Subject()
	switch {
	case c.byTable:
		row.Key, row.Accent = "", t.Index == subject.Index
		row.Label = c.ev.Caption(t.Part) + words.Either(t.uniform(), "", ": "+row.Label)
	case len(c.ev.Parts) > 1:
		row.Group = c.ev.Caption(t.Part)
		fallthrough
	default:
		row.Accent = isSubject && !c.ev.Sidelined(t.Part)
	}
	return row
}

// label names a group beside its mark.
func (t table) label(g group) string {
	strategy := t.ev.Label(g.plan)
	switch {
	case t.names(g) != "":
		return t.names(g) + ": " + strategy
	case len(g.chairs) > 1:
		return fmt.Sprintf("%s (%s players)", strategy, words.Cardinal(len(g.chairs)))
	case t.whole(g):
		return strategy
	default:
		return fmt.Sprintf("%s (%s)", strategy, t.player(g.chairs[0]))
	}
}
