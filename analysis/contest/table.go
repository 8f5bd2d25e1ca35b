package contest

import (
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
)

// nobody stands where there is no such entrant. As a rival it is a fair share.
const nobody = -1

// A table is how the entrants rank at one table of a comparison or a tournament.
type table struct {
	answer.Part
	ev        *answer.Evidence
	entrants  []entrant
	byMethod  []Standings
	Standings // the surest

	contenders []int // those who can take the lead, best first
	fieldsOwn  int   // the entrant that all the opponents play
	picked     int   // the entrant that the writer highlights
}

func newTable(ev *answer.Evidence, p answer.Part, entrants []entrant, byMethod []Standings) table {
	t := table{
		Part: p, ev: ev, entrants: entrants, byMethod: byMethod, Standings: byMethod[len(byMethod)-1],
		fieldsOwn: nobody, picked: nobody,
	}
	t.contenders = t.ranking.Order
	for i, e := range entrants {
		if ev.Highlights(e.name, e.label) && t.picked == nobody {
			t.picked = i
		}
		ev.CrossCheck(t.rateOf(i), list.Map(byMethod, func(s Standings) stats.Estimate { return s.Rates[i] }))
		ev.CrossCheck(t.netOf(i), list.Map(byMethod, func(s Standings) stats.Estimate { return s.Nets[i] }))
	}
	ev.Record(t.rateOf(nobody), stats.Exact(t.fairShare()))
	return t
}

func (t table) rateOf(i int) answer.Quantity {
	if i == nobody {
		return t.Quantity("a fair share")
	}
	return t.Quantity("%s's win rate", t.entrants[i].name)
}

func (t table) netOf(i int) answer.Quantity { return t.Quantity("%s's net", t.entrants[i].name) }

func (t table) fairShare() float64 { return 1 / float64(t.Players) }

func (t table) quoted(i int) string { return t.entrants[i].quoted() }

func (t table) leader() int { return t.contenders[0] }

// leaders lists the leader and all who cannot be told from it.
func (t table) leaders() []int {
	return slices.DeleteFunc(slices.Clone(t.contenders), func(i int) bool { return t.ranking.Apart(i, t.leader()) })
}

// decided reports whether the leader is known. A lone entrant is set against a fair share.
func (t table) decided() bool {
	if len(t.entrants) == 1 {
		return t.sign(0, nobody) != 0
	}
	return len(t.leaders()) == 1
}

// rival returns whom to measure an entrant from: the leader, or for the leader
// the way that its opponents play, or else the next best.
func (t table) rival(i int) int {
	switch {
	case i != t.leader():
		return t.leader()
	case t.fieldsOwn != nobody && t.fieldsOwn != i:
		return t.fieldsOwn
	case len(t.contenders) > 1:
		return t.contenders[1]
	default:
		return nobody
	}
}

// over returns i's win rate less its rival's.
func (t table) over(i, rival int) stats.Estimate {
	if rival == nobody {
		return t.Rates[i].Plus(-t.fairShare())
	}
	return t.Lead(i, rival)
}

// sign returns 1 or -1 if i clearly wins more or less than its rival, else 0.
func (t table) sign(i, rival int) int {
	switch {
	case rival == nobody:
		return verdict.Sign(t.over(i, nobody))
	case !t.ranking.Apart(i, rival):
		return 0
	case t.Rates[i].Value > t.Rates[rival].Value:
		return 1
	default:
		return -1
	}
}

// widened is for a number that is printed without its margin. It has been picked
// from all the rates and gaps of the answer, and shares its 5% with an order.
func (t table) widened(e stats.Estimate) stats.Estimate {
	n := len(t.entrants)
	return verdict.Among(e, n*(n+1)*len(t.ev.Parts))
}

// A column is a heading over a figure for each entrant.
type column struct {
	heading string
	cells   []string
}

// columns returns those that every ranking has.
func (t table) columns(rateHeading string) (columns []column) {
	for i, heading := range t.Headings(rateHeading) {
		columns = append(columns, column{heading, digits.Percent.Column(t.byMethod[i].Rates)})
	}
	first, gaps := t.ranking.Order[0], make([]stats.Estimate, len(t.entrants))
	for i := range gaps {
		gaps[i] = t.Lead(i, first)
	}
	behind := digits.Points.Column(gaps)
	behind[first] = ""
	return append(columns, column{"From leader", behind}, column{"Net", digits.PerHundred.Column(t.Nets)})
}

// fill adds a row for each entrant, best first. Its first cells are from names.
func (t table) fill(s *answer.Section, names func(i int) []string, columns []column) {
	s.NumberColumns(list.Map(columns, func(c column) string { return c.heading })...)
	for _, i := range t.ranking.Order {
		s.AddRow(append(names(i), list.Map(columns, func(c column) string { return c.cells[i] })...)...)
	}
}
