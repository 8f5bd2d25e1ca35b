package study

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/sim/option"
)

// A Figure is an entry of a study, understood.
type Figure struct {
	Name   string
	Job    catalog.Job
	Result *analysis.Result // set by Answer

	key      string
	entry    Question
	embed    bool
	question *catalog.Question
	options  []Option         // the study's and its own
	refusals map[string]error // why it cannot take some of the study's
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
	s.files = catalog.Files{Dir: s.Dir, Themes: map[string]view.Theme{}}
	for _, o := range s.Shared {
		tell(s.At(o.Line, s.share(o)))
	}
	for i, entry := range s.Questions {
		f := &Figure{Name: s.Outline.Figures[i].Name, entry: entry, embed: s.Outline.Figures[i].Embed, refusals: map[string]error{}}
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
	warnings, err = s.leftOut(figures)
	tell(err)
	if mistakes != nil {
		return nil, nil, errors.Join(mistakes...)
	}
	if overrides.Games == 0 {
		warnings = append(warnings, s.idleOptions(figures)...)
	}
	return figures, warnings, nil
}

// prepare settles the figure's options and reads them. It leaves out those of the
// study that are meant only for the figures that they fit.
func (s *Study) prepare(f *Figure, overrides analysis.Options) error {
	shared := f.inherited(s.Shared)
	for {
		f.options = slices.Concat(shared, f.entry.Options)
		err := f.read(s.files, overrides)
		i := slices.IndexFunc(shared, func(o Option) bool {
			return whereItFits(o) && slices.Contains(catalog.Blamed(err), option.Name(o.Name))
		})
		if i < 0 {
			return err
		}
		f.refusals[shared[i].Name] = err
		shared = slices.Delete(shared, i, i+1)
	}
}

func (f *Figure) read(files catalog.Files, overrides analysis.Options) (err error) {
	if f.Job, err = f.request().Job(files); err != nil {
		return err
	}
	if !f.Plays() {
		f.options = slices.DeleteFunc(f.options, func(o Option) bool {
			return f.declared(o).Role == catalog.Plays && o.Name != "method" && !f.sets(o.Name)
		})
	} else if overrides.Games > 0 {
		f.options = slices.DeleteFunc(f.options, func(o Option) bool { return slices.Contains(stopOptions, o.Name) })
		f.options = append(f.options, Option{
			Line: f.entry.Line, Name: "games", Values: []string{strconv.FormatUint(overrides.Games, 10)},
		})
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

func (f *Figure) sets(names ...string) bool {
	return slices.ContainsFunc(f.entry.Options, func(o Option) bool { return slices.Contains(names, o.Name) })
}

func (f *Figure) request() catalog.Request {
	r := catalog.Request{Question: f.question}
	for _, argument := range f.entry.Arguments.Values {
		r.Arguments = append(r.Arguments, withSlashes(argument))
	}
	for _, o := range f.options {
		r.Settings = append(r.Settings, o.settings()...)
	}
	if f.embed {
		r.Settings = append(r.Settings, catalog.Setting{Name: "chart", Text: f.Name + ".html"})
	}
	return r
}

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
