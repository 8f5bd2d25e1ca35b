package advice

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/strategy"
)

func (q Question) figure(ev *answer.Evidence, tables []advice) figure.Figure {
	const mostKeeps, fewestKeeps = 10, 2
	shown := max(mostKeeps/len(tables), fewestKeeps)
	ranking := figure.Ranking{Axis: figure.Axis{Unit: figure.Percent, FromZero: true}, Bars: true}
	var alt, situations []string
	for _, t := range tables {
		options := t.options[:min(shown, len(t.options))]
		for _, o := range options {
			ranking.Rows = append(ranking.Rows, figure.Row{
				Span: figure.Exactly(o.Win), Text: digits.Chance(o.Win), Accent: o.AsGood(options[0]) && !ev.Sidelined(t.Part),
				Group: words.Either(len(tables) > 1, ev.Caption(t.Part), ""), Label: keepLabel(o), Names: append(figure.Names{keepName(o)}, t.VariantNames...),
			})
		}
		alt = append(alt, t.Heading()+": "+strings.Join(list.Map(options, func(o Option) string {
			return keepLabel(o) + ", " + digits.Chance(o.Win)
		}), "; ")+".")
		situations = list.AppendNew(situations, t.situation())
	}
	f := figure.Figure{
		Subtitle: fmt.Sprintf("Chance of winning after rolling %v", q.Roll), Alt: strings.Join(alt, " "), Plot: ranking,
		Notes: ev.Footer("", "", footnotes(ev, q.Against)...),
	}
	if len(situations) == 1 {
		f.Subtitle += ": " + situations[0]
	}
	if slices.ContainsFunc(tables, func(t advice) bool { return len(t.options) > shown }) {
		f.Notes = append(f.Notes, fmt.Sprintf("Only the best %d keeps are shown.", shown))
	}
	return f
}

func keepLabel(o Option) string {
	return words.Either(o.Kept.Len() == 0, "Re-roll", "Keep "+o.Kept.String())
}

func (q Question) title(ev *answer.Evidence, tables []advice) answer.Finding {
	subject, picked := ev.Subject()
	t := tables[subject.Index]
	switch {
	case picked || len(tables) == 1:
		return answer.Say(finding.BestKeep, "%s", ev.At(subject, t.headline()))
	case slices.ContainsFunc(tables, func(other advice) bool { return other.inBrief() != t.inBrief() }):
		return answer.Say(finding.BestKeep, "What to keep from %v depends on the table", q.Roll)
	default:
		return answer.Say(finding.BestKeep, "At each of these tables, %s", t.inBrief())
	}
}

// footnotes say whom a chart of advice or of odds is against.
func footnotes(ev *answer.Evidence, field strategy.Plan) []string {
	notes := []string{"Everyone else plays " + ev.Quoted(field) + "."}
	if sizes := ev.Sizes(); len(sizes) == 1 {
		notes[0] = "A table of " + words.Cardinal(sizes[0]) + ", where everyone else plays " + ev.Quoted(field) + "."
	}
	return notes
}
