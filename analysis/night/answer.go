package night

import (
	"cmp"
	"slices"
	"strconv"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
)

// Answer says how each player does over a night.
func (q Question) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Threes: a night of " + words.Plural(q.GamesPerNight, "game")}
	tables := list.Map(ev.Parts, func(p answer.Part) table { return q.table(ev, p) })
	sampled, sippy := slices.ContainsFunc(tables, table.sampled), slices.ContainsFunc(q.Tables, setup.Sippy)
	for _, t := range tables {
		a.Rows = append(a.Rows, t.rows()...)
		a.Undecided = a.Undecided || !t.exact() && !t.hasLeader()
	}
	a.AddSections(ev, list.Map(tables, func(t table) answer.Section { return t.section(sampled, sippy) }))
	a.Note("Players keep their chairs, and the opening roll picks who starts. %s", q.whoStarts())
	for _, t := range tables {
		t.explain(a)
	}
	a.Note("%s", ev.Provenance("", answer.Margins))
	q.plot(a, tables)
	return a
}

func (q Question) whoStarts() string {
	rule := q.Tables[0].NextStarter
	switch {
	case slices.ContainsFunc(q.Tables, func(r threes.Rules) bool { return r.NextStarter != rule }):
		return "Each winner starts the next game, or else rolls last in it, as labelled."
	case rule == threes.AfterWinner:
		return "The player after each winner starts the next game."
	default:
		return "Each winner starts the next game."
	}
}

func (t table) explain(a *answer.Answer) {
	switch t.evening.Rules.Stakes {
	case threes.Money:
		a.Note("Net is what a player wins less what the player pays, %s.", t.stake.unit())
	case threes.Sips:
		a.Note("Played for sips, a winner drinks a sip for each ante of the others. Net is sips drunk less sips given.")
	case threes.Cup:
		a.Note("Played for the cup, every ante is a sip poured, and the winner drinks it all. Net is sips drunk less sips poured.")
	}
	if t.evening.Bankroll > 0 {
		a.Note("Everyone brings %s. A player who cannot pay the next game's ante is broke and leaves; a tie's extra ante can be owed. "+
			"The night ends when one player is left. Win rates are over the games that a player took part in.", words.Plural(t.evening.Bankroll, "ante"))
	}
	if t.sampled() {
		a.Note("Ahead is a net above zero. Intervals take the night as their unit, of which there %s %s.",
			words.Either(t.Samples[0].N == 1, "was", "were"), words.Count(t.Samples[0].N))
	} else {
		a.Note("The exact method gives win rates and nets only. The chance to go home ahead, the spread, sips drunk and the games needed come from simulation.")
	}
}

func (t table) rows() (rows []cell.Row) {
	e, needed := t.evening, t.groupOf(t.leader()).needed
	for i, method := range t.Methods {
		sampled := method == run.Simulate
		for chair, f := range t.byMethod[i] {
			rows = append(rows, t.Row(method, cell.Whole("player", chair+1), cell.Text("strategy", e.Lineup[chair].Name()),
				cell.Headline("win_rate", f.rate), cell.Estimate("net", f.net),
				slices.Concat(cell.Estimate("chance_ahead", f.ahead), cell.Estimate("net_p5", f.bad), cell.Estimate("net_p95", f.good)).OnlyIf(sampled),
				cell.Estimate("games_needed", needed).OnlyIf(sampled && needed.Value > 0 && chair == t.leader()),
				slices.Concat(cell.Whole("bankroll", e.Bankroll), cell.Estimate("chance_broke", f.broke), cell.Estimate("games_played", f.played)).OnlyIf(e.Bankroll > 0),
				cell.Estimate("sips", f.sips).OnlyIf(sampled && t.stake.sips), t.stake.Cells(f.net),
				cell.Whole("games_per_night", e.Games), cell.Counted("nights", t.Games(method)/uint64(e.Games))))
		}
	}
	return rows
}

// section has a row for each chair, and the columns that any table of the answer fills.
func (t table) section(anySampled, anySippy bool) answer.Section {
	s := answer.Section{Findings: t.findings()}
	s.TextColumns("Player", "Strategy")
	for chair, plan := range t.evening.Lineup {
		s.AddRow(cmp.Or(t.ev.Player(chair), strconv.Itoa(chair+1)), t.ev.Label(plan))
	}
	add := func(heading string, cells []string, known bool) {
		s.NumberColumns(heading)
		for chair, text := range cells {
			s.Cells[chair] = append(s.Cells[chair], words.Either(known, text, ""))
		}
	}
	column := func(style digits.Style, method int, figure func(figures) stats.Estimate) []string {
		return style.Column(list.Map(t.byMethod[method], figure))
	}
	for i, heading := range t.Headings("Win rate") {
		add(heading, column(digits.Percent, i, func(f figures) stats.Estimate { return f.rate }), true)
	}
	for i, heading := range t.Headings("Net per night") {
		add(heading, column(t.stake.style(), i, func(f figures) stats.Estimate { return f.net }), true)
	}
	if !anySampled {
		return s
	}
	add("Ahead", column(digits.Percent, 0, func(f figures) stats.Estimate { return f.ahead }), t.sampled())
	add("5th to 95th percentile", list.Map(t.byMethod[0], t.stake.spreadWithDoubt), t.sampled())
	if t.evening.Bankroll > 0 {
		add("Broke", column(digits.Percent, 0, func(f figures) stats.Estimate { return f.broke }), t.sampled())
	}
	if anySippy {
		add("Sips drunk", column(digits.Amount, 0, func(f figures) stats.Estimate { return f.sips }), t.sampled() && t.stake.sips)
	}
	return s
}
