package cli

import (
	"testing"
	"time"
)

func TestASlowStartIsForgotten(t *testing.T) {
	var p pace
	if _, known := p.secondsLeft(); known {
		t.Error("there is a guess before any progress")
	}
	// Nothing gets done for ten seconds, and then a hundredth every second.
	for second := range 30 {
		p.note(time.Duration(second)*time.Second, float64(max(second-10, 0))/100)
	}
	if left, _ := p.secondsLeft(); left < 80.9 || left > 81.1 {
		t.Errorf("%v seconds are left, want 81", left)
	}
	if got := roughly(3 * 3600); got != "3 hours" {
		t.Errorf("got %q", got)
	}
}
