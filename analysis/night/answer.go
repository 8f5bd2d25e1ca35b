package night

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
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
	return a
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
			row := t.Row(method, cell.Whole("player", chair+1), cell.Text("strategy", t.strategies[chair].Name()),
				cell.Headline("win_rate", p.WinRate), cell.Estimate("net", p.Net).In(stats.Net),
				append(cell.Chance("chance_ahead", p.ChanceAhead), spread...).OnlyIf(sampled),
				cell.Estimate("games_needed", needed).In(stats.Roughly).OnlyIf(sampled && known && chair == leader),
				purse.OnlyIf(t.bankroll > 0), cell.Estimate("sips", p.Sips).OnlyIf(sampled && t.forSips()),
				t.stake.Cells(p.Net),
				cell.Whole("games_per_night", t.games), cell.Counted("nights", t.GamesBy(method)/uint64(t.games)))
			a.AddRow(row, t.chairs, chair)
		}
	}
}

func (t table) section() answer.Section {
	s := answer.Section{Findings: t.findings()}
	s.Text("Player", list.Times(t.Players, func(chair int) string {
		return cmp.Or(t.ev.Player(chair), strconv.Itoa(chair+1))
	})...)
	s.Text("Strategy", list.Map(t.strategies, t.ev.Label)...)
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
