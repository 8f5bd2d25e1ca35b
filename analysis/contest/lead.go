package contest

import (
	"cmp"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/strategy"
)

func (t table) exact() bool { return t.Surest() == run.Exact }

func (t table) sidelined() bool { return t.ev.Sidelined(t.Part) }

func (t table) list(entrants []int) string { return words.And(list.Map(entrants, t.quoted)) }

// share writes "26.6% of games", with the claim that this makes.
func (t table) share(i int) (string, answer.Claim) {
	rate := t.widened(t.Rates[i])
	if !verdict.Sized(rate) {
		return digits.Percent.Prose(t.Rates[i]) + " of games", t.rateOf(i).Within(rate)
	}
	return digits.Percent.About(rate, 1) + " of games", t.rateOf(i).Within(rate)
}

// leads claims that the leader wins more than every other contender.
func (t table) leads() []answer.Claim {
	return list.Map(t.contenders[1:], func(i int) answer.Claim { return t.rateOf(t.leader()).Exceeds(t.rateOf(i)) })
}

// A gap is between two entrants who keep their order at one or more tables.
type gap struct {
	size   string // in games of 100: "about 1.6", or "1.2 to 1.9"; empty if only the order is known
	claims []answer.Claim
}

func gapOf(tables []table, ahead, behind int) (g gap) {
	var sizes []stats.Estimate
	for _, t := range tables {
		size := t.widened(t.over(max(ahead, behind), min(ahead, behind)))
		if ahead < behind {
			size = size.Times(-1)
		}
		sizes = append(sizes, size)
		g.claims = append(g.claims, t.rateOf(ahead).Exceeds(t.rateOf(behind)), t.rateOf(ahead).Over(t.rateOf(behind), size))
	}
	if slices.ContainsFunc(sizes, func(size stats.Estimate) bool { return !verdict.Sized(size) }) {
		return g
	}
	byValue, style := func(a, b stats.Estimate) int { return cmp.Compare(a.Value, b.Value) }, digits.PerHundred.Unsigned()
	least, most := slices.MinFunc(sizes, byValue), slices.MaxFunc(sizes, byValue)
	if g.size = style.Roughly(least); style.Rough(most) != style.Rough(least) {
		g.size += " to " + style.Rough(most)
	}
	return g
}

// in100 writes "1.6 more games in 100", given "more game".
func (g gap) in100(noun string) string {
	switch strings.TrimPrefix(g.size, "about ") {
	case "":
		return noun + "s"
	case "1":
		return g.size + " " + noun + " in 100"
	default:
		return g.size + " " + noun + "s in 100"
	}
}

// versus says how an entrant does beside a rival at all of some tables.
func versus(kind finding.Kind, tables []table, i, rival int) answer.Finding {
	first := tables[0]
	name, other := first.quoted(i), "a fair share"
	if rival != nobody {
		other = first.quoted(rival)
	}
	signs := list.Map(tables, func(t table) int { return t.sign(i, rival) })
	least, most, exact := slices.Min(signs), slices.Max(signs), all(tables, table.exact)
	switch {
	case rival == nobody && i == first.fieldsOwn:
		return answer.Say(kind, "%s wins a fair share among its own kind", name)
	case least > 0:
		g := gapOf(tables, i, rival)
		return answer.Say(kind, "%s wins %s than %s", name, g.in100("more game"), other).Claiming(g.claims...)
	case most < 0:
		g := gapOf(tables, rival, i)
		return answer.Say(kind, "%s wins %s than %s", name, g.in100("fewer game"), other).Claiming(g.claims...)
	case exact && least == most && rival == nobody:
		return answer.Say(kind, "%s wins a fair share", name)
	case exact && least == most:
		return answer.Say(kind, "%s and %s win equally often", name, other)
	case least == most:
		return answer.Undecided(kind, "%s is not clearly better or worse than %s", name, other)
	}
	if claims := reversal(tables, i, rival); claims != nil || exact {
		return answer.Say(kind, "whether %s does better than %s depends on the table", name, other).Claiming(claims...)
	}
	return answer.Undecided(kind, "how %s compares with %s is not yet clear at every table", name, other)
}

// reversal claims that an entrant beats its rival at one table and loses at
// another, if that is clear.
func reversal(tables []table, i, rival int) []answer.Claim {
	where := func(sign int) int {
		return slices.IndexFunc(tables, func(t table) bool { return verdict.Sign(t.widened(t.over(i, rival))) == sign })
	}
	better, worse := where(1), where(-1)
	if better < 0 || worse < 0 {
		return nil
	}
	return []answer.Claim{
		tables[better].rateOf(i).Exceeds(tables[better].rateOf(rival)),
		tables[worse].rateOf(rival).Exceeds(tables[worse].rateOf(i)),
	}
}

func all(tables []table, holds func(table) bool) bool {
	return !slices.ContainsFunc(tables, func(t table) bool { return !holds(t) })
}

// sentence makes one of a title's words.
func sentence(f answer.Finding) answer.Finding {
	f.Text = words.Capital(f.Text) + "."
	return f
}

// title is about the strategy or the variant that the writer picked, or else about
// the lead. won words a lead that one entrant holds at every table.
func title(tables []table, game terms, won func([]table) answer.Finding) answer.Finding {
	tables = slices.DeleteFunc(slices.Clone(tables), table.sidelined)
	var f answer.Finding
	switch first := tables[0]; {
	case first.picked != nobody:
		f = versus(finding.Highlight, tables, first.picked, first.rival(first.picked))
	case len(first.entrants) == 1:
		f = versus(finding.Leader, tables, 0, nobody)
	case all(tables, func(t table) bool { return t.decided() && t.leader() == first.leader() }):
		f = won(tables)
	default:
		f = noSoleLeader(tables, game)
	}
	f.Text = tables[0].ev.OfPicked(f.Text)
	return f
}

func noSoleLeader(tables []table, game terms) answer.Finding {
	first, leaders := tables[0], tables[0].leaders()
	for _, t := range tables[1:] {
		if claims := reversal([]table{first, t}, first.leader(), t.leader()); claims != nil && first.decided() && t.decided() {
			return answer.Say(finding.Leader, "the best %s depends on the table", game.noun).Claiming(claims...)
		}
	}
	who := words.Cardinal(len(leaders)) + " " + game.nouns
	if len(leaders) == 2 {
		who = first.list(leaders)
	}
	same := all(tables, func(t table) bool {
		return slices.Equal(slices.Sorted(slices.Values(t.leaders())), slices.Sorted(slices.Values(leaders)))
	})
	switch exact := all(tables, table.exact); {
	case same && exact:
		return answer.Say(finding.Leader, "%s share the lead", who)
	case exact:
		return answer.Say(finding.Leader, "no one %s is best at every table", game.noun)
	case same && len(leaders) == 2:
		return answer.Undecided(finding.Leader, "the lead is too close to call between %s", who)
	case same:
		return answer.Undecided(finding.Leader, "the lead is too close to call")
	default:
		return answer.Undecided(finding.Leader, "the best %s is not yet clear at every table", game.noun)
	}
}

// watchesScore reports whether the one thing that sets an entrant apart from its
// rival is that it looks at the other players, and the writer has renamed neither.
func (t table) watchesScore(i, rival int) bool {
	is := func(i int, plan strategy.Plan) bool {
		return i != nobody && t.entrants[i] == entrant{plan.Name(), plan.Label()}
	}
	return is(i, strategy.Optimal()) && is(rival, strategy.MinScore())
}
