package answer

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// fewObservations is the sample below which an answer carries a warning.
const fewObservations = 30

// Evidence is a result as a question reads it to write its answer.
type Evidence struct {
	Parts []Part
	Seed  uint64
	Looks stats.Looks
	// Outdated says that the figures were solved without throws off the table or the Sadness Rule.
	Outdated bool
	naming

	numbers   map[Quantity]float64
	fewest    uint64  // observations, in any trial
	Widest    float64 // margin, of the rates that a precision is about
	checks    []check
	thinTails bool // some percentile's interval reaches past all that was seen
}

// A Part is the evidence for one table.
type Part struct {
	run.Setting
	Index        int
	Variant      string   // what sets its rules apart from the others', besides its size
	VariantNames []string // all that a writer may call the variant
	Seed         uint64
	Methods      []run.Method // Simulate, Exact or both in that order; or Endgame
	Samples      []Sample     // by trial
	solution     json.RawMessage
}

// A Sample is what a trial has observed.
type Sample struct {
	run.Tally
	N      uint64 // observations
	Games  uint64
	played uint64 // fewer than Games, if observations ended early
}

// Read returns a result's evidence, or nil while some table has nothing to show.
func Read(r *run.Result, wording Wording) *Evidence {
	ev := &Evidence{Seed: uint64(r.Recipe.Seed), naming: naming{Wording: wording, byLabel: map[string][]string{}}, numbers: map[Quantity]float64{}, fewest: math.MaxUint64}
	ev.Outdated = r.Outdated()
	if r.Recipe.UntilDecided {
		ev.Looks = stats.AnyTime
	}
	settings := list.Map(r.Tables, func(t run.Table) run.Setting { return t.Setting })
	variants, differing := variantNames(settings), varied(settings)
	for i, t := range r.Tables {
		p := Part{Setting: t.Setting, Index: i, Seed: ev.Seed, solution: t.Solution}
		p.Variant = ev.Rename(variants[i], variants[i], ownAliases(settings, variants, i)...)
		p.VariantNames = append(list.AppendNew([]string{variants[i]}, p.Variant), aliases(t.Setting, differing)...)
		for j, trial := range t.Trials {
			n := trial.Units(r.Played).Len()
			sample := Sample{Tally: t.Tallies[j], N: n, Games: n * trial.Unit, played: n * trial.Unit}
			if trial.Played != nil {
				sample.played = trial.Played(sample.Tally)
			}
			p.Samples = append(p.Samples, sample)
			if trial.Window == nil {
				ev.fewest = min(ev.fewest, n)
			}
		}
		if p.Methods = []run.Method{t.Method}; t.Method == run.Both {
			p.Methods = []run.Method{run.Simulate, run.Exact}
		}
		if p.Surest() == run.Exact && t.Solution == nil || t.Method != run.Exact && (r.Played.Len() == 0 || ev.fewest == 0) {
			return nil
		}
		ev.Parts = append(ev.Parts, p)
	}
	return ev
}

// Solved returns what the part's solver found, or the zero Solution if it had
// none. Read has checked that it fits.
func Solved[Solution any](p Part) (solution Solution) {
	if p.solution == nil {
		return solution
	}
	if err := json.Unmarshal(p.solution, &solution); err != nil {
		panic(err)
	}
	return solution
}

// Surest returns the method that sentences and charts go by.
func (p Part) Surest() run.Method { return p.Methods[len(p.Methods)-1] }

// Games returns the games behind a method's figures.
func (p Part) Games(method run.Method) uint64 {
	if method == run.Exact {
		return 0
	}
	return p.Samples[0].Games
}

// Row puts pieces together, between the columns that every row has.
func (p Part) Row(method run.Method, pieces ...cell.Row) cell.Row {
	return slices.Concat(cell.Whole("players", p.Players), cell.Text("method", method.String()), slices.Concat(pieces...),
		cell.Text("variant", p.Variant), cell.Text("rules", p.Rules), cell.Counted("games", p.Games(method)), cell.Counted("seed", p.Seed))
}

// Heading names the table: "Four players", or "Four players, ties pushed".
func (p Part) Heading() string {
	return strings.TrimSuffix(words.Capital(words.Cardinal(p.Players))+" players, "+p.Variant, ", ")
}

// Headings returns a column heading for each of the part's methods.
func (p Part) Headings(heading string) []string {
	if len(p.Methods) == 1 {
		return []string{heading}
	}
	return []string{heading + ", simulated", heading + ", exact"}
}

// Settings lists the tables.
func (ev *Evidence) Settings() []run.Setting {
	return list.Map(ev.Parts, func(p Part) run.Setting { return p.Setting })
}

// Sizes lists the table sizes, in the order asked.
func (ev *Evidence) Sizes() (sizes []int) {
	for _, p := range ev.Parts {
		sizes = list.AppendNew(sizes, p.Players)
	}
	return sizes
}

// Variants lists the variants, in the order asked. A lone one has no name.
func (ev *Evidence) Variants() (variants []string) {
	for _, p := range ev.Parts {
		variants = list.AppendNew(variants, p.Variant)
	}
	return variants
}

// Caption names a table by just what sets it apart from the others.
func (ev *Evidence) Caption(p Part) string {
	if len(ev.Sizes()) == 1 && p.Variant != "" {
		return words.Capital(p.Variant)
	}
	return strings.TrimSuffix(fmt.Sprintf("%d players, %s", p.Players, p.Variant), ", ")
}
