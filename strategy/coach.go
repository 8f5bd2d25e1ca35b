package strategy

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"dice.example/pipwise.git/sim/exact/threesbest"
	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/opening"
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy/internal/script"
)

// A Coach turns plans into players. It remembers what it has worked out, so use
// one coach for all the lineups of a question. It is safe for concurrent use.
// The zero Coach is one that is never stopped and reports no progress.
type Coach struct {
	ctx      context.Context
	progress func(note string)
	pages    atomic.Int64

	mu        sync.Mutex
	books     map[bookKey]*playbook.Book
	responses map[responseKey]threes.Player
	optimal   map[threes.Rules]*threesbest.Solver
	runners   map[Plan]*script.Runner
}

// A bookKey is a plan under one set of rules.
type bookKey struct {
	plan  Plan
	rules threes.Rules
}

// A responseKey is what a best response faces: a mixed lineup with its own seat
// empty, or the one player of a uniform field.
type responseKey struct {
	rules  threes.Rules
	field  threes.Player
	lineup [threes.MaxPlayers]threes.Player
}

// NewCoach returns a coach whose players stop solving and running scripts once
// ctx is done. Slow scripts report to progress, which may be nil.
func NewCoach(ctx context.Context, progress func(note string)) *Coach {
	return &Coach{ctx: ctx, progress: progress}
}

// prepare fills in what NewCoach was not given, and the empty caches.
func (c *Coach) prepare() {
	if c.books != nil {
		return
	}
	if c.ctx == nil {
		c.ctx = context.Background()
	}
	if c.progress == nil {
		c.progress = func(string) {}
	}
	c.books = map[bookKey]*playbook.Book{}
	c.responses = map[responseKey]threes.Player{}
	c.optimal = map[threes.Rules]*threesbest.Solver{}
	c.runners = map[Plan]*script.Runner{}
}

// Close stops the coach's scripts. Its players must not be used afterwards.
func (c *Coach) Close() {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, runner := range c.runners {
		runner.Close()
	}
	clear(c.runners)
	clear(c.books)
	clear(c.responses)
	clear(c.optimal)
}

