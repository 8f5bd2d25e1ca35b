package contest

import (
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

// A Field is whom the candidates play: the others in playing order, or one
// strategy that they all play.
type Field struct {
	Name   string // as it is typed
	labels []string
}

func newField[S answer.Strategy](ev *answer.Evidence, opponents []S) Field {
	return Field{strings.Join(list.Map(opponents, S.Name), ","), list.Map(opponents,
		func(s S) string { return ev.Quoted(s) })}
}

// At writes "three opponents playing “Keep only 3s”", without their number if the tables differ in size.
func (f Field) At(sizes ...int) string {
	const mostListed = 5
	playing := " playing " + setup.InOrder(f.labels)
	if len(slices.Compact(slices.Clone(f.labels))) > mostListed {
		playing = " playing a mix of strategies"
	}
	if len(sizes) != 1 {
		return "opponents" + playing
	}
	return words.Spelled(sizes[0]-1, "opponent") + playing
}

// Explain says how a mixed field sits.
func (f Field) Explain(a *answer.Answer) {
	if len(f.labels) > 1 {
		a.Note("The opponents follow the strategy round the table in this order, and each player in turn starts: %s.",
			setup.InOrder(f.labels))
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
