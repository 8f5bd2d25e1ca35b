package night

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/cell"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// A nightTable is one table's part of the answer.
type nightTable struct {
	answer.Part
	Question
	ev       *answer.Evidence
	rules    threes.Rules
	plans    []strategy.Plan
	byMethod [][]playerNight // then by chair
	ranking  verdict.Ranking // by net
	// needed is the games that leave the leader ahead 19 nights in 20, if known.
	needed      stats.Estimate
	knowsNeeded bool
}

func (t nightTable) sampled() bool       { return t.Methods[0] == run.Simulate }
func (t nightTable) leader() int         { return t.ranking.Order[0] }
func (t nightTable) sure() []playerNight { return t.byMethod[len(t.byMethod)-1] }
func (t nightTable) nets() []float64 {
	return list.Map(t.sure(), func(n playerNight) float64 { return n.net.Value })
}

func (t nightTable) seen(chair int) *stats.Histogram { return t.Samples[0].Seen(setup.Net.Of(chair)) }

func (q Question) table(ev *answer.Evidence, p answer.Part) nightTable {
	t := nightTable{Part: p, Question: q, ev: ev, rules: q.Tables[p.Index], plans: q.Lineup.At(q.Tables[p.Index])}
	for _, method := range p.Methods {
		chairs := make([]playerNight, p.Players)
		for chair := range chairs {
			chairs[chair] = q.read(ev, p, method, chair)
		}
		t.byMethod = append(t.byMethod, chairs)
	}
	t.ranking = t.rank()
	if t.sampled() && t.hasEdge() && q.Bankroll == 0 {
		t.needed, t.knowsNeeded = GamesToBeAhead(t.seen(t.leader()), q.GamesPerNight, ev.Looks)
	}
	return t
}

// A Player is an analysis.Player.
type Player struct {
	Strategy                                      string
	WinRate, Net                                  stats.Estimate
	Simulated                                     bool
	ChanceAhead, ChanceBroke, BadNight, GoodNight stats.Estimate
}

// Numbers returns how each chair of a table does.
func (q Question) Numbers(ev *answer.Evidence, table int) (players []Player) {
	t := q.table(ev, ev.Parts[table])
	for chair, sure := range t.sure() {
		seen := t.byMethod[0][chair]
		if q.Bankroll == 0 {
			seen.broke = stats.Exact(0)
		}
		players = append(players, Player{t.plans[chair].Name(), sure.rate, sure.net, t.sampled(), seen.ahead, seen.broke, seen.bad, seen.good})
	}
	return players
}

func (t nightTable) rank() verdict.Ranking {
	nets := t.nets()
	switch {
	case setup.Uniform(t.plans): // the opening roll makes all chairs equal
		return verdict.Exact(make([]float64, t.Players))
	case t.Surest() == run.Exact:
		return verdict.Exact(nets)
	}
	// Two nets of one night are correlated, and at worst their errors add.
	return verdict.Sampled(nets, func(i, j int) float64 {
		return t.ev.Looks.PValue((nets[i]-nets[j])/(t.seen(i).StandardError()+t.seen(j).StandardError()), t.Samples[0].N)
	})
}

// hasEdge reports whether the leader surely gains, allowing for its being picked
// as the best of the table.
func (t nightTable) hasEdge() bool {
	gain := t.nets()[t.leader()]
	if setup.Uniform(t.plans) || t.Surest() == run.Exact {
		return !setup.Uniform(t.plans) && gain > verdict.Tolerance*float64(t.GamesPerNight)
	}
	return t.ev.Looks.PValue(gain/t.seen(t.leader()).StandardError(), t.Samples[0].N)*float64(t.Players) <= stats.Alpha
}

func (q Question) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Threes: a night of " + words.Plural(q.GamesPerNight, "game")}
	tables := list.Map(ev.Parts, func(p answer.Part) nightTable { return q.table(ev, p) })
	sampled := slices.ContainsFunc(tables, nightTable.sampled)
	for _, t := range tables {
		a.Rows = append(a.Rows, t.rows()...)
		a.Undecided = a.Undecided || t.Surest() == run.Simulate && len(t.ranking.Best()) > 1
	}
	a.AddSections(ev, list.Map(tables, func(t nightTable) answer.Section { return t.section(sampled) }))
	a.Note("Players keep their chairs. The opening roll picks who starts, and each winner starts the next game.")
	for _, t := range tables {
		t.explain(a)
	}
	a.Note("%s", ev.Provenance("", answer.Margins))
	setup.WarnOfMishaps(a, q.Tables, q.Lineup...)
	plotNights(a, tables)
	return a
}

func (t nightTable) explain(a *answer.Answer) {
	switch t.rules.Stakes {
	case threes.Money:
		a.Note("Net is what a player wins less what the player pays, %s.", t.unit())
	case threes.Sips:
		a.Note("Played for sips, a winner drinks a sip for each ante of the others. Net is sips drunk less sips given.")
	case threes.Cup:
		a.Note("Played for the cup, every ante is a sip poured, and the winner drinks it all. Net is sips drunk less sips poured.")
	}
	if t.Bankroll > 0 {
		a.Note("Everyone brings %s. A player who cannot pay the next game's ante is broke and leaves; a tie's extra ante can be owed. "+
			"The night ends when one player is left, but its games still count towards the total below. Win rates are over the games that a player took part in.",
			words.Plural(t.Bankroll, "ante"))
	}
	if t.sampled() {
		a.Note("Ahead is a net above zero. Intervals take the night as their unit, of which there were %s.", words.Count(t.Samples[0].N))
	} else {
		a.Note("The exact method gives win rates and nets only. The chance to go home ahead, the spread, sips drunk and the games needed take --method simulate or both.")
	}
}

