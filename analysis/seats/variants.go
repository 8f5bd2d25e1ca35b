package seats

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

// rivals are the variants at one size of table, least gap first.
type rivals []Seating

func (w *writer) rivalsBySize() []rivals {
	return list.Map(w.ev.Sizes(), func(players int) rivals {
		same := slices.DeleteFunc(slices.Clone(w.tables), func(s Seating) bool { return s.Players != players })
		slices.SortStableFunc(same, func(s, t Seating) int { return cmp.Compare(s.gapAmong(1).Value, t.gapAmong(1).Value) })
		return same
	})
}

// gapAmong is Gap for a sentence that weighs that many, with symmetry allowed for.
func (s Seating) gapAmong(gaps int) stats.Estimate {
	if s.symmetric() || s.exact() && s.Gap().Value <= verdict.Slight {
		return stats.Exact(0)
	}
	return verdict.Among(s.Gap(), gaps).Within(0, 1)
}

// fairest returns those that may have the least gap, and what leaving out the rest claims.
func (r rivals) fairest(gaps int) (fairest rivals, claims []answer.Claim) {
	least := r[0].gapAmong(gaps)
	for _, s := range r {
		if s.gapAmong(gaps).Low > least.High+verdict.Slight {
			claims = append(claims, s.gapOf().Exceeds(r[0].gapOf()))
		} else {
			fairest = append(fairest, s)
		}
	}
	return fairest, claims
}

func (r rivals) known() bool {
	return !slices.ContainsFunc(r, func(s Seating) bool { return !s.exact() && !s.symmetric() })
}

// apart says how far apart a gap leaves the seats. Chance alone makes a gap, so
// one that may be none is given only by its upper end.
func apart(gap stats.Estimate) string {
	switch {
	case gap.High == 0:
		return "as good as equal"
	case gap.Low <= 0:
		return "at most " + upperEnd(gap) + " points apart"
	default:
		return words.Either(gap.Margin() > 0, "about ", "") + digits.Points.Unsigned().Rough(gap) + " points apart"
	}
}

// upperEnd rounds up, to two significant digits.
func upperEnd(gap stats.Estimate) string {
	step := math.Pow10(int(math.Floor(math.Log10(gap.High))) - 1)
	return digits.Points.Unsigned().Rough(stats.Exact(math.Ceil(gap.High/step) * step))
}

// weighVariants ranks the rules by how fair they make the game.
func (w *writer) weighVariants() {
	var summary answer.Section
	var ranked []Seating
	for _, r := range w.rivalsBySize() {
		w.Add(r.verdict())
		ranked = append(ranked, r...)
	}
	if m, found := w.biggestMover(); found {
		w.Add(answer.Say(finding.BiggestRule, "Of these rules, “%s” matters most to the first %s, which wins %s of games with it and %s under the usual ones.",
			m.Variant, w.place(), digits.Percent.Prose(m.rate(0)), digits.Percent.Prose(m.usual.rate(0))).Claiming(m.claims...))
	}
	summary.TextColumns("Fairest first")
	summary.NumberColumns("Best less worst, points")
	if w.some(Seating.hasLength) {
		summary.NumberColumns("Rolls a game")
	}
	summary.NumberColumns("First "+w.place()+" over fair", "Games to notice that")
	gaps := digits.Points.Unsigned().Column(list.Map(ranked, Seating.Gap))
	edges := digits.Points.Column(list.Map(ranked, func(s Seating) stats.Estimate { return s.edge(0) }))
	for i, s := range ranked {
		cells, needed := []string{w.ev.Caption(s.Part), gaps[i]}, ""
		if s.hasLength() {
			cells = append(cells, digits.Amount.Prose(*s.length))
		} else if w.some(Seating.hasLength) {
			cells = append(cells, "")
			w.Note("The length of a game is left out where it is too much to solve.")
		}
		if games, bounded := gamesToNotice(s.rate(0), s.fair()); bounded && !s.symmetric() {
			needed = roughCount(games.Value, math.Round) + roughRange(games)
		}
		summary.AddRow(append(cells, edges[i], needed)...)
	}
	w.Sections = append(w.Sections, summary)
}

func (r rivals) verdict() answer.Finding {
	const mostNamed = 4
	fairest, claims := r.fairest(len(r))
	s := fairest[0]
	with := "With " + words.Cardinal(s.Players) + " players"
	names := words.And(list.Map(fairest, func(s Seating) string { return "“" + s.Variant + "”" }))
	if len(fairest) > mostNamed {
		names = words.Either(len(fairest) == len(r), "all", strconv.Itoa(len(fairest))) + " of them"
	}
	switch {
	case len(fairest) > 1 && fairest.known():
		return answer.Say(finding.FairestRules, "%s the fairest of these rules are %s, equally.", with, names).Claiming(claims...)
	case len(fairest) > 1:
		return answer.Undecided(finding.FairestRules, "%s the fairest of these rules is too close to call among %s.", with, names).Claiming(claims...)
	}
	gap, length := s.gapAmong(len(r)), ""
	if s.hasLength() {
		length = ", and a game takes " + digits.Amount.Prose(*s.length) + " rolls"
	}
	return answer.Say(finding.FairestRules, "%s the fairest of these rules is %s: the best and worst %ss are %s%s.", with, names, s.place(), apart(gap), length).
		Claiming(claims...).Claiming(s.gapOf().Within(gap))
}

