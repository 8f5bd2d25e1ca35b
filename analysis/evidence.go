package analysis

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/strategy"
)

// fewObservations is the sample below which an answer carries a warning.
const fewObservations = 30

// evidence is a result as a question reads it to write its answer.
type evidence struct {
	parts  []part
	seed   uint64
	looks  stats.Looks
	labels map[string]string

	names     []string // that were looked up in labels
	fewest    uint64   // observations, in any trial
	widest    float64  // margin, of the rates that --precision is about
	checks    []check
	thinTails bool // some percentile's interval reaches past all that was seen
}

// A part is the evidence for one table.
type part struct {
	setting
	index    int
	variant  string // what sets its rules apart from the others', besides its size
	seed     uint64
	methods  []Method // Simulate, Exact, or both in that order
	samples  []sample // by trial
	solution json.RawMessage
}

// A sample is what a trial has observed.
type sample struct {
	tally tally
	n     uint64 // observations
	games uint64
}

// seen returns what was counted of a measure.
func (s sample) seen(m measure) *stats.Histogram {
	if h := s.tally[m]; h != nil {
		return h
	}
	return new(stats.Histogram)
}

// evidence returns nil while some table has nothing to show.
func (r *Result) evidence(labels map[string]string) *evidence {
	ev := &evidence{seed: uint64(r.recipe.Seed), labels: labels, fewest: math.MaxUint64}
	if r.recipe.UntilDecided {
		ev.looks = stats.AnyTime
	}
	variants := variantNames(each(r.tables, func(t table) setting { return t.setting }))
	for i, t := range r.tables {
		p := part{setting: t.setting, index: i, variant: ev.rename(variants[i], variants[i]), seed: ev.seed, solution: t.solution}
		for j, trial := range t.trials {
			n := trial.units(r.played).Len()
			p.samples = append(p.samples, sample{t.tallies[j], n, n * trial.unit})
			if trial.window == nil {
				ev.fewest = min(ev.fewest, n)
			}
		}
		if t.method != Exact {
			p.methods = append(p.methods, Simulate)
		}
		if t.method != Simulate {
			p.methods = append(p.methods, Exact)
		}
		if t.method != Simulate && t.solution == nil || t.method != Exact && (r.played.Len() == 0 || ev.fewest == 0) {
			return nil
		}
		ev.parts = append(ev.parts, p)
	}
	return ev
}

// solved returns what the part's solver found, or the zero Solution if it had
// none. Read has checked that it fits.
func solved[Solution any](p part) (solution Solution) {
	if p.solution == nil {
		return solution
	}
	if err := json.Unmarshal(p.solution, &solution); err != nil {
		panic(err)
	}
	return solution
}

// surest returns the method that sentences and charts go by.
func (p part) surest() Method { return p.methods[len(p.methods)-1] }

// games returns the games behind a method's figures.
func (p part) games(method Method) uint64 {
	if method == Exact {
		return 0
	}
	return p.samples[0].games
}

// row puts pieces together, between the columns that every row has.
func (p part) row(method Method, pieces ...Row) Row {
	return slices.Concat(whole("players", p.players), text("method", method.String()), slices.Concat(pieces...),
		text("variant", p.variant), text("rules", p.rules), counted("games", p.games(method)), counted("seed", p.seed))
}

// heading names the table: "Four players", or "Four players, ties pushed".
func (p part) heading() string {
	return strings.TrimSuffix(words.Capital(words.Cardinal(p.players))+" players, "+p.variant, ", ")
}

// headings returns a column heading for each of the part's methods.
func (p part) headings(heading string) []string {
	if len(p.methods) == 1 {
		return []string{heading}
	}
	return []string{heading + ", simulated", heading + ", exact"}
}

func (ev *evidence) settings() []setting {
	return each(ev.parts, func(p part) setting { return p.setting })
}

// sizes lists the table sizes, and variants the variants, in the order asked.
func (ev *evidence) sizes() (sizes []int) {
	for _, p := range ev.parts {
		sizes = appendNew(sizes, p.players)
	}
	return sizes
}

