package threesbest

import (
	"context"
	"crypto/sha256"
	"math"

	"dice.example/pipwise.git/internal/exact/threesturn"
	"dice.example/pipwise.git/internal/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// A workshop solves turns. After its first error, which it keeps in err, it
// gives empty answers at once, so the recursions above it need not check.
type workshop struct {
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

func newWorkshop(ctx context.Context, rules threes.Rules) *workshop {
	rules.OffTable, rules.Sadness = 0, 0
	return &workshop{ctx: ctx, rules: rules, known: map[[sha256.Size]byte]*play{}}
}

func (w *workshop) working() bool {
	if w.err == nil {
		w.err = w.ctx.Err()
	}
	return w.err == nil
}

// value returns the mean payoff of a turn that is played best.
func (w *workshop) value(payoff threesturn.Payoff) float64 {
	if !w.working() {
		return 0
	}
	w.solution.Solve(w.rules, payoff)
	return w.solution.Worth(playbook.Start).Value
}

func (w *workshop) solve(payoff threesturn.Payoff) *play {
	if !w.working() {
		return failed
	}
	w.solution.Solve(w.rules, payoff)
	digest := w.solution.Digest()
	if w.known[digest] == nil {
		w.known[digest] = new(play)
	}
	return w.known[digest]
}

func (w *workshop) withEnding(payoff threesturn.Payoff) *play {
	p := w.solve(payoff)
	if p.ending == nil {
		p.ending = threesturn.Follow(w.rules, &w.solution, false)
	}
	return p
}

func (w *workshop) withPage(payoff threesturn.Payoff) *play {
	p := w.solve(payoff)
	if w.err == nil && p.page == (playbook.Page{}) {
		p.page, _, w.err = playbook.Ask(w.rules, &w.solution, playbook.ReadsAll)(threes.Standing{})
	}
	return p
}

// A field tells how the turn of each of the other players ends.
type field func(player int, table threes.Standing) *threesturn.Ending

// watch returns the field of players who see only the standing.
func (w *workshop) watch(players []threes.Player) field {
	forms, shared := make([]*threesturn.Form, len(players)), map[threes.Player]*threesturn.Form{}
	for i, player := range players {
		if shared[player] == nil {
			shared[player] = threesturn.NewForm(w.rules, player)
		}
		forms[i] = shared[player]
	}
	return func(player int, table threes.Standing) (ending *threesturn.Ending) {
		if w.working() {
			ending, w.err = forms[player].Ending(threes.Round{Standing: table})
		}
		if w.err != nil {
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
