package sim

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"testing"
)

// lister's tally of a block is the numbers of its games.
func lister(workers int, play func(game uint64) error, merged *[]uint64) Pool[[]uint64] {
	return Pool[[]uint64]{
		Workers: workers,
		NewWorker: func() Worker[[]uint64] {
			return func(block Range) ([]uint64, error) {
				games := make([]uint64, block.Len())
				// Backwards, as a worker that plays games side by side might.
				for i := len(games) - 1; i >= 0; i-- {
					games[i] = block.First + uint64(i)
					if err := play(games[i]); err != nil {
						return nil, err
					}
				}
				return games, nil
			}
		},
		Merge: func(_ Range, games []uint64) { *merged = append(*merged, games...) },
	}
}

func checkUnbroken(t *testing.T, merged []uint64, played Range) {
	t.Helper()
	if uint64(len(merged)) != played.Len() {
		t.Fatalf("%d games were merged, but Run says %v", len(merged), played)
	}
	for i, game := range merged {
		if game != played.First+uint64(i) {
			t.Fatalf("game %d was merged in place of %d", game, played.First+uint64(i))
		}
	}
}

func TestEveryGameIsMergedOnceAndInOrder(t *testing.T) {
	for _, workers := range []int{0, 1, 2, 7, 4096} {
		for _, games := range []Range{{}, {0, 1}, {0, 100_003}, {1e15 - 777, 1e15}} {
			var merged []uint64
			played, err := lister(workers, func(uint64) error { return nil }, &merged).Run(t.Context(), games)
			if err != nil || played != games {
				t.Fatalf("%d workers played %v of %v: %v", workers, played, games, err)
			}
			checkUnbroken(t, merged, played)
		}
	}
}

func TestCancellingLeavesAShorterRun(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var merged []uint64
	played, err := lister(3, func(game uint64) error {
		if game == 5000 {
			cancel()
		}
		return nil
	}, &merged).Run(ctx, Range{10, 1e15})
	if !errors.Is(err, context.Canceled) || played.First != 10 || played.End <= 5000 {
		t.Fatalf("played %v with error %v", played, err)
	}
	checkUnbroken(t, merged, played)
}

func TestTheLowestGamesErrorIsReported(t *testing.T) {
	for workers := 1; workers <= 8; workers++ {
		var merged []uint64
		played, err := lister(workers, func(game uint64) error {
			if game >= 12_345 && game%5 == 0 {
				return fmt.Errorf("game %d", game)
			}
			return nil
		}, &merged).Run(t.Context(), Range{End: 1e15})
		if err == nil || err.Error() != "game 12345" || played.End > 12_345 {
			t.Fatalf("%d workers played %v with error %v", workers, played, err)
		}
		checkUnbroken(t, merged, played)
	}
}

func TestWorkersWaitForTheMerge(t *testing.T) {
	const workers = 2
	var waiting atomic.Int64
	_, err := Pool[int]{
		Workers: workers,
		NewWorker: func() Worker[int] {
			return func(Range) (int, error) {
				if n := waiting.Add(1); n > backlog*workers+1 {
					return 0, fmt.Errorf("%d tallies are held at once", n)
				}
				return 0, nil
			}
		},
		Merge: func(Range, int) { waiting.Add(-1) },
	}.Run(t.Context(), Range{End: 1e15})
	if err != nil {
		t.Error(err)
	}
}