// unit says what the table's amounts are in.
func (t nightTable) unit() string {
	switch {
	case setup.Sippy(t.rules):
		return "in sips"
	case t.Ante == 0:
		return "in antes"
	default:
		return "at an ante of " + t.Currency + t.money(t.Ante)
	}
}

// money writes a known amount, with two decimal places if the ante needs any.
func (t nightTable) money(amount float64) string {
	whole := t.worth(t.rules) == math.Trunc(t.worth(t.rules))
	return digits.Style{Scale: 1, Places: words.Either(whole, 0, 2)}.Full(stats.Exact(amount))
}

// priced puts the currency into a written amount, after its sign.
func (t nightTable) priced(amount string) string {
	unsigned := strings.TrimLeft(amount, "+-")
	return strings.TrimSuffix(amount, unsigned) + words.Either(setup.Sippy(t.rules) || t.Ante == 0, "", t.Currency) + unsigned
}

// netStyle writes antes as what they are worth.
func (t nightTable) netStyle() digits.Style {
	return digits.Style{Scale: t.worth(t.rules), Signed: true, Places: 3}
}

// noun follows an amount in a sentence, unless it is money.
func (t nightTable) noun() string {
	return words.Either(setup.Sippy(t.rules), " sips", words.Either(t.Ante == 0, " antes", ""))
}

// spelled is priced, for a sentence.
func (t nightTable) spelled(amount string) string { return t.priced(amount) + t.noun() }

// spread writes the 5th to the 95th percentile.
func (t nightTable) spread(n playerNight) string {
	write := func(antes float64) string {
		return t.priced(words.Either(antes > 0, "+", "") + t.money(antes*t.worth(t.rules)))
	}
	return write(n.bad.Value) + " to " + write(n.good.Value)
}

// spreadWithDoubt adds how far off either end may be.
func (t nightTable) spreadWithDoubt(n playerNight) string {
	doubt := max(n.bad.Margin(), n.good.Margin())
	return t.spread(n) + words.Either(doubt > 0, " ±"+t.money(doubt*t.worth(t.rules)), "")
}

func (t nightTable) named(chair int) string {
	return fmt.Sprintf("player %d (%s)", chair+1, t.ev.Quoted(t.plans[chair]))
}

func (t nightTable) rows() (rows []cell.Row) {
	for i, method := range t.Methods {
		sampled, priced := method == run.Simulate, t.Ante != 0 && !setup.Sippy(t.rules)
		for chair, n := range t.byMethod[i] {
			rows = append(rows, t.Row(method, cell.Whole("player", chair+1), cell.Text("strategy", t.plans[chair].Name()),
				cell.Headline("win_rate", n.rate), cell.Estimate("net", n.net),
				slices.Concat(cell.Estimate("chance_ahead", n.ahead), cell.Estimate("net_p5", n.bad), cell.Estimate("net_p95", n.good)).OnlyIf(sampled),
				cell.Estimate("games_needed", t.needed).OnlyIf(sampled && t.knowsNeeded && chair == t.leader()),
				slices.Concat(cell.Whole("bankroll", t.Bankroll), cell.Estimate("chance_broke", n.broke), cell.Estimate("games_played", n.played)).OnlyIf(t.Bankroll > 0),
				cell.Estimate("sips", n.sips).OnlyIf(sampled && setup.Sippy(t.rules)),
				slices.Concat(cell.Number("ante", t.Ante), cell.Estimate("net_money", n.net.Times(t.Ante))).OnlyIf(priced),
				cell.Whole("games_per_night", t.GamesPerNight), cell.Counted("nights", t.Games(method)/uint64(t.GamesPerNight))))
		}
	}
	return rows
}

// section has the columns that only simulation fills if any table is simulated.
func (t nightTable) section(sampled bool) answer.Section {
	s := answer.Section{Findings: answer.Unsorted(t.findings()...)}
	s.TextColumns("Player", "Strategy")
	s.NumberColumns(slices.Concat(t.Headings("Win rate"), t.Headings("Net per night"))...)
	type column struct {
		heading      string
		shown, known bool
		write        func(playerNight) string
	}
	more := slices.DeleteFunc([]column{
		{"Ahead", true, true, func(n playerNight) string { return digits.Percent.Full(n.ahead) }},
		{"5th to 95th percentile", true, true, t.spreadWithDoubt},
		{"Broke", t.Bankroll > 0, true, func(n playerNight) string { return digits.Percent.Full(n.broke) }},
		{"Sips drunk", slices.ContainsFunc(t.Tables, setup.Sippy), setup.Sippy(t.rules), func(n playerNight) string { return digits.Amount.Full(n.sips) }},
	}, func(c column) bool { return !sampled || !c.shown })
	s.NumberColumns(list.Map(more, func(c column) string { return c.heading })...)
	for chair, plan := range t.plans {
		rates := list.Map(t.byMethod, func(chairs []playerNight) stats.Estimate { return chairs[chair].rate })
		nets := list.Map(t.byMethod, func(chairs []playerNight) stats.Estimate { return chairs[chair].net })
		t.ev.CrossCheck(t.Part.Quantity("player %d's win rate", chair+1), rates)
		t.ev.CrossCheck(t.Part.Quantity("player %d's net", chair+1), nets)
		s.AddRow(slices.Concat([]string{strconv.Itoa(chair + 1), plan.Name()}, list.Map(rates, digits.Percent.Full),
			list.Map(nets, func(e stats.Estimate) string { return t.priced(t.netStyle().Full(e)) }),
			list.Map(more, func(c column) string { return words.Either(c.known && t.sampled(), c.write(t.byMethod[0][chair]), "") }))...)
	}
	return s
}
