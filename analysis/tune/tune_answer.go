package tune

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/contest"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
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
	*answer.Table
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

func (q Tune) table(ev *answer.Evidence, at *answer.Table) table {
	t := table{Table: at, solution: answer.Solved[solution](at), ev: ev, rules: q.Tables[at.Index], against: q.Against}
	for i, s := range slices.Concat(t.Best, t.Ladders) {
		family := "rule"
		if i >= len(t.Best) {
			family = "ladder"
			if slices.Contains(t.Best, s) {
				continue
			}
		}
		short := fmt.Sprint(family, "-", s.Rule.Length())
		e := entry{scoredRule: s, name: short + ".star", label: ev.Rename(short,
			fmt.Sprint(words.Capital(family), " ", s.Rule.Length())), picked: ev.Highlights(short)}
		if len(ev.Tables) > 1 {
			e.name = "table-" + strconv.Itoa(at.Index+1) + "-" + e.name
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
func (q Tune) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Threes: the best simple rules against " + ev.Quoted(q.Against)}
	tables := list.Map(ev.Tables, func(at *answer.Table) table { return q.table(ev, at) })
	for _, t := range tables {
		a.Sections = append(a.Sections, t.section())
		for _, e := range t.entries {
			a.Rows = append(a.Rows, t.row(e))
			if !e.solved {
				a.Files = append(a.Files, t.file(e))
			}
		}
	}
	a.Assume("Every rule takes each seat in turn.")
	a.Note("The search tries every ladder (a rule that goes only by the dice in hand) " +
		"that grows no choosier as the dice run out, then adds and changes special cases until no small change helps.")
	if slices.ContainsFunc(tables, table.hasCeiling) {
		a.Note("“Gives up” is the games in 100 that the best response to these opponents wins, and the rule does not.")
	}
	a.Note("threes tune --write DIR saves each rule as a strategy file.")
	a.Plot("trade", func() (answer.Finding, figure.Figure) { return plot(ev, tables) })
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
	if gap := t.Solved.Wins[bestResponse] - e.WinRate; gap > answer.Tolerance {
		return gap
	}
	return 0
}

func (t table) file(e entry) answer.File {
	return answer.File{Name: e.name, Text: fmt.Sprintf("# Wins %s of games against a table of %q, under\n# %s\n#\n%s",
		stats.Percent.Fixed(e.WinRate, 4), t.against.Name(), t.Rules, e.Rule.Script())}
}

func (t table) row(e entry) cell.Row {
	family, said := "solved", ""
	if !e.solved {
		family, said = words.Either(e.Rule.IsLadder(), "ladder", "clauses"), strings.Join(e.Rule.Instructions(), " ")
	}
	return t.Row(run.Exact, cell.Text("strategy", e.name), cell.Text("against", t.against.Name()),
		cell.Text("family", family),
		cell.Whole("length", e.Rule.Length()).OnlyIf(!e.solved), cell.Headline("win_rate", stats.Exact(e.WinRate)),
		cell.Number("net", e.Net).In(stats.Net),
		cell.Number("gives_up", t.givesUp(e)).In(stats.Points.Unsigned()).OnlyIf(t.hasCeiling()), cell.Text("rule", said))
}

func (t table) section() answer.Section {
	s, best := answer.Section{Heading: t.Heading()}, t.Best[len(t.Best)-1]
	s.Add(answer.Plain(finding.BestRule, "The best of %s tried takes %s, and wins %s of games against %s. %s",
		words.Plural(t.Tried, "simple rule"), lines(best.Rule), stats.Percent.Fixed(best.WinRate, 2),
		t.opponents(t.Players), recite(best.Rule)))
	s.Add(answer.Explain(finding.ShortestRule, "the best single line, “%s”, wins %s; %s wins %s, and a fair share is %s",
		strings.TrimSuffix(t.Best[0].Rule.Sentences()[0], "."), stats.Percent.Fixed(t.Best[0].WinRate, 2),
		t.ev.Quoted(solvedPlans[optimal]), stats.Percent.Fixed(t.Solved.Wins[optimal], 2),
		stats.Share(1/float64(t.Players))))
	s.Text("Strategy")
	s.Numbers("Win rate")
	if t.hasCeiling() {
		s.Numbers("Gives up, % points")
	}
	s.Text("What to do")
	for _, e := range t.entries {
		cells := []string{e.label, stats.Percent.Fixed(e.WinRate, 2)}
		if t.hasCeiling() {
			cells = append(cells, stats.Points.Unsigned().Fixed(t.givesUp(e), 2))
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

func lines(rule keeprule.Rule) string { return words.Spelled(rule.Length(), "line") }

// plot draws win rate against length, in a panel for each table.
func plot(ev *answer.Evidence, tables []table) (answer.Finding, figure.Figure) {
	t := tables[ev.Focus().Index]
	subject := t.subject()
	title := answer.Write("a rule of %s wins %s of games, against %s for %s",
		lines(subject.Rule), briefRate(subject.WinRate), briefRate(t.Solved.Wins[optimal]), ev.Quoted(solvedPlans[optimal]))
	f := figure.Figure{
		Subtitle: "Chance of winning with the best rule found of each length, against " + t.opponents(ev.Sizes()...),
		Alt:      strings.Join(list.Map(tables, table.altText), " "),
		Plot:     figure.Panels{Panels: list.Map(tables, table.panel), SharedY: len(ev.Sizes()) == 1},
	}
	if len(tables) == 1 {
		f.Notes = []string{recite(subject.Rule)}
	}
	return answer.Title(finding.BestRule, t.At(title)), f
}

func (t table) opponents(sizes ...int) string {
	return contest.Challenge{Field: t.against}.Against(t.ev).At(sizes...)
}

func briefRate(rate float64) string { return stats.Percent.Fixed(rate, 1) }

func (t table) panel() figure.Panel {
	alone := len(t.ev.Tables) == 1
	panel := figure.Panel{
		X: figure.Axis{Label: "Lines to remember", Unit: figure.Whole}, Y: figure.Axis{Unit: figure.Percent},
		YGuides: []figure.Guide{{At: t.Solved.Wins[optimal], Label: t.ev.Label(solvedPlans[optimal])}},
		Series: []figure.Series{{
			Name: "Best rule", Mark: figure.Line, Muted: !t.InFocus, Points: t.points(t.Best, alone),
			Names: t.VariantNames(),
		}},
	}
	if alone {
		panel.YGuides[0].Label += ", " + briefRate(t.Solved.Wins[optimal])
	} else {
		panel.Title = t.Caption()
	}
	if !slices.Equal(t.Ladders, t.Best) {
		panel.Series = append(panel.Series, figure.Series{
			Name: "Going only by how many dice are left", Mark: figure.Line, Muted: true,
			Points: t.points(t.Ladders, false),
		})
	}
	return panel
}

func (t table) points(rules []scoredRule, labelled bool) []figure.Point {
	return list.Map(rules, func(s scoredRule) figure.Point {
		e := t.entries[slices.IndexFunc(t.entries, func(e entry) bool { return e.scoredRule == s })]
		return figure.Point{
			X: float64(s.Rule.Length()), Y: stats.Exact(s.WinRate),
			Label:  words.Either(labelled || e.picked, briefRate(s.WinRate), ""),
			Accent: e.picked, Names: figure.Names{strings.TrimSuffix(e.name, ".star")},
		}
	})
}

func (t table) altText() string {
	rates := list.Map(t.Best, func(s scoredRule) string { return lines(s.Rule) + " " + briefRate(s.WinRate) })
	return fmt.Sprintf("%s: %s; %s %s.", t.Heading(), strings.Join(rates, "; "), t.ev.Quoted(solvedPlans[optimal]),
		briefRate(t.Solved.Wins[optimal]))
}
