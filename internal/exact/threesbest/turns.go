package threesbest

import (
	"cmp"
	"context"
	"crypto/sha256"
	"math"

	"dice.example/pipwise.git/internal/exact/threesturn"
	"dice.example/pipwise.git/internal/playbook"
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
	known map[[sha256.Size]byte]*play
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
		threes.Options.Only("solved play", rules, "rules", "instant-win", "tie", "reroll", "off-table", "sadness", "stakes"),
		threesturn.Check(rules),
	)
}

func newTurnSolver(ctx context.Context, rules threes.Rules) *turnSolver {
	rules.OffTable, rules.Sadness = 0, 0
	return &turnSolver{ctx: ctx, rules: rules, err: Check(rules), known: map[[sha256.Size]byte]*play{}}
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
	digest := t.solution.Digest()
	if t.known[digest] == nil {
		t.known[digest] = new(play)
	}
	return t.known[digest]
}

func (t *turnSolver) withEnding(payoff threesturn.Payoff) *play {
	p := t.solve(payoff)
	if p.ending == nil {
		p.ending = threesturn.Follow(t.rules, &t.solution, false)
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

// A fixed point is settled when a step moves it by less than this share of
// itself. maxSteps only stops rounding from making it hop for ever.
const (
	settledWithin = 1e-13
	maxSteps      = 30
)

func settled(before, after float64) bool { return math.Abs(after-before) <= settledWithin*before }

// fixedPoint returns the chance x at which f(x) = x. Here f is the best of
// finitely many straight lines, so the secant method lands on the answer as
// soon as two guesses share their keeps.
func fixedPoint(x float64, f func(float64) float64) float64 {
	var lastX, lastGap float64
	for step := range maxSteps {
		next := f(x)
		gap := next - x
		if settled(x, next) || gap == lastGap {
			return next
		}
		if step > 0 {
			next = min(max(x-float64(gap*(x-lastX))/(gap-lastGap), 0), 1)
		}
		lastX, lastGap, x = x, gap, next
	}
	return x
}
