package answer

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// Provenance says how the figures were reached. per is what the games are
// counted by, as in "per strategy", and marks what shows the intervals.
func (ev *Evidence) Provenance(per, marks string) string {
	var exact []int
	games := uint64(math.MaxUint64)
	for _, p := range ev.Parts {
		if p.Methods[0] != run.Exact {
			games = min(games, p.Samples[0].played)
		} else {
			exact = list.AppendNew(exact, p.Players)
		}
	}
	if games == math.MaxUint64 {
		return "Exact figures."
	}
	if per == "" && len(ev.Parts) > 1 {
		per = "per table"
	}
	if slices.ContainsFunc(ev.Parts, func(p Part) bool { return p.Surest() == run.Endgame }) {
		per = strings.TrimSpace(per + " with the endgame worked out exactly")
	}
	said := strings.TrimSpace(words.Plural(games, "simulated game")+" "+per) + fmt.Sprintf(", seed %d", ev.Seed)
	if len(exact) > 0 {
		said = fmt.Sprintf("Exact up to %s players, then %s", words.Cardinal(slices.Max(exact)), said)
	}
	switch {
	case marks == "":
		return said + "."
	case ev.Looks == stats.AnyTime:
		return said + "; " + marks + " 95% intervals that allow for stopping early."
	default:
		return said + "; " + marks + " 95% intervals."
	}
}

// The marks that provenance explains.
const (
	Margins  = "± gives"
	Whiskers = "whiskers, where wide enough to see, show"
	Bands    = "bands, where wide enough to see, show"
)

// Footer returns the notes under a chart of each part's surest figures.
func (ev *Evidence) Footer(per, marks string, more ...string) []string {
	provenance := ev.Provenance(per, marks)
	if !slices.ContainsFunc(ev.Parts, func(p Part) bool { return p.Surest() != run.Exact }) {
		provenance = "Exact figures."
	}
	return slices.Concat([]string{SharedRules(ev.Settings()), provenance}, more)
}
