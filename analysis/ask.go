package analysis

import (
	"context"
	"encoding/json"
	"errors"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/run"
)

// Ask answers a question. All that can be refused is refused before any game is
// played. If ctx ends while games are being played, Ask returns the result so
// far together with ctx's error.
func Ask(ctx context.Context, q Question, options Options) (*Result, error) {
	if ctx == nil {
		return nil, errors.New("the context is nil: pass context.Background()")
	}
	q = detached(q)
	request, err := newRequest(q)
	if err != nil {
		return nil, err
	}
	evidence, err := run.Ask(ctx, request, options.forRun(q), answer.Judge)
	if evidence == nil {
		return nil, err
	}
	return &Result{q, evidence}, err
}

// Check returns the error that Ask would refuse a question with, if any.
func Check(q Question, options Options) error {
	request, err := newRequest(detached(q))
	if err != nil {
		return err
	}
	return run.Check(request, options.forRun(q))
}

func newRequest(q Question) (run.Request, error) {
	if q == nil {
		return run.Request{}, errors.New("there is no question to ask")
	}
	request := run.Request{Question: q.topic(), Command: q.command()}
	// A NaN has a better message from the question than from package json.
	_, err := request.Question.Settings()
	if err == nil {
		request.Saved, err = json.Marshal(q)
	}
	return request, err
}
