package tune

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// plot draws win rate against length, in a panel for each table.
func plot(a *answer.Answer, tables []table) {
	ev := tables[0].ev
	about, picked := ev.Subject()
	t := tables[about.Index]
	subject := t.subject()
	title := answer.Say(finding.BestRule, "%s", ev.At(about, fmt.Sprintf("a rule of %s wins %s of games, against %s for %s",
		lines(subject.Rule), briefRate(subject.WinRate), briefRate(t.Solved.Wins[optimal]), ev.Quoted(solvedPlans[optimal]))))
	if picked || subject.picked {
		a.Add(answer.Say(finding.Highlight, "%s. %s", title.Text, recite(subject.Rule)))
	}
	f := figure.Figure{
		Subtitle: "Chance of winning with the best rule found of each length, against ",
		Notes:    ev.Footer("", ""),
		Alt:      strings.Join(list.Map(tables, table.altText), " "),
		Plot:     figure.Panels{Panels: list.Map(tables, table.panel), SharedY: len(ev.Sizes()) == 1},
	}
	if len(tables) == 1 {
		f.Subtitle += ev.Opponents(t.Players, t.against)
		f.Notes = slices.Insert(f.Notes, 0, recite(subject.Rule))
	} else {
		f.Subtitle += "opponents playing " + ev.Quoted(t.against)
	}
	a.Plot("trade", title, f)
}

func briefRate(rate float64) string { return digits.Percent.Fixed(rate, 1) }

func (t table) panel() figure.Panel {
	alone := len(t.ev.Parts) == 1
	panel := figure.Panel{
		X: figure.Axis{Label: "Lines to remember", Unit: figure.Whole}, Y: figure.Axis{Unit: figure.Percent},
		YGuides: []figure.Guide{{At: t.Solved.Wins[optimal], Label: t.ev.Label(solvedPlans[optimal])}},
		Series:  []figure.Series{{Name: "Best rule", Mark: figure.Line, Muted: t.ev.Sidelined(t.Part), Points: t.points(t.Best, alone), Names: t.VariantNames}},
	}
	if alone {
		panel.YGuides[0].Label += ", " + briefRate(t.Solved.Wins[optimal])
	} else {
		panel.Title = t.ev.Caption(t.Part)
	}
	if !slices.Equal(t.Ladders, t.Best) {
		panel.Series = append(panel.Series, figure.Series{Name: "Going only by how many dice are left", Mark: figure.Line, Muted: true, Points: t.points(t.Ladders, false)})
	}
	return panel
}

func (t table) points(rules []scoredRule, labelled bool) []figure.Point {
	return list.Map(rules, func(s scoredRule) figure.Point {
		e := t.entries[slices.IndexFunc(t.entries, func(e entry) bool { return e.scoredRule == s })]
		return figure.Point{
			X: float64(s.Rule.Length()), Y: figure.Exactly(s.WinRate), Label: words.Either(labelled || e.picked, briefRate(s.WinRate), ""),
			Accent: e.picked, Names: figure.Names{strings.TrimSuffix(e.name, ".star")},
		}
	})
}

func (t table) altText() string {
	rates := list.Map(t.Best, func(s scoredRule) string { return lines(s.Rule) + " " + briefRate(s.WinRate) })
	return fmt.Sprintf("%s: %s; %s %s.", t.Heading(), strings.Join(rates, "; "), t.ev.Quoted(solvedPlans[optimal]), briefRate(t.Solved.Wins[optimal]))
}
