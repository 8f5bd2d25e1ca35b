package analysis

import (
	"maps"
	"reflect"
	"slices"

	"dice.example/pipwise.git/analysis/internal/answer"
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
