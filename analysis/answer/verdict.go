package answer

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// Who names a subject in a sentence, which is then about it.
func (r *Ranking) Who(i int) Phrase { return r.named(i, r.Subjects[i].Who) }

// Short is Who for a title.
func (r *Ranking) Short(i int) Phrase { return r.named(i, r.short(i)) }

func (r *Ranking) named(i int, text string) Phrase {
	s := r.Subjects[i]
	return Phrase{Text: text, Marks: []Mark{r.mark(i)}, asTyped: s.IsPlayer || strings.HasPrefix(text, "“") && !s.isVariant}
}

func (r *Ranking) short(i int) string {
	if i == Fair {
		return r.Measure.Fair
	}
	return cmp.Or(r.Subjects[i].Short, r.Subjects[i].Who)
}

// Value writes a subject's value with its margin.
func (r *Ranking) Value(i int) Phrase {
	p := Phrase{Text: r.Measure.Style.Prose(r.Values[i])}
	if r.Values[i].Margin() == 0 { // as a percentile's may be, even from a sample
		p.Claims = []Claim{r.quantity(i).within(Quantity{}, r.Values[i])}
	}
	return p
}

// About writes a subject's value without its margin. Of one that may well be
// nothing, as a gap that chance alone could make, it gives only the upper end.
// One that is not known to within half keeps its margin.
func (r *Ranking) About(i int) Phrase {
	value, style := r.widened(r.Values[i]), r.Measure.Style
	p := Phrase{Text: style.About(value)[0], Claims: []Claim{r.quantity(i).within(Quantity{}, value)}}
	if value.Low <= 0 && value.Margin() > 0 && !style.Signed {
		if style.Unit == "%" {
			value = value.Within(0, 1)
		}
		p.Text = style.AtMost(value)
	} else if !value.Sized() && value.Margin() > 0 {
		return r.Value(i)
	}
	return p
}

// Rough writes a count to two digits, with its interval: "about 52,000 (41,000 to 66,000)".
func (r *Ranking) Rough(i int) Phrase {
	claim := r.quantity(i).within(Quantity{}, r.Values[i])
	return Phrase{Text: "about " + stats.Roughly.Prose(r.Values[i]), Claims: []Claim{claim}}
}

// Bounded says that a count is "at least" some bound, or "at most" if side is negative.
func (r *Ranking) Bounded(i, side int, bound float64) Phrase {
	claim := Claim{Of: r.quantity(i), Low: bound, High: math.Inf(1), Word: "at least"}
	if side < 0 {
		claim = Claim{Of: r.quantity(i), Low: math.Inf(-1), High: bound, Word: "at most"}
	}
	return Phrase{Text: claim.Word + " " + stats.Whole.Exact(bound), Claims: []Claim{claim}}
}

// A Gap is how one subject stands to another, or to the fair value.
type Gap struct {
	Side  int  // 1 or -1 if it is clearly above or below
	Known bool // so a Side of 0 means that they are equal

	r    *Ranking
	i, j int
}

// Gap sets one subject against another, in a sentence that weighs so many gaps.
func (r *Ranking) Gap(i, j, among int) Gap {
	if among > 1 {
		r = r.Among(among)
	}
	return Gap{Side: r.side(i, j, among), Known: r.known(i, j), r: r, i: i, j: j}
}

// Word says which side a clear gap is on.
func (g Gap) Word(sides Sides) Phrase {
	word := sides.Above
	if g.Side < 0 {
		word = sides.Below
	}
	return Phrase{Text: word, Claims: []Claim{g.r.quantity(g.i).beyond(g.r.quantity(g.j), g.Side, word)}}
}

// Size returns how wide the gap is, whichever way it goes.
func (g Gap) Size() stats.Estimate { return g.r.Difference(g.i, g.j).Magnitude() }

// About writes the size without its margin. It reports false until that is known
// to within half, since a gap that has only just stood out is likely to be overstated.
func (g Gap) About() (Phrase, bool) {
	gap := g.r.widened(g.r.Difference(g.i, g.j))
	claim := g.r.quantity(g.i).within(g.r.quantity(g.j), gap)
	size := g.r.Measure.Style.Unsigned().About(gap.Magnitude())[0]
	return Phrase{Text: size, Claims: []Claim{claim}}, g.Side != 0 && gap.Sized()
}

// AtMost words a bound that is known on a gap between rates, in points.
func (g Gap) AtMost(bound float64) Phrase {
	gap := stats.Estimate{Low: -bound, High: bound}
	return Phrase{Text: stats.Points.Unsigned().AtMost(gap), Claims: []Claim{g.r.quantity(g.i).within(g.r.quantity(g.j), gap)}}
}

// Gain words a clear gap in nets: "gains about $2.05 a game".
func (g Gap) Gain() Phrase {
	if size, known := g.About(); known {
		return Write("%v %v%s", g.Word(Gains), size, g.r.Measure.Unit)
	}
	return Write("%v in the long run", g.Word(Gains))
}

