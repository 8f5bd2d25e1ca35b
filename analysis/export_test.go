package analysis

import (
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/internal/list"
)

// ZeroQuestions has the zero value of every question type.
var ZeroQuestions = list.Map(questions, func(q run.Question) Question { return q.(Question) })

// QuickCompare is a Compare that does not solve what each candidate gives up, for
// tests that ask it hundreds of times.
type QuickCompare struct{ Compare }

func (q QuickCompare) Traits() run.Traits {
	traits := q.Compare.Traits()
	traits.AlwaysSolves = false
	return traits
}
