package study

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/sim/option"
)

// stopOptions are alternatives: a figure that sets one takes neither from the study.
var stopOptions = []string{"games", "precision"}

// A Figure is an entry of a study, understood.
type Figure struct {
	Name   string
	Job    catalog.Job
	Result *analysis.Result // set by Answer

	entry    Question
	question *catalog.Question
	options  []Option // the study's and its own
}

// Plays reports whether the figure is simulated, rather than only solved.
func (f *Figure) Plays() bool { return f.Job.Options.Plays(f.Job.Question) }

// Plan checks every figure, and tells of all mistakes at once. It gives each the
// Workers and Kernel of overrides, and their Games if set.
func (s *Study) Plan(ctx context.Context, overrides analysis.Options) (figures []*Figure, warnings []string, err error) {
	var mistakes []error
	tell := func(err error) {
		if err != nil && !slices.ContainsFunc(mistakes, func(told error) bool { return told.Error() == err.Error() }) {
			mistakes = append(mistakes, err)
		}
	}
	for _, o := range s.Shared {
		tell(s.At(o.Line, checkShared(o)))
	}
	for i, entry := range s.Questions {
		f := &Figure{Name: s.Outline.Figures[i].Name, entry: entry}
		if err := s.checkKeys(f); err != nil {
			tell(err)
		} else if err := s.prepare(f, overrides); err != nil {
			tell(s.At(f.blame(err), err))
		}
		if ctx.Err() != nil {
			return nil, nil, ctx.Err()
		}
		figures = append(figures, f)
	}
	if mistakes != nil {
		return nil, nil, errors.Join(mistakes...)
	}
	if overrides.Games == 0 {
		warnings = s.idleOptions(figures)
	}
	return figures, warnings, nil
}

func (s *Study) idleOptions(figures []*Figure) (warnings []string) {
	for _, o := range s.Shared {
		takes := func(f *Figure) bool {
			return slices.ContainsFunc(f.options, func(taken Option) bool { return taken.Line == o.Line })
		}
		if !slices.ContainsFunc(figures, takes) {
			warnings = append(warnings, s.At(o.Line, fmt.Errorf("%s applies to no figure", o.Name)).Error())
		}
	}
	return warnings
}

// prepare settles the figure's options and reads them.
func (s *Study) prepare(f *Figure, overrides analysis.Options) (err error) {
	files := catalog.Files{Dir: s.Dir}
	f.options = slices.Concat(f.inherited(s.Shared), f.entry.Options)
	if f.Job, err = f.request().Job(files); err != nil {
		return err
	}
	if !f.Plays() {
		f.options = slices.DeleteFunc(f.options, func(o Option) bool {
			return f.declared(o).Role == catalog.Plays && o.Name != "method" && !f.sets(o.Name)
		})
	} else if overrides.Games > 0 {
		f.options = slices.DeleteFunc(f.options, func(o Option) bool { return slices.Contains(stopOptions, o.Name) })
		f.options = append(f.options, Option{Line: f.entry.Line, Name: "games", Values: []string{strconv.FormatUint(overrides.Games, 10)}})
	}
	if f.Job, err = f.request().Job(files); err != nil {
		return err
	}
	f.Job.Options.Workers, f.Job.Options.Kernel = overrides.Workers, overrides.Kernel
	return analysis.Check(f.Job.Question, f.Job.Options)
}

// declared returns what the catalog says of a key, which has no Name if the
// figure's question does not take it.
func (f *Figure) declared(o Option) catalog.Option {
	declared, _ := f.question.Option(option.Name(o.Name))
	return declared
}

// namesFiles reports whether an option's value may hold paths.
func (f *Figure) namesFiles(o Option) bool {
	kind := f.declared(o).Kind
	return kind == catalog.Strategy || kind == catalog.Strategies || o.Name == "color-order"
}

func (f *Figure) sets(names ...string) bool {
	return slices.ContainsFunc(f.entry.Options, func(o Option) bool { return slices.Contains(names, o.Name) })
}

// inherited returns the study's options that the figure takes and does not override.
func (f *Figure) inherited(shared []Option) []Option {
	return slices.DeleteFunc(slices.Clone(shared), func(o Option) bool {
		declared := f.declared(o)
		return declared.Name == "" || declared.Hidden || !settable(declared) ||
			f.sets(o.Name) && o.Name != "label" || slices.Contains(stopOptions, o.Name) && f.sets(stopOptions...)
	})
}

func (f *Figure) request() catalog.Request {
	r := catalog.Request{Question: f.question}
	for _, argument := range f.entry.Arguments.Values {
		r.Arguments = append(r.Arguments, withSlashes(argument))
	}
	for _, o := range f.options {
		declared, values := f.declared(o), []string{o.Joined()}
		switch {
		case declared.Repeats:
			values = o.Values
		case f.namesFiles(o):
			values[0] = withSlashes(values[0])
		}
		for _, value := range values {
			r.Settings = append(r.Settings, catalog.Setting{Name: declared.Name, Text: value})
		}
	}
	return r
}

// withSlashes lets a script's path that was written on Windows work everywhere.
func withSlashes(path string) string { return strings.ReplaceAll(path, `\`, "/") }

// blame returns the line of the first option that an error is about, or else the
// figure's first.
func (f *Figure) blame(err error) int {
	keys := append(slices.Clone(f.options), f.entry.Arguments)
	for _, name := range catalog.Blamed(err) {
		if i := slices.IndexFunc(keys, func(o Option) bool { return o.Name == string(name) }); i >= 0 {
			return keys[i].Line
		}
	}
	return f.entry.Line
}
