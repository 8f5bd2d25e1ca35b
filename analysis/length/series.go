package length

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// A series is one number at every table, as a chart shows it.
type series struct {
	ev     *answer.Evidence
	kind   finding.Kind
	name   string // of its answer.Quantity
	clause string // says the number, which stands for its %s
	style  digits.Style
	places int
	// values have their own intervals, and together the wider ones that hold at
	// all the tables at once. Titles and alt texts pick from many, so they go by those.
	values, together []stats.Estimate
}

// means makes a series of the averages of a quantity.
func means(ev *answer.Evidence, kind finding.Kind, clause string, byTable []quantity) series {
	values := list.Map(byTable, func(q quantity) stats.Estimate { return q.mean })
	s := series{ev: ev, kind: kind, name: byTable[0].meanName(), clause: clause, style: digits.Amount, places: 1, values: values, together: verdict.Together(values, len(values))}
	if slices.Max(verdict.Values(values)) < 10 {
		s.places = 2
	}
	return s
}

// placesAt leaves a large number no fraction.
func (s series) placesAt(table int) int {
	if s.together[table].Value*s.style.Scale >= 100 {
		return 0
	}
	return s.places
}

func (s series) written(p answer.Part) string {
	return s.style.About(s.together[p.Index], s.placesAt(p.Index))
}

func (s series) said(p answer.Part) string { return fmt.Sprintf(s.clause, s.written(p)) }

func (s series) quantity(p answer.Part) answer.Quantity { return p.Quantity("%s", s.name) }

func (s series) claims(parts ...answer.Part) []answer.Claim {
	return list.Map(parts, func(p answer.Part) answer.Claim { return s.quantity(p).Within(s.together[p.Index]) })
}

// ends returns the smallest and the largest table of the variant that the chart is about.
func (s series) ends() (small, large answer.Part) {
	subject, _ := s.ev.Subject()
	own := slices.DeleteFunc(slices.Clone(s.ev.Parts), func(p answer.Part) bool { return p.Variant != subject.Variant })
	slices.SortStableFunc(own, func(a, b answer.Part) int { return a.Players - b.Players })
	if len(own) > 2 && own[0].Players == 2 && s.together[own[0].Index].Value == 0 {
		own = own[1:] // what two players cannot do says little
	}
	return own[0], own[len(own)-1]
}

// title gives the number at the smallest and the largest table, or under the two
// variants that differ most, or under the highlighted one and another.
func (s series) title() answer.Finding {
	ev := s.ev
	subject, picked := ev.Subject()
	switch small, large := s.ends(); {
	case len(ev.Parts) == 1:
		return answer.Say(s.kind, "With %s players, %s", words.Cardinal(subject.Players), s.said(subject)).Claiming(s.claims(subject)...)
	case small.Players < large.Players:
		said := fmt.Sprintf("%s with %s players, and %s with %s", s.said(small), words.Cardinal(small.Players), s.written(large), words.Cardinal(large.Players))
		if subject.Variant != "" {
			said = subject.Variant + ": " + said
		}
		return answer.Say(s.kind, "%s", words.Capital(said)).Claiming(s.claims(small, large)...)
	case picked:
		return s.contrast(subject, ev.Parts[oneIf(subject.Index == 0)])
	}
	ranking := verdict.ByIntervals(s.together)
	most, least := ev.Parts[ranking.Order[0]], ev.Parts[ranking.Order[len(ev.Parts)-1]]
	switch {
	case ranking.Apart(most.Index, least.Index):
		return s.contrast(most, least)
	case slices.ContainsFunc(s.together, func(e stats.Estimate) bool { return e.Margin() > 0 }):
		return answer.Undecided(s.kind, "These rules are too close to call: %s (%s)", s.said(subject), subject.Variant).Claiming(s.claims(subject)...)
	default:
		return answer.Say(s.kind, "Under each of these rules, %s", s.said(subject)).Claiming(s.claims(ev.Parts...)...)
	}
}

func (s series) contrast(p, other answer.Part) answer.Finding {
	return answer.Say(s.kind, "%s, against %s (%s)", s.ev.At(p, s.said(p)), s.written(other), other.Variant).Claiming(s.claims(p, other)...)
}

// plot adds a chart under the series' title, with the number at every table in its alt text.
func (s series) plot(a *answer.Answer, name string, f figure.Figure) {
	var each []answer.Finding
	if len(s.ev.Parts) > 1 {
		listed := list.Map(s.ev.Parts, func(p answer.Part) string { return s.ev.Caption(p) + ": " + s.written(p) + "." })
		each = append(each, answer.Say(s.kind, "%s", strings.Join(listed, " ")).Claiming(s.claims(s.ev.Parts...)...))
		f.Alt = each[0].Text
	}
	a.Plot(name, s.title(), f, each...)
}

// bySize draws the series against the size of the table, and labels the points that its title names.
func (s series) bySize(y figure.Axis, mark figure.Mark) figure.Panel {
	panel := s.ev.BySize(y, mark, func(i int) figure.Point { return figure.Point{Y: answer.Span(s.values[i])} })
	small, large := s.ends()
	for _, p := range s.ev.Parts {
		line := &panel.Series[slices.Index(s.ev.Variants(), p.Variant)]
		line.Names = p.VariantNames
		if p.Index == small.Index || p.Index == large.Index {
			at := slices.IndexFunc(line.Points, func(at figure.Point) bool { return at.X == float64(p.Players) })
			line.Points[at].Label = s.style.Brief(s.together[p.Index], s.placesAt(p.Index))
		}
	}
	return panel
}

// ranking draws a row for each table.
func (s series) ranking(axis figure.Axis) figure.Ranking {
	labels, picked := s.style.Even(s.values, s.places), s.ev.Picked() != nil
	return figure.Ranking{Axis: axis, Bars: true, Rows: list.Map(s.ev.Parts, func(p answer.Part) figure.Row {
		return figure.Row{
			Span: answer.Span(s.values[p.Index]), Label: s.ev.Caption(p), Text: labels[p.Index],
			Accent: picked && !s.ev.Sidelined(p), Names: append(figure.Names{strconv.Itoa(p.Players)}, p.VariantNames...),
		}
	})}
}

// histogram draws a quantity's distribution at one table.
func histogram(ev *answer.Evidence, p answer.Part, q quantity, x figure.Axis, low, high int) figure.Panel {
	columns := answer.Histogram(q, low, high)
	columns.Muted, columns.Names = ev.Sidelined(p), p.VariantNames
	return figure.Panel{
		Title: words.Either(len(ev.Parts) > 1, ev.Caption(p), ""),
		X:     x, Y: figure.Axis{Unit: figure.Percent}, Series: []figure.Series{columns},
	}
}
