package advice

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/contest"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/strategy"
)

func (q Advise) figure(ev *answer.Evidence, tables []advice) figure.Figure {
	const mostKeeps, fewestKeeps = 10, 2
	shown := max(mostKeeps/len(tables), fewestKeeps)
	ranking := figure.Ranking{Axis: figure.Axis{Unit: figure.Percent, FromZero: true}, Bars: true}
	var alt, situations []string
	for _, t := range tables {
		options := t.options[:min(shown, len(t.options))]
		for _, o := range options {
			ranking.Rows = append(ranking.Rows, figure.Row{
				Estimate: stats.Exact(o.Win), Text: chance(o.Win), Accent: o.asGood(options[0]) && t.InFocus,
				Group: t.PanelTitle(), Label: keepLabel(o), Names: append(figure.Names{keepName(o)}, t.VariantNames()...),
			})
		}
		alt = append(alt, t.Heading()+": "+strings.Join(list.Map(options, func(o Option) string {
			return keepLabel(o) + ", " + chance(o.Win)
		}), "; ")+".")
		situations = list.AppendNew(situations, t.situation())
	}
	subtitle := fmt.Sprintf("Chance of winning after rolling %v", q.Roll)
	if slices.ContainsFunc(tables, func(t advice) bool { return len(t.options) > shown }) {
		subtitle += ", with the best " + words.Spelled(shown, "keep")
	}
	subtitle += against(ev, q.Against)
	if len(situations) == 1 {
		subtitle += ": " + situations[0]
	}
	return figure.Figure{Subtitle: subtitle, Alt: strings.Join(alt, " "), Plot: ranking}
}

func keepLabel(o Option) string {
	return words.Either(o.Kept.Len() == 0, "Re-roll", "Keep "+o.Kept.String())
}

func (q Advise) title(ev *answer.Evidence, tables []advice) answer.Finding {
	tables = list.Where(tables, func(t advice) bool { return t.InFocus })
	t := tables[0]
	switch {
	case len(tables) < len(ev.Tables) || len(tables) == 1:
		return answer.Title(finding.BestKeep, t.At(answer.Write("%s", t.headline())))
	case list.All(tables, func(other advice) bool { return other.inBrief() == t.inBrief() }):
		return answer.Plain(finding.BestKeep, "At each of these tables, %s", t.inBrief())
	}
	return answer.Plain(finding.BestKeep, "What to keep from %v depends on the table", q.Roll)
}

// against ends a subtitle with whom the chart is against.
func against(ev *answer.Evidence, field strategy.Plan) string {
	return ", against " + contest.Challenge{Field: field}.Against(ev).At(ev.Sizes()...)
}
