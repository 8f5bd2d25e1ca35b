package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/cmd/pipwise/internal/study"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

var (
	// repeatable options take one item at a time; the rest take a list at once.
	repeatable = []string{"label", "vary"}
	// gameOptions mean nothing to a figure that is solved.
	gameOptions = []string{"games", "precision", "until-decided", "seed", "exact-up-to"}
	// stopOptions are alternatives: a figure that sets one takes neither from the study.
	stopOptions = []string{"games", "precision"}
)

// A studyFigure is a figure of a study, as a command line.
type studyFigure struct {
	study.Question
	name    string
	command *cobra.Command
	options []study.Option // the study's and its own
	job     job
	result  *analysis.Result
}

// plan checks every figure as the command line would, and tells of all mistakes at once.
func (r reporter) plan(ctx context.Context, s *study.Study) (figures []*studyFigure, err error) {
	back, err := enter(filepath.Dir(s.File))
	if err != nil {
		return nil, err
	}
	defer func() { err = cmp.Or(err, back()) }()
	commands := questionCommands()
	var mistakes []error
	tell := func(err error) {
		if err != nil && !slices.ContainsFunc(mistakes, func(told error) bool { return told.Error() == err.Error() }) {
			mistakes = append(mistakes, err)
		}
	}
	for _, o := range s.Shared {
		tell(s.At(o.Line, commands.checkShared(o)))
	}
	for i, q := range s.Questions {
		f := &studyFigure{Question: q, name: s.Outline.Figures[i].Name}
		err := f.checkKeys(s, commands)
		if err == nil {
			err = r.prepare(ctx, s, f)
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		tell(err)
		figures = append(figures, f)
	}
	if mistakes == nil {
		r.warnOfIdleOptions(s, figures)
	}
	return figures, errors.Join(mistakes...)
}

// enter moves to the study's folder. Its scripts are then found under the names
// that it gives them, and results are the same wherever the report is run from.
func enter(dir string) (back func() error, err error) {
	if dir == "." {
		return func() error { return nil }, nil
	}
	home, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	return func() error { return os.Chdir(home) }, os.Chdir(dir)
}

func (r reporter) warnOfIdleOptions(s *study.Study, figures []*studyFigure) {
	for _, o := range s.Shared {
		takes := func(f *studyFigure) bool {
			return slices.ContainsFunc(f.options, func(taken study.Option) bool { return taken.Line == o.Line })
		}
		if r.games == 0 && !slices.ContainsFunc(figures, takes) {
			r.warn(s.At(o.Line, fmt.Errorf("%s applies to no figure", o.Name)).Error())
		}
	}
}

// prepare settles the figure's options and reads them as a command line.
func (r reporter) prepare(ctx context.Context, s *study.Study, f *studyFigure) (err error) {
	f.options = slices.Concat(f.inherited(s.Shared), f.Options)
	if f.job, err = parseJob(ctx, f.args(f.options)); err != nil {
		return s.At(f.blame(err), err)
	}
	if !f.plays() {
		f.options = slices.DeleteFunc(f.options, func(o study.Option) bool { return slices.Contains(gameOptions, o.Name) && !f.sets(o.Name) })
	} else if r.games > 0 {
		f.options = slices.DeleteFunc(f.options, func(o study.Option) bool { return slices.Contains(stopOptions, o.Name) })
		f.options = append(f.options, study.Option{Line: f.Line, Name: "games", Values: []string{strconv.FormatUint(r.games, 10)}})
	}
	if f.job, err = parseJob(ctx, f.args(f.options)); err == nil {
		f.job.options.Workers, f.job.options.Kernel = r.workers, r.kernel
		err = analysis.Check(f.job.question, f.job.options)
	}
	if err != nil {
		return s.At(f.blame(err), err)
	}
	return nil
}

func (f *studyFigure) plays() bool { return f.job.options.Plays(f.job.question) }

func (f *studyFigure) sets(names ...string) bool {
	return slices.ContainsFunc(f.Options, func(o study.Option) bool { return slices.Contains(names, o.Name) })
}

// inherited returns the study's options that the figure takes and does not override.
func (f *studyFigure) inherited(shared []study.Option) []study.Option {
	return slices.DeleteFunc(slices.Clone(shared), func(o study.Option) bool {
		flag := f.command.Flags().Lookup(o.Name)
		return flag == nil || flag.Hidden || slices.Contains(notInStudy, o.Name) ||
			f.sets(o.Name) && o.Name != "label" || slices.Contains(stopOptions, o.Name) && f.sets(stopOptions...)
	})
}

// args writes the figure's command with those options.
func (f *studyFigure) args(options []study.Option) []string {
	args := strings.Fields(f.command.CommandPath())[1:]
	for _, argument := range f.Arguments.Values {
		args = append(args, withSlashes(argument))
	}
	for _, o := range options {
		switch flag := "--" + o.Name; {
		case f.isSwitch(o) && o.Joined() == "on":
			args = append(args, flag)
		case f.isSwitch(o):
		case slices.Contains(repeatable, o.Name):
			for _, value := range o.Values {
				args = append(args, flag, value)
			}
		default:
			args = append(args, flag, either(o.Name == "title" || o.Name == "source", o.Joined(), withSlashes(o.Joined())))
		}
	}
	return args
}

func (f *studyFigure) isSwitch(o study.Option) bool {
	return f.command.Flags().Lookup(o.Name).Value.Type() == "bool"
}

// withSlashes lets a script's path that was written on Windows work everywhere.
func withSlashes(value string) string {
	return either(strings.Contains(strings.ToLower(value), ".star"), strings.ReplaceAll(value, `\`, "/"), value)
}

var flagPattern = regexp.MustCompile(`--([a-z][a-z-]*)`)

// blame finds the line that an error is about: that of the first option that it
// names, or of an argument that it quotes, or else the figure's first.
func (f *studyFigure) blame(err error) int {
	for _, flag := range flagPattern.FindAllStringSubmatch(option.Explain(err, asFlag), -1) {
		if i := slices.IndexFunc(f.options, func(o study.Option) bool { return o.Name == words.Fold(flag[1]) }); i >= 0 {
			return f.options[i].Line
		}
	}
	if slices.ContainsFunc(f.Arguments.Values, func(argument string) bool { return strings.Contains(err.Error(), withSlashes(argument)) }) {
		return f.Arguments.Line
	}
	return f.Line
}
