package run_test

import (
	"context"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/analysis/run"
)

func TestCheckpointsCanBeResumed(t *testing.T) {
	run.CheckpointOften(t)
	q := analysis.LCRSeats{Tables: asktest.LCRTables(3, 4)}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last []byte
	final, _ := analysis.Ask(ctx, q, analysis.Options{Method: analysis.Both, Games: run.MaxGames, Checkpoint: func(soFar *analysis.Result) {
		if last, _ = soFar.MarshalJSON(); soFar.Games().End > 10_000 {
			cancel()
		}
	}})
	again := analysis.Options{Method: analysis.Both, Games: final.Games().End, Resume: new(analysis.Result)}
	if err := again.Resume.UnmarshalJSON(last); err != nil {
		t.Fatal(err)
	}
	if asktest.Saved(t, asktest.Ask(t, q, again)) != asktest.Saved(t, final) {
		t.Error("going on from a checkpoint gives another result")
	}
}
