package cli

import (
	"cmp"
	"context"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/cmd/pipwise/internal/study"
)

// sampleGames is prime, so that no rate lies halfway between two printed values,
// where processors might round it differently. It is too few for a stopping rule.
const sampleGames = 4999

// An asker is analysis.Ask, or a report's Work.
type asker func(context.Context, analysis.Question, analysis.Options) (*analysis.Result, error)

// sample answers a figure from a few games. One that is solved or retold is then done.
func (r reporter) sample(ctx context.Context, f *study.Figure) (*analysis.Result, error) {
	m := &meter{out: r.stderr, allOrNothing: true}
	defer m.close()
	o := f.Job.Options
	o.Progress = func(p analysis.Progress) {
		if p.Games == 0 { // the speed of so few games means nothing
			m.show(p)
		}
	}
	if f.Plays() {
		o.Games = min(cmp.Or(o.Games, sampleGames), sampleGames)
		r.say("Sampling %s.", f.Name)
	} else {
		r.say("Solving %s.", f.Name)
	}
	return r.ask(ctx, f.Job.Question, o)
}

// finish goes on from the sample, so that nothing is solved twice.
func (r reporter) finish(ctx context.Context, f *study.Figure) (*analysis.Result, error) {
	o := f.Job.Options
	if !f.Plays() || o.Games > 0 && o.Games <= sampleGames {
		return f.Result, nil
	}
	r.say("Playing %s.", f.Name)
	m := &meter{out: r.stderr, allOrNothing: true}
	defer m.close()
	o.Resume, o.Progress = f.Result, m.show
	return r.ask(ctx, f.Job.Question, o)
}
