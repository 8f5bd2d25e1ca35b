package parallel

import (
	"fmt"
	"slices"
	"testing"
)

func TestResultsComeInOrder(t *testing.T) {
	for _, workers := range []int{0, 1, 3, 50} {
		var heard []float64
		got, err := Map(workers, 4, func(done float64) { heard = append(heard, done) }, func(_, task int) (int, error) { return task * task, nil })
		if err != nil || !slices.Equal(got, []int{0, 1, 4, 9}) || !slices.Equal(heard, []float64{0.25, 0.5, 0.75, 1}) {
			t.Errorf("%d workers: got %v and %v, with progress %v", workers, got, err, heard)
		}
	}
}

func TestTheFirstTaskToFailIsReportedEvenIfItEndsLast(t *testing.T) {
	laterFailed := make(chan struct{})
	_, err := Map(2, 2, func(done float64) {
		if done < 1 {
			close(laterFailed)
		}
	}, func(_, task int) (int, error) {
		if task == 0 {
			<-laterFailed
		}
		return 0, fmt.Errorf("task %d", task)
	})
	if err == nil || err.Error() != "task 0" {
		t.Errorf("got %v, want task 0's error", err)
	}
}