// Seat returns a player for each plan of a lineup, which lists every seat. It is
// cheap: keeps are worked out when a game first needs them, and so a strategy's
// own errors appear in play. A plan gets the same player whenever the rules are
// the same, and for best-response the opponents too.
func (c *Coach) Seat(rules threes.Rules, lineup []Plan) ([]threes.Player, error) {
	if c == nil {
		return nil, errors.New("there is no coach to seat the players")
	}
	if err := checkLineup(rules, lineup); err != nil {
		return nil, err
	}
	if refusal := playbook.Check(rules); refusal != nil {
		return seatUncompiled(lineup, refusal)
	}
	if err := threesbest.Check(rules); err != nil && slices.ContainsFunc(lineup, Plan.Solved) {
		return nil, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.prepare()
	players := make([]threes.Player, len(lineup))
	for seat, plan := range lineup {
		if plan.kind != bestResponse {
			players[seat] = c.player(rules, plan)
		}
	}
	if seat := slices.Index(lineup, BestResponse()); seat >= 0 {
		response, err := c.respond(rules, players, seat)
		if err != nil {
			return nil, err
		}
		players[seat] = response
	}
	return players, nil
}

// seatUncompiled returns players that are asked at every roll, for rules that
// playbooks do not cover. Scripts and solved plans exist only as playbooks.
func seatUncompiled(lineup []Plan, refusal error) ([]threes.Player, error) {
	players := make([]threes.Player, len(lineup))
	for seat, plan := range lineup {
		switch {
		case plan.Solved() || plan.kind == scripted:
			return nil, fmt.Errorf("strategy %s: %w", plan.Name(), refusal)
		case plan.kind == random:
			players[seat] = threes.Random{}
		case plan.kind == own:
			players[seat] = threes.Always(*plan.code)
		default:
			players[seat] = threes.Always(plan.rungs)
		}
	}
	return players, nil
}

func checkLineup(rules threes.Rules, lineup []Plan) error {
	if err := rules.Validate(); err != nil {
		return err
	}
	if len(lineup) != rules.Players {
		return fmt.Errorf("a table of %d needs %d strategies, not %d", rules.Players, rules.Players, len(lineup))
	}
	for seat, plan := range lineup {
		switch {
		case plan.kind == unset:
			return fmt.Errorf("seat %d has no strategy", seat+1)
		case plan.kind == own && plan.code == nil:
			return fmt.Errorf("strategy %s is Go code that this program was not given: "+
				"a saved result holds only its name, so pass the code to strategy.New", plan.name)
		case plan.kind == bestResponse && slices.Index(lineup, plan) != seat:
			return errors.New("only one seat can play best-response, since each would depend on the other; " +
				"optimal is the strategy that answers itself")
		}
	}
	return nil
}

func (c *Coach) player(rules threes.Rules, plan Plan) threes.Player {
	if plan.kind == random {
		return threes.Random{}
	}
	key := bookKey{plan, rules}
	if c.books[key] == nil {
		c.books[key] = playbook.New(plan.Name(), rules, c.counted(c.author(rules, plan)))
	}
	return c.books[key]
}

// Pages counts the tables of keeps that the coach's players have worked out.
func (c *Coach) Pages() int {
	if c == nil {
		return 0
	}
	return int(c.pages.Load())
}

func (c *Coach) counted(author playbook.Author) playbook.Author {
	return func(table threes.Standing) (playbook.Page, playbook.Reads, error) {
		defer c.pages.Add(1)
		return author(table)
	}
}

func (c *Coach) author(rules threes.Rules, plan Plan) playbook.Author {
	switch plan.kind {
	case minScore:
		return playbook.Ask(rules, threesturn.MinScore(rules), playbook.ReadsNothing)
	case beatTarget:
		return threesbest.BeatTarget(rules)
	case optimal:
		return c.optimalSolver(rules).Write
	case scripted:
		if c.runners[plan] == nil {
			c.runners[plan] = script.Start(c.ctx, plan.name, plan.source, c.progress)
		}
		return c.runners[plan].Author(rules)
	case own:
		return playbook.AskTwice(rules, *plan.code)
	default:
		return playbook.Ask(rules, plan.rungs, playbook.ReadsNothing)
	}
}

// optimalSolver shares one solver between all the rules that have the same keeps.
func (c *Coach) optimalSolver(rules threes.Rules) *threesbest.Solver {
	// Only what is known not to change a keep is cleared, so any other option keeps solvers apart.
	key := rules
	key.Preset, key.Stakes, key.NextStarter = 0, 0, 0
	if rules.Tie == threes.RollOff {
		key.Players = threes.MaxPlayers
	}
	if c.optimal[key] == nil {
		c.optimal[key] = threesbest.Optimal(c.ctx, key)
	}
	return c.optimal[key]
}

// respond returns the best response for the one empty seat.
func (c *Coach) respond(rules threes.Rules, players []threes.Player, seat int) (response threes.Player, err error) {
	key := responseKey{rules: rules}
	if others := slices.Compact(slices.Concat(players[:seat], players[seat+1:])); len(others) == 1 {
		key.field = others[0]
	} else if rules.Tie == threes.RollOff { // it goes by who follows it, whoever starts
		copy(key.lineup[:], opening.From(players, seat))
	} else {
		copy(key.lineup[:], players)
	}
	name := BestResponse().Name()
	switch {
	case c.responses[key] != nil:
		return c.responses[key], nil
	case key.field != nil:
		response = playbook.New(name, rules, c.counted(threesbest.Against(c.ctx, rules, key.field).Write))
	default:
		if response, err = threesbest.InSeat(c.ctx, name, rules, players, seat); err != nil {
			return nil, err
		}
	}
	c.responses[key] = response
	return response, nil
}
