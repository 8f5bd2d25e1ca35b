package threesbest

import (
	"cmp"
	"context"
	"crypto/sha256"

	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// A turnSolver solves turns. After its first error, which it keeps in err, it
// gives empty answers at once, so the recursions above it need not check.
type turnSolver struct {
	ctx      context.Context
	rules    threes.Rules
	err      error
	solution threesturn.Solution
	// known is by the keeps, because many payoffs lead to the same ones.
	known map[playKey]*play
}

type playKey struct {
	keeps [sha256.Size]byte
	first bool // the same keeps end otherwise under the Sadness Rule
}

// A play is one way to play a turn. Each part is made when first needed.
type play struct {
	ending *threesturn.Ending
	page   playbook.Page
}

var failed = &play{ending: new(threesturn.Ending)}

// Check returns an error for rules whose best play this package cannot find.
func Check(rules threes.Rules) error {
	return cmp.Or(
		rules.CheckSolvable("solved play"),
		threesturn.Check(rules),
	)
}

func newTurnSolver(ctx context.Context, rules threes.Rules) *turnSolver {
	return &turnSolver{ctx: ctx, rules: rules, err: Check(rules), known: map[playKey]*play{}}
}

func (t *turnSolver) ok() bool {
	if t.err == nil {
		t.err = t.ctx.Err()
	}
	return t.err == nil
}

// value returns the mean payoff of a turn that is played best.
func (t *turnSolver) value(payoff threesturn.Payoff) float64 {
	if !t.ok() {
		return 0
	}
	t.solution.Solve(t.rules, payoff)
	return t.solution.Worth(playbook.Start).Value
}

func (t *turnSolver) solve(payoff threesturn.Payoff) *play {
	if !t.ok() {
		return failed
	}
	t.solution.Solve(t.rules, payoff)
	key := playKey{t.solution.Digest(), payoff.First}
	if t.known[key] == nil {
		t.known[key] = new(play)
	}
	return t.known[key]
}

func (t *turnSolver) withEnding(payoff threesturn.Payoff) *play {
	p := t.solve(payoff)
	if p.ending == nil {
		p.ending = threesturn.Follow(t.rules, &t.solution, payoff.First)
	}
	return p
}

func (t *turnSolver) withPage(payoff threesturn.Payoff) *play {
	p := t.solve(payoff)
	if t.err == nil && p.page == (playbook.Page{}) {
		p.page, _, t.err = playbook.Ask(t.rules, &t.solution, playbook.ReadsAll)(threes.Standing{})
	}
	return p
}

// A field tells how the turn of each of the other players ends.
type field func(player int, table threes.Standing) *threesturn.Ending

// fieldOf returns the field of players who see only the standing.
func (t *turnSolver) fieldOf(players []threes.Player) field {
	endings, shared := make([]*threesturn.Endings, len(players)), map[threes.Player]*threesturn.Endings{}
	for i, player := range players {
		if shared[player] == nil {
			shared[player] = threesturn.NewEndings(t.rules, player)
		}
		endings[i] = shared[player]
	}
	return func(player int, table threes.Standing) (ending *threesturn.Ending) {
		if t.ok() {
			ending, t.err = endings[player].Ending(threes.Round{Standing: table})
		}
		if t.err != nil {
			return failed.ending
		}
		return ending
	}
}
