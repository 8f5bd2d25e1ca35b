// Package analysis asks questions about Threes, LCR and games of your own, and
// answers them with honest intervals.
//
// Fill in a question, such as [Compare] or [LCRSeats], and give it to [Ask]. The
// [Result] gives its numbers as types ([Result.Seats], [Result.Comparisons],
// [Result.Nights]) and its words as an [Answer]. [Read] opens one that was saved,
// and [Merge] joins the shards of a run. Package view turns a result into text,
// CSV, JSON, Markdown or a chart.
//
// Each question is declared in its topic's package, which documents its fields.
package analysis

import (
	"reflect"

	"dice.example/pipwise.git/analysis/advice"
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/calls"
	"dice.example/pipwise.git/analysis/contest"
	"dice.example/pipwise.git/analysis/length"
	"dice.example/pipwise.git/analysis/night"
	"dice.example/pipwise.git/analysis/replay"
	"dice.example/pipwise.git/analysis/review"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/scores"
	"dice.example/pipwise.git/analysis/seats"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/tune"
)

// A Question is plain data, and is asked once for every table that it lists.
type Question = answer.Question

// Who wins from each seat.
//
//nolint:revive // one comment serves the group
type (
	LCRSeats       = seats.LCR
	ThreesSeats    = seats.Threes
	GameSeats      = seats.Game        // of your own
	LCRConvergence = seats.Convergence // how an estimate closes on the exact value
)

// Which strategy wins most, and where one goes wrong.
//
//nolint:revive // one comment serves the group
type (
	Compare    = contest.Compare
	LCRCompare = contest.LCRCompare // whom to rob in LCR Wild
	Tournament = contest.Tournament
	Review     = review.Question
	Tune       = tune.Tune         // the best rule that a person can remember
	Card       = tune.Card         // a cheat sheet
	Scores     = scores.Scores     // how one turn ends
	Strategies = scores.Strategies // lists the built-in ones
)

// What to keep.
//
//nolint:revive // one comment serves the group
type (
	Advise  = advice.Advise  // of one roll
	Advisor = advice.Advisor // of any roll, for a web page
	Odds    = advice.Odds    // that a score holds up
)

// How a game or a night goes.
//
//nolint:revive // one comment serves the group
type (
	LCRLength    = length.LCR
	ThreesLength = length.Threes
	Calls        = calls.Question // how often each Atlas call is heard
	Night        = night.Threes
	LCRNight     = night.LCR
	LCRReplay    = replay.LCR
	ThreesReplay = replay.Threes
)

// questions are what a saved result can hold.
var questions = []run.Question{
	LCRSeats{},
	ThreesSeats{},
	GameSeats{},
	LCRConvergence{},
	Compare{},
	LCRCompare{},
	Tournament{},
	Review{},
	Tune{},
	Card{},
	Scores{},
	Strategies{},
	Advise{},
	Advisor{},
	Odds{},
	LCRLength{},
	ThreesLength{},
	Calls{},
	Night{},
	LCRNight{},
	LCRReplay{},
	ThreesReplay{},
}

// A Lineup is a strategy for each seat, or a single one for every seat.
type Lineup = setup.Lineup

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

// narrowed returns a question about just one of another's tables. A game of the
// user's own lists them as Players.
func narrowed(q Question, table int) Question {
	value := reflect.New(reflect.TypeOf(q)).Elem()
	value.Set(reflect.ValueOf(q))
	tables := value.FieldByName("Tables")
	if !tables.IsValid() {
		tables = value.FieldByName("Players")
	}
	tables.Set(tables.Slice3(table, table+1, table+1))
	return value.Interface().(Question)
}
