package answer

import (
	"fmt"
	"slices"

	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// A Comparison is subjects by tables: seats, strategies, players or rules, with a
// Ranking at each. It says what holds across them. Each table is one more chance
// to be wrong, so it goes by stricter tests than a table's own sentences do.
type Comparison []*Ranking

// CompareRules has the variants for its subjects, and a ranking for each size of table.
func (tables Tables) CompareRules(m Measure, value func(*Table) stats.Estimate) Comparison {
	return list.Map(tables.Sizes(), func(players int) *Ranking {
		same := list.Where(tables, func(t *Table) bool { return t.Players == players })
		size := *same[0]
		size.Variant, size.variant, size.InFocus = "", Subject{}, true
		variants := list.Map(same, func(t *Table) Subject { return t.variant })
		return size.Rank(Ranking{Measure: m, Subjects: variants, Values: list.Map(same, value)})
	})
}

// Focus leaves out the tables of other variants, if the writer highlighted one.
func (c Comparison) Focus() Comparison {
	return list.Where(c, func(r *Ranking) bool { return r.InFocus })
}

// Having leaves out the tables that are too small to have a subject.
func (c Comparison) Having(i int) Comparison {
	return list.Where(c, func(r *Ranking) bool { return i < len(r.Subjects) })
}

// Sorted returns the tables from the smallest up.
func (c Comparison) Sorted() Comparison {
	return slices.SortedStableFunc(slices.Values(c), func(a, b *Ranking) int { return a.Players - b.Players })
}

// Tables returns those that are ranked.
func (c Comparison) Tables() Tables { return list.Map(c, func(r *Ranking) *Table { return r.Table }) }

// Undecided reports whether a run should play on to find some table's leader. A
// lone subject is set against the fair value.
func (c Comparison) Undecided() bool {
	return !list.All(c, func(r *Ranking) bool {
		if len(r.Subjects) == 1 {
			return r.Exact() || r.Difference(0, Fair).Side(r.Slight) != 0
		}
		return r.Exact() || r.Top().Sole()
	})
}

// Picked returns the first subject that the writer highlighted, or -1.
func (c Comparison) Picked() int { return c.find(func(s Subject) bool { return s.Picked }) }

func (c Comparison) find(test func(Subject) bool) int {
	for _, r := range c {
		if i := slices.IndexFunc(r.Subjects, test); i >= 0 {
			return i
		}
	}
	return -1
}

// Subject returns the one that the writer highlighted, or else brought, or -1.
func (c Comparison) Subject() int {
	if picked := c.Picked(); picked >= 0 {
		return picked
	}
	return c.find(func(s Subject) bool { return s.Brought })
}

// Headline is the title about the writer's subject, or else about the lead.
func (c Comparison) Headline(kind finding.Kind) Finding {
	c = c.Focus()
	i := c.Subject()
	if len(c[0].Contenders()) == 1 {
		i = max(i, 0)
	}
	if i < 0 {
		return Title(kind, c.At(c.Lead()))
	}
	return Title(kind, c.At(c.Versus(i, c[0].Rival(i))))
}

// At says which of the answer's tables a clause is about, unless it is all of them.
func (c Comparison) At(clause Phrase) Phrase {
	switch first := c[0]; {
	case len(first.ev.Tables) == 1 || first.Variant == "" && len(first.ev.Sizes()) == len(c):
		return clause
	case len(c) == 1:
		return first.With(clause)
	case first.variant.Picked:
		return Write("%s: %v", first.Variant, clause)
	}
	return clause
}

// Everywhere ends a clause that holds at all the tables.
func (c Comparison) Everywhere() string {
	sizes := c.Tables().Sizes()
	first, last := slices.Min(sizes), slices.Max(sizes)
	switch {
	case len(c) == 1:
		return ""
	case len(sizes) == 1:
		return " under each of these rules"
	case last-first+1 == len(sizes) && len(sizes) > 2:
		return fmt.Sprintf(" at every table from %d to %d", first, last)
	}
	return " at each of these tables"
}

// Tops returns who leads at each table, for one sentence about them all.
func (c Comparison) Tops() []End {
	return list.Map(c, func(r *Ranking) End { return r.Among(len(c)).Top() })
}

// SaidOfAll is End.Said for words about several ends.
func SaidOfAll(ends []End, text string) Phrase {
	all := Join("", list.Map(ends, func(e End) Phrase { return e.Said(text) }))
	all.Text = text
	return all
}

// Lead says who is best.
func (c Comparison) Lead() Phrase {
	tops, m := c.Tops(), c[0].Measure
	top := tops[0]
	prize := SaidOfAll(tops, m.Top.Prize)
	same := list.All(tops, func(e End) bool { return slices.Equal(e.Members, top.Members) })
	rival := c[0].Rival(top.first)
	switch {
	case same && top.Sole() && len(c[0].Subjects) == 2:
		return c.Versus(top.first, rival)
	case len(c) == 1 && top.Sole() && rival != Fair:
		return Write("%v%v", top.Clause(), c[0].Gap(top.first, rival, 1).Values(" for "+c[0].short(rival)))
	case len(c) == 1:
		return top.Clause()
	case same && top.Sole():
		return Write("%v %v%s", c[0].Short(top.first), SaidOfAll(tops, m.Top.Says), c.Everywhere())
	case prize.Undecided:
		return Write("%v is too close to call at some of these tables", prize)
	case same:
		return Write("%v tie for %v%s", top.list(), prize, c.Everywhere())
	}
	return Write("%v depends on the table", prize)
}

// Versus says how a subject stands to a rival, or to the fair value, at all the tables that have it.
func (c Comparison) Versus(i, rival int) Phrase {
	c = c.Having(max(i, rival))
	// That it is on one side at every table is false only if it is so at some one table.
	bySide, open := c.sides(i, rival, 1)
	if len(bySide[1]) < len(c) && len(bySide[-1]) < len(c) {
		bySide, open = c.sides(i, rival, len(c))
	}
	m, other := c[0].Measure, c[0].short(rival)
	who := c[0].Short(i)
	who.Marks = list.Map(c, func(r *Ranking) Mark { return r.mark(i) })
	decided := slices.Concat(bySide[1], bySide[-1])
	switch {
	case decided == nil && open:
		return Open("%v is too close to %s to call", who, other)
	case decided == nil && rival == Fair:
		return Write("%v %s %s%s", who, m.Verb, other, c.Everywhere())
	case decided == nil:
		return Write("%v is level with %s%s", who, other, c.Everywhere())
	case len(c) == 1:
		return Write("%v %s %v than %s%v", who, m.Verb, wordOfAll(decided, m.Sides), other, decided[0].Values(""))
	case bySide[1] != nil && bySide[-1] != nil:
		above, below := wordOfAll(bySide[1], m.Sides), wordOfAll(bySide[-1], m.Sides)
		return Write("%v %s %v than %s at some tables, and %v at others", who, m.Verb, above, other, below)
	}
	said := Write("%v %s %v than %s", who, m.Verb, wordOfAll(decided, m.Sides), other)
	switch {
	case len(decided) == len(c):
		return Write("%v%s", said, c.Everywhere())
	case open:
		return Open("%v at %d of these %d tables; the rest are too close to call", said, len(decided), len(c))
	}
	return Write("%v at %d of these %d tables", said, len(decided), len(c))
}

// sides sorts the gaps by their side, and reports whether any is undecided.
func (c Comparison) sides(i, rival, among int) (bySide map[int][]Gap, open bool) {
	bySide = map[int][]Gap{}
	for _, r := range c {
		g := r.Gap(i, rival, among)
		bySide[g.Side] = append(bySide[g.Side], g)
		open = open || g.Side == 0 && !g.Known
	}
	return bySide, open
}

func wordOfAll(gaps []Gap, sides Sides) Phrase {
	all := Join("", list.Map(gaps, func(g Gap) Phrase { return g.Word(sides) }))
	all.Text = gaps[0].Word(sides).Text
	return all
}

// Range is the title for a comparison of rules that has no best. It gives the value at
// the smallest and the largest table, or else under the two variants that differ most,
// or under the highlighted one and another. clause puts a value into words.
func (c Comparison) Range(kind finding.Kind, clause func(value Phrase) Phrase) Finding {
	small, large, i := c.Sorted()[0], list.Last(c.Sorted()), max(c.Picked(), 0)
	about := func(r *Ranking, i int) Phrase { return Write("%v%v", r.named(i, ""), r.About(i)) }
	switch {
	case len(c) > 1 && i < min(len(small.Subjects), len(large.Subjects)):
		said := Write("%v with %s players, and %v with %s",
			clause(about(small, i)), words.Cardinal(small.Players), about(large, i), words.Cardinal(large.Players))
		if variant := small.Subjects[i]; variant.Name != "" {
			said = Write("%s: %v", variant.Label, said)
		}
		return Title(kind, said)
	case len(small.Subjects) == 1:
		return Title(kind, small.With(clause(about(small, 0))))
	case c.Picked() < 0:
		i = small.Order[0]
	}
	other := list.Last(list.Where(small.Order, func(j int) bool { return j != i }))
	own := Write("%s: %v", small.Subjects[i].Label, clause(about(small, i)))
	return Title(kind, Write("%v, against %v with %s", own, small.About(other), small.short(other)))
}

// Saying makes a clause for Range of a format.
func Saying(format string) func(Phrase) Phrase {
	return func(value Phrase) Phrase { return Write(format, value) }
}
