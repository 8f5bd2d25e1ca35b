package cli

import (
	"time"

	"dice.example/pipwise.git/internal/words"
)

// A pace guesses the time left from recent progress. It leaves out the stretches
// in which a strategy's pages were being worked out, since those soon end.
type pace struct {
	spent time.Duration
	done  float64
	pages int

	older, newer stretch // together, the recent ones
}

// A stretch is some time at full speed, and the part of the work done in it.
type stretch struct {
	time time.Duration
	done float64
}

func (p *pace) note(spent time.Duration, done float64, pages int) {
	if pages == p.pages {
		p.newer.time += spent - p.spent
		p.newer.done += done - p.done
	}
	p.spent, p.done, p.pages = spent, done, pages
	if p.newer.time > max(time.Second, spent/4) {
		p.older, p.newer = p.newer, stretch{}
	}
}

// secondsLeft reports false until there has been enough progress to go by.
func (p *pace) secondsLeft() (float64, bool) {
	recent, gained := p.older.time+p.newer.time, p.older.done+p.newer.done
	return recent.Seconds() * (1 - p.done) / gained, gained > 0 && recent >= time.Second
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
