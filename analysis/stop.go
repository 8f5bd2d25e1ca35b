package analysis

import (
	"fmt"
	"math"
	"strconv"

	"dice.example/pipwise.git/internal/words"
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

func (r recipe) stopsEarly() bool { return r.Precision > 0 || r.UntilDecided }

// met reports whether an answer meets every stopping rule.
func (r recipe) met(a *Answer) bool {
	return !a.tooFew && (r.Precision == 0 || a.widest <= r.Precision) && (!r.UntilDecided || !a.undecided)
}

// look tries the stopping rules, if the run stands at a look. It also guesses
// how many games they need, for the progress bar.
func (r *run) look() (sure bool, needed uint64) {
	games, how := r.result.played.End, r.result.recipe
	if games == 0 || nextLook(games-1) != games {
		return false, MaxGames
	}
	answer := r.result.Answer(nil)
	if how.UntilDecided && answer.undecided {
		return false, MaxGames
	}
	// Intervals narrow as the square root of the games.
	guess := float64(games) * math.Pow(answer.widest/max(how.Precision, FinestPrecision), 2)
	return how.met(answer), uint64(min(guess, MaxGames))
}

// explainStop says what became of the stopping rules.
func (r *Result) explainStop(a *Answer) {
	if !r.simulates() {
		return
	}
	rate := either(a.Rows[0].Text("win_rate") == "", "rate", "win rate")
	how, games := r.recipe, words.Plural(r.played.End, "game")
	within := "±" + strconv.FormatFloat(how.Precision*100, 'g', 10, 64) + " points"
	switch {
	case how.Precision == 0:
	case a.widest <= how.Precision:
		a.note("After %s every %s is within %s.", games, rate, within)
	default:
		a.Warnings = append(a.Warnings, fmt.Sprintf("After %s not every %s is within %s yet.", games, rate, within))
	}
	switch {
	case !how.UntilDecided:
	case a.undecided:
		a.note("After %s the lead is still too close to call.", games)
	default:
		a.note("The leader was known after %s.", games)
	}
}
