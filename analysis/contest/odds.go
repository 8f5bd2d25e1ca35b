package contest

import (
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// Odds are how some candidates do in a game, by one method.
type Odds struct {
	rates, nets []stats.Estimate
	paired      func(i, j int) stats.Estimate
}

// ExactOdds reads a solver's figures.
func ExactOdds(wins, nets []float64) Odds {
	return Odds{rates: list.Map(wins, stats.Exact), nets: list.Map(nets, stats.Exact)}
}

// A Result is Odds, ranked.
type Result struct {
	*answer.Ranking // by win rate
	Nets            *answer.Ranking
}

// Rank ranks the candidates of a table.
func (o Odds) Rank(t *answer.Table, m answer.Measure, candidates []answer.Subject, stake setup.Stake) Result {
	rates := t.Rank(answer.Ranking{Measure: m, Subjects: candidates, Values: o.rates, Paired: o.paired})
	return Result{rates, rates.By(stake.Measure("a game"), o.nets)}
}

// A dealSample is some deals as they were tallied.
type dealSample struct {
	*answer.Table
	ev    *answer.Evidence
	games int // of one candidate in a deal
	pot   int
}

func (d dealSample) odds(candidates int) Odds {
	return Odds{
		rates:  list.Times(candidates, func(i int) stats.Estimate { return d.rate(i) }),
		nets:   list.Times(candidates, func(i int) stats.Estimate { return d.net(i) }),
		paired: func(i, j int) stats.Estimate { return d.perGame(dealLead.Of(i, j)) },
	}
}

func (d dealSample) perGame(c run.Counter) stats.Estimate {
	seen := d.Samples[0].Seen(c)
	return d.Around(seen.Mean(), seen.StandardError()).Times(1 / float64(d.games))
}

func (d dealSample) rate(indexes ...int) stats.Estimate {
	return d.ev.Watch(d.perGame(dealWins.Of(indexes...)).Within(0, 1))
}

// net is never surer than a pot times the wins, since a win moves it by at least
// that much. That matters for a candidate that hardly ever differs from the field.
func (d dealSample) net(indexes ...int) stats.Estimate {
	mean := d.perGame(setup.Net.Of(indexes...))
	margin := max(mean.Margin(), float64(d.pot)*d.perGame(dealWins.Of(indexes...)).Margin())
	return stats.Estimate{Value: mean.Value, Low: mean.Value - margin, High: mean.Value + margin}
}

// Average returns the mean of a figure over the seats.
func Average(figures []float64) (mean float64) {
	for _, figure := range figures {
		mean += figure
	}
	return mean / float64(len(figures))
}

// A table is how the candidates rank at one table of a comparison or a tournament.
type table struct {
	Result   // the surest
	byMethod []Result
	stake    setup.Stake
}

func newTable(t *answer.Table, m answer.Measure, candidates []answer.Subject, stake setup.Stake, read func(run.Method) Odds) table {
	byMethod := list.Map(t.Methods, func(method run.Method) Result { return read(method).Rank(t, m, candidates, stake) })
	for i, s := range candidates {
		t.CrossCheck(s.Name+"'s win rate", list.Map(byMethod, func(r Result) stats.Estimate { return r.Values[i] }))
		t.CrossCheck(s.Name+"'s net", list.Map(byMethod, func(r Result) stats.Estimate { return r.Nets.Values[i] }))
	}
	return table{list.Last(byMethod), byMethod, stake}
}

// section has the columns that every ranking has, with the candidates in the order asked.
func (t table) section(noun, rate string) (s answer.Section) {
	s.Text(words.Capital(noun), list.Map(t.Subjects, func(s answer.Subject) string { return s.Label })...)
	for i, heading := range t.Headings(rate) {
		s.Numbers(heading, stats.Percent.Column(t.byMethod[i].Values)...)
	}
	if len(t.Subjects) > 1 {
		behind := stats.Points.Column(list.Times(len(t.Subjects), func(i int) stats.Estimate {
			return t.Difference(i, t.Order[0])
		}))
		behind[t.Order[0]] = ""
		s.Numbers("From leader, % points", behind...)
	}
	s.Numbers(t.stake.Heading("a game"), t.stake.Style().Column(t.Nets.Values)...)
	return s
}

// whoLeads says who is ahead, and then by how much.
func (t table) whoLeads() []answer.Finding {
	leader, lone := t.Contenders()[0], answer.Comparison{t.Ranking}
	fair := ", where a fair share is " + stats.Share(t.Fair)
	said := answer.Write("%v%s", t.Top().Verdict(), words.Either(t.Top().Settled, fair, ""))
	if len(t.Contenders()) == 1 {
		said = answer.Write("%v wins %v%s%s", t.Who(leader), t.Value(leader), t.Measure.Unit, fair)
	}
	found := []answer.Finding{answer.Say(finding.Leader, "%v", said)}
	if t.Top().Sole() {
		found = append(found, answer.Explain(finding.LeaderMargin, "%v", lone.Versus(leader, t.Rival(leader))))
	}
	return found
}

// plotRanking draws the win rates at every table, and opens on the writer's own script.
func plotRanking(a *answer.Answer, tables []table, title func(answer.Comparison) answer.Finding, subtitle string) {
	c := answer.Comparison(list.Map(tables, func(t table) *answer.Ranking { return t.Ranking }))
	a.Undecided = c.Undecided()
	if c.Picked() < 0 && c.Subject() >= 0 && len(c[0].Contenders()) > 1 {
		a.Add(answer.Plain(finding.Highlight, "%v.", title(c).Phrase))
	}
	a.Plot("ranking", func() (answer.Finding, figure.Figure) {
		title := title(c)
		if len(c.Tables().Sizes()) > 1 {
			return title, c.Figure(subtitle+", in percentage points from a fair share", c.OverFair().Plot(title))
		}
		rows, money := c.Rows(title), ""
		for i, t := range tables {
			if t.stake.Priced() {
				t.Nets.Beside(rows.Rows[i*len(t.Order):], t.Listed())
				money = ", and net winnings a game " + t.stake.Terms()
			}
		}
		return title, c.Figure(subtitle+money, rows)
	})
}
