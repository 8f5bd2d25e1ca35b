package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/internal/words"
)

const (
	barDelay   = 300 * time.Millisecond // a quicker run needs no bar
	guessDelay = 2 * time.Second        // before that the pace is unsteady
	longRun    = time.Minute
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
	announced bool
	closed    bool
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
		m.began, m.announced = time.Now(), false
		// A solver's next word can be many seconds away.
		time.AfterFunc(barDelay, func() {
			m.mu.Lock()
			defer m.mu.Unlock()
			m.draw()
		})
	}
	m.last = p
	m.draw()
}

func (m *meter) draw() {
	if m.closed {
		return
	}
	p := m.last
	spent, task := time.Since(m.began), either(p.Solving, "Solving", "Playing")
	if expected := spent.Seconds() / p.Done; !m.announced && spent > guessDelay && p.Done > 0 && expected > longRun.Seconds() {
		m.announced = true
		m.say("%s may take about %s. Ctrl-C stops it%s.", task, roughly(expected), either(p.Solving || m.allOrNothing, "", " and prints the result so far"))
	}
	if m.bar == nil && spent >= barDelay && isTerminal(m.out) {
		m.addBar(task)
	}
	if m.bar != nil {
		m.bar.SetCurrent(min(int64(p.Done*barSteps), barSteps-1))
	}
}

func (m *meter) addBar(task string) {
	began := m.began
	timeLeft := decor.Any(func(s decor.Statistics) string {
		if s.Current == 0 {
			return ""
		}
		return "  " + roughly(time.Since(began).Seconds()*float64(s.Total-s.Current)/float64(s.Current)) + " left"
	})
	m.screen = mpb.New(mpb.WithOutput(m.out), mpb.WithWidth(40))
	m.bar = m.screen.AddBar(barSteps, mpb.PrependDecorators(decor.Name(task)), mpb.AppendDecorators(decor.Percentage(), timeLeft))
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
	if kernels == nil { // the question drove the plain engine itself
		kernels = []string{"plain"}
	}
	seconds := time.Since(m.began).Seconds()
	m.say("Played %s in %.2f s (%s a second) on the %s kernel%s.", words.Plural(m.last.Games, "game"), seconds,
		words.Count(uint64(float64(m.last.Games)/max(seconds, 1e-6))), words.And(kernels), either(len(kernels) > 1, "s", ""))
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
