package contest

import (
	"fmt"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// Standings are how the candidates do at one table.
type Standings struct {
	*answer.Table
	Candidates []Candidate // in the order asked
	// Best indexes Candidates. It lists the leader, and all that the games played
	// cannot tell from it.
	Best []int
}

// A Candidate is how one strategy does, averaged over the seats.
type Candidate struct {
	Name       string
	Rank       int // one more than the number that are clearly ahead of it
	WinRate    stats.Estimate
	Net        stats.Estimate // antes or chips won per game, less those paid in
	FromLeader stats.Estimate // its win rate less the leader's, on the same dice
}

// A comparer is a question that ranks candidates against the same opponents.
type comparer interface {
	table(*answer.Evidence, *answer.Table) fieldTable
}

// Compared returns the numbers of a Compare or an LCRCompare, or nil for any other question.
func Compared(asked answer.Question, ev *answer.Evidence) []Standings {
	q, ok := asked.(comparer)
	if !ok {
		return nil
	}
	return list.Map(ev.Tables, func(at *answer.Table) Standings {
		t := q.table(ev, at)
		return Standings{at, list.Times(len(t.Subjects), func(i int) Candidate {
			return Candidate{t.Subjects[i].Name, t.Place(i), t.Values[i], t.Nets.Values[i], t.Difference(i, t.Order[0])}
		}), t.Top().Members}
	})
}

// A fieldTable is one at which the candidates all meet the same opponents.
type fieldTable struct {
	table
	field Field
	best  setup.Odds // of the best response, if that is known
	// noChoice says why the rules leave the candidates nothing to differ in, if they do.
	noChoice string
}

// candidatesAmong makes the subjects of a comparison. One that all the opponents
// play too wins a fair share.
func candidatesAmong[S interface {
	answer.Strategy
	Equal(S) bool
}](ev *answer.Evidence, candidates, opponents []S) []answer.Subject {
	return list.Map(candidates, func(candidate S) answer.Subject {
		s := ev.Strategy(candidate)
		s.Usual = list.All(opponents, candidate.Equal)
		s.AtFair = s.Usual
		return s
	})
}

// givesUp returns what each candidate loses beside the best response, in win rate
// and in net. They are zero if that is not known.
func (t fieldTable) givesUp(r Result) (rates, nets []stats.Estimate) {
	rates, nets = make([]stats.Estimate, len(t.Subjects)), make([]stats.Estimate, len(t.Subjects))
	for i := 0; t.best.Wins != nil && i < len(rates); i++ {
		rates[i], nets[i] = r.Values[i].Times(-1).Plus(t.best.Wins[0]), r.Nets.Values[i].Times(-1).Plus(t.best.Net[0])
	}
	return rates, nets
}

// compare writes the answer of either game. noun is what a candidate is.
func compare(q comparer, ev *answer.Evidence, noun string, hasResponse, priced bool) *answer.Answer {
	ev.Per = "per " + noun
	tables := list.Map(ev.Tables, func(t *answer.Table) fieldTable { return q.table(ev, t) })
	field := tables[0].field
	a := &answer.Answer{Title: fmt.Sprintf("%s: which %s wins most against %s", ev.Tables[0].Game, noun, field.At())}
	for _, t := range tables {
		for i, r := range t.byMethod {
			t.addRows(a, t.Methods[i], r, hasResponse, priced)
		}
	}
	a.AddSections(ev, func(t *answer.Table) answer.Section { return tables[t.Index].section(ev, noun) })
	a.Assume("Each %s takes every seat in turn, on the same dice.", noun)
	field.Explain(a)
	plotRanking(a, list.Map(tables, func(t fieldTable) table { return t.table }), func(c answer.Comparison) answer.Finding {
		if list.All(tables, func(t fieldTable) bool { return t.noChoice != "" }) {
			return answer.Title(finding.Leader, answer.Write("every %s wins a fair share here", noun))
		}
		return c.Headline(finding.Leader)
	}, "Chance of winning against "+field.At(ev.Sizes()...))
	return a
}

func (t fieldTable) addRows(a *answer.Answer, method run.Method, r Result, hasResponse, priced bool) {
	rates, nets := t.givesUp(r)
	for _, i := range r.Order {
		var givesUp cell.Row
		if hasResponse {
			givesUp = append(cell.Estimate("gives_up", rates[i]).In(stats.Points.Unsigned()),
				cell.Estimate("gives_up_net", nets[i])...)
		}
		row := t.Row(method, cell.Text("strategy", t.Subjects[i].Name), cell.Text("against", t.field.Name),
			cell.Whole("rank", r.Place(i)), cell.Headline("win_rate", r.Values[i]),
			cell.Estimate("net", r.Nets.Values[i]).In(stats.Net),
			cell.Estimate("diff", r.Difference(i, r.Order[0])).In(stats.Points), givesUp.OnlyIf(t.best.Wins != nil))
		if priced {
			row = append(row, t.stake.Cells(r.Nets.Values[i])...)
		}
		a.AddRow(row, r.Ranking, i)
	}
}

func (t fieldTable) section(ev *answer.Evidence, noun string) answer.Section {
	s := t.table.section(noun, "Win rate")
	s.Findings = slices.Concat(t.whoLeads(), t.money(), t.alike(ev))
	if t.noChoice != "" {
		s.Findings = []answer.Finding{answer.Say(finding.Leader, "%s, so every %s wins a fair share", t.noChoice, noun)}
	}
	if t.best.Wins != nil {
		rates, nets := t.givesUp(t.Result)
		s.Numbers("Gives up, % points", stats.Points.Unsigned().Column(rates)...)
		s.Further("Gives up"+t.stake.Unit()+" a game", t.stake.Style().Unsigned().Column(nets)...)
	}
	s.Sort(t.Order)
	return s
}

// money prices the writer's own candidate, or else the weakest, beside its rival.
func (t fieldTable) money() []answer.Finding {
	if !t.stake.Priced() {
		return nil
	}
	i := answer.Comparison{t.Ranking}.Subject()
	if i < 0 {
		i = list.Last(t.Order)
	}
	said := answer.Write("%v nets %v%s", t.Who(i), t.Nets.Value(i), t.Nets.Measure.Unit)
	if rival := t.Rival(i); rival != answer.Fair {
		choice := answer.Write("playing %v rather than %v", t.Who(i), t.Who(rival))
		switch gap := t.Nets.Gap(i, rival, 1); {
		case gap.Side != 0:
			said = answer.Write("%v %v", choice, gap.Gain())
		case gap.Known:
			said = answer.Write("%v makes no difference", choice)
		default:
			said = answer.Open("these games are too few to price %v", choice)
		}
	}
	return []answer.Finding{answer.Say(finding.Money, "%s, %v", t.stake.Terms(), said)}
}

// alike speaks of the candidates that no deal told from the field, or from each other.
func (t fieldTable) alike(ev *answer.Evidence) (said []answer.Finding) {
	if !t.Sampled() {
		return nil
	}
	const mostApart = 0.02
	deals := t.Samples[0]
	// Two win rates are no further apart than the share of deals in which they differ.
	apart := ev.Stopping.Rate(0, deals.N).High
	for i := range t.Subjects {
		twin, found := t.twin(i)
		if !found || apart > mostApart && t.Exact() {
			continue
		}
		pair := t.Who(i).Text + " and its opponents"
		if twin != answer.Fair {
			pair = t.Who(twin).Text + " and " + t.Who(i).Text
		}
		clause := answer.Write("%s played alike in all %s, so they are %v points apart",
			pair, words.Plural(deals.Games, "game"), t.Gap(i, twin, 1).AtMost(apart))
		if apart > mostApart {
			clause = answer.Open("there are too few games to tell %s apart: only %s", pair, words.Count(deals.Games))
		}
		said = append(said, answer.Say(finding.PlayedAlike, "%v", clause))
	}
	return said
}

// twin finds an earlier candidate that won as often as i in every deal. It is a
// fair share if i won once in each, as the opponents' own strategy must.
func (t fieldTable) twin(i int) (twin int, found bool) {
	deals := t.Samples[0]
	if t.Subjects[i].AtFair {
		return 0, false
	}
	if len(t.field.labels) == 1 && deals.Seen(dealWins.Of(i)).Count(1) == deals.N {
		return answer.Fair, true
	}
	for j := range i {
		if deals.Seen(dealLead.Of(j, i)).Count(0) == deals.N {
			return j, true
		}
	}
	return 0, false
}
