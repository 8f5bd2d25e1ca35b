package answer

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim"
)

// Evidence is a record as a question reads it to write its answer.
type Evidence struct {
	Tables   Tables
	Seed     uint64
	Stopping stats.Stopping
	// Outdated says that the figures were solved without throws off the table or the Sadness Rule.
	Outdated bool
	// The games played are counted as so many of Noun, and then Per: "turn", "per strategy".
	// A topic may change them.
	Noun, Per string
	Widest    float64 // margin, of the rates that a precision is about

	naming
	numbers   map[Quantity]float64
	fewest    uint64 // observations, in any trial
	checks    []crossCheck
	thinTails bool // some percentile's interval reaches past all that was seen
	drawing   sync.Mutex
}

// A Table is the evidence for one table. Of one that was both simulated and
// solved, sentences and charts go by the exact figures.
type Table struct {
	run.Table
	Index   int
	Variant string     // what sets its rules apart from the others', besides its size
	Method  run.Method // the surest
	Games   uint64     // behind that method's figures

	Methods []run.Method // Simulate, Exact or both in that order; or Endgame
	Samples []Sample     // by trial
	InFocus bool         // unless the writer highlighted another variant

	ev       *Evidence
	variant  Subject
	solution run.Solution
	played   uint64  // games; fewer than a sample's, if observations ended early
	reach    float64 // standard errors to each end of an interval
}

// Tables are some of an answer's, in the order asked.
type Tables []*Table

// A Sample is what a trial has observed.
type Sample struct {
	run.Tally
	N     uint64 // observations
	Games uint64
}

// Read returns a record's evidence, or nil while some table has nothing to show.
func Read(r *run.Record, wording Wording) *Evidence {
	ev := &Evidence{
		Seed: r.Recipe.Seed, Outdated: r.Outdated(), Noun: "game",
		naming:  naming{Wording: wording, byLabel: map[string][]string{}, aliases: map[string][]string{}, labels: map[string]string{}},
		numbers: map[Quantity]float64{}, fewest: math.MaxUint64,
	}
	if r.Recipe.UntilDecided {
		ev.Stopping = stats.AnyTime
	}
	for _, record := range r.Tables {
		t := ev.newTable(record, r.Played)
		needsSolution := t.Exact() || r.Question.Traits().AlwaysSolves
		if needsSolution && t.solution == nil || t.Sampled() && (r.Played.Len() == 0 || ev.fewest == 0) {
			return nil
		}
		ev.Tables = append(ev.Tables, t)
	}
	ev.nameVariants()
	return ev
}

func (ev *Evidence) newTable(record run.TableRecord, played sim.Range) *Table {
	t := &Table{Table: record.Table, Index: record.Index, ev: ev, solution: record.Solution}
	for i, trial := range record.Trials {
		n := trial.Units(played).Len()
		sample := Sample{Tally: record.Tallies[i], N: n, Games: n * trial.Unit}
		switch {
		case trial.Played != nil:
			t.played = trial.Played(sample.Tally)
		case trial.Window != nil:
			t.played = played.Len()
		default:
			t.played = sample.Games
		}
		t.Samples = append(t.Samples, sample)
		if trial.Window == nil {
			ev.fewest = min(ev.fewest, n)
		}
	}
	t.Methods = []run.Method{record.Method}
	if record.Method == run.Both {
		t.Methods = []run.Method{run.Simulate, run.Exact}
	}
	t.Method = list.Last(t.Methods)
	t.Games = t.GamesBy(t.Method)
	if t.Sampled() {
		t.reach = ev.Stopping.Around(0, 1, t.Samples[0].N).High // once, since Student's t is slow to invert
	}
	return t
}

// Solved returns what the table's solver found, or the zero S if it had none.
func Solved[S run.Solution](t *Table) S {
	solution, _ := t.solution.(S)
	return solution
}

// Exact reports whether the table was solved.
func (t *Table) Exact() bool { return t.Method == run.Exact }

// Sampled reports whether games were played at it, as they may have been too.
func (t *Table) Sampled() bool { return t.Methods[0] != run.Exact }

// Credited reports whether its games ended on exact endgames.
func (t *Table) Credited() bool { return t.Sampled() && t.Samples[0].Credits != nil }

// GamesBy returns the games behind a method's figures.
func (t *Table) GamesBy(method run.Method) uint64 {
	if method == run.Exact {
		return 0
	}
	return t.Samples[0].Games
}

// Around estimates a mean of the table's observations from its standard error.
func (t *Table) Around(value, standardError float64) stats.Estimate {
	return stats.Estimate{Value: value, Low: value - t.reach*standardError, High: value + t.reach*standardError}
}

// Row puts pieces together, between the columns that every row has.
func (t *Table) Row(method run.Method, pieces ...cell.Row) cell.Row {
	return slices.Concat(
		cell.Whole("players", t.Players), cell.Text("method", method.String()), slices.Concat(pieces...),
		cell.Text("variant", t.Variant), cell.Text("rules", t.Rules),
		cell.Counted("games", t.GamesBy(method)), cell.Counted("seed", t.ev.Seed))
}

// Heading names the table: "Four players", or "Four players, ties pushed".
func (t *Table) Heading() string {
	return strings.TrimSuffix(words.Capital(words.Cardinal(t.Players))+" players, "+t.Variant, ", ")
}

// Caption names the table by just what sets it apart from the others.
func (t *Table) Caption() string {
	if len(t.ev.Sizes()) == 1 && t.Variant != "" {
		return words.Capital(t.Variant)
	}
	return strings.TrimSuffix(fmt.Sprintf("%d players, %s", t.Players, t.Variant), ", ")
}

// PanelTitle is Caption, or nothing for a lone table.
func (t *Table) PanelTitle() string { return words.Either(len(t.ev.Tables) > 1, t.Caption(), "") }

// With says which table a clause is about.
func (t *Table) With(clause Phrase) Phrase {
	if t.Variant == "" {
		return Write("with %s players, %v", words.Cardinal(t.Players), clause)
	}
	return Write("%s: %v", t.Caption(), clause)
}

// At is With, unless the answer has no other table.
func (t *Table) At(clause Phrase) Phrase {
	if len(t.ev.Tables) == 1 {
		return clause
	}
	return t.With(clause)
}

// VariantNames lists all that a writer may call the table's variant.
func (t *Table) VariantNames() []string { return t.variant.Names() }

// Headings returns a column heading for each of the table's methods.
func (t *Table) Headings(heading string) []string {
	if len(t.Methods) == 1 {
		return []string{heading}
	}
	return []string{heading + ", simulated", heading + ", exact"}
}

// Sizes lists the sizes of the tables, in the order asked.
func (tables Tables) Sizes() (sizes []int) {
	for _, t := range tables {
		sizes = list.AppendNew(sizes, t.Players)
	}
	return sizes
}

// Sizes is that of all the tables.
func (ev *Evidence) Sizes() []int { return ev.Tables.Sizes() }

// AtSize ends a subtitle with the size of the tables, if they have just one.
func (ev *Evidence) AtSize() string {
	return words.Either(len(ev.Sizes()) == 1, ", at a table of "+words.Cardinal(ev.Tables[0].Players), "")
}

// HasVariants reports whether the tables differ in more than size.
func (ev *Evidence) HasVariants() bool { return ev.Tables[0].Variant != "" }

// Focus returns the table for a title that has room for only one.
func (ev *Evidence) Focus() *Table {
	return ev.Tables[slices.IndexFunc(ev.Tables, func(t *Table) bool { return t.InFocus })]
}
