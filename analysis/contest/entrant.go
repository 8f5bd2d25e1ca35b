package contest

import (
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/strategy"
)

// An entrant is a strategy of either game, as an answer speaks of it.
type entrant struct {
	name  string // as it is typed, and in rows
	label string // for a reader
}

func (e entrant) quoted() string { return "“" + e.label + "”" }

func keepEntrants(ev *answer.Evidence, plans []strategy.Plan) []entrant {
	return list.Map(plans, func(plan strategy.Plan) entrant { return entrant{plan.Name(), ev.Label(plan)} })
}

func stealEntrants(ev *answer.Evidence, steals []lcr.Steal) []entrant {
	return list.Map(steals, func(steal lcr.Steal) entrant { return entrant{steal.Name(), ev.Rename(steal.Name(), steal.Label())} })
}

// A Field is whom the candidates play: the others in playing order, or one
// strategy that they all play.
type Field struct{ members []entrant }

// Name is the field as it is typed.
func (f Field) Name() string {
	return strings.Join(list.Map(f.members, func(e entrant) string { return e.name }), ",")
}

// String writes "opponents playing “Keep only 3s”".
func (f Field) String() string { return "opponents playing " + f.strategies() }

// At is String for a table of one size: "three opponents playing “Keep only 3s”".
func (f Field) At(players int) string {
	if players == 2 {
		return "one opponent playing " + f.strategies()
	}
	return words.Cardinal(players-1) + " " + f.String()
}

func (f Field) strategies() string {
	const mostListed = 5
	if len(f.members) > mostListed {
		return "a mix of strategies"
	}
	return words.And(list.Map(f.members, entrant.quoted))
}

// Explain says how a mixed field sits.
func (f Field) Explain(a *answer.Answer) {
	if len(f.members) > 1 {
		a.Note("The opponents follow the strategy round the table in this order, and each player in turn starts: %s.",
			strings.Join(list.Map(f.members, entrant.quoted), ", "))
	}
}

// opponentsOnce shortens a list of opponents who all play alike to the one.
func opponentsOnce[Strategy interface{ Equal(Strategy) bool }](opponents []Strategy) []Strategy {
	if slices.ContainsFunc(opponents, func(s Strategy) bool { return !s.Equal(opponents[0]) }) {
		return opponents
	}
	return opponents[:min(1, len(opponents))]
}

// checkOpponents refuses a list of opponents that does not fill a table.
func checkOpponents(opponents, players int) error {
	if opponents > 1 && opponents != players-1 {
		return option.Errorf("{against} lists %d opponents, but a table of %d has %d", opponents, players, players-1)
	}
	return nil
}
