package run

import (
	"dice.example/pipwise.git/sim"
)

// A job is a trial made ready to play.
type job struct {
	Trial
	observe Observer
	total   Tally
	games   uint64 // played since this run began or resumed
}

// play plays from where the result stands until the games run out or a stopping
// rule is met.
func (r *Run) play() error {
	if len(r.jobs) == 0 {
		return nil
	}
	played, end := &r.record.Played, r.Shard.of(r.Games).End
	start, goal := played.End, end
	pool := sim.Pool[[]Tally]{
		Workers:   r.Workers,
		NewWorker: r.newWorker,
		Merge: func(block sim.Range, tallies []Tally) {
			r.merge(block, tallies)
			r.tellPlayed(sim.Range{First: start, End: block.End}, goal)
		},
	}
	r.tellPlayed(sim.Range{First: start, End: start}, goal)
	for played.End < end {
		pause := end
		if r.record.Recipe.stopsEarly() {
			sure, needed := r.record.look(r.Judge)
			if sure {
				break
			}
			pause = min(end, nextLook(played.End))
			goal = min(end, max(needed, pause))
		}
		if _, err := pool.Run(r.Ctx, sim.Range{First: played.End, End: pause}); err != nil {
			return err
		}
	}
	return nil
}

// newWorker returns a worker that plays a block of every job, so that all
// tables and candidates advance together.
func (r *Run) newWorker() sim.Worker[[]Tally] {
	engine := r.Kernels.Engine()
	return func(block sim.Range) ([]Tally, error) {
		tallies := make([]Tally, len(r.jobs))
		for i := range r.jobs {
			job := &r.jobs[i] // a copy would read games, which merge writes
			if units := job.Units(block); units.Len() > 0 {
				tallies[i] = job.newTally()
				if err := job.observe(engine, units, tallies[i]); err != nil {
					return nil, err
				}
			}
			if err := r.Ctx.Err(); err != nil {
				return nil, err
			}
		}
		return tallies, nil
	}
}

func (r *Run) merge(block sim.Range, tallies []Tally) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for i := range r.jobs {
		job := &r.jobs[i]
		job.total.merge(tallies[i])
		if job.Played != nil {
			job.games += job.Played(tallies[i])
		} else {
			job.games += job.Units(block).Len() * job.Plays
		}
	}
	r.record.Played.End = block.End
}

func (r *Run) tellPlayed(played sim.Range, goal uint64) {
	p := Progress{Done: float64(played.Len()) / float64(max(goal-played.First,
		1)), Kernels: r.Kernels.Used(), Pages: r.Coach.Pages()}
	for _, job := range r.jobs {
		p.Games += job.games
	}
	if p.Games > 0 && p.Kernels == nil { // the question drove the plain engine itself
		p.Kernels = []sim.Kernel{sim.Plain}
	}
	r.tell(p)
}
