// Package length answers how long a game lasts, and what its pot comes to.
package length

import (
	"fmt"
	"strconv"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
)

// The measures of both games.
const (
	rolls run.Measure = "rolls"
	pot   run.Measure = "pot"
)

var headings = map[run.Measure]string{rolls: "Rolls", pot: "Pot", turns: "Turns", deals: "Deals", rounds: "Rounds", score: "Winning score"}

// A quantity is something that varies from game to game, by one method.
type quantity struct {
	answer.Distribution // nil where the exact method gives only the mean
	measure             run.Measure
	mean                stats.Estimate
}

func sampled(ev *answer.Evidence, games answer.Sample, m run.Measure) quantity {
	d := ev.Distribution(games, m)
	return quantity{Distribution: d, measure: m, mean: d.Mean()}
}

func solved(m run.Measure, mean float64, chances []float64) quantity {
	q := quantity{measure: m, mean: stats.Exact(mean)}
	if chances != nil {
		q.Distribution = answer.ExactDistribution(chances)
	}
	return q
}

// percentiles are the points of a distribution that answers give.
var percentiles = []struct {
	share           float64
	column, heading string
}{{0.5, "median", "Median"}, {0.9, "p90", "90th percentile"}, {0.99, "p99", "99th percentile"}}

// medianAmong returns the median, with an interval that holds together with
// those of that many in all. Widening the interval itself would not do: it is
// of whole numbers, and often has no width.
func (q quantity) medianAmong(medians int) stats.Estimate {
	median := q.Quantile(0.5)
	if d, ok := q.Distribution.(answer.SampledDistribution); ok && medians > 1 {
		half := verdict.Among(d.Looks.Rate(d.N/2, d.N), medians)
		median.Low, median.High = min(median.Low, q.Quantile(half.Low).Value), max(median.High, q.Quantile(half.High).Value)
	}
	return median
}

func (q quantity) meanName() string { return "mean " + string(q.measure) }

func (q quantity) meanCells() cell.Row { return cell.Estimate("mean_"+string(q.measure), q.mean) }

// summaryCells returns the columns of the means, and those of the percentiles.
func summaryCells(quantities []quantity) (means, spreads cell.Row) {
	for _, q := range quantities {
		means = append(means, q.meanCells()...)
		for _, percentile := range percentiles {
			var at stats.Estimate
			if q.Distribution != nil {
				at = q.Quantile(percentile.share)
			}
			spreads = append(spreads, cell.Estimate(fmt.Sprint(percentile.column, "_", q.measure), at).OnlyIf(q.Distribution != nil)...)
		}
	}
	return means, spreads
}

// chanceRows has a row for each value that a quantity can take. value writes its cell.
func (q quantity) chanceRows(p answer.Part, method run.Method, value func(int) cell.Row) (rows []cell.Row) {
	if q.Distribution == nil {
		return nil
	}
	for v := range int(q.Quantile(1).Value) + 1 {
		rows = append(rows, chanceRow(p, method, q.measure, value(v), q.Chance(v, v))...)
	}
	return rows
}

// chanceRow is empty for what cannot happen, or was not seen.
func chanceRow(p answer.Part, method run.Method, m run.Measure, value cell.Row, chance stats.Estimate) []cell.Row {
	if chance.Value <= 0 {
		return nil
	}
	return []cell.Row{p.Row(method, cell.Text("quantity", string(m)), value, cell.Headline("probability", chance))}
}

func wholeValue(v int) cell.Row { return cell.Whole("value", v) }

// textValue is for a column that also holds words.
func textValue(v int) cell.Row { return cell.Text("value", strconv.Itoa(v)) }

// tabulate lists each quantity by each of a table's methods, and sets their means against each other.
func tabulate(ev *answer.Evidence, p answer.Part, byMethod [][]quantity) (s answer.Section) {
	s.TextColumns("Per game")
	s.NumberColumns("Average")
	for _, percentile := range percentiles {
		s.NumberColumns(percentile.heading)
	}
	for i, first := range byMethod[0] {
		ev.CrossCheck(p.Quantity("%s", first.meanName()), list.Map(byMethod, func(quantities []quantity) stats.Estimate { return quantities[i].mean }))
		for j, heading := range p.Headings(headings[first.measure]) {
			q, cells := byMethod[j][i], make([]string, len(percentiles))
			for k := 0; k < len(cells) && q.Distribution != nil; k++ {
				cells[k] = digits.Whole(q.Quantile(percentiles[k].share))
			}
			s.AddRow(append([]string{heading, digits.Amount.Prose(q.mean)}, cells...)...)
		}
	}
	return s
}

// withSimulated writes the surest estimate of a figure and its unit, and then
// the simulated one if there are two, which it sets against each other.
func withSimulated(ev *answer.Evidence, q answer.Quantity, style digits.Style, unit string, byMethod []stats.Estimate) string {
	ev.CrossCheck(q, byMethod)
	said := style.Prose(surest(byMethod)) + unit
	if len(byMethod) > 1 {
		said += " (simulated: " + style.Prose(byMethod[0]) + ")"
	}
	return said
}

// surest returns the figures that sentences and charts go by.
func surest[T any](byMethod []T) T { return byMethod[len(byMethod)-1] }

func oneIf(so bool) int {
	if so {
		return 1
	}
	return 0
}
