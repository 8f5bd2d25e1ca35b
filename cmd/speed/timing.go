package main

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"log"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"dice.example/pipwise.git/cmd/speed/internal/baseline"
)

// A timing is one run of a program.
type timing struct {
	processor, wall float64 // seconds
	games           float64 // played, over all tables and candidates
	printed         []byte
}

var played = regexp.MustCompile(`Played ([\d,]+) game`)

func run(program, command string) (t timing, err error) {
	var said bytes.Buffer
	cmd := exec.Command(program, strings.Fields(command)...)
	cmd.Stderr = &said
	start := time.Now()
	if t.printed, err = cmd.Output(); err != nil {
		return t, fmt.Errorf("%s %s: %w\n%s", program, command, err, &said)
	}
	t.wall, t.processor = time.Since(start).Seconds(), (cmd.ProcessState.UserTime() +
		cmd.ProcessState.SystemTime()).Seconds()
	if match := played.FindStringSubmatch(said.String()); match != nil {
		t.games, err = strconv.ParseFloat(strings.ReplaceAll(match[1], ",", ""), 64)
	}
	return t, err
}

// gamesToPin returns how many games like a run's would bring its widest win rate
// within a margin. Intervals narrow as the square root of the games.
func (t timing) gamesToPin(margin float64) (float64, error) {
	rows, err := csv.NewReader(bytes.NewReader(t.printed)).ReadAll()
	if err != nil || len(rows) < 2 {
		return 0, errors.Join(errors.New("pipwise printed no rows"), err)
	}
	widest := 0.0
	for _, row := range rows[1:] {
		low, errLow := strconv.ParseFloat(row[slices.Index(rows[0], "low")], 64)
		high, errHigh := strconv.ParseFloat(row[slices.Index(rows[0], "high")], 64)
		widest, err = max(widest, (high-low)/2), errors.Join(err, errLow, errHigh)
	}
	return t.games * (widest / margin) * (widest / margin), err
}

// A job is a command that plays games, and how many fill a measurement.
type job struct {
	program, command string
	games            uint64
}

func (j job) play(games uint64, workers int) (timing, error) {
	t, err := run(j.program, fmt.Sprintf("%s --games %d --workers %d --format csv", j.command, games, workers))
	if err == nil && t.games == 0 {
		err = fmt.Errorf("%s %s did not say how many games it played", j.program, j.command)
	}
	return t, err
}

// newJob finds about how many games take so many seconds, besides getting ready.
// They take longer if that would be lost in the noise of getting ready.
func newJob(program, command string, seconds float64) (job, error) {
	const few = 10_000
	j := job{program: program, command: command}
	ready, err := j.play(few, 1)
	for games := uint64(4 * few); err == nil; games *= 3 {
		var t timing
		if t, err = j.play(games, 1); t.processor-ready.processor > max(sample.Seconds()/4, ready.processor) {
			j.games = uint64(float64(games-few) * max(seconds, 2*ready.processor) / (t.processor - ready.processor))
			break
		}
	}
	return j, err
}

// A pace is games a second once a run is under way.
type pace struct {
	processor, wall float64
	long            timing
}

// pace takes a short run from a long one, which leaves out starting up and solving.
// The zero job has the zero pace.
func (j job) pace(workers int) (pace, error) {
	if j.games == 0 {
		return pace{}, nil
	}
	games := j.games * uint64(workers)
	short, err := j.play(games/10+1, workers)
	if err != nil {
		return pace{}, err
	}
	long, err := j.play(games, workers)
	more := long.games - short.games
	return pace{more / (long.processor - short.processor), more / (long.wall - short.wall), long}, err
}

// releaseJob returns the zero job if there is no release, or it refuses the command.
func (b bench) releaseJob(command string) job {
	if j, err := newJob(b.release, command, sample.Seconds()); err == nil {
		return j
	}
	return job{}
}

// baselinePace runs the baseline in a process of its own, to get its processor time.
func (b bench) baselinePace(w workload) (float64, error) {
	t, err := run(b.self,
		fmt.Sprintf("-sample %v -baseline %s -players %d", *sample, strings.Fields(w.command)[0], w.players))
	return t.games / t.processor, err
}

func playBaseline(play baseline.Game) {
	const stride = 1000
	games := 0
	for start := time.Now(); time.Since(start) < *sample; games += stride {
		for range stride {
			play()
		}
	}
	log.Printf("Played %d games", games)
}

// over is a ratio, or zero if there is nothing to hold it against.
func over(a, b float64) float64 {
	if b == 0 {
		return 0
	}
	return a / b
}
