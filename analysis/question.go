// Package analysis asks questions about Threes, LCR and games of your own, and
// answers them with honest intervals.
//
// Fill in a question, such as [Compare] or [LCRSeats], and give it to [Ask]. The
// [Result] gives its numbers as types ([Result.Seats], [Result.Comparisons],
// [Result.Nights]) and its words as an [Answer]. Package view turns it into text,
// CSV, JSON, Markdown or a chart.
package analysis

import (
	"encoding/json"
	"fmt"
	"reflect"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/strategy"
)

// A Question is one of this package's question types. Each is plain data, and
// is asked once for every table that it lists.
type Question interface {
	// command names the question on the command line and in saved results.
	command() string
	topic() answer.Topic
}

// The limits of a question.
const (
	MaxTables     = run.MaxTables       // that it can be asked about
	MaxCandidates = setup.MaxCandidates // strategies that it sets side by side
)

// A Lineup is a strategy for each seat, or a single one for every seat.
type Lineup []strategy.Plan

// An OptionError refuses a field of a question or of Options, or a rule of a
// table. It names them as the manual does: "max-dice", say.
type OptionError = option.Error

// questionTypes are what saved results can hold, by command.
var questionTypes = map[string]reflect.Type{}

func register(questions ...Question) {
	for _, q := range questions {
		questionTypes[q.command()] = reflect.TypeOf(q)
	}
}

// recall turns the saved form of a question back into it.
func recall(command string, saved json.RawMessage) (Question, error) {
	if questionTypes[command] == nil {
		return nil, fmt.Errorf("this pipwise has no question %q: the file may be from a newer version", command)
	}
	q := reflect.New(questionTypes[command])
	if err := run.ReadStrictly(saved, q.Interface()); err != nil {
		return nil, fmt.Errorf("the file is inconsistent: its question cannot be read, and may be from a newer version: %w", err)
	}
	return q.Elem().Interface().(Question), nil
}

// detached returns a copy of a question that shares nothing that its owner could
// change, or nil for a nil one. Callers reuse their slices from one question to the next, and a
// result works its answer out later.
func detached(q Question) Question {
	original := reflect.Indirect(reflect.ValueOf(q))
	if !original.IsValid() {
		return nil
	}
	value := reflect.New(original.Type()).Elem()
	value.Set(original)
	detach(value)
	return value.Interface().(Question)
}

func detach(v reflect.Value) {
	switch {
	case !v.CanSet() || v.IsZero():
	case v.Kind() == reflect.Struct:
		for _, field := range v.Fields() {
			detach(field)
		}
	case v.Kind() == reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		for i := range v.Len() {
			detach(v.Index(i))
		}
	case v.Kind() == reflect.Pointer:
		target := reflect.New(v.Type().Elem())
		target.Elem().Set(v.Elem())
		v.Set(target)
		detach(target.Elem())
	}
}
