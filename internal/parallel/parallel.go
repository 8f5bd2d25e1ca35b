// Package parallel shares a few costly, independent tasks between goroutines.
// Games, which are many and cheap, go through sim.Pool instead.
package parallel

import (
	"cmp"
	"runtime"
	"sync"
)

// Workers returns how many goroutines to use, given a wish that may be zero.
func Workers(wish int) int { return cmp.Or(max(wish, 0), runtime.GOMAXPROCS(0)) }

// Map does tasks 0 to n-1 and returns their results in that order, or the error
// of the first that fails, so the outcome does not depend on workers. No two
// tasks run at once with the same worker. progress hears the share that is done.
func Map[T any](workers, n int, progress func(float64), do func(worker, task int) (T, error)) ([]T, error) {
	var (
		results, errs = make([]T, n), make([]error, n)
		mu            sync.Mutex
		begun, done   int
		all           sync.WaitGroup
	)
	for worker := range min(Workers(workers), n) {
		all.Go(func() {
			mu.Lock()
			defer mu.Unlock()
			for begun < n {
				task := begun
				begun++
				mu.Unlock()
				results[task], errs[task] = do(worker, task)
				mu.Lock()
				if errs[task] != nil {
					begun = n
				}
				done++
				progress(float64(done) / float64(n))
			}
		})
	}
	all.Wait()
	return results, cmp.Or(errs...)
}
