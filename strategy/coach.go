package strategy

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"dice.example/pipwise.git/internal/exact/threesturn"
	"dice.example/pipwise.git/internal/playbook"
	"dice.example/pipwise.git/internal/script"
	"dice.example/pipwise.git/sim/threes"
)

// A Coach turns plans into players. It remembers what it has worked out, so use
// one coach for all the lineups of a question. It is safe for concurrent use.
type Coach struct {
	ctx      context.Context
	progress func(note string)

	mu      sync.Mutex
	books   map[fitting]*playbook.Book
	runners map[Plan]*script.Runner
}

// A fitting is a plan under one set of rules.
type fitting struct {
	plan  Plan
	rules threes.Rules
}

// NewCoach returns a coach whose players stop solving and running scripts once
// ctx is done. Slow scripts report to progress, which may be nil.
func NewCoach(ctx context.Context, progress func(note string)) *Coach {
	if progress == nil {
		progress = func(string) {}
	}
	return &Coach{ctx: ctx, progress: progress, books: map[fitting]*playbook.Book{}, runners: map[Plan]*script.Runner{}}
}

// Close stops the coach's scripts. Its players must not be used afterwards.
func (c *Coach) Close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, runner := range c.runners {
		runner.Close()
	}
	clear(c.runners)
	clear(c.books)
}

// Seat returns a player for each plan of a lineup.
func (c *Coach) Seat(rules threes.Rules, lineup []Plan) ([]threes.Player, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	players := make([]threes.Player, len(lineup))
	for seat, plan := range lineup {
		key := fitting{plan, rules}
		var author playbook.Author
		switch {
		case plan.kind == random:
			players[seat] = threes.Random{}
			continue
		case c.books[key] != nil:
		case plan.kind == unset:
			return nil, errors.New("a seat has no strategy")
		case plan.kind == scripted:
			if c.runners[plan] == nil {
				c.runners[plan] = script.Start(c.ctx, plan.name, plan.source, c.progress)
			}
			author = c.runners[plan].Author(rules)
		case plan.kind == own && plan.code != nil:
			author = playbook.Ask(rules, *plan.code, playbook.ReadsAll)
		case plan.kind == minScore:
			author = playbook.Ask(rules, threesturn.MinScore(rules), playbook.ReadsNothing)
		case plan.kind <= ladder:
			author = playbook.Ask(rules, plan.rungs, playbook.ReadsNothing)
		default:
			return nil, fmt.Errorf("strategy %s cannot be seated", plan)
		}
		if author != nil {
			c.books[key] = playbook.New(plan.Name(), rules, author)
		}
		players[seat] = c.books[key]
	}
	return players, nil
}
