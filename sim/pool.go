// Package sim plays numbered games on all cores and merges their tallies in
// order. It knows no game: the packages under it hold the dice and the rules.
package sim

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"time"
)

// A Range is the games numbered from First up to, but not including, End.
type Range struct{ First, End uint64 }

// Len returns the number of games.
func (r Range) Len() uint64 { return r.End - r.First }

// A Worker plays a block of games and returns their tally. The blocks are cut
// differently from run to run, so a game must depend only on its number.
type Worker[Tally any] func(block Range) (Tally, error)

// A Pool plays a range of games in parallel.
type Pool[Tally any] struct {
	// Workers is the most goroutines to use. Zero means one a core.
	Workers int
	// NewWorker is called once by each goroutine, which may then keep scratch
	// space to itself.
	NewWorker func() Worker[Tally]
	// Merge is given every block's tally in the order of the games, on the
	// goroutine that called Run.
	Merge func(block Range, tally Tally)
}

const (
	// blockTime is long enough to hide the cost of handing out a block, and
	// short enough for a prompt stop.
	blockTime = 10 * time.Millisecond
	// backlog is how many blocks a worker may be ahead of the merge. It bounds memory.
	backlog = 4
	// workersPerCore is the most workers a core gets. More would only cost memory.
	workersPerCore = 4
)

// Run plays the games and returns the range that was merged, which always
// starts at games.First. It is cut short if ctx ends, with ctx's error, or if a
// game fails, with the error of the lowest-numbered game that does.
func (p Pool[Tally]) Run(ctx context.Context, games Range) (Range, error) {
	if ctx == nil || p.NewWorker == nil || p.Merge == nil {
		return Range{games.First, games.First}, errors.New("a pool needs a context, NewWorker and Merge")
	}
	workers := min(p.Workers, workersPerCore*runtime.GOMAXPROCS(0))
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	working, stop := context.WithCancel(ctx)
	defer stop()
	q := &blockQueue[Tally]{left: games, inOrder: make(chan *block[Tally], backlog*workers)}
	var running sync.WaitGroup
	for range workers {
		running.Go(func() { q.work(working, p.NewWorker()) })
	}
	go func() {
		running.Wait()
		close(q.inOrder)
	}()

	merged := Range{games.First, games.First}
	var failure error
	for b := range q.inOrder {
		<-b.done
		switch {
		case failure != nil:
		case b.err != nil:
			failure = b.err
			stop()
		default:
			p.Merge(b.games, b.tally)
			merged.End = b.games.End
		}
	}
	if merged.End < games.End && ctx.Err() != nil {
		return merged, ctx.Err()
	}
	return merged, failure
}

type block[Tally any] struct {
	games Range
	tally Tally
	err   error
	done  chan struct{}
}

// A blockQueue hands out blocks, and queues them for the merge in the same order.
type blockQueue[Tally any] struct {
	mu      sync.Mutex
	left    Range
	inOrder chan *block[Tally]
}

func (q *blockQueue[Tally]) next(ctx context.Context, size uint64) *block[Tally] {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.left.First >= q.left.End || ctx.Err() != nil {
		return nil
	}
	// Ending on a multiple of the size keeps the kernels' lanes full.
	size = min(size-q.left.First%size, q.left.Len())
	b := &block[Tally]{games: Range{q.left.First, q.left.First + size}, done: make(chan struct{})}
	q.left.First += size
	q.inOrder <- b
	return b
}

// work plays blocks, and sizes them by the clock: a game may take nanoseconds
// or most of a second.
func (q *blockQueue[Tally]) work(ctx context.Context, play Worker[Tally]) {
	if play == nil {
		play = func(Range) (none Tally, _ error) { return none, errors.New("NewWorker returned no worker") }
	}
	for size := uint64(1); ; {
		b := q.next(ctx, size)
		if b == nil {
			return
		}
		start := time.Now()
		b.tally, b.err = play(b.games)
		if b.err != nil {
			b.err = firstFailure(ctx, play, b.games, b.err)
			close(b.done)
			return
		}
		close(b.done)
		switch took := time.Since(start); {
		case took < blockTime && b.games.Len() == size:
			size *= 2
		case took > 4*blockTime && size > 1:
			size /= 2
		}
	}
}

// firstFailure bisects a failed block, since a worker that plays games side by
// side may meet a later game's error first.
func firstFailure[Tally any](ctx context.Context, play Worker[Tally], games Range, failure error) error {
	for games.Len() > 1 && ctx.Err() == nil {
		half := Range{games.First, games.First + games.Len()/2}
		if _, err := play(half); err != nil {
			games, failure = half, err
		} else {
			games.First = half.End
		}
	}
	if ctx.Err() == nil {
		if _, err := play(games); err != nil {
			return err
		}
	}
	return failure
}
