package review

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
)

func (t table) name() string { return t.ev.Quoted(t.q.Strategy) }

// findings claim nothing: their figures are exact, or come with their margins.
func (t table) findings() []answer.Finding {
	return slices.Concat(t.money(), []answer.Finding{t.gap(), t.worstHabit()}, t.simulated())
}

// wins writes a loss as "1.9" of the wins in 100 games.
func wins(loss float64) string { return digits.PerHundred.Unsigned().Rough(stats.Exact(loss)) }

func (t table) gap() answer.Finding {
	own := fmt.Sprintf("%s wins %s of games against %s", t.name(), digits.Percent.Brief(t.exact.Rates[reviewed], 1), t.field.At(t.Players))
	gap := givesUp(t.exact)
	sign := verdict.Sign(gap)
	if sign == 0 {
		return answer.Say(finding.GivesUp, "%s, as many as the best response.", own)
	}
	// The best response can be the worse one only in an outdated result.
	return answer.Say(finding.GivesUp, "%s: it %s %s wins in 100 beside the best response.",
		own, words.Either(sign > 0, "gives up", "gains"), wins(verdict.Magnitude(gap).Value))
}

func (t table) worstHabit() answer.Finding {
	if len(t.lessons) == 0 {
		return answer.Say(finding.Mistakes, "%s makes no mistake against these opponents: every keep is as good as the best.", t.name())
	}
	worst := t.lessons[0]
	return answer.Say(finding.Mistakes, "The costliest habit of %s is %s, which loses %s games in 100.", t.name(), strings.ToLower(worst.Habit.String()), wins(worst.Loss))
}

func (t table) money() []answer.Finding {
	if !t.ante.Given() {
		return nil
	}
	cost, nets := givesUpNet(t.exact), t.ante.Style().Prose(t.exact.Nets[reviewed])
	sign := verdict.Sign(cost)
	if sign == 0 {
		return []answer.Finding{answer.Say(finding.Money, "At an ante of %v, %s nets %s a game, as much as the best response.", t.ante, t.name(), nets)}
	}
	return []answer.Finding{answer.Say(finding.Money, "At an ante of %v, playing %s rather than the best response %s %s. It nets %s a game.",
		t.ante, t.name(), words.Either(sign > 0, "costs", "gains"), t.ante.PerGame(cost), nets)}
}

func (t table) simulated() []answer.Finding {
	if t.Methods[0] != run.Simulate {
		return nil
	}
	s := t.byMethod[0]
	return []answer.Finding{answer.Say(finding.Convergence, "In simulation, %s wins %s of games and the best response %s, a gap of %s points.", t.name(),
		digits.Percent.Prose(s.Rates[reviewed]), digits.Percent.Prose(s.Rates[yardstick]), digits.Points.Unsigned().Prose(givesUp(s)))}
}
