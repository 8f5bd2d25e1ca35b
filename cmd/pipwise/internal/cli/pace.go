package cli

import (
	"time"

	"dice.example/pipwise.git/internal/words"
)

// A pace guesses the time left from recent progress alone, because a run starts
// slowly while its strategies are being worked out.
type pace struct{ older, newer, latest mark }

type mark struct {
	spent time.Duration
	done  float64
}

func (p *pace) note(spent time.Duration, done float64) {
	if p.latest = (mark{spent, done}); spent-p.newer.spent > max(time.Second, spent/4) {
		p.older, p.newer = p.newer, p.latest
	}
}

// secondsLeft reports false until there has been some progress to go by.
func (p *pace) secondsLeft() (float64, bool) {
	gained := p.latest.done - p.older.done
	return (p.latest.spent - p.older.spent).Seconds() * (1 - p.latest.done) / gained, gained > 0
}

// roughly writes a time in the largest unit that it holds two of.
func roughly(seconds float64) string {
	for _, unit := range []struct {
		name    string
		seconds float64
	}{{"year", 365 * 24 * 3600}, {"day", 24 * 3600}, {"hour", 3600}, {"minute", 60}} {
		if seconds >= 2*unit.seconds {
			return words.Plural(uint64(seconds/unit.seconds+0.5), unit.name)
		}
	}
	return words.Plural(uint64(seconds+1), "second")
}