// gapTitle names the fairest rules or, of one set of rules, the widest gap.
func (w *writer) gapTitle() answer.Finding {
	if !w.hasVariants() {
		among := len(w.tables)
		widest := slices.MaxFunc(w.tables, func(s, t Seating) int { return cmp.Compare(s.gapAmong(among).Low, t.gapAmong(among).Low) })
		return widest.gapTitle(among)
	}
	var winners rivals
	var claims []answer.Claim
	for _, r := range w.rivalsBySize() {
		fairest, claimed := r.fairest(len(w.tables))
		switch {
		case len(fairest) > 1 && fairest.known():
			return answer.Say(finding.FairestRules, "No one of these rules is fairer than all the others")
		case len(fairest) > 1:
			return answer.Undecided(finding.FairestRules, "No one of these rules is clearly the fairest")
		}
		winners, claims = append(winners, fairest[0]), append(claims, claimed...)
	}
	s := winners[0]
	switch gap := s.gapAmong(len(w.tables)); {
	case slices.ContainsFunc(winners, func(t Seating) bool { return t.Variant != s.Variant }):
		return answer.Say(finding.FairestRules, "Which of these rules is fairest depends on the size of the table").Claiming(claims...)
	case len(winners) > 1:
		return answer.Say(finding.FairestRules, "Of these rules, “%s” is fairest %s", s.Variant, w.everywhere()).Claiming(claims...)
	default:
		return answer.Say(finding.FairestRules, "Of these rules, “%s” is fairest: it leaves the %ss %s", s.Variant, s.place(), apart(gap)).
			Claiming(claims...).Claiming(s.gapOf().Within(gap))
	}
}

func (s Seating) gapTitle(among int) answer.Finding {
	if seen := s.Gap(); s.symmetric() && !s.exact() {
		seen.Low = 0
		return answer.Say(finding.SeatGap, "%s, the chairs are equal by symmetry; these games put them %s", s.with(), apart(seen))
	}
	gap := s.gapAmong(among)
	f := answer.Say(finding.SeatGap, "%s, the best and worst %ss are %s", s.with(), s.place(), apart(gap)).Claiming(s.gapOf().Within(gap))
	f.Decided = s.exact() || gap.Low > 0
	return f
}

// A mover is a variant, with how far it moves the first seat from the usual rules.
type mover struct {
	Seating
	usual  Seating
	by     stats.Estimate
	claims []answer.Claim // that it moves it further than any other
}

func (m mover) moveOf() answer.Quantity { return m.Quantity("the first seat's move") }

// biggestMover finds the variant that clearly moves the first seat further than
// any other, among tables of one size that include the usual rules.
func (w *writer) biggestMover() (_ mover, found bool) {
	at := slices.IndexFunc(w.tables, func(s Seating) bool {
		return !slices.ContainsFunc(s.Options, func(o option.Setting) bool { return !o.Usual })
	})
	if at < 0 || len(w.tables) < 3 || len(w.ev.Sizes()) > 1 {
		return mover{}, false
	}
	usual := w.tables[at]
	movers := list.Map(slices.Delete(slices.Clone(w.tables), at, at+1), func(s Seating) mover {
		// The two estimates need not be independent, so take the widest that their intervals allow.
		with, without := verdict.Among(s.rate(0), len(w.tables)), verdict.Among(usual.rate(0), len(w.tables))
		m := mover{Seating: s, usual: usual, by: stats.Estimate{Value: with.Value - without.Value, Low: with.Low - without.High, High: with.High - without.Low}}
		w.ev.Record(m.moveOf(), verdict.Magnitude(m.by))
		return m
	})
	slices.SortStableFunc(movers, func(m, n mover) int { return cmp.Compare(verdict.Magnitude(n.by).High, verdict.Magnitude(m.by).High) })
	most := movers[0]
	for _, other := range movers[1:] {
		most.claims = append(most.claims, most.moveOf().Exceeds(other.moveOf()))
	}
	return most, verdict.Magnitude(most.by).Low > verdict.Magnitude(movers[1].by).High+verdict.Slight
}

func (m mover) title() answer.Finding {
	size := verdict.Magnitude(m.by)
	return answer.Say(finding.BiggestRule, "Of these rules, “%s” matters most to the first %s, %s it %s wins in 100",
		m.Variant, m.place(), words.Either(m.by.Value > 0, "giving", "costing"), digits.Points.Unsigned().Rough(size)).
		Claiming(m.claims...).Claiming(m.moveOf().Within(size))
}
