package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/internal/words"
)

const (
	barDelay   = 300 * time.Millisecond // a quicker run needs no bar
	guessDelay = 3 * time.Second        // before that the pace is unsteady
	longRun    = time.Minute
	wayOff     = 2 // a guess that is out by this factor is corrected
	barSteps   = 10_000
)

// A meter tells of a run's progress and speed on standard error.
type meter struct {
	out io.Writer
	// allOrNothing is set if an interrupted run prints no result.
	allOrNothing bool

	mu        sync.Mutex
	last      analysis.Progress
	began     time.Time // the solving or the playing, whichever is going on
	pace      pace
	timeLeft  atomic.Value // a string, for the bar's own goroutine
	announced float64      // the seconds that the whole was last said to take, if any
	excused   bool         // has said that there is no progress to go by
	closed    bool
	ticking   *time.Timer
	screen    *mpb.Progress
	bar       *mpb.Bar
}

func newMeter(out io.Writer) *meter { return &meter{out: out} }

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (m *meter) show(p analysis.Progress) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if p.Note != "" {
		m.say("%s", p.Note)
		return
	}
	if m.began.IsZero() || p.Solving != m.last.Solving {
		m.removeBar()
		m.began, m.pace, m.announced = time.Now(), pace{}, 0
		m.timeLeft.Store("")
		if m.ticking == nil {
			m.ticking = time.AfterFunc(barDelay, m.tick)
		}
	}
	m.last = p
	m.pace.note(time.Since(m.began), p.Done, p.Pages)
	m.draw()
}

// tick draws by the clock, since a solver's next word can be many seconds away.
func (m *meter) tick() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.draw()
	if !m.closed {
		m.ticking.Reset(barDelay)
	}
}

func (m *meter) draw() {
	if m.closed {
		return
	}
	p := m.last
	spent, task, onStop := time.Since(m.began), "Playing", " and prints the result so far"
	if p.Solving {
		task = "Solving"
	}
	if p.Solving || m.allOrNothing {
		onStop = ""
	}
	left, known := m.pace.secondsLeft()
	if known {
		m.timeLeft.Store("  " + roughly(left) + " left")
	}
	switch expected := spent.Seconds() + left; {
	case !known || spent <= guessDelay:
	case m.announced == 0 && expected > longRun.Seconds():
		m.announced = expected
		m.say("%s may take about %s. Ctrl-C stops it%s.", task, roughly(expected), onStop)
	case m.announced > 0 && (expected > wayOff*m.announced || expected < m.announced/wayOff):
		m.announced = expected
		m.say("That guess was off: %s looks like taking about %s in all.", strings.ToLower(task), roughly(expected))
	}
	if !known && m.announced == 0 && !m.excused && spent > 2*guessDelay {
		m.excused = true
		m.say("%s is slow to start, and may take minutes. Ctrl-C stops it.", task)
	}
	if m.bar == nil && spent >= barDelay && isTerminal(m.out) {
		m.addBar(task)
	}
	if m.bar != nil {
		m.bar.SetCurrent(min(int64(p.Done*barSteps), barSteps-1))
	}
}

func (m *meter) addBar(task string) {
	timeLeft := decor.Any(func(decor.Statistics) string { return fmt.Sprint(m.timeLeft.Load()) })
	m.screen = mpb.New(mpb.WithOutput(m.out), mpb.WithWidth(40))
	m.bar = m.screen.AddBar(barSteps, mpb.PrependDecorators(decor.Name(task)),
		mpb.AppendDecorators(decor.Percentage(), timeLeft))
}

func (m *meter) removeBar() {
	if m.bar != nil {
		m.bar.Abort(true)
		m.screen.Wait()
		m.screen, m.bar = nil, nil
	}
}

// say writes a line. The bar comes back under it with the next progress.
func (m *meter) say(format string, args ...any) {
	m.removeBar()
	fmt.Fprintf(m.out, format+"\n", args...)
}

// close removes the bar, and says how fast the games were played.
func (m *meter) close() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.removeBar()
	m.closed = true
	if m.last.Games == 0 {
		return
	}
	var kernels []string
	for _, kernel := range m.last.Kernels {
		kernels = append(kernels, kernel.String())
	}
	seconds, noun := time.Since(m.began).Seconds(), "kernel"
	if len(kernels) > 1 {
		noun = "kernels"
	}
	m.say("Played %s in %.2f s (%s a second) on the %s %s.", words.Plural(m.last.Games, "game"), seconds,
		words.Count(uint64(float64(m.last.Games)/max(seconds, 1e-6))), words.And(kernels), noun)
}
