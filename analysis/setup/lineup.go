// Package setup checks and describes the tables that topics ask about: their
// rules, and who plays there.
package setup

import (
	"errors"
	"fmt"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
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

// Check is Threes, for tables that the lineup must fit.
func (l Lineup) Check(tables []threes.Rules) ([]run.Table, error) {
	for _, rules := range tables {
		if len(l) != 1 && len(l) != rules.Players {
			return nil, fmt.Errorf("the lineup has %d strategies, but the table has %d players", len(l), rules.Players)
		}
	}
	return Threes(tables)
}

// Describe says what the players do, for a subtitle.
func (l Lineup) Describe(ev *answer.Evidence) string {
	return words.Either(Uniform(l), "everyone playing ", "the players in order using ") + l.names(ev)
}

// Assume says it under an answer.
func (l Lineup) Assume(a *answer.Answer, ev *answer.Evidence) {
	a.Assume("%s %s.", words.Either(Uniform(l), "Everyone plays", "In order, the players use"), l.names(ev))
}

func (l Lineup) names(ev *answer.Evidence) string {
	if Uniform(l) {
		return ev.Quoted(l[0])
	}
	return InOrder(list.Map(l, func(p strategy.Plan) string { return ev.Quoted(p) }))
}

// InOrder lists the strategies of some players, and names one only once for a run of them.
func InOrder(names []string) string {
	var runs []string
	for len(names) > 0 {
		n := 1
		for n < len(names) && names[n] == names[0] {
			n++
		}
		runs = append(runs, names[0]+words.Either(n > 1, " ("+words.Spelled(n, "player")+")", ""))
		names = names[n:]
	}
	return words.And(runs)
}

// Uniform reports whether everyone plays alike.
func Uniform(plans []strategy.Plan) bool {
	return list.All(plans, plans[0].Equal)
}

// CheckCandidates refuses a list of strategies that cannot be told apart in an answer.
func CheckCandidates[Strategy answer.Strategy](plans []Strategy) error {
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
func (l Lineup) Orders(w *run.Run, rules threes.Rules, byChair bool) (orders [][]threes.Player, err error) {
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
