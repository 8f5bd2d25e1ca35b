package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/sim"
)

type game uint8

const (
	lcrGame game = iota
	threesGame
)

// A question is a command that asks one of package analysis's questions.
type question struct {
	game                      game
	use, short, long, example string
	// plots names the charts that --plot chooses from, if there are several.
	plots []string
	// hidden lists flags that every question takes but this one has no use for.
	hidden []string
	// write is the usage of --write, for a question whose answer offers files.
	write string
	// bind adds the question's own flags, and returns what makes the question of
	// them. The command takes no arguments unless bind sets cmd.Args.
	bind func(cmd *cobra.Command) ask
}

type ask func(args []string) (analysis.Question, error)

// questions are all that there are. Each adds itself.
var questions []question

// simulationFlags mean nothing to a question that is only ever solved.
var simulationFlags = []string{"method", "exact-up-to", "games", "seed", "kernel", "precision", "until-decided", "shard", "resume"}

func (q question) command(do func(context.Context, job) error) *cobra.Command {
	cmd := &cobra.Command{
		Use: q.use, Short: q.short, Long: strings.TrimSpace(q.long), Example: examples(q.example),
		Args: noArguments, ValidArgsFunction: cobra.NoFileCompletions,
	}
	cmd.Flags().SortFlags = false
	var j job
	build := q.bind(cmd)
	if q.write != "" {
		addFlag(cmd, "write", "", q.write, into(&j.output.folder.path, parsePath))
	}
	j.addRunFlags(cmd)
	j.output.addFlags(cmd, q.plots)
	for _, name := range q.hidden {
		cmd.Flags().Lookup(name).Hidden = true
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if j.question, err = build(args); err != nil {
			return err
		}
		return do(cmd.Context(), j)
	}
	return cmd
}

func (j *job) addRunFlags(cmd *cobra.Command) {
	o := &j.options
	addFlag(cmd, "method", "", "`HOW` to reach the numbers: simulate, exact or both", named(&o.Method), "simulate", "exact", "both")
	addFlag(cmd, "exact-up-to", "", "solve tables of up to `N` players exactly, and simulate the rest", into(&o.ExactUpTo, between(typed.Int, 2, 200)))
	addFlag(cmd, "games", "", "play `N` games at each table: 10M, 2.5k, 1e9 (default 10M)", into(&o.Games, between(typed.Count, 1, analysis.MaxGames)))
	addFlag(cmd, "seed", "1", "the `NUMBER` that fixes every die", into(&o.Seed, parseSeed))
	addFlag(cmd, "precision", "", "play until every rate is within ±`X`: 0.0001 or 0.01%", into(&o.Precision, between(typed.Fraction, analysis.FinestPrecision, 0.5)))
	cmd.Flags().BoolVar(&o.UntilDecided, "until-decided", false, "play until the leader is known, or --games run out")
	addFlag(cmd, "shard", "", "play only part `I/N` of the games, for pipwise merge", named(&o.Shard))
	addFlag(cmd, "resume", "", "go on from the result saved in `FILE`", into(&j.resume, parsePath))
	addSpeedFlags(cmd, &o.Workers, &o.Kernel)
}

// addSpeedFlags adds the flags that never change a result.
func addSpeedFlags(cmd *cobra.Command, workers *int, kernel *sim.Kernel) {
	const mostWorkers = 4096
	addFlag(cmd, "workers", "", "use `N` threads (default: all cores)", into(workers, between(typed.Int, 1, mostWorkers)))
	addFlag(cmd, "kernel", "auto", "the `NAME` of the engine: auto, plain, portable, avx2 or avx512", named(kernel), "auto", "plain", "portable", "avx2", "avx512")
}

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%q is not a whole number from 0 to %d", text, uint64(math.MaxUint64))
	}
	return seed, nil
}

// parsePath refuses the empty path that an unset shell variable leaves behind.
func parsePath(path string) (string, error) {
	if path == "" {
		return "", errors.New("the file's name is empty")
	}
	return path, nil
}
