package night

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

func write(q question, ev *answer.Evidence) *answer.Answer {
	tables := list.Map(ev.Tables, func(t *answer.Table) table { return newTable(ev, t, q.terms(t.Index)) })
	first := tables[0]
	a := &answer.Answer{Title: first.Game + ": a night of " + words.Plural(first.games, "game")}
	a.AddSections(ev, func(t *answer.Table) answer.Section { return tables[t.Index].section() })
	a.Undecided = answer.Comparison(list.Map(tables, func(t table) *answer.Ranking { return t.chairs })).Undecided()
	// Any other way to start is among the rules, or names a variant.
	if list.All(ev.Tables, func(t *answer.Table) bool {
		return slices.ContainsFunc(t.Options, func(o option.Setting) bool { return o.Name == "next-starter" && o.Usual })
	}) {
		a.Assume("Each winner starts the next game.")
	}
	if first.bankroll > 0 {
		a.Assume("Everyone brings %s, and leaves when broke.", words.Plural(first.bankroll, first.stake.Noun))
	}
	for _, t := range tables {
		t.addRows(a)
		if t.stake.Priced() {
			a.Assume("Amounts are %s.", t.stake.Terms())
		}
		if t.Sampled() {
			a.Note("Ahead is a net above zero. Intervals take the night as their unit: %s.",
				words.Plural(t.Samples[0].N, "night"))
		} else {
			a.Assume("The exact method gives only win rates and nets.")
		}
	}
	addPlots(a, tables)
	if first.strategies == nil {
		weighRules(a, tables)
	}
	return a
}

// weighRules says which of several sets of rules is fairest to the chairs, and charts that.
func weighRules(a *answer.Answer, tables []table) {
	ev, stake := tables[0].ev, tables[0].stake
	m := answer.Unfairness("chair")
	m.Style, m.Unit = stake.Style().Unsigned(), stake.Unit()+" a night between the best and worst chair"
	m.Axis, m.Style.Digits = stake.Axis(""), 3
	gaps := ev.Tables.CompareRules(m, func(t *answer.Table) stats.Estimate { return tables[t.Index].gap() })
	a.Plot("gap", func() (answer.Finding, figure.Figure) {
		title := gaps.Range(finding.SeatGap, answer.Saying("the best and worst chairs are %v"+stake.Unit()+" a night apart"))
		if ev.HasVariants() {
			title = gaps.Headline(finding.FairestRules)
		}
		rows := gaps.Rows(title)
		rows.Bars = false // their whiskers are lopsided, which a bar would hide
		return title, gaps.Figure(fmt.Sprintf("Gap between the best and the worst chair's winnings after a night of %s, %s%s",
			words.Plural(tables[0].games, "game"), stake.Terms(), ev.AtSize()), rows)
	})
	for _, r := range list.Where(gaps, func(r *answer.Ranking) bool { return len(r.Subjects) > 1 }) {
		a.Add(answer.Say(finding.FairestRules, "%v", r.With(r.Top().Verdict())))
		a.Prefer("gap")
	}
}

func (t table) addRows(a *answer.Answer) {
	leader := t.chairs.Order[0]
	needed, known := t.gamesNeeded(t.groupOf(leader))
	for i, method := range t.Methods {
		sampled := method == run.Simulate
		for chair, p := range t.byMethod[i] {
			spread := append(cell.Estimate("net_p5", p.BadNight), cell.Estimate("net_p95", p.GoodNight)...).In(stats.Net)
			purse := slices.Concat(cell.Whole("bankroll", t.bankroll), cell.Chance("chance_broke", p.ChanceBroke),
				cell.Estimate("games_played", p.Played))
			var plays, skill cell.Row
			if t.strategies != nil {
				plays = cell.Text("strategy", t.strategies[chair].Name())
				skill = slices.Concat(cell.Estimate("games_needed", needed).In(stats.Roughly).OnlyIf(sampled && known && chair == leader),
					purse.OnlyIf(t.bankroll > 0), cell.Estimate("sips", p.Sips).OnlyIf(sampled && t.forSips()))
			}
			row := t.Row(method, cell.Whole("player", chair+1), plays,
				cell.Headline("win_rate", p.WinRate), cell.Estimate("net", p.Net).In(stats.Net),
				append(cell.Chance("chance_ahead", p.ChanceAhead), spread...).OnlyIf(sampled), skill, t.stake.Cells(p.Net),
				cell.Whole("games_per_night", t.games), cell.Counted("nights", t.GamesBy(method)/uint64(t.games)))
			row = append(row, t.extraCells(p, sampled)...)
			a.AddRow(row, t.chairs, chair)
		}
	}
}

func (t table) section() answer.Section {
	s := answer.Section{Findings: t.findings()}
	s.Text("Player", list.Times(t.Players, func(chair int) string {
		return cmp.Or(t.ev.Player(chair), strconv.Itoa(chair+1))
	})...)
	if t.strategies != nil {
		s.Text("Strategy", list.Map(t.strategies, t.ev.Label)...)
	}
	for i, heading := range t.Headings("Win rate") {
		s.Numbers(heading, stats.Percent.Column(list.Map(t.byMethod[i], func(p Player) stats.Estimate {
			return p.WinRate
		}))...)
	}
	for i, heading := range t.Headings(t.stake.Heading("a night")) {
		s.Numbers(heading, t.stake.Style().Column(list.Map(t.byMethod[i], net))...)
	}
	if !t.Sampled() {
		return s
	}
	s.Numbers("Goes home ahead", stats.Percent.Column(list.Map(t.players, ahead))...)
	if t.oftenWinless() {
		s.Numbers("Never wins", stats.Percent.Column(list.Map(t.players, noWin))...)
	}
	s.Numbers("Nine nights in ten", list.Map(t.players, t.spreadWithDoubt)...)
	if t.bankroll > 0 {
		s.Numbers("Goes broke", stats.Percent.Column(list.Map(t.players, broke))...)
	}
	if t.forSips() {
		s.Numbers("Sips drunk", stats.Amount.Column(list.Map(t.players, sips))...)
	}
	return s
}

// spread writes the 5th to the 95th percentile.
func spread(style stats.Style, p Player) string {
	return strings.Join(style.Marks(stats.Exact(p.BadNight.Value), stats.Exact(p.GoodNight.Value)), " to ")
}

// spreadWithDoubt adds how far off either end may be.
func (t table) spreadWithDoubt(p Player) string {
	style := t.stake.Style()
	if doubt := max(p.BadNight.Margin(), p.GoodNight.Margin()); doubt > 0 {
		return spread(style, p) + " ±" + style.Unsigned().Exact(doubt)
	}
	return spread(style, p)
}
