package answer

import (
	"fmt"

	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
)

// Watch marks an estimate as one of the rates that a precision is about.
func (ev *Evidence) Watch(rate stats.Estimate) stats.Estimate {
	ev.Widest = max(ev.Widest, rate.Margin())
	return rate
}

// A check sets a simulated figure against the exact one.
type check struct {
	what      string
	simulated stats.Estimate
	exact     float64
}

// Record notes a number that findings may make claims about.
func (ev *Evidence) Record(q Quantity, surest stats.Estimate) { ev.numbers[q] = surest.Value }

// CrossCheck is Record for a number by each of its table's methods. With both,
// the answer warns if they disagree.
func (ev *Evidence) CrossCheck(q Quantity, byMethod []stats.Estimate) {
	ev.Record(q, byMethod[len(byMethod)-1])
	if len(byMethod) == 2 && ev.fewest >= fewObservations {
		ev.checks = append(ev.checks, check{ev.Parts[q.Table].Heading() + ", " + q.Name, byMethod[0], byMethod[1].Value})
	}
}

func (ev *Evidence) disagreements() (warnings []string) {
	for _, c := range ev.checks {
		if verdict.Disagree(c.simulated, c.exact, len(ev.checks)) {
			warnings = append(warnings, fmt.Sprintf("%s: simulation gives %.6g but the exact value is %.6g, further apart than chance allows.",
				c.what, c.simulated.Value, c.exact))
		}
	}
	return warnings
}