func (ev *evidence) variants() (variants []string) {
	for _, p := range ev.parts {
		variants = appendNew(variants, p.variant)
	}
	return variants
}

// caption names a table by just what sets it apart from the others.
func (ev *evidence) caption(p part) string {
	if len(ev.sizes()) == 1 && p.variant != "" {
		return words.Capital(p.variant)
	}
	return strings.TrimSuffix(fmt.Sprintf("%d players, %s", p.players, p.variant), ", ")
}

func (ev *evidence) rename(name, otherwise string) string {
	if name != "" {
		ev.names = appendNew(ev.names, name)
	}
	if label, ok := ev.labels[name]; ok {
		return label
	}
	return otherwise
}

// label names a strategy in a reader's words.
func (ev *evidence) label(plan strategy.Plan) string { return ev.rename(plan.Name(), plan.Label()) }

// quoted is label, for the middle of a sentence.
func (ev *evidence) quoted(plan strategy.Plan) string { return "“" + ev.label(plan) + "”" }

// named is quoted with the strategy's name, for a sentence beside a table.
func (ev *evidence) named(plan strategy.Plan) string {
	return ev.quoted(plan) + either(ev.label(plan) == plan.Name(), "", " ("+plan.Name()+")")
}

// watch marks an estimate as one of the rates that --precision is about.
func (ev *evidence) watch(rate stats.Estimate) stats.Estimate {
	ev.widest = max(ev.widest, rate.Margin())
	return rate
}

// A check sets a simulated figure against the exact one.
type check struct {
	what      string
	simulated stats.Estimate
	exact     float64
}

// crossCheck takes a figure by each of the part's methods. With both, the
// answer warns if they disagree.
func (ev *evidence) crossCheck(p part, what string, byMethod []stats.Estimate) {
	if len(byMethod) == 2 && ev.fewest >= fewObservations {
		ev.checks = append(ev.checks, check{p.heading() + ", " + what, byMethod[0], byMethod[1].Value})
	}
}

func (ev *evidence) disagreements() (warnings []string) {
	for _, c := range ev.checks {
		if verdict.Disagree(c.simulated, c.exact, len(ev.checks)) {
			warnings = append(warnings, fmt.Sprintf("%s: simulation gives %.6g but the exact value is %.6g, further apart than chance allows.",
				c.what, c.simulated.Value, c.exact))
		}
	}
	return warnings
}

// provenance says how the figures were reached. per is what the games are
// counted by, as in "per strategy", and marks what shows the intervals.
func (ev *evidence) provenance(per, marks string) string {
	var exact []int
	games := uint64(math.MaxUint64)
	for _, p := range ev.parts {
		if p.methods[0] == Simulate {
			games = min(games, p.games(Simulate))
		} else {
			exact = appendNew(exact, p.players)
		}
	}
	if games == math.MaxUint64 {
		return "Exact figures."
	}
	if per == "" && len(ev.parts) > 1 {
		per = "per table"
	}
	said := strings.TrimSpace(words.Plural(games, "simulated game")+" "+per) + fmt.Sprintf(", seed %d", ev.seed)
	if len(exact) > 0 {
		said = fmt.Sprintf("Exact up to %s players, then %s", words.Cardinal(slices.Max(exact)), said)
	}
	switch {
	case marks == "":
		return said + "."
	case ev.looks == stats.AnyTime:
		return said + "; " + marks + " 95% intervals that allow for stopping early."
	default:
		return said + "; " + marks + " 95% intervals."
	}
}

// The marks that provenance explains.
const (
	margins  = "± gives"
	whiskers = "whiskers, where wide enough to see, show"
	bands    = "bands, where wide enough to see, show"
)

// footer returns the notes under a chart of each part's surest figures.
func (ev *evidence) footer(per, marks string, more ...string) []string {
	provenance := ev.provenance(per, marks)
	if !slices.ContainsFunc(ev.parts, func(p part) bool { return p.surest() == Simulate }) {
		provenance = "Exact figures."
	}
	return slices.Concat([]string{sharedRules(ev.settings()), provenance}, more)
}

func span(e stats.Estimate) figure.Span { return figure.Span(e) }
