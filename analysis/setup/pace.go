package setup

import (
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

// A Pace is the seconds that a roll takes, or zero if time is not asked about.
type Pace float64

// The limits of a pace.
const (
	QuickestPace = 0.1
	SlowestPace  = 3600
)

// LongShare is the share of games or nights that are over by the time of a long one.
const LongShare = 0.9

// Check refuses a pace out of range.
func (p Pace) Check() error {
	if p != 0 && !(p >= QuickestPace && p <= SlowestPace) {
		return option.Errorf("{seconds-per-roll} must be from %v to %v, not %v", QuickestPace, SlowestPace, float64(p))
	}
	return nil
}

func (p Pace) minutes(rolls stats.Estimate) stats.Estimate { return rolls.Times(float64(p) / 60) }

// Cells gives the mean rolls as minutes, and those of a long game or night unless they
// are zero. There are none without a pace.
func (p Pace) Cells(mean, long stats.Estimate) cell.Row {
	if p == 0 {
		return nil
	}
	return append(cell.Estimate("mean_minutes", p.minutes(mean)), cell.Estimate("p90_minutes", p.minutes(long)).OnlyIf(long.High > 0)...)
}

// Findings says the same, and names the assumption.
func (p Pace) Findings(t *answer.Table, noun string, mean, long stats.Estimate) []answer.Finding {
	if p == 0 {
		return nil
	}
	style := stats.Style{Scale: 1, Digits: 2, Finest: 1}
	about := func(name string, rolls stats.Estimate) answer.Phrase {
		return t.Number(answer.Plainly(name, style), p.minutes(rolls)).About(0)
	}
	said := answer.Write("if a roll takes %v second%s, a %s lasts %v minutes on average",
		float64(p), words.Either(p == 1, "", "s"), noun, about("mean minutes", mean))
	if long.High > 0 {
		said = answer.Write("%v, and nine in ten are over within %v", said, about("long minutes", long))
	}
	return []answer.Finding{answer.Say(finding.Minutes, "%v", said)}
}
