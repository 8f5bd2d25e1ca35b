package answer

import (
	"cmp"
	"math"
	"slices"

	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
)

// A Ranking is how some subjects stand at one table. It alone decides which gaps
// are real. Fill in the first fields, and give it to Table.Rank.
type Ranking struct {
	Measure  Measure
	Subjects []Subject
	Values   []stats.Estimate
	// Paired estimates one value less another, for i < j. If it is nil nothing is
	// known of how they covary, and their errors are taken to add.
	Paired func(i, j int) stats.Estimate
	// Period, if set, says that subjects so far apart are equal by symmetry.
	Period int
	// Slight, if set, replaces the constant for a measure on another scale.
	Slight float64
	// List, if set, names several subjects at once: "seats 4 to 7".
	List func(subjects []int) string

	*Table
	Fair  float64
	Order []int // best first

	tests []pairTest // least p first
	apart map[[2]int]bool
}

type pairTest struct {
	pair [2]int
	p    float64
}

// Fair stands for the fair value where a subject is expected.
const Fair = -1

const (
	// Tolerance is the most that the solvers' rounding moves an exact rate.
	Tolerance = 1e-9
	// Slight is a gap between rates too small to print, and so to rank by.
	Slight = 5e-7
)

// Rank puts the subjects in order, and tests every pair.
func (t *Table) Rank(filled Ranking) *Ranking {
	r := &filled
	r.Table, r.Slight, r.Period = t, cmp.Or(r.Slight, Slight), cmp.Or(r.Period, len(r.Values))
	if r.Measure.IsShare {
		r.Fair = 1 / float64(t.Players)
	}
	t.ev.numbers[r.quantity(Fair)] = r.Fair
	for j, value := range r.Values {
		t.ev.numbers[r.quantity(j)] = value.Value
		for i := range j {
			if gap := r.paired(i, j); gap.Margin() > 0 {
				z := gap.Value / gap.Margin() * t.reach
				r.tests = append(r.tests, pairTest{[2]int{i, j}, t.ev.Stopping.PValue(z, t.Samples[0].N)})
			}
		}
	}
	slices.SortStableFunc(r.tests, func(a, b pairTest) int { return cmp.Compare(a.p, b.p) })
	r.sort()
	return r.Among(1)
}

// By ranks the same subjects by another measure.
func (r *Ranking) By(m Measure, values []stats.Estimate) *Ranking {
	return r.Rank(Ranking{Measure: m, Subjects: r.Subjects, Values: values, Period: r.Period, List: r.List})
}

// Number ranks a lone number of a table, to be worded or set against zero.
func (t *Table) Number(m Measure, value stats.Estimate) *Ranking {
	return t.Rank(Ranking{Measure: m, Subjects: []Subject{{}}, Values: []stats.Estimate{value}})
}

// sort keeps equal subjects in their own order, whatever the last bits of their values.
func (r *Ranking) sort() {
	keys := make([]float64, len(r.Values))
	for i := range keys {
		keys[i] = r.Values[i%r.Period].Value
		for j := range i {
			if math.Abs(keys[i]-keys[j]) <= r.Slight && r.paired(j, i).Margin() == 0 {
				keys[i] = keys[j]
			}
		}
		r.Order = append(r.Order, i)
	}
	slices.SortStableFunc(r.Order, func(i, j int) int { return r.better() * cmp.Compare(keys[j], keys[i]) })
}

// better is the side on which a better subject lies.
func (r *Ranking) better() int {
	if r.Measure.LessIsBetter {
		return -1
	}
	return 1
}

// Among returns the ranking as one of so many that must all hold together. It goes
// by Holm's step-down method (1979), so that the chance of calling any false gap
// real is at most stats.Alpha.
func (r *Ranking) Among(rankings int) *Ranking {
	strict := *r
	strict.apart = map[[2]int]bool{}
	for rejected, test := range r.tests {
		if test.p*float64((len(r.tests)-rejected)*rankings) > stats.Alpha {
			break
		}
		strict.apart[test.pair] = true
	}
	return &strict
}

func (r *Ranking) paired(i, j int) stats.Estimate {
	switch {
	case i == j:
		return stats.Exact(0)
	case i > j:
		return r.paired(j, i).Times(-1)
	case r.Paired == nil:
		return r.Values[i].Minus(r.Values[j])
	}
	return r.Paired(i, j)
}

// Difference returns one subject's value less another's, or less the fair value.
func (r *Ranking) Difference(i, j int) stats.Estimate {
	if j == Fair {
		return r.Values[i].Plus(-r.Fair)
	}
	const rounding = 1e-12
	gap := r.paired(i, j)
	switch {
	case gap.Margin() == 0 && math.Abs(gap.Value) <= rounding:
		return stats.Exact(0)
	case r.Measure.IsShare:
		return gap.Within(-1, 1)
	}
	return gap
}

// known reports whether more games could tell nothing more about which side of j i is on.
func (r *Ranking) known(i, j int) bool {
	if j == Fair {
		return r.Subjects[i].AtFair || r.Values[i].Margin() == 0
	}
	return i%r.Period == j%r.Period || r.paired(i, j).Margin() == 0
}

// side is 1 or -1 if i is clearly above or below j, and otherwise 0.
func (r *Ranking) side(i, j, among int) int {
	if j == Fair && r.Subjects[i].AtFair {
		return 0
	}
	if j == Fair {
		return r.Difference(i, Fair).Among(among).Side(r.Slight)
	}
	i, j = i%r.Period, j%r.Period
	if r.known(i, j) {
		return r.Difference(i, j).Side(r.Slight)
	}
	if r.apart[[2]int{min(i, j), max(i, j)}] {
		return cmp.Compare(r.Values[i].Value, r.Values[j].Value)
	}
	return 0
}

// Place returns one more than the number who are clearly better than i.
func (r *Ranking) Place(i int) int {
	place := 1
	for j := range r.Values {
		if r.side(j, i, 1) == r.better() {
			place++
		}
	}
	return place
}

// Contenders lists, best first, the subjects that can take the lead.
func (r *Ranking) Contenders() []int {
	return list.Where(r.Order, func(i int) bool { return !r.Subjects[i].Yardstick })
}

// Rival returns whom to measure a subject from: the leader, or for the leader the
// usual choice, or else the next best.
func (r *Ranking) Rival(i int) int {
	contenders := r.Contenders()
	usual := slices.IndexFunc(r.Subjects, func(s Subject) bool { return s.Usual })
	switch {
	case i != contenders[0]:
		return contenders[0]
	case usual >= 0 && usual != i:
		return usual
	case len(contenders) > 1:
		return contenders[1]
	}
	return Fair
}

// widened is for a number that is printed without its margin. It may have been
// picked from all the values and gaps of all the tables, and shares its 5% with an order.
func (r *Ranking) widened(e stats.Estimate) stats.Estimate {
	n := len(r.Values)
	return e.Among(n * (n + 1) * len(r.ev.Tables))
}

func (r *Ranking) mark(i int) Mark {
	if i == Fair {
		return Mark{r.Index, "the fair value"}
	}
	return Mark{r.Index, r.Subjects[i].Name}
}

func (r *Ranking) quantity(i int) Quantity { return Quantity{r.mark(i), r.Measure.Name} }

// Marked reports whether a title is about a subject.
func (r *Ranking) Marked(title Finding, i int) bool { return slices.Contains(title.Marks, r.mark(i)) }
