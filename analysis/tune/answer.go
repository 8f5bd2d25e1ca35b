package tune

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
	"dice.example/pipwise.git/strategy/keeprule"
)

// A table is one table's part of the answer.
type table struct {
	answer.Part
	solution
	ev      *answer.Evidence
	rules   threes.Rules
	against strategy.Plan
	// entries are the best rule of each length, then the best ladders that are
	// not among those, then the solved strategies.
	entries []entry
}

// An entry is a rule or a solved strategy, with its odds.
type entry struct {
	scoredRule
	name, label    string
	solved, picked bool
}

func (q Question) table(ev *answer.Evidence, p answer.Part) table {
	t := table{Part: p, solution: answer.Solved[solution](p), ev: ev, rules: q.Tables[p.Index], against: q.Against}
	for i, s := range slices.Concat(t.Best, t.Ladders) {
		family := "rule"
		if i >= len(t.Best) {
			if family = "ladder"; slices.Contains(t.Best, s) {
				continue
			}
		}
		short := fmt.Sprint(family, "-", s.Rule.Length())
		e := entry{scoredRule: s, name: short + ".star", label: ev.Rename(short, fmt.Sprint(words.Capital(family), " ", s.Rule.Length())), picked: ev.Highlights(short)}
		if len(ev.Parts) > 1 {
			e.name = "table-" + strconv.Itoa(p.Index+1) + "-" + e.name
		}
		t.entries = append(t.entries, e)
	}
	for i, plan := range solvedPlans {
		odds := scoredRule{WinRate: t.Solved.Wins[i], Net: t.Solved.Net[i]}
		t.entries = append(t.entries, entry{scoredRule: odds, name: plan.Name(), label: ev.Label(plan), solved: true})
	}
	return t
}

// Answer lists the best rules, and offers each as a script.
func (q Question) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Threes: the best simple rules against " + ev.Quoted(q.Against)}
	tables := list.Map(ev.Parts, func(p answer.Part) table { return q.table(ev, p) })
	for _, t := range tables {
		a.Sections = append(a.Sections, t.section())
		for _, e := range t.entries {
			a.Rows = append(a.Rows, t.row(e))
			if !e.solved {
				a.Files = append(a.Files, t.file(e))
			}
		}
	}
	a.Note("%s %s", keeprule.HowToRead, keeprule.Fallback)
	a.Note("Every rule takes each seat in turn and is scored exactly. The search tries every ladder (a rule that goes only by the dice in hand) " +
		"that grows no choosier as the dice run out, then adds and changes special cases until no small change helps.")
	if slices.ContainsFunc(tables, table.hasCeiling) {
		a.Note("“Gives up” is the games in 100 that the best response to these opponents wins, and the rule does not.")
	}
	a.Note("threes tune --write DIR saves each rule as a strategy file.")
	plot(a, tables)
	return a
}

// subject returns the rule that the writer picked, or else the best.
func (t table) subject() entry {
	if i := slices.IndexFunc(t.entries, func(e entry) bool { return e.picked }); i >= 0 {
		return t.entries[i]
	}
	return t.entries[len(t.Best)-1]
}

// hasCeiling reports whether nothing can win more than the result's best response.
func (t table) hasCeiling() bool { return !t.ev.Outdated || !setup.HasMishaps(t.rules) }

func (t table) givesUp(e entry) float64 {
	if gap := t.Solved.Wins[bestResponse] - e.WinRate; gap > verdict.Tolerance {
		return gap
	}
	return 0
}

func (t table) file(e entry) answer.File {
	return answer.File{Name: e.name, Text: fmt.Sprintf("# Wins %s of games against a table of %q, under\n# %s\n#\n%s",
		digits.Percent.Full(stats.Exact(e.WinRate)), t.against.Name(), t.Rules, e.Rule.Script())}
}

func (t table) row(e entry) cell.Row {
	family, said := "solved", ""
	if !e.solved {
		family, said = words.Either(e.Rule.IsLadder(), "ladder", "clauses"), strings.Join(e.Rule.Instructions(), " ")
	}
	return t.Row(run.Exact, cell.Text("strategy", e.name), cell.Text("against", t.against.Name()), cell.Text("family", family),
		cell.Whole("length", e.Rule.Length()).OnlyIf(!e.solved), cell.Headline("win_rate", stats.Exact(e.WinRate)), cell.Number("net", e.Net),
		cell.Number("gives_up", t.givesUp(e)).OnlyIf(t.hasCeiling()), cell.Text("rule", said))
}

func (t table) section() answer.Section {
	s, best := answer.Section{Heading: t.Heading()}, t.Best[len(t.Best)-1]
	s.Add(answer.Say(finding.BestRule, "The best of %s tried takes %s, and wins %s of games against %s. %s",
		words.Plural(t.Tried, "simple rule"), lines(best.Rule), digits.ExactRate(best.WinRate), t.ev.Opponents(t.Players, t.against), recite(best.Rule)))
	s.Add(answer.Say(finding.ShortestRule, "The best single line, “%s”, wins %s; %s wins %s, and a fair share is %s.",
		strings.TrimSuffix(t.Best[0].Rule.Sentences()[0], "."), digits.ExactRate(t.Best[0].WinRate),
		t.ev.Quoted(solvedPlans[optimal]), digits.ExactRate(t.Solved.Wins[optimal]), digits.Share(1/float64(t.Players))))
	s.TextColumns("Strategy")
	s.NumberColumns("Win rate")
	if t.hasCeiling() {
		s.NumberColumns("Gives up")
	}
	s.TextColumns("What to do")
	for _, e := range t.entries {
		cells := []string{e.label, digits.Percent.Fixed(e.WinRate, 2)}
		if t.hasCeiling() {
			cells = append(cells, digits.Points.Unsigned().Fixed(t.givesUp(e), 2))
		}
		s.AddRow(append(cells, words.Either(e.solved, "Solved by computer.", strings.Join(e.Rule.Sentences(), " ")))...)
	}
	return s
}

// recite quotes a rule with all that a reader needs to play it.
func recite(rule keeprule.Rule) string {
	quoted := "“" + strings.Join(rule.Sentences(), " ") + "” " + keeprule.Fallback
	if rule.Length() == 1 {
		return quoted
	}
	return strings.TrimSuffix(keeprule.HowToRead, ".") + ": " + quoted
}

func lines(rule keeprule.Rule) string {
	return words.Cardinal(rule.Length()) + words.Either(rule.Length() == 1, " line", " lines")
}
