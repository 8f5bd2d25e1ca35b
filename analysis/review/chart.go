package review

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/internal/list"
)

// plotMistakes draws the costliest kinds of mistake, sharing its rows between tables.
func plotMistakes(a *answer.Answer, tables []table) {
	const mostBars = 8
	first, ev := tables[0], tables[0].ev
	var rows []figure.Row
	for _, t := range tables {
		own := t.bars(max(1, mostBars/len(tables)))
		own[0].Accent = len(t.lessons) > 0 && !t.sidelined()
		for i := 0; len(tables) > 1 && i < len(own); i++ {
			own[i].Group = ev.Caption(t.Part)
		}
		rows = append(rows, own...)
	}
	var alt []string
	for i, text := range barTexts(rows) {
		rows[i].Text, alt = text, append(alt, rows[i].Label+", "+text)
	}
	opponents := first.field.String()
	if len(ev.Sizes()) == 1 {
		opponents = first.field.At(first.Players)
	}
	f := figure.Figure{
		Subtitle: "Wins lost in 100 games to the costliest kinds of mistake, against " + opponents,
		Notes:    []string{answer.SharedRules(ev.Settings()), "Exact figures, averaged over the seats and measured from the best response."},
		Alt:      strings.Join(alt, "; ") + ".",
		Plot:     figure.Ranking{Axis: figure.Axis{Unit: figure.Number, FromZero: true}, Bars: true, Rows: rows},
	}
	headline := answer.Say(finding.Mistakes, "%s", ev.OfPicked(title(slices.DeleteFunc(slices.Clone(tables), table.sidelined))))
	a.Open(ev, headline)
	a.Plot("mistakes", headline, f)
}

// barTexts gives the longest bar two digits, and the others as many places.
func barTexts(rows []figure.Row) []string {
	style, places := digits.Points.Unsigned(), 1
	longest := slices.Max(list.Map(rows, func(r figure.Row) float64 { return r.Value }))
	for places < style.Places && longest > 0 && longest*math.Pow10(places) < 10 {
		places++
	}
	return list.Map(rows, func(r figure.Row) string {
		if least := math.Pow10(-places); r.Value > 0 && r.Value < least/2 {
			return "under " + style.Fixed(least/style.Scale, places)
		}
		return style.Fixed(r.Value/style.Scale, places)
	})
}

func (t table) sidelined() bool { return t.ev.Sidelined(t.Part) }

// bars has a row for each of the costliest lessons. A row can be annotated by its rank.
func (t table) bars(most int) (rows []figure.Row) {
	for i, l := range t.lessons[:min(len(t.lessons), t.q.top(), most)] {
		rows = append(rows, figure.Row{Span: figure.Exactly(l.Loss * digits.Points.Scale), Label: l.Habit.String(), Names: figure.Names{strconv.Itoa(i + 1)}})
	}
	if rows == nil {
		rows = []figure.Row{{Label: "No mistakes"}}
	}
	if t.Variant != "" {
		rows[0].Names = append(rows[0].Names, t.VariantNames...)
	}
	return rows
}

func title(tables []table) string {
	first := tables[0]
	loss := slices.Max(list.Map(tables, func(t table) float64 { return totalLoss(t.lessons) }))
	cost := givesUpNet(first.exact)
	switch {
	case loss == 0:
		return first.name() + " makes no mistakes against these opponents"
	case len(tables) > 1:
		return "mistakes cost " + first.name() + " up to " + wins(loss) + " wins in every 100 games"
	case first.ante.Given() && verdict.Sign(cost) > 0 && !first.ev.Outdated:
		return fmt.Sprintf("mistakes cost %s %s wins in every 100 games, or %s at an ante of %v", first.name(), wins(loss), first.ante.Style().Unsigned().Rough(cost.Times(100)), first.ante)
	default:
		return "mistakes cost " + first.name() + " " + wins(loss) + " wins in every 100 games"
	}
}
