package answer

import (
	"slices"
	"strconv"

	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/internal/words"
)

// explainStop says what became of the stopping rules.
func explainStop(r *run.Result, ev *Evidence, a *Answer) {
	if !r.Simulates() {
		return
	}
	rate := "rate"
	if slices.ContainsFunc(a.Rows[0], func(c cell.Cell) bool { return c.Column == "win_rate" && c.Text != "" }) {
		rate = "win rate"
	}
	how, games := r.Recipe, words.Plural(r.Played.End, "game")
	margin := "a 95% margin of ±" + strconv.FormatFloat(how.Precision*100, 'g', 10, 64) + " points or less"
	switch {
	case how.Precision == 0:
	case a.Widest <= how.Precision:
		a.Note("After %s every %s has %s.", games, rate, margin)
	default:
		a.Warn("After %s not every %s has %s yet.", games, rate, margin)
	}
	// The note must agree with the findings, which may settle by symmetry, or for
	// a group, what the stopping rule still waits for.
	open := slices.ContainsFunc(a.AllFindings(), func(f Finding) bool {
		return !f.Decided && slices.Contains([]finding.Kind{finding.Leader, finding.LeaderMargin, finding.BestSeat}, f.Kind)
	})
	switch {
	case !how.UntilDecided:
	case !slices.ContainsFunc(ev.Parts, func(p Part) bool { return p.Surest() != run.Exact }):
		a.Note("The exact figures settle the lead, so play stopped after %s.", games)
	case !a.Undecided:
		a.Note("The leader was known after %s.", games)
	case open:
		a.Note("After %s the lead is still too close to call.", games)
	default:
		a.Note("Play went on for %s, since no single leader stands out to stop for.", games)
	}
}
