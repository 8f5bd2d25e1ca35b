package run

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
)

type solvable interface {
	// Solver refuses at once what it cannot do.
	Solver(r *Run, table int, method Method) (*Solver, error)
}

// A Solution is one table's exact figures, in a type of the question's own.
// Its JSON is part of the saved format.
type Solution any

// A Solver works out one table's Solution.
type Solver struct {
	seconds float64 // a rough guess, to weigh tables in the progress
	solve   func(progress func(done float64)) (Solution, error)
}

// Solving makes a solver of a function.
func Solving[S Solution](seconds float64, solve func(progress func(done float64)) (S, error)) *Solver {
	return &Solver{seconds, func(progress func(float64)) (Solution, error) { return solve(progress) }}
}

// A SolutionReader reads one table's saved solution.
type SolutionReader func(t TableRecord, saved json.RawMessage) (Solution, error)

// Fitting reads solutions of one type. Answers trust their shape, and a program
// could have rewritten one along with the checksum, so each must pass fits.
func Fitting[S Solution](fits func(S, TableRecord) bool) SolutionReader {
	return func(t TableRecord, saved json.RawMessage) (Solution, error) {
		var s S
		if err := ReadStrictly(saved, &s); err != nil {
			return nil, fmt.Errorf("its figures do not fit its question: %w", err)
		}
		if !fits(s, t) {
			return nil, errors.New("its figures do not fit its question")
		}
		return s, nil
	}
}

// An extended question solves more than an earlier release did, and plays the same games.
type extended interface {
	// Lacks reports whether a saved solution is to be worked out again by a run that goes on from it.
	Lacks(table int, s Solution) bool
}

// A migrated question completes an earlier release's solution from the rows that were saved with it.
type migrated interface {
	Migrate(s Solution, rows json.RawMessage) (Solution, error)
}

// BeforePlay has work done after all that can be refused, and before the first
// game. It is not saved, and keeps so many bytes until the run ends.
func (r *Run) BeforePlay(seconds float64, bytes int, work func(progress func(done float64)) error) {
	r.kept += uint64(bytes)
	r.groundwork = append(r.groundwork, &Solver{seconds, func(progress func(float64)) (Solution, error) {
		return nil, work(progress)
	}})
}

func (r *Run) solve() error {
	solvers := slices.Concat(r.solvers, r.groundwork)
	weight := func(s *Solver) float64 { return max(s.seconds, time.Millisecond.Seconds()) }
	total, done := 0.0, 0.0
	for _, s := range solvers {
		if s != nil {
			total += weight(s)
		}
	}
	for i, s := range solvers {
		if s == nil {
			continue
		}
		progress := func(part float64) { r.tell(Progress{Solving: true, Done: (done + part*weight(s)) / total}) }
		progress(0)
		solution, err := s.solve(progress)
		if err := cmp.Or(r.Ctx.Err(), err); err != nil {
			return err
		}
		progress(1)
		done += weight(s)
		if i < len(r.solvers) {
			r.mu.Lock()
			r.record.Tables[i].Solution = solution
			r.mu.Unlock()
		}
	}
	return nil
}
