package answer

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// OutdatedWarning goes wherever an outdated result is shown.
const OutdatedWarning = "This result " + run.OutdatedBecause + ". Ask again to allow for them."

// fewObservations is the sample below which an answer carries a warning.
const fewObservations = 30

// Watch marks an estimate as one of the rates that a precision is about.
func (ev *Evidence) Watch(rate stats.Estimate) stats.Estimate {
	ev.Widest = max(ev.Widest, rate.Margin())
	return rate
}

type crossCheck struct {
	what      string
	simulated stats.Estimate
	exact     float64
}

// CrossCheck takes a number by each of the table's methods. With both, the answer warns if they disagree.
func (t *Table) CrossCheck(name string, byMethod []stats.Estimate) {
	if len(byMethod) == 2 && t.ev.fewest >= fewObservations {
		t.ev.checks = append(t.ev.checks, crossCheck{t.Heading() + ", " + name, byMethod[0], byMethod[1].Value})
	}
}

func (a *Answer) addCautions(ev *Evidence) {
	const honestRunsFail = 1e-4
	for _, c := range ev.checks {
		if math.Abs(c.exact-c.simulated.Value) > stats.Reach(honestRunsFail, len(ev.checks))*c.simulated.Margin()+
			Tolerance {
			a.Warn("%s: simulation gives %.6g but the exact value is %.6g, further apart than chance allows.",
				c.what, c.simulated.Value, c.exact)
		}
	}
	a.TooFew = ev.fewest < fewObservations
	if a.TooFew {
		units := words.Either(ev.fewest == 1, "game, deal or night", "games, deals or nights")
		a.Warn("Only %d independent %s: below %d the intervals are rough.", ev.fewest, units, fewObservations)
	}
	if ev.thinTails {
		a.Warn("The sample is too small for its outer percentiles: " +
			"they may lie beyond their intervals, and beyond all that was seen.")
	}
	if ev.Outdated {
		a.Warn(OutdatedWarning)
	}
}

func (a *Answer) addMethod(ev *Evidence, r *run.Record) {
	a.assumed = slices.Insert(a.assumed, 0, ev.sharedRules(true))
	switch {
	case r.Question.Traits().Retells:
	case !r.Simulates():
		a.Assume(exactFigures)
	default:
		a.Assume("%s; ± gives %s.", ev.played(), ev.intervals())
		a.explainStop(ev, r)
	}
	if shard, _ := r.Shard(); shard != (run.Shard{}) {
		a.Assume("This is shard %v of a run of %s.", shard, words.Plural(uint64(r.Recipe.WholeRun), "game"))
	}
	a.Method = strings.Join(a.assumed, " ")
	a.Note("Rules: %s", ev.canonicalRules())
}

const exactFigures = "Exact figures."

// Intervals is what a Footer says of a chart that draws them.
const Intervals = "95% intervals"

func (ev *Evidence) intervals() string {
	return Intervals + words.Either(ev.Stopping == stats.AnyTime, " that allow for stopping early", "")
}

// played counts the games, and names their seed.
func (ev *Evidence) played() string {
	games, solved := uint64(math.MaxUint64), 0
	for _, t := range ev.Tables {
		if t.Sampled() {
			games = min(games, t.played)
		} else {
			solved = max(solved, t.Players)
		}
	}
	said := []string{words.Large(games), ev.Noun + words.Either(games == 1, "", "s")}
	if ev.Per != "" || len(ev.Tables) > 1 {
		said = append(said, cmp.Or(ev.Per, "per table"))
	}
	if slices.ContainsFunc(ev.Tables, (*Table).Credited) {
		said = append(said, "with exact endgames")
	}
	if solved > 0 {
		said = slices.Insert(said, 0, fmt.Sprintf("Exact up to %d players, then", solved))
	}
	return fmt.Sprintf("%s, seed\u00a0%d", strings.Join(said, " "), ev.Seed)
}

// Footer is the line under a chart of the surest figures. margins says how the chart gives their error.
func (ev *Evidence) Footer(margins string) string {
	if list.All(ev.Tables, (*Table).Exact) {
		return ev.ExactFooter()
	}
	return ev.SampledFooter(margins)
}

// ExactFooter is for figures that are solved under every method.
func (ev *Evidence) ExactFooter() string { return ev.Rules() + " " + exactFigures }

// SampledFooter is for figures that only games give.
func (ev *Evidence) SampledFooter(margins string) string {
	return strings.TrimSuffix(ev.Rules()+" "+ev.played()+"; "+margins, "; ") + "."
}

// NoteBound states the error bound of the LCR solver, if it was used.
func (a *Answer) NoteBound(bounds []float64) {
	if bound := slices.Max(bounds); bound > 0 {
		a.Note("No exact figure is off by more than %.0e.", 1.5*bound) // 1.5 outweighs the rounding
	}
}

// explainStop says what became of the stopping rules.
func (a *Answer) explainStop(ev *Evidence, r *run.Record) {
	how, games := r.Recipe, words.Plural(r.Played.End, "game")
	rate := words.Either(a.Rows[0].Text("win_rate") == "", "rate", "win rate")
	margin := "a 95% margin of ±" + strconv.FormatFloat(how.Precision*100, 'g', 10, 64) + " points or less"
	switch {
	case how.Precision == 0:
	case a.Widest <= how.Precision:
		a.Assume("After %s every %s has %s.", games, rate, margin)
	default:
		a.Warn("After %s not every %s has %s yet.", games, rate, margin)
	}
	// This must agree with the findings, which may settle by symmetry, or for a
	// group, what the stopping rule still waits for.
	open := slices.ContainsFunc(a.Found, func(f Finding) bool {
		return f.Undecided && (f.Kind == finding.Leader || f.Kind == finding.BestSeat)
	})
	switch {
	case !how.UntilDecided:
	case list.All(ev.Tables, (*Table).Exact):
		a.Assume("The exact figures settle the lead, so play stopped after %s.", games)
	case !a.Undecided:
		a.Assume("The leader was known after %s.", games)
	case open:
		a.Assume("After %s the lead is still too close to call.", games)
	default:
		a.Assume("Play went on for %s, since no single leader stands out to stop for.", games)
	}
}
