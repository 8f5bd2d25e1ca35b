package review

import (
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
)

// plot draws the costliest kinds of mistake, sharing its rows between tables.
func plot(ev *answer.Evidence, tables []table) figure.Figure {
	const mostBars = 8
	var rows []figure.Row
	for _, t := range tables {
		rows = append(rows, t.bars(max(1, mostBars/len(tables)))...)
	}
	var alt []string
	for i, text := range inHundred.Even(list.Map(rows, func(r figure.Row) stats.Estimate { return r.Estimate })) {
		rows[i].Estimate, rows[i].Text = rows[i].Times(inHundred.Scale), text+rows[i].Text
		alt = append(alt, rows[i].Label+", "+rows[i].Text)
	}
	return figure.Figure{
		Subtitle: "Wins lost in 100 games to the costliest kinds of mistake, against " + tables[0].field.At(ev.Sizes()...),
		Footer:   ev.ExactFooter(), Alt: strings.Join(alt, "; ") + ".",
		Plot: figure.Ranking{Axis: figure.Axis{FromZero: true}, Bars: true, Rows: rows},
	}
}

// bars has a row for each of the costliest lessons. A row can be annotated by its rank.
func (t table) bars(most int) (rows []figure.Row) {
	for i, l := range t.shown()[:min(len(t.shown()), most)] {
		rows = append(rows, figure.Row{
			Estimate: stats.Exact(l.Loss), Label: l.Fault.String(), Group: t.PanelTitle(),
			Accent: i == 0 && t.InFocus, Names: figure.Names{strconv.Itoa(i + 1)},
		})
	}
	if t.priced {
		prices := list.Map(rows, func(r figure.Row) stats.Estimate { return t.price(100 * r.Value) })
		for i, price := range t.stake.Style().Unsigned().Marks(prices...) {
			rows[i].Text = " (" + price + t.stake.Unit() + ")"
		}
	}
	if rows == nil {
		rows = []figure.Row{{Label: "No mistakes", Group: t.PanelTitle()}}
	}
	rows[0].Names = append(rows[0].Names, t.VariantNames()...)
	return rows
}

func title(ev *answer.Evidence, tables []table) answer.Finding {
	t := tables[0]
	losses := ev.Tables.CompareRules(answer.Plainly("loss", inHundred), func(at *answer.Table) stats.Estimate {
		return stats.Exact(totalLoss(tables[at.Index].lessons))
	})
	costs := func(loss answer.Phrase) answer.Phrase {
		return answer.Write("mistakes cost %v %v wins in every 100 games", t.Who(reviewed), loss)
	}
	switch cost := t.Nets.Difference(yardstick, reviewed); {
	case list.All(tables, func(t table) bool { return len(t.lessons) == 0 }):
		return answer.Title(finding.Mistakes, answer.Write("%v makes no mistakes against these opponents", t.Who(reviewed)))
	case len(tables) > 1:
		return losses.Range(finding.Mistakes, costs)
	case t.stake.Priced() && cost.Side(answer.Slight) > 0 && !ev.Outdated:
		money := t.stake.Style().Unsigned().Mark(cost.Times(100)) + t.stake.Unit()
		return answer.Title(finding.Mistakes,
			answer.Write("%v, or %s %s", costs(losses[0].About(0)), money, t.stake.Terms()))
	}
	return answer.Title(finding.Mistakes, costs(losses[0].About(0)))
}
