package analysis

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// MaxCandidates is the most strategies that one question sets side by side.
const MaxCandidates = 24

// A Lineup is a strategy for each seat, or a single one for every seat.
type Lineup []strategy.Plan

// at returns a strategy for each seat of a table.
func (l Lineup) at(rules threes.Rules) []strategy.Plan {
	if len(l) == 1 {
		return slices.Repeat(l, rules.Players)
	}
	return l
}

// settings is threesSettings, for tables that the lineup must fit.
func (l Lineup) settings(tables []threes.Rules) ([]setting, error) {
	for _, rules := range tables {
		if len(l) != 1 && len(l) != rules.Players {
			return nil, fmt.Errorf("the lineup has %d strategies, but the table has %d players", len(l), rules.Players)
		}
	}
	return threesSettings(tables)
}

// describe says in a sentence what the players do.
func (l Lineup) describe(ev *evidence) string {
	if uniform(l) {
		return "Everyone's strategy: " + ev.quoted(l[0]) + "."
	}
	return "Strategies, in order: " + strings.Join(each(l, ev.quoted), ", ") + "."
}

func uniform(plans []strategy.Plan) bool {
	return !slices.ContainsFunc(plans, func(p strategy.Plan) bool { return !p.Equal(plans[0]) })
}

// checkCandidates refuses a list of strategies that cannot be told apart in an answer.
func checkCandidates(plans []strategy.Plan) error {
	if len(plans) == 0 {
		return errors.New("name at least one strategy")
	}
	if len(plans) > MaxCandidates {
		return fmt.Errorf("at most %d strategies can be set side by side, not %d", MaxCandidates, len(plans))
	}
	for i, plan := range plans {
		if slices.ContainsFunc(plans[:i], func(p strategy.Plan) bool { return p.Name() == plan.Name() }) {
			return fmt.Errorf("strategy %s is listed twice", plan.Name())
		}
	}
	return nil
}

// checkField refuses a strategy that cannot fill a table.
func checkField(field strategy.Plan) error {
	if field.Equal(strategy.BestResponse()) {
		return errors.New("best-response cannot be the field, since only one seat can play it; optimal is the strategy that answers itself")
	}
	return nil
}

// hasMishaps reports whether a turn can end without a score.
func hasMishaps(rules threes.Rules) bool { return rules.OffTable > 0 || rules.Sadness > 0 }

// warnOfMishaps says so if solved strategies play under rules that they ignore.
func (a *Answer) warnOfMishaps(tables []threes.Rules, plans ...strategy.Plan) {
	var solved []string
	for _, plan := range plans {
		if plan.Solved() {
			solved = appendNew(solved, plan.Name())
		}
	}
	if solved != nil && slices.ContainsFunc(tables, hasMishaps) {
		a.warn("Solved strategies (%s) ignore throws off the table and the Sadness Rule, so a simpler one may do better here.", words.And(solved))
	}
}
