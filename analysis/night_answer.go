package analysis

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/night"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// A nightTable is one table's part of the answer.
type nightTable struct {
	part
	Night
	ev       *evidence
	rules    threes.Rules
	plans    []strategy.Plan
	byMethod [][]playerNight // then by chair
	ranking  verdict.Ranking // by net
	// needed is the games that leave the leader ahead 19 nights in 20, if known.
	needed      stats.Estimate
	knowsNeeded bool
}

func (t nightTable) sampled() bool       { return t.methods[0] == Simulate }
func (t nightTable) leader() int         { return t.ranking.Order[0] }
func (t nightTable) sure() []playerNight { return t.byMethod[len(t.byMethod)-1] }
func (t nightTable) nets() []float64 {
	return each(t.sure(), func(n playerNight) float64 { return n.net.Value })
}
func (t nightTable) seen(chair int) *stats.Histogram { return t.samples[0].seen(net.of(chair)) }

func (q Night) table(ev *evidence, p part) nightTable {
	t := nightTable{part: p, Night: q, ev: ev, rules: q.Tables[p.index], plans: q.Lineup.at(q.Tables[p.index])}
	for _, method := range p.methods {
		chairs := make([]playerNight, p.players)
		for chair := range chairs {
			chairs[chair] = q.read(ev, p, method, chair)
		}
		t.byMethod = append(t.byMethod, chairs)
	}
	t.ranking = t.rank()
	if t.sampled() && t.hasEdge() && q.Bankroll == 0 {
		t.needed, t.knowsNeeded = night.GamesToBeAhead(t.seen(t.leader()), q.GamesPerNight, ev.looks)
	}
	return t
}

func (t nightTable) rank() verdict.Ranking {
	nets := t.nets()
	switch {
	case uniform(t.plans): // the opening roll makes all chairs equal
		return verdict.Exact(make([]float64, t.players))
	case t.surest() == Exact:
		return verdict.Exact(nets)
	}
	// Two nets of one night are correlated, and at worst their errors add.
	return verdict.Sampled(nets, func(i, j int) float64 {
		return t.ev.looks.PValue((nets[i]-nets[j])/(t.seen(i).StandardError()+t.seen(j).StandardError()), t.samples[0].n)
	})
}

// hasEdge reports whether the leader surely gains, allowing for its being picked
// as the best of the table.
func (t nightTable) hasEdge() bool {
	gain := t.nets()[t.leader()]
	if uniform(t.plans) || t.surest() == Exact {
		return !uniform(t.plans) && gain > verdict.Tolerance*float64(t.GamesPerNight)
	}
	return t.ev.looks.PValue(gain/t.seen(t.leader()).StandardError(), t.samples[0].n)*float64(t.players) <= stats.Alpha
}

func (q Night) answer(ev *evidence) *Answer {
	a := &Answer{Title: "Threes: a night of " + words.Plural(q.GamesPerNight, "game")}
	tables := each(ev.parts, func(p part) nightTable { return q.table(ev, p) })
	sampled := slices.ContainsFunc(tables, nightTable.sampled)
	for _, t := range tables {
		a.Rows = append(a.Rows, t.rows()...)
		a.undecided = a.undecided || t.surest() == Simulate && len(t.ranking.Best()) > 1
	}
	a.addSections(ev, each(tables, func(t nightTable) Section { return t.section(sampled) }))
	a.note("Players keep their chairs. The opening roll picks who starts, and each winner starts the next game.")
	for _, t := range tables {
		t.explain(a)
	}
	a.note("%s", ev.provenance("", margins))
	a.warnOfMishaps(q.Tables, q.Lineup...)
	a.plotNights(tables)
	return a
}

func (t nightTable) explain(a *Answer) {
	switch t.rules.Stakes {
	case threes.Money:
		a.note("Net is what a player wins less what the player pays, %s.", t.unit())
	case threes.Sips:
		a.note("Played for sips, a winner drinks a sip for each ante of the others. Net is sips drunk less sips given.")
	case threes.Cup:
		a.note("Played for the cup, every ante is a sip poured, and the winner drinks it all. Net is sips drunk less sips poured.")
	}
	if t.Bankroll > 0 {
		a.note("Everyone brings %s. A player who cannot pay the next game's ante is broke and leaves; a tie's extra ante can be owed. "+
			"The night ends when one player is left, but its games still count towards the total below. Win rates are over the games that a player took part in.",
			words.Plural(t.Bankroll, "ante"))
	}
	if t.sampled() {
		a.note("Ahead is a net above zero. Intervals take the night as their unit, of which there were %s.", words.Count(t.samples[0].n))
	} else {
		a.note("The exact method gives win rates and nets only. The chance to go home ahead, the spread, sips drunk and the games needed take --method simulate or both.")
	}
}

