package catalog

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/sim/option"
)

// RunOptions returns the options that say how any question is answered.
func RunOptions() []Option {
	return []Option{method, exactUpTo, games, seed, precision, untilDecided, shard, resume, workers, kernel}
}

// ReadRun reads settings of RunOptions, for a command that asks many questions.
func ReadRun(settings []Setting) (analysis.Options, error) {
	in := newInput(RunOptions(), settings, Files{})
	return in.runOptions(), in.err
}

var (
	method = Option{
		Name: "method", Label: "Method", Role: Plays, Kind: Choice, Choices: []string{"simulate", "exact", "both"},
		Help: "`HOW` to reach the numbers: simulate, exact or both",
	}
	exactUpTo = Option{
		Name: "exact-up-to", Label: "Solve exactly up to this many players", Role: Plays, Kind: Number, Least: 2, Most: 200,
		Help: "solve tables of up to `N` players exactly, and simulate the rest",
	}
	games = Option{
		Name: "games", Label: "Games to play", Role: Plays, Kind: Count, Least: 1, Most: run.MaxGames, Usual: "10M",
		Help: "play `N` games at each table: 10M, 2.5k, 1e9 (default 10M)",
	}
	seed = Option{
		Name: "seed", Label: "Seed of the dice", Role: Plays, Default: "1",
		Help: "the `NUMBER` that fixes every die",
	}
	precision = Option{
		Name: "precision", Label: "Play until the margin is", Role: Plays,
		Help: "play until every rate is within ±`X`: 0.0001 or 0.01%",
	}
	untilDecided = Option{
		Name: "until-decided", Label: "Play until the leader is known", Role: Plays, Kind: Switch,
		Help: "play until the leader is known, or --games run out",
	}
	shard = Option{
		Name: "shard", Label: "Part of the run", Role: Divides,
		Help: "play only part `I/N` of the games, for pipwise merge",
	}
	resume = Option{
		Name: "resume", Label: "Result to go on from", Role: Divides, Kind: Path,
		Help: "go on from the result in `FILE`, and save there unless --save names another",
	}
	workers = Option{
		Name: "workers", Label: "Threads", Role: Speeds, Kind: Number, Least: 1, Most: 4096,
		Help: "use `N` threads (default: all cores)",
	}
	kernel = Option{
		Name: "kernel", Label: "Engine", Role: Speeds, Kind: Choice, Default: "auto",
		Choices: []string{"auto", "plain", "portable", "avx2", "avx512"},
		Help:    "the `NAME` of the engine: auto, plain, portable, avx2 or avx512",
	}
)

func withEndgame(method Option) Option {
	method.Choices = append(slices.Clip(method.Choices), analysis.Endgame.String())
	method.Help += "; or endgame, which is far sharper than simulate at a large table"
	return method
}

// simulationOptions mean nothing to a question that is only ever solved.
var simulationOptions = []option.Name{
	"method", "exact-up-to", "games", "seed", "kernel", "precision", "until-decided", "shard", "resume",
}

func (in *input) runOptions() analysis.Options {
	o := analysis.Options{
		ExactUpTo: in.number(exactUpTo), Games: in.count(games), Seed: read(in, seed, parseSeed),
		Precision: read(in, precision, parsePrecision), UntilDecided: in.on(untilDecided), Workers: in.number(workers),
	}
	in.readInto(&o.Method, method)
	in.readInto(&o.Shard, shard)
	in.readInto(&o.Kernel, kernel)
	return o
}

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%q is not a whole number from 0 to %d", text, uint64(math.MaxUint64))
	}
	return seed, nil
}

func parsePrecision(text string) (float64, error) {
	return typed.Fraction(text, run.FinestPrecision, 0.5)
}

// By returns the request that asks the same by a method that would decide it, and writes no file.
func (r Request) By(decider analysis.Method) Request {
	r.Settings = list.Where(r.Settings, func(s Setting) bool {
		o, _ := r.Question.Option(s.Name)
		return o.Role == Asks || s.Name == names.Name || s.Name == label.Name ||
			s.Name == seed.Name && decider != analysis.Exact
	})
	r.Settings = append(r.Settings, Setting{method.Name, decider.String()})
	if decider != analysis.Exact {
		r.Settings = append(r.Settings, Setting{untilDecided.Name, "on"}, Setting{games.Name, "100B"})
	}
	return r
}
