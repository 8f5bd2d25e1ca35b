package answer

import (
	"fmt"
	"strconv"

	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/internal/words"
)

// explainStop says what became of the stopping rules.
func explainStop(r *run.Result, a *Answer) {
	if !r.Simulates() {
		return
	}
	rate := words.Either(a.Rows[0].Text("win_rate") == "", "rate", "win rate")
	how, games := r.Recipe, words.Plural(r.Played.End, "game")
	within := "±" + strconv.FormatFloat(how.Precision*100, 'g', 10, 64) + " points"
	switch {
	case how.Precision == 0:
	case a.Widest <= how.Precision:
		a.Note("After %s every %s is within %s.", games, rate, within)
	default:
		a.Warnings = append(a.Warnings, fmt.Sprintf("After %s not every %s is within %s yet.", games, rate, within))
	}
	switch {
	case !how.UntilDecided:
	case a.Undecided:
		a.Note("After %s the lead is still too close to call.", games)
	default:
		a.Note("The leader was known after %s.", games)
	}
}
