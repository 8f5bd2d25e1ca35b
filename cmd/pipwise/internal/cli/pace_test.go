package cli

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"dice.example/pipwise.git/analysis"
)

func TestASlowStartIsForgotten(t *testing.T) {
	var p pace
	if _, known := p.secondsLeft(); known {
		t.Error("there is a guess before any progress")
	}
	// Nothing gets done for ten seconds, and then a hundredth every second.
	for second := range 30 {
		p.note(time.Duration(second)*time.Second, float64(max(second-10, 0))/100, 0)
	}
	if left, _ := p.secondsLeft(); left < 80.9 || left > 81.1 {
		t.Errorf("%v seconds are left, want 81", left)
	}
	if got := roughly(3 * 3600); got != "3 hours" {
		t.Errorf("got %q", got)
	}
}

func TestTimeSpentOnPagesIsLeftOut(t *testing.T) {
	var p pace
	for second := 1; second <= 10; second++ {
		p.note(time.Duration(second)*time.Second, float64(second)/1e6, second)
	}
	if left, known := p.secondsLeft(); known {
		t.Errorf("while pages are written the guess is %v seconds", left)
	}
	p.note(12*time.Second, 0.25, 10)
	if left, known := p.secondsLeft(); !known || left < 5.9 || left > 6.1 {
		t.Errorf("%v seconds are left, want 6", left)
	}
}

func TestAGuessCorrectsItself(t *testing.T) {
	var said strings.Builder
	m := &meter{out: &said}
	for second, done := 1, 0.0; second <= 20; second++ {
		if done += 1e-5; second > 5 {
			done += 0.05
		}
		m.began = time.Now().Add(-time.Duration(second) * time.Second)
		m.show(analysis.Progress{Done: done})
	}
	if !regexp.MustCompile(`^Playing may take about 28 hours.*\n(That guess was off.*\n)*That guess was off.* \d\d seconds in all.\n$`).MatchString(said.String()) {
		t.Errorf("it said:\n%s", &said)
	}
}