// unit says what the table's amounts are in.
func (t nightTable) unit() string {
	switch {
	case sippy(t.rules):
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
	return digits.Style{Scale: 1, Places: either(whole, 0, 2)}.Full(stats.Exact(amount))
}

// priced puts the currency into a written amount, after its sign.
func (t nightTable) priced(amount string) string {
	unsigned := strings.TrimLeft(amount, "+-")
	return strings.TrimSuffix(amount, unsigned) + either(sippy(t.rules) || t.Ante == 0, "", t.Currency) + unsigned
}

// netStyle writes antes as what they are worth.
func (t nightTable) netStyle() digits.Style {
	return digits.Style{Scale: t.worth(t.rules), Signed: true, Places: 3}
}

// noun follows an amount in a sentence, unless it is money.
func (t nightTable) noun() string {
	return either(sippy(t.rules), " sips", either(t.Ante == 0, " antes", ""))
}

// spelled is priced, for a sentence.
func (t nightTable) spelled(amount string) string { return t.priced(amount) + t.noun() }

// spread writes the 5th to the 95th percentile.
func (t nightTable) spread(n playerNight) string {
	write := func(antes float64) string {
		return t.priced(either(antes > 0, "+", "") + t.money(antes*t.worth(t.rules)))
	}
	return write(n.bad.Value) + " to " + write(n.good.Value)
}

// spreadWithDoubt adds how far off either end may be.
func (t nightTable) spreadWithDoubt(n playerNight) string {
	doubt := max(n.bad.Margin(), n.good.Margin())
	return t.spread(n) + either(doubt > 0, " ±"+t.money(doubt*t.worth(t.rules)), "")
}

func (t nightTable) named(chair int) string {
	return fmt.Sprintf("player %d (%s)", chair+1, t.ev.quoted(t.plans[chair]))
}

func (t nightTable) rows() (rows []Row) {
	for i, method := range t.methods {
		sampled, priced := method == Simulate, t.Ante != 0 && !sippy(t.rules)
		for chair, n := range t.byMethod[i] {
			rows = append(rows, t.row(method, whole("player", chair+1), text("strategy", t.plans[chair].Name()),
				headline("win_rate", n.rate), estimate("net", n.net),
				slices.Concat(estimate("chance_ahead", n.ahead), estimate("net_p5", n.bad), estimate("net_p95", n.good)).onlyIf(sampled),
				estimate("games_needed", t.needed).onlyIf(sampled && t.knowsNeeded && chair == t.leader()),
				slices.Concat(whole("bankroll", t.Bankroll), estimate("chance_broke", n.broke), estimate("games_played", n.played)).onlyIf(t.Bankroll > 0),
				estimate("sips", n.sips).onlyIf(sampled && sippy(t.rules)),
				slices.Concat(number("ante", t.Ante), estimate("net_money", n.net.Times(t.Ante))).onlyIf(priced),
				whole("games_per_night", t.GamesPerNight), counted("nights", t.games(method)/uint64(t.GamesPerNight))))
		}
	}
	return rows
}

// section has the columns that only simulation fills if any table is simulated.
func (t nightTable) section(sampled bool) Section {
	s := Section{Findings: t.findings()}
	s.textColumns("Player", "Strategy")
	s.numberColumns(slices.Concat(t.headings("Win rate"), t.headings("Net per night"))...)
	type column struct {
		heading      string
		shown, known bool
		write        func(playerNight) string
	}
	more := slices.DeleteFunc([]column{
		{"Ahead", true, true, func(n playerNight) string { return digits.Percent.Full(n.ahead) }},
		{"5th to 95th percentile", true, true, t.spreadWithDoubt},
		{"Broke", t.Bankroll > 0, true, func(n playerNight) string { return digits.Percent.Full(n.broke) }},
		{"Sips drunk", slices.ContainsFunc(t.Tables, sippy), sippy(t.rules), func(n playerNight) string { return digits.Amount.Full(n.sips) }},
	}, func(c column) bool { return !sampled || !c.shown })
	s.numberColumns(each(more, func(c column) string { return c.heading })...)
	for chair, plan := range t.plans {
		rates := each(t.byMethod, func(chairs []playerNight) stats.Estimate { return chairs[chair].rate })
		nets := each(t.byMethod, func(chairs []playerNight) stats.Estimate { return chairs[chair].net })
		t.ev.crossCheck(t.part, fmt.Sprintf("player %d's win rate", chair+1), rates)
		t.ev.crossCheck(t.part, fmt.Sprintf("player %d's net", chair+1), nets)
		s.addRow(slices.Concat([]string{strconv.Itoa(chair + 1), plan.Name()}, each(rates, digits.Percent.Full),
			each(nets, func(e stats.Estimate) string { return t.priced(t.netStyle().Full(e)) }),
			each(more, func(c column) string { return either(c.known && t.sampled(), c.write(t.byMethod[0][chair]), "") }))...)
	}
	return s
}
