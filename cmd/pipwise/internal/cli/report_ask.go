package cli

import (
	"cmp"
	"context"
	"sync"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/cmd/pipwise/internal/study"
)

// sampleGames is prime, so that no rate lies halfway between two printed values,
// where processors might round it differently. It is too few for a stopping rule.
const sampleGames = 4999

// An asker is analysis.Ask, or a report's Store.
type asker func(context.Context, analysis.Question, analysis.Options) (*analysis.Result, error)

// sample answers a figure from a few games. One that is solved or retold is then done.
func (r reporter) sample(ctx context.Context, f *study.Figure) (*analysis.Result, error) {
	o, doing := f.Job.Options, "Solving"
	if f.Plays() {
		o.Games, doing = min(cmp.Or(o.Games, sampleGames), sampleGames), "Sampling"
	}
	// The speed of so few games means nothing.
	return r.answer(ctx, f, o, doing, func(p analysis.Progress) bool { return p.Games == 0 })
}

// finish goes on from the sample, so that nothing is solved twice.
func (r reporter) finish(ctx context.Context, f *study.Figure) (*analysis.Result, error) {
	o := f.Job.Options
	if !f.Plays() || o.Games > 0 && o.Games <= sampleGames {
		return f.Result, nil
	}
	o.Resume = f.Result
	return r.answer(ctx, f, o, "Playing", func(analysis.Progress) bool { return true })
}

// answer says what it is doing only if there turns out to be work to do.
func (r reporter) answer(
	ctx context.Context, f *study.Figure, o analysis.Options, doing string, shown func(analysis.Progress) bool,
) (*analysis.Result, error) {
	m := &meter{out: r.stderr, allOrNothing: true}
	defer m.close()
	announce := sync.OnceFunc(func() { r.say("%s %s.", doing, f.Name) })
	o.Progress = func(p analysis.Progress) {
		announce()
		if shown(p) {
			m.show(p)
		}
	}
	return r.ask(ctx, f.Job.Question, o)
}
