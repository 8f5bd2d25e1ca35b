package analysis

import (
	"maps"
	"reflect"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/contest"
	"dice.example/pipwise.git/analysis/run"
)

// ZeroQuestions returns the zero value of every question type.
func ZeroQuestions() (questions []Question) {
	for _, command := range slices.Sorted(maps.Keys(questionTypes)) {
		questions = append(questions, reflect.Zero(questionTypes[command]).Interface().(Question))
	}
	return questions
}

// TopicOf returns the inner form of a question, whose answer has its claims.
func TopicOf(q Question) answer.Topic { return q.topic() }

// QuickCompare is a Compare whose simulations go without the best response,
// which a test would otherwise solve again for every seed.
type QuickCompare struct{ Compare }

func (q QuickCompare) topic() answer.Topic { return quickCompare{contest.Compare(q.Compare)} }

type quickCompare struct{ contest.Compare }

func (q quickCompare) Solver(w *run.Tools, table int, method run.Method) (*run.Solver, error) {
	if method == run.Simulate {
		return nil, nil
	}
	return q.Compare.Solver(w, table, method)
}
