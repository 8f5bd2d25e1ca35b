package calls

import (
	"math"
	"slices"
	"strconv"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
)

// A callRate is how often a call is heard, by one method.
type callRate struct{ perTurn, perGame, perNight stats.Estimate }

func (q Question) read(ev *answer.Evidence, t *answer.Table, c Call, method run.Method) (r callRate) {
	if method == run.Exact {
		means := answer.Solved[Means](t)
		r.perTurn, r.perGame = stats.Exact(means.Heard[c]/means.Turns), stats.Exact(means.Heard[c])
	} else {
		seen := t.Samples[0].Seen
		r.perTurn = ev.Stopping.Share(seen(ofCall(callsHeard, c)), seen(ofCall(turnsLessCalls, c)), seen(turnsPlayed))
		r.perTurn.High = max(r.perTurn.High, r.perTurn.Value) // a game or two can hold more calls than turns
		r.perGame = ev.Stopping.Mean(seen(ofCall(callsHeard, c))).Within(0, math.Inf(1))
		ev.Watch(r.perTurn)
	}
	r.perNight = r.perGame.Times(float64(q.GamesPerNight))
	return r
}

var timesHeard = answer.Measure{
	Name: "times a night", Style: stats.Amount, Axis: figure.Axis{FromZero: true},
	Verb: "is heard", Doing: "at", Unit: " times a night", Sides: answer.More,
	Top: answer.Superlative{Says: "is heard most", Prize: "the commonest call"},
}

// Answer says how often each call is heard at each table.
func (q Question) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Threes: how often each Atlas call is heard"}
	var c answer.Comparison
	a.AddSections(ev, func(t *answer.Table) answer.Section {
		s, r := q.tabulate(a, ev, t)
		c = append(c, r)
		return s
	})
	night := "a night of " + words.Plural(q.GamesPerNight, "game")
	a.Assume("For %s, with %s.", night, q.Lineup.Describe(ev))
	a.Note("A turn is one player's go, and a call about a roll can come more than once in it.")
	for _, rules := range q.Tables {
		if rules.OffTable == 0 || rules.Sadness == 0 {
			a.Note("“That's one!”, “two!” and “three!” are heard only where throws can go off the table, " +
				"and “Sadness Rule” only where that rule is played.")
		}
		if rules.Preset != threes.AtlasPreset {
			a.Assume("The classic rules have no calls; their figures are for a table that borrows them.")
		}
	}
	a.Plot("calls", func() (answer.Finding, figure.Figure) {
		title := c.Focus()[:1].Headline(finding.Calls)
		subtitle := "Times heard in " + night + ev.AtSize() + ", with " + q.Lineup.Describe(ev)
		if len(c) == 1 {
			return title, c.Figure(subtitle, c.Rows(title))
		}
		f := c.Figure(subtitle, grid(ev, c, title))
		f.Footer = ev.Footer("")
		return title, f
	})
	return a
}

// tabulate also adds the table's rows to the answer.
func (q Question) tabulate(a *answer.Answer, ev *answer.Evidence, t *answer.Table) (s answer.Section, _ *answer.Ranking) {
	possible := Possible(q.Tables[t.Index])
	rates := list.Map(possible, func(c Call) []callRate {
		return list.Map(t.Methods, func(m run.Method) callRate { return q.read(ev, t, c, m) })
	})
	r := t.Rank(answer.Ranking{
		Measure: timesHeard, Values: list.Map(rates, func(r []callRate) stats.Estimate { return list.Last(r).perNight }),
		Subjects: list.Map(possible, func(c Call) answer.Subject {
			return ev.Subject(answer.Subject{Name: c.Key(), Label: c.String()})
		}),
	})
	s.Add(answer.Say(finding.Calls, "%v", r.Top().Verdict()))
	s.Text("Call")
	s.Text("For")
	s.Numbers("Turns")
	s.Further("Per 100 turns")
	s.Numbers("Times a night")
	for i, c := range possible {
		t.CrossCheck(c.Key()+" per turn", list.Map(rates[i], func(r callRate) stats.Estimate { return r.perTurn }))
		for j, rate := range rates[i] {
			s.AddRow(t.Headings(c.String())[j], c.When(), oneIn(rate.perTurn),
				stats.Amount.Prose(rate.perTurn.Times(100)), stats.Amount.Prose(rate.perNight))
			a.AddRow(t.Row(t.Methods[j], cell.Text("call", c.String()), cell.Headline("per_turn", rate.perTurn),
				cell.Number("one_in", 1/rate.perTurn.Value).In(stats.Roughly).OnlyIf(rate.perTurn.Value > 0),
				cell.Estimate("per_game", rate.perGame), cell.Estimate("per_night", rate.perNight),
				cell.Whole("games_per_night", q.GamesPerNight)), r, i)
		}
	}
	return s, r
}

// oneIn writes a chance as "1 in 7,800", to the digits that its interval supports.
func oneIn(chance stats.Estimate) string {
	if chance.Value <= 0 {
		return words.Either(chance.High == 0, "never", "not seen")
	}
	digits := int(max(1, min(4, math.Log10(chance.Value/chance.Margin())+1)))
	turns := stats.Exact(1 / chance.Value)
	if turns.Value < 9.95 && digits > 1 {
		return "1 in " + stats.Amount.Fixed(turns.Value, 1)
	}
	return "1 in " + stats.Whole.Mark(turns.Rounded(digits))
}

// grid has a row for each call and a column for each table.
func grid(ev *answer.Evidence, c answer.Comparison, title answer.Finding) figure.Grid {
	g := figure.Grid{Columns: list.Map(ev.Tables, (*answer.Table).Caption), Scale: figure.Axis{Label: "Times a night"}}
	if !ev.HasVariants() {
		g.ColumnTitle, g.Columns = "Players at the table", list.Map(ev.Sizes(), strconv.Itoa)
	}
	for column, r := range c {
		for _, i := range r.Order {
			label, heard := r.Subjects[i].Label, r.Values[i]
			if !slices.Contains(g.Rows, label) {
				g.Rows, g.Cells = append(g.Rows, label), append(g.Cells,
					slices.Repeat([]figure.Cell{{Blank: true}}, len(c)))
			}
			g.Cells[slices.Index(g.Rows, label)][column] = figure.Cell{
				Value: heard.Value, Text: stats.Amount.Mark(heard), Accent: r.Marked(title, i), Names: r.Names(i),
			}
		}
	}
	return g
}
