// Package length answers how long a game lasts, and what its pot comes to.
package length

import (
	"fmt"
	"strconv"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
)

// The counters of both games.
const (
	rolls run.Counter = "rolls"
	pot   run.Counter = "pot"
)

var headings = map[run.Counter]string{
	rolls: "Rolls", pot: "Pot", turns: "Turns", deals: "Deals", rounds: "Rounds", score: "Winning score",
}

// A quantity is something that varies from game to game, by one method.
type quantity struct {
	answer.Distribution // nil where the exact method gives only the mean
	counter             run.Counter
	mean                stats.Estimate
}

func sampled(ev *answer.Evidence, games answer.Sample, c run.Counter) quantity {
	d := ev.Distribution(games, c)
	return quantity{Distribution: d, counter: c, mean: d.Mean()}
}

func solved(c run.Counter, mean float64, chances []float64) quantity {
	q := quantity{counter: c, mean: stats.Exact(mean)}
	if len(chances) > 0 {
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
		half := d.Stopping.Rate(d.N/2, d.N).Among(medians)
		median.Low, median.High = min(median.Low, q.Quantile(half.Low).Value), max(median.High, q.Quantile(half.High).Value)
	}
	return median
}

func (q quantity) meanName() string { return "mean " + string(q.counter) }

func (q quantity) meanCells() cell.Row { return cell.Estimate("mean_"+string(q.counter), q.mean) }

// long returns the rolls of a long game, or zero if that is not known.
func (q quantity) long() (rolls stats.Estimate) {
	if q.Distribution != nil {
		rolls = q.Quantile(setup.LongShare)
	}
	return rolls
}

// summaryCells returns the columns of the means, and those of the percentiles.
func summaryCells(quantities []quantity) (means, spreads cell.Row) {
	for _, q := range quantities {
		means = append(means, q.meanCells()...)
		for _, percentile := range percentiles {
			var at stats.Estimate
			if q.Distribution != nil {
				at = q.Quantile(percentile.share)
			}
			spreads = append(spreads,
				cell.Estimate(fmt.Sprint(percentile.column, "_", q.counter),
					at).In(stats.Whole).OnlyIf(q.Distribution != nil)...)
		}
	}
	return means, spreads
}

// chanceRows has a row for each value that a quantity can take. value writes its cell.
func (q quantity) chanceRows(t *answer.Table, method run.Method, value func(int) cell.Row) (rows []cell.Row) {
	if q.Distribution == nil {
		return nil
	}
	for v := range int(q.Quantile(1).Value) + 1 {
		rows = append(rows, chanceRow(t, method, q.counter, value(v), q.Chance(v, v))...)
	}
	return rows
}

// chanceRow is empty for what cannot happen, or was not seen.
func chanceRow(t *answer.Table, method run.Method, c run.Counter, value cell.Row, chance stats.Estimate) []cell.Row {
	if chance.Value <= 0 {
		return nil
	}
	return []cell.Row{t.Row(method, cell.Text("quantity", string(c)), value, cell.Headline("probability", chance))}
}

func wholeValue(v int) cell.Row { return cell.Whole("value", v) }

// textValue is for a column that also holds words.
func textValue(v int) cell.Row { return cell.Text("value", strconv.Itoa(v)) }

// tabulate lists each quantity by each of a table's methods, and sets their means against each other.
func tabulate(t *answer.Table, byMethod [][]quantity) (s answer.Section) {
	s.Text("Per game")
	s.Numbers("Average")
	for _, percentile := range percentiles {
		s.Numbers(percentile.heading)
	}
	for i, first := range byMethod[0] {
		t.CrossCheck(first.meanName(), list.Map(byMethod, func(all []quantity) stats.Estimate { return all[i].mean }))
		for j, heading := range t.Headings(headings[first.counter]) {
			q, cells := byMethod[j][i], make([]string, len(percentiles))
			for k := 0; k < len(cells) && q.Distribution != nil; k++ {
				cells[k] = stats.Whole.Prose(q.Quantile(percentiles[k].share))
			}
			s.AddRow(append([]string{heading, stats.Amount.Prose(q.mean)}, cells...)...)
		}
	}
	return s
}

// withSimulated writes the surest estimate of a figure and its unit, and then
// the simulated one if there are two, which it sets against each other.
func withSimulated(t *answer.Table, name string, style stats.Style, unit string, byMethod []stats.Estimate) string {
	t.CrossCheck(name, byMethod)
	said := style.Prose(list.Last(byMethod)) + unit
	if len(byMethod) > 1 {
		said += " (simulated: " + style.Prose(byMethod[0]) + ")"
	}
	return said
}

func oneIf(so bool) int {
	if so {
		return 1
	}
	return 0
}
