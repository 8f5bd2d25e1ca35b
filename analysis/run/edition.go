package run

import "encoding/json"

// An Edition numbers the corrections that have changed what a question gives.
// Evidence of two editions is never joined. A question that no correction has
// touched stays at the first, and so goes on from what any release saved.
type Edition int

// The editions. They are saved with results.
const (
	FirstEdition Edition = iota
	// MishapsSolved is when the solvers took in throws off the table and the Sadness Rule.
	MishapsSolved
)

// OutdatedBecause says what is wrong with a result of an earlier edition.
const OutdatedBecause = "was solved by an earlier release, which ignored throws off the table and the Sadness Rule"

// A corrected question may be past its first edition.
type corrected interface{ Edition() Edition }

func editionOf(q Question) Edition {
	if q, ok := q.(corrected); ok {
		return q.Edition()
	}
	return FirstEdition
}

// Outdated reports whether asking the question again would correct the result.
func (r *Result) Outdated() bool { return r.Recipe.Edition < editionOf(r.Question) }

// An extended question solves more than it once did, and plays the same games.
type extended interface {
	// Lacks reports whether a saved solution is short of figures.
	Lacks(table int, solution json.RawMessage) bool
}

// unsolved reports whether a table has no solution, or one that is to be worked out again.
func (r *Result) unsolved(table int) bool {
	solution := r.Tables[table].Solution
	q, isExtended := r.Question.(extended)
	return solution == nil || isExtended && q.Lacks(table, solution)
}
