package seats

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// findings are what one table says of its seats.
func (t table) findings(ev *answer.Evidence) (said []answer.Finding) {
	if t.symmetric() {
		return []answer.Finding{t.bestSeat()}
	}
	if t.onlyTurnsDiffer() {
		said = append(said, t.firstSeat(ev))
	}
	said = append(said, t.bestSeat())
	if !t.evenStakes() && !t.stake.Priced() { // the seat that wins most often may yet lose most
		said = append(said, answer.Say(finding.Money, "%v", t.nets.Top().Verdict()))
	}
	// The seat to set beside the first is the one at the top, or else at the bottom.
	rival := cmp.Or(t.Order[0], list.Last(t.Order))
	if t.stake.Priced() {
		own, other := 0, rival
		if !t.evenStakes() {
			own, other = t.nets.Order[0], list.Last(t.nets.Order)
		}
		said = append(said, answer.Say(finding.Money, "%s, %v nets %v%s, and %v %v",
			t.stake.Terms(), t.Short(own), t.nets.Value(own), t.nets.Measure.Unit, t.Short(other), t.nets.Value(other)))
	}
	said = append(said, t.equality(ev)...)
	said = append(said, answer.Explain(finding.FairPrice, "at fair prices %v, and %v", t.wouldPay(0), t.wouldPay(rival)))
	return append(said, t.noticing()...)
}

func (t table) firstSeat(ev *answer.Evidence) answer.Finding {
	first := "the first seat" + words.Either(ev.Player(0) == "", "", " ("+ev.Player(0)+")")
	wins, fair := answer.Write("%s wins %v of games", first, t.Value(0)), stats.Share(t.Fair)
	switch gap := t.Gap(0, answer.Fair, 1); {
	case gap.Side != 0:
		size := stats.Points.Unsigned().Bare(gap.Size())
		return answer.Say(finding.FirstSeat, "%v, %s points %v a fair share of %s", wins, size,
			gap.Word(answer.Above), fair)
	case gap.Known:
		return answer.Say(finding.FirstSeat, "%v, which is a fair share", wins)
	}
	return answer.Say(finding.FirstSeat, "%v", answer.Open("%v, too close to a fair share of %s to call", wins, fair))
}

// bestSeat names the best seat and the worst. One ranking decides both, so they hold together.
func (t table) bestSeat() answer.Finding {
	top, bottom := t.Top(), t.Bottom()
	switch {
	case t.symmetric():
		chance := words.Either(t.Sampled(), " Any difference among them here is chance.", "")
		return answer.Plain(finding.BestSeat, "The chairs are equal by symmetry: the players are alike and as likely "+
			"to start, so each wins %s of games in the long run.%s", stats.Share(t.Fair), chance)
	case top.Level() && top.Settled:
		return answer.Say(finding.BestSeat, "the %ss are as good as equal", t.noun())
	case bottom.Settled && t.Players > 2:
		return answer.Plain(finding.BestSeat, "%v %v", top.Verdict().Sentence(), bottom.Verdict().Sentence())
	}
	return answer.Say(finding.BestSeat, "%v", top.Verdict())
}

// equality is Pearson's chi-square test that the seats differ at all. It is for a
// number of games that was fixed beforehand, and for seats that might be equal.
func (t table) equality(ev *answer.Evidence) []answer.Finding {
	const fewestExpected = 5
	wins, gap := list.Last(t.odds).wins, t.Number(answer.Unfairness("seat"), t.gap())
	if wins == nil || ev.Stopping != stats.Once || !t.onlyTurnsDiffer() || float64(t.Games)*t.Fair < fewestExpected {
		return nil
	}
	seen := list.Map(wins, func(won uint64) float64 { return float64(won) })
	expected := slices.Repeat([]float64{float64(t.Games) * t.Fair}, t.Players)
	p := distuv.ChiSquared{K: float64(t.Players - 1)}.Survival(stat.ChiSquare(seen, expected))
	said := answer.Open("these wins could well come from equal seats")
	if p <= stats.Alpha {
		said = gap.Bounded(0, 1, answer.Slight)
		said.Text = "the seats are not all equal"
	}
	written := words.Either(p < 0.001, "p < 0.001", fmt.Sprintf("p = %.3f", p))
	return []answer.Finding{answer.Explain(finding.EqualSeats, "%v (chi-square test, %s)", said, written)}
}

func (t table) priceStyle() stats.Style {
	if t.stake.Priced() {
		return t.stake.Style().Unsigned()
	}
	return stats.Amount
}

func (t table) wouldPay(seat int) answer.Phrase {
	price, paid := t.priceStyle().Prose(t.price(seat)), strconv.Itoa(t.paid[seat])
	if t.stake.Priced() {
		paid = t.priceStyle().Exact(float64(t.paid[seat]))
	}
	return answer.Write("%v would pay %s%s instead of %s", t.Short(seat), price, t.stake.Unit(), paid)
}