// Values writes ": 26.6% of games, against 25.0%", or nothing while the two cannot
// be told apart without their margins. whose follows the second.
func (g Gap) Values(whose string) Phrase {
	r, theirs := g.r, stats.Exact(g.r.Fair)
	if g.j != Fair {
		theirs = r.widened(r.Values[g.j])
	}
	own := r.widened(r.Values[g.i])
	texts := r.Measure.Style.About(own, theirs)
	vague := !r.Measure.Style.Signed && (!own.Sized() || !theirs.Sized())
	if vague || strings.TrimPrefix(texts[0], "about ") == texts[1] {
		return Phrase{}
	}
	return Phrase{
		Text:   fmt.Sprintf(": %s%s, against %s%s", texts[0], r.Measure.Unit, texts[1], whose),
		Claims: []Claim{r.quantity(g.i).within(Quantity{}, own), r.quantity(g.j).within(Quantity{}, theirs)},
	}
}

// An End is the subjects that may be at the top of a ranking, or at its bottom.
type End struct {
	Members []int // in their own order
	// Settled says that more games could not shorten the list.
	Settled bool

	r      *Ranking
	first  int // as the values stand
	side   int // of the others that it is on
	words  Superlative
	beaten []int
}

// Top returns the leader, and all who cannot be told from it.
func (r *Ranking) Top() End { return r.end(r.Contenders()[0], r.better(), r.Measure.Top) }

// Bottom is Top for the other end.
func (r *Ranking) Bottom() End {
	contenders := r.Contenders()
	return r.end(contenders[len(contenders)-1], -r.better(), r.Measure.Bottom)
}

func (r *Ranking) end(first, side int, words Superlative) End {
	e := End{Settled: true, r: r, first: first, side: side, words: words}
	for i, s := range r.Subjects {
		switch {
		case s.Yardstick:
		case r.side(first, i, 1) != 0:
			e.beaten = append(e.beaten, i)
		default:
			e.Members = append(e.Members, i)
			e.Settled = e.Settled && r.known(first, i)
		}
	}
	return e
}

// Sole reports whether just one subject is at the end.
func (e End) Sole() bool { return len(e.Members) == 1 }

// Level reports whether nobody is known to be away from the end.
func (e End) Level() bool { return e.beaten == nil && !e.Sole() }

// Has reports whether a chart should single out a subject. A crowd that is only
// undecided is not worth it.
func (e End) Has(i int) bool {
	few := e.Sole() || e.Settled || 2*len(e.Members) <= len(e.r.Subjects)
	return few && !e.Level() && slices.Contains(e.Members, i)
}

// Said gives a topic's own words for who is at the end their claims and marks.
func (e End) Said(text string) Phrase {
	p := Phrase{Text: text, Undecided: !e.Settled}
	for _, i := range e.beaten {
		p.Claims = append(p.Claims, e.r.quantity(e.first).beyond(e.r.quantity(i), e.side, text))
	}
	for _, i := range e.Members {
		if e.Has(i) {
			p.Marks = append(p.Marks, e.r.mark(i))
		}
	}
	return p
}

// Clause says who is at the end, for a title.
func (e End) Clause() Phrase {
	prize := e.Said(e.words.Prize)
	switch {
	case e.Sole():
		return Write("%v %v", e.r.Short(e.first), e.Said(e.words.Says))
	case e.Settled:
		return Write("%v tie for %v", e.list(), prize)
	case e.Level() && len(e.Members) > 2:
		return Write("%v is too close to call", prize)
	case len(e.Members) == 2:
		return Write("%v is too close to call between %v", prize, e.list())
	}
	return Write("%v is too close to call among %v", prize, e.list())
}

// Verdict is Clause with the value, for a sentence.
func (e End) Verdict() Phrase {
	m, value := e.r.Measure, e.r.Value(e.first)
	switch {
	case e.Sole():
		return Write("%v %v, %s %v%s", e.r.Who(e.first), e.Said(e.words.Says), m.Doing, value, m.Unit)
	case e.Settled:
		return Write("%v, each %s %v%s", e.Clause(), m.Doing, value, m.Unit)
	}
	return e.Clause()
}

func (e End) list() Phrase {
	const mostNamed = 4
	switch {
	case e.r.List != nil:
		return Phrase{Text: e.r.List(e.Members), asTyped: e.r.Subjects[e.first].IsPlayer}
	case len(e.Members) > mostNamed:
		return Write("%s of the %s", words.Cardinal(len(e.Members)), words.Cardinal(len(e.r.Subjects)))
	}
	return Phrase{Text: words.And(list.Map(e.Members, e.r.short)), asTyped: e.r.Short(e.Members[0]).asTyped}
}
