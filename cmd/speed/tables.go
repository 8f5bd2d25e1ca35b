package main

import (
	"errors"
	"slices"

	"dice.example/pipwise.git/sim/kernel"
)

const (
	// pinned is ±0.001 points.
	pinned = 1e-5
	// endgameSamples makes a run of the endgame method a few seconds long.
	endgameSamples = 6
)

func (b bench) printAnswers() error {
	printHead("Every seat to ±0.001 points", "Baseline", "`simulate`", "`endgame`", "Its games", "Its table",
		"Times the baseline",
		"Short run, times `simulate`", "Times the release's `simulate`")
	for _, w := range chosen(answers()) {
		if err := b.printAnswer(w); err != nil {
			return err
		}
	}
	return nil
}

func (b bench) printAnswer(w workload) error {
	simulate, err := newJob(b.built, w.command, sample.Seconds())
	endgame, errEndgame := newJob(b.built, w.command+" --method endgame", endgameSamples*sample.Seconds())
	if err := errors.Join(err, errEndgame); err != nil {
		return err
	}
	released := b.releaseJob(w.command)
	return printRow(w.name, []func(float64) string{
		duration, duration, duration, millions, duration, times, times, times,
	}, func() ([]float64, error) {
		var errs [7]error
		var now, then pace
		var table, short timing
		var base, whole, credited float64 // the last two are games to pin, by each method
		base, errs[0] = b.baselinePace(w)
		now, errs[1] = simulate.pace(1)
		then, errs[2] = released.pace(1)
		table, errs[3] = endgame.play(1, 1)
		short, errs[4] = endgame.play(endgame.games, 1)
		whole, errs[5] = now.long.gamesToPin(pinned)
		credited, errs[6] = short.gamesToPin(pinned)
		seconds := table.processor + (short.processor-table.processor)*credited/short.games
		// The short run is as sharp as this many whole games a second, its table counted.
		worth := whole / credited * short.games / short.processor
		return []float64{
			whole / base, whole / now.processor, seconds, credited, table.processor, whole / base / seconds,
			worth / now.processor, over(worth, then.processor),
		}, errors.Join(errs[:]...)
	})
}

func (b bench) printKernels() error {
	var kernels []string
	for _, k := range slices.Backward(kernel.Available()[1:]) { // all but the plain engine
		kernels = append(kernels, k.String())
	}
	printHead("One core",
		slices.Concat([]string{"Baseline, games/s"}, kernels, []string{"Times the release", "Two workers over one"})...)
	for _, w := range chosen(workloads()) {
		jobs := make([]job, len(kernels))
		for i, k := range kernels {
			var err error
			if jobs[i], err = newJob(b.built, w.command+" --kernel "+k, sample.Seconds()); err != nil {
				return err
			}
		}
		released := b.releaseJob(w.command)
		formats := append([]func(float64) string{millions}, slices.Repeat([]func(float64) string{times}, len(jobs)+2)...)
		if err := printRow(w.name, formats,
			func() ([]float64, error) { return b.kernelsRound(w, jobs, released) }); err != nil {
			return err
		}
	}
	return nil
}

// kernelsRound is given a job for each kernel, fastest first.
func (b bench) kernelsRound(w workload, jobs []job, released job) ([]float64, error) {
	base, errBase := b.baselinePace(w)
	then, err := released.pace(1)
	figures, paces := []float64{base}, make([]pace, len(jobs))
	for i := 0; i < len(jobs) && err == nil; i++ {
		paces[i], err = jobs[i].pace(1)
		figures = append(figures, paces[i].processor/base)
	}
	two, errTwo := jobs[0].pace(2)
	return append(figures, over(paces[0].processor, then.processor), two.wall/paces[0].wall), errors.Join(errBase,
		err, errTwo)
}

func (b bench) printSolves() error {
	printHead("Solving, one core", "Time", "Baseline games")
	for _, w := range chosen(solves()) {
		err := printRow(w.name, []func(float64) string{duration, millions}, func() ([]float64, error) {
			t, err := run(b.built, w.command+" --method exact --workers 1 --format csv")
			base, errBase := b.baselinePace(w)
			return []float64{t.processor, t.processor * base}, errors.Join(err, errBase)
		})
		if err != nil {
			return err
		}
	}
	return nil
}