// gamesToFind returns how many games give a two-sided 5% test four chances in five
// of telling a rate from a fair share, by the normal approximation:
//
//	((z₀.₉₇₅ √(f(1-f)) + z₀.₈ √(p(1-p))) / (p-f))²
func gamesToFind(rate, fair float64) float64 {
	const power = 0.8
	z := distuv.UnitNormal.Quantile
	spread := z(1-stats.Alpha/2)*math.Sqrt(fair*(1-fair)) + z(power)*math.Sqrt(max(0, rate*(1-rate)))
	return spread * spread / ((rate - fair) * (rate - fair))
}

// gamesToNotice is gamesToFind for an estimate. If that may be a fair share there
// is no upper end, and it reports false.
func gamesToNotice(rate stats.Estimate, fair float64) (games stats.Estimate, bounded bool) {
	low, high := gamesToFind(rate.Low, fair), gamesToFind(rate.High, fair)
	bounded = rate.Plus(-fair).Side(answer.Slight) != 0
	return stats.Estimate{Value: gamesToFind(rate.Value, fair), Low: min(low, high), High: max(low, high)}, bounded
}

// noticing says how long players would take to see the first seat's edge for themselves.
func (t table) noticing() []answer.Finding {
	const few = 30 // below which the approximation is too rough to print
	const clause = "it would take %v games to notice the first seat's %v"
	games, bounded := gamesToNotice(t.Values[0], t.Fair)
	needed := t.Number(answer.Plainly("games to notice", stats.Roughly), games)
	edge := t.Gap(0, answer.Fair, 1).Word(answer.Sides{Above: "advantage", Below: "disadvantage"})
	var said answer.Phrase
	switch {
	case !t.onlyTurnsDiffer() || !bounded && (t.Exact() || games.Low < few):
		return nil
	case !bounded:
		said = answer.Open(clause, needed.Bounded(0, 1, games.Rounded(2).Low), "edge, if it has one")
	case games.High < few:
		said = answer.Write(clause, needed.Bounded(0, -1, few), edge)
	default:
		said = answer.Write(clause, needed.Rough(0), edge)
	}
	return []answer.Finding{answer.Explain(finding.GamesToNotice, "%v", said)}
}

// bestSeatBySize says where the best seat is from the starter, size by size.
// Nobody can take that seat, since the dice decide who starts.
func (w *writer) bestSeatBySize() answer.Finding {
	var places []string
	var sole []answer.End
	var open, equal []int
	sizes := map[string][]int{}
	bySize := w.seats.Sorted()
	for i, top := range bySize.Tops() {
		switch players := bySize[i].Players; {
		case top.Sole():
			place := words.Either(top.Members[0] == 0, "starting", fromStarter(top.Members[0], players))
			place = words.Either(top.Members[0] == players-1, "on the starter's right", place)
			places, sizes[place], sole = list.AppendNew(places, place), append(sizes[place], players), append(sole, top)
		case top.Settled:
			equal = append(equal, players)
		default:
			open = append(open, players)
		}
	}
	var said []answer.Phrase
	if places != nil {
		clauses := list.Map(places, func(place string) string { return place + " with " + words.Runs(sizes[place]) })
		clauses[0] += " players"
		said = append(said, answer.SaidOfAll(sole, "Hope to find yourself "+strings.Join(clauses, "; ")+"."))
	}
	if equal != nil {
		said = append(said, answer.Write("With %s players no one seat stands out from the others.", words.Runs(equal)))
	}
	if open != nil {
		said = append(said, answer.Open("With %s players the best seat is too close to call.", words.Runs(open)))
	}
	return answer.Plain(finding.BestSeatBySize, "%v", answer.Join(" ", said))
}

func (w *writer) firstSeatBySize() answer.Finding {
	small, large := w.seats.Sorted()[0], list.Last(w.seats.Sorted())
	return answer.Say(finding.FirstSeatBySize,
		"the first seat wins %v of games with %s players, where a fair share is %s, and %v with %s, where it is %s",
		small.Value(0), words.Cardinal(small.Players), stats.Share(small.Fair),
		large.Value(0), words.Cardinal(large.Players), stats.Share(large.Fair))
}

// biggestRule names the variant that moves the first seat furthest from the usual
// rules, if that is clear, among tables of one size.
func (w *writer) biggestRule() []answer.Finding {
	rates := w.ev.Tables.CompareRules(answer.WinRate,
		func(t *answer.Table) stats.Estimate { return w.seats[t.Index].Values[0] })[0]
	usual := slices.IndexFunc(rates.Subjects, func(s answer.Subject) bool { return s.Usual })
	if usual < 0 || len(w.tables) < 3 || len(w.ev.Sizes()) > 1 || !list.All(w.tables, table.onlyTurnsDiffer) {
		return nil
	}
	moves := list.Times(len(w.tables), func(i int) stats.Estimate { return rates.Difference(i, usual).Magnitude() })
	top := rates.By(answer.Plainly("the first seat's move", stats.Points), moves).Top()
	if !top.Sole() {
		return nil
	}
	most := top.Members[0]
	return []answer.Finding{answer.Say(finding.BiggestRule,
		"%v %v to the first seat, which wins %v of games with it and %v under the usual rules",
		rates.Who(most), top.Said("matters most"), rates.Value(most), rates.Value(usual))}
}
