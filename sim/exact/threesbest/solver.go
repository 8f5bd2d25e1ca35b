// Package threesbest finds the strategies that win Threes most often. Each one
// comes down to a payoff for every final score under a standing, which
// threesturn turns into keeps. docs/exact-threes.md explains the method.
//
// As in threesturn, products are wrapped in float64() and sums run in a fixed
// order, so that every processor chooses the same keeps.
package threesbest

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// A Solver is a solved strategy that sees only the standing. It does no work
// until it is asked, and is safe for concurrent use.
type Solver struct {
	mu sync.Mutex
	*turnSolver
	payoff func(threes.Standing) threesturn.Payoff
	plays  map[threes.Standing]*play
}

func newSolver(ctx context.Context, rules threes.Rules) *Solver {
	return &Solver{turnSolver: newTurnSolver(ctx, rules), plays: map[threes.Standing]*play{}}
}

// Against returns the best response, in any seat, to a table of one player:
// a book or the random player.
func Against(ctx context.Context, rules threes.Rules, field threes.Player) *Solver {
	s := newSolver(ctx, rules)
	if rules.Tie == threes.Push {
		s.payoff = newPush(s.turnSolver, s.fieldOf(slices.Repeat([]threes.Player{field}, rules.Players))).payoff
		return s
	}
	endings := s.fieldOf([]threes.Player{field})
	s.payoff = newRollOff(s.turnSolver,
		func(_ int, table threes.Standing) *threesturn.Ending { return endings(0, table) }, true).uniformPayoff
	return s
}

// Payoff returns the chance to win the game with each final score.
func (s *Solver) Payoff(table threes.Standing) (threesturn.Payoff, error) {
	if err := checkStanding(table, s.rules.Players); err != nil {
		return threesturn.Payoff{}, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	payoff := s.payoff(table)
	return payoff, s.err
}

// Write is the strategy's playbook.Author.
func (s *Solver) Write(table threes.Standing) (playbook.Page, playbook.Reads, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.plays[table]
	if p == nil || p.page == (playbook.Page{}) {
		p = s.withPage(s.payoff(table))
		s.plays[table] = p
	}
	return p.page, playbook.ReadsAll, s.err
}

// ending returns how the solver's own turn ends.
func (s *Solver) ending(table threes.Standing) *threesturn.Ending {
	p := s.plays[table]
	if p == nil || p.ending == nil {
		p = s.withEnding(s.payoff(table))
		s.plays[table] = p
	}
	return p.ending
}

func checkStanding(table threes.Standing, players int) error {
	if table.ToBeat < 0 || table.ToBeat > threes.NoScore || (table.ToBeat == threes.NoScore) != (table.Tied == 0) ||
		table.Tied < 0 || table.After < 0 || table.Unscored < 0 || table.Tied+table.Unscored >= players-table.After {
		return fmt.Errorf("a table of %d cannot have %v to beat, held by %d, with %d still to roll",
			players, table.ToBeat, table.Tied, table.After)
	}
	return nil
}

// BeatTarget returns the author of the play that is most likely to get under the
// score to beat, with half credit for a tie.
func BeatTarget(rules threes.Rules) playbook.Author {
	refusal := Check(rules)
	return func(table threes.Standing) (playbook.Page, playbook.Reads, error) {
		if refusal != nil {
			return playbook.Page{}, playbook.ReadsAll, refusal
		}
		solution := threesturn.MinScore(rules)
		if table.ToBeat != threes.NoScore {
			payoff := threesturn.Payoff{Instant: 1}
			for score := range table.ToBeat {
				payoff.Total[score] = 1
			}
			payoff.Total[table.ToBeat] = 0.5
			solution = threesturn.Solve(rules, payoff)
		}
		return playbook.Ask(rules, solution, playbook.ReadsToBeat)(table)
	}
}
