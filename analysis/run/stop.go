package run

import (
	"math"
)

// firstLook is the fewest games at which a stopping rule is tried: before that
// an interval can be narrow by luck.
const firstLook = 10_000

// nextLook returns the next number of games at which a stopping rule is tried:
// one with two significant digits. The looks are fixed, so that where a run
// stops depends on nothing but its dice.
func nextLook(after uint64) uint64 {
	step := uint64(1)
	for after/step >= 100 {
		step *= 10
	}
	return max(firstLook, after-after%step+step)
}

func (r Recipe) stopsEarly() bool { return r.Precision > 0 || r.UntilDecided }

// Certainty is how sure a result is, as the stopping rules need to know it.
type Certainty struct {
	Widest    float64 // margin, of the rates that a precision is about
	Undecided bool    // the leader of some table is not known
	TooFew    bool    // observations, for the intervals to be trusted
}

// A Judge works out how sure the result so far is.
type Judge func(*Record) Certainty

// met reports whether a result is sure enough for every stopping rule.
func (r Recipe) met(c Certainty) bool {
	return !c.TooFew && (r.Precision == 0 || c.Widest <= r.Precision) && (!r.UntilDecided || !c.Undecided)
}

// look tries the stopping rules, if the result stands at a look. It also guesses
// how many games they need, for the progress bar.
func (r *Record) look(judge Judge) (sure bool, needed uint64) {
	games, how := r.Played.End, r.Recipe
	if !how.stopsEarly() || games == 0 || nextLook(games-1) != games {
		return false, MaxGames
	}
	certainty := judge(r)
	if how.UntilDecided && certainty.Undecided {
		return false, MaxGames
	}
	// Intervals narrow as the square root of the games.
	guess := float64(games) * math.Pow(certainty.Widest/max(how.Precision, FinestPrecision), 2)
	return how.met(certainty), uint64(min(guess, MaxGames))
}
