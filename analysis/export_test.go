package analysis

import (
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/internal/list"
)

// ZeroQuestions has the zero value of every question type.
var ZeroQuestions = list.Map(questions, func(q run.Question) Question { return q.(Question) })
