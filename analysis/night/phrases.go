package night

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// mostNamed is how many players of a group are listed by name.
const mostNamed = 4

func (t table) player(chair int) string {
	return cmp.Or(t.ev.Player(chair), fmt.Sprint("player ", chair+1))
}

// names lists a group's players, if the writer has named them and they are few.
func (t table) names(g group) string {
	if len(g.chairs) > mostNamed || t.ev.Player(0) == "" {
		return ""
	}
	return words.And(list.Map(g.chairs, t.ev.Player))
}

// whole reports whether a group has all who play its strategy.
func (t table) whole(g group) bool {
	return !slices.ContainsFunc(t.groups, func(other group) bool { return !other.is(g) && other.plan.Equal(g.plan) })
}

// who is a group as the subject of a sentence, in the singular.
func (t table) who(g group) string {
	strategy := t.ev.Quoted(g.plan)
	switch {
	case len(g.chairs) == t.Players:
		return "each player"
	case len(g.chairs) == 1:
		return fmt.Sprintf("%s (%s)", t.player(g.chairs[0]), strategy)
	case t.names(g) != "":
		return fmt.Sprintf("each of %s (%s)", t.names(g), strategy)
	default:
		return fmt.Sprintf("each of the %s%s who use %s", words.Either(t.whole(g), "", "other "), words.Cardinal(len(g.chairs)), strategy)
	}
}

// briefly is who, for a title.
func (t table) briefly(g group) string {
	switch {
	case len(g.chairs) == t.Players:
		return "each player"
	case len(g.chairs) == 1 && (t.names(g) != "" || !t.whole(g)):
		return t.player(g.chairs[0])
	default:
		return t.ev.Quoted(g.plan)
	}
}

// A phrase is some words with what they claim.
type phrase struct {
	text   string
	claims []answer.Claim
}

func (p phrase) String() string { return p.text }

// gains writes "gains $3.90 a night" or "loses about 11 antes a night", for a
// group whose sign is clear.
func (t table) gains(g group) phrase {
	q, net := t.quantity(g, meanNet), t.widened(g.net)
	claims := []answer.Claim{q.Below(0)}
	if g.sign > 0 {
		claims[0] = q.Above(0)
	}
	if !verdict.Sized(net) {
		return phrase{words.Either(g.sign > 0, "gains", "loses") + " in the long run", claims}
	}
	verb := words.Either(g.sign > 0, "gains", "loses")
	if t.stake.sips {
		verb = words.Either(g.sign > 0, "is up", "is down")
	}
	amount := t.stake.style().Unsigned().Roughly(verdict.Magnitude(net))
	return phrase{fmt.Sprintf("%s %s%s a night", verb, amount, t.stake.noun()), append(claims, q.Within(net))}
}

// ofNights writes a chance as "31% of nights". It reports false if the nights are
// too few for that.
func (t table) ofNights(chance stats.Estimate) (text string, claimed stats.Estimate, known bool) {
	const widest, rare = 0.15, 0.005
	claimed = t.widened(chance)
	switch {
	case claimed.Margin() > widest:
		return digits.Percent.Fixed(chance.Value, 0) + " of the " + words.Plural(t.Samples[0].N, "night") + " played", claimed, false
	case chance.Value < rare:
		text = "at most " + digits.Percent.Fixed(math.Ceil(claimed.High*100)/100, 0)
	case chance.Value > 1-rare:
		text = "at least " + digits.Percent.Fixed(math.Floor(claimed.Low*100)/100, 0)
	default:
		text = digits.Percent.About(claimed, 0)
	}
	return text + " of nights", claimed, true
}

// usualNights writes "nine nights in ten end from −$20 to +$35". It reports false
// if the nights are too few for that.
func (t table) usualNights(g group) (phrase, bool) {
	const fewestNights = 200 // to see ten beyond each percentile
	bad, good := t.widened(g.bad), t.widened(g.good)
	doubt := max(bad.Margin(), good.Margin())
	return phrase{
		text:   "nine nights in ten end " + words.Either(doubt > 0, "from about ", "from ") + t.stake.spread(g.figures) + t.stake.noun(),
		claims: []answer.Claim{t.quantity(g, badNet).Within(bad), t.quantity(g, goodNet).Within(good)},
	}, t.Samples[0].N >= fewestNights && doubt <= max(1, (good.Value-bad.Value)/4)
}
