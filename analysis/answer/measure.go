package answer

import (
	"cmp"
	"math"
	"slices"

	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/stats"
)

// A Measure is what subjects are compared by, with the words for it.
type Measure struct {
	Name  string // such as "win rate"
	Style stats.Style
	Axis  figure.Axis
	// A subject "wins" 25% " of games", or is best, "winning" that.
	Verb, Doing, Unit string
	Sides             Sides  // for one that has more of it, or less
	Fair              string // what the fair value is called, if there is one: "a fair share"
	Top, Bottom       Superlative
	LessIsBetter      bool
	IsShare           bool // its fair value is one over the players, and not zero
}

// Sides are the words for being above something and for being below it.
type Sides struct{ Above, Below string }

// The ways to say which side.
var (
	More  = Sides{"more", "less"}
	Above = Sides{"above", "below"}
	Gains = Sides{"gains", "loses"}
)

// A Superlative words one end of a ranking. A subject "is best", and "the best seat" may be in doubt.
type Superlative struct{ Says, Prize string }

// WinRate is the measure of most questions.
var WinRate = Measure{
	Name: "win rate", Style: stats.Percent, Axis: figure.Axis{Unit: figure.Percent},
	Verb: "wins", Doing: "with", Unit: " of games", Sides: More, Fair: "a fair share", IsShare: true,
	Top: Superlative{"wins most", "the lead"}, Bottom: Superlative{"wins least", "last place"},
}

// Plainly is a measure that is only ever given, and has no best.
func Plainly(name string, style stats.Style) Measure {
	m := Measure{Name: name, Style: style, Sides: More, Axis: figure.Axis{FromZero: true}}
	if style.Unit == "%" {
		m.Axis.Unit = figure.Percent
	}
	return m
}

// Unfairness is the Spread of the win rates of some seats, chairs or players.
func Unfairness(noun string) Measure {
	return Measure{
		Name: "gap", Style: stats.Points.Unsigned(), Axis: figure.Axis{Unit: figure.Gap, FromZero: true},
		Verb: "is", Doing: "leaving", Unit: " points between the best and worst " + noun,
		Sides: Sides{"less fair", "fairer"}, Top: Superlative{"is fairest", "the fairest rule"}, LessIsBetter: true,
	}
}

// Spread estimates the gap between the highest and the lowest of some values. The
// two are picked from the same sample, so their intervals are widened to hold for all.
func Spread(values []stats.Estimate) stats.Estimate {
	byValue := func(a, b stats.Estimate) int { return cmp.Compare(a.Value, b.Value) }
	best, worst := slices.MaxFunc(values, byValue), slices.MinFunc(values, byValue)
	return best.Among(len(values)).Minus(worst.Among(len(values))).Within(0, math.Inf(1))
}
