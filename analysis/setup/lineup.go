// Package setup checks and describes the tables that topics ask about: their
// rules, and who plays there.
package setup

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/opening"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// MaxCandidates is the most strategies that one question sets side by side.
const MaxCandidates = 24

// A Lineup is a strategy for each seat, or a single one for every seat.
type Lineup []strategy.Plan

// At returns a strategy for each seat of a table.
func (l Lineup) At(rules threes.Rules) []strategy.Plan {
	if len(l) == 1 {
		return slices.Repeat(l, rules.Players)
	}
	return l
}

// Settings is threesSettings, for tables that the lineup must fit.
func (l Lineup) Settings(tables []threes.Rules) ([]run.Setting, error) {
	for _, rules := range tables {
		if len(l) != 1 && len(l) != rules.Players {
			return nil, fmt.Errorf("the lineup has %d strategies, but the table has %d players", len(l), rules.Players)
		}
	}
	return Threes(tables)
}

// Describe says in a sentence what the players do.
func (l Lineup) Describe(ev *answer.Evidence) string {
	if Uniform(l) {
		return "Everyone's strategy: " + ev.Quoted(l[0]) + "."
	}
	return "Strategies, in order: " + strings.Join(list.Map(l, ev.Quoted), ", ") + "."
}

// Uniform reports whether everyone plays alike.
func Uniform(plans []strategy.Plan) bool {
	return !slices.ContainsFunc(plans, func(p strategy.Plan) bool { return !p.Equal(plans[0]) })
}

// CheckCandidates refuses a list of strategies that cannot be told apart in an answer.
func CheckCandidates[Strategy interface{ Name() string }](plans []Strategy) error {
	if len(plans) == 0 {
		return errors.New("name at least one strategy")
	}
	if len(plans) > MaxCandidates {
		return fmt.Errorf("at most %d strategies can be set side by side, not %d", MaxCandidates, len(plans))
	}
	for i, plan := range plans {
		if slices.ContainsFunc(plans[:i], func(p Strategy) bool { return p.Name() == plan.Name() }) {
			return fmt.Errorf("strategy %s is listed twice", plan.Name())
		}
	}
	return nil
}

// CheckField refuses a strategy that cannot fill a table.
func CheckField(field strategy.Plan) error {
	if field.Equal(strategy.BestResponse()) {
		return errors.New("best-response cannot be the field, since only one seat can play it; optimal is the strategy that answers itself")
	}
	return nil
}

// Orders returns the players by seat, for each chair that can start.
func (l Lineup) Orders(w *run.Tools, rules threes.Rules, byChair bool) (orders [][]threes.Player, err error) {
	orders = make([][]threes.Player, 1)
	if byChair {
		orders = make([][]threes.Player, rules.Players)
	}
	for first := range orders {
		if orders[first], err = w.Coach.Seat(rules, opening.From(l.At(rules), first)); err != nil {
			return nil, err
		}
	}
	return orders, nil
}
