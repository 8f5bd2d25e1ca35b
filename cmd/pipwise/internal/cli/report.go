package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"al.essio.dev/pkg/shellescape"
	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/cmd/pipwise/internal/report"
	"dice.example/pipwise.git/cmd/pipwise/internal/study"
	"dice.example/pipwise.git/internal/files"
	"dice.example/pipwise.git/internal/words"
)

// A reporter is the report command with its flags.
type reporter struct {
	console
	out               string
	init, full, check bool
	ask               asker
	settings          []catalog.Setting
}

func reportCommand(c console) *cobra.Command {
	r := reporter{console: c}
	cmd := &cobra.Command{
		Use: "report [STUDY.toml]", Short: "Make every chart, table and number for an article",
		Long: "Asks the questions in a study file, or in the built-in study, and writes each figure\n" +
			"with its data, a Markdown article and a web page.",
		Example: examples(`
pipwise report --out kit
pipwise report --init mine.toml
pipwise report mine.toml --out draft --games 10k
pipwise report mine.toml --out kit --check`),
		RunE: func(cmd *cobra.Command, args []string) error {
			err := r.run(cmd.Context(), args)
			if errors.Is(err, report.ErrStale) {
				return failed(err)
			}
			return err
		},
	}
	cmd.Flags().SortFlags = false
	addPathFlag(cmd, &r.out, "out", "write the report in the folder `DIR`")
	cmd.Flags().BoolVar(&r.init, "init", false, "write a small study to STUDY.toml (default study.toml), and its prose beside it")
	cmd.Flags().BoolVar(&r.full, "full", false, "with --init, write the built-in study instead")
	cmd.Flags().BoolVar(&r.check, "check", false,
		"write nothing; fail if a small sample shows the report in DIR to be out of date")
	options := slices.DeleteFunc(catalog.RunOptions(), func(o catalog.Option) bool {
		return o.Name != "games" && o.Role != catalog.Speeds
	})
	options[0].Help = "play `N` games at each table, whatever the study says: for a draft"
	addOptions(cmd, options, &r.settings)
	return cmd
}

func (r reporter) run(ctx context.Context, args []string) error {
	var s *study.Study
	overrides, err := catalog.ReadRun(r.settings)
	switch {
	case err != nil:
		return err
	case len(args) > 1:
		return fmt.Errorf("pipwise report takes one study, not %d", len(args))
	case r.init && (r.out != "" || r.check):
		return errors.New("--init only writes a study, so it takes no --out or --check: pipwise report --init STUDY.toml")
	case r.full && !r.init:
		return errors.New("--full goes with --init; with no study named, a report is the full one")
	case r.init:
		return r.writeExample(append(args, "study.toml")[0])
	case r.out == "":
		return errors.New("say where the report goes: --out DIR")
	case len(args) == 0:
		s, err = study.Default()
	default:
		s, err = study.Read(args[0])
	}
	if err != nil {
		return err
	}
	figures, warnings, err := s.Plan(ctx, overrides)
	if err != nil {
		return err
	}
	r.warn(warnings...)
	if err = r.publish(ctx, s, figures); errors.Is(err, context.Canceled) && !r.check {
		return interruption("Interrupted. Run the same command to go on from the figures that are done.")
	}
	return err
}

func (r reporter) writeExample(path string) error {
	example, article := study.Starter, strings.TrimSuffix(path, ".toml")+".md"
	if r.full {
		example = study.BuiltIn
	}
	for _, file := range []string{path, article} {
		if exists(file) {
			return fmt.Errorf("%s is there already; name another file: pipwise report --init other.toml", file)
		}
	}
	text, prose := example.Texts(filepath.Base(article))
	if err := files.Write(article, []byte(prose)); err != nil {
		return err
	}
	if err := files.Write(path, []byte(text)); err != nil {
		return err
	}
	r.say("Wrote %s and %s. Edit them, and then: pipwise report %s --out report", path, article, shellescape.Quote(path))
	return nil
}

// publish first answers every question from a small sample. That finds what
// cannot be drawn before the long work starts, and is what --check goes by.
func (r reporter) publish(ctx context.Context, s *study.Study, figures []*study.Figure) error {
	r.ask = analysis.Ask
	if !r.check {
		if err := s.Outline.CheckFolder(r.out); err != nil {
			return fmt.Errorf("--out: %w", err)
		}
		store, err := report.OpenStore(r.out, func(note string) { r.say("%s", note) })
		if err != nil {
			return fmt.Errorf("--out: %w", err)
		}
		defer store.Close()
		r.ask, s.Outline.Store = store.Ask, store
	}
	if err := s.Answer(ctx, figures, r.sample); err != nil {
		return err
	}
	draft, unfit, err := s.Assemble(figures, true)
	r.warn(unfit...)
	if err != nil {
		return err
	}
	sample, err := draft.Fingerprint(ctx)
	if err != nil {
		return err
	}
	if r.check {
		if err = report.Verify(r.out, sample); err == nil {
			r.say("The report in %s is up to date.", r.out)
		}
		return err
	}
	if err := s.Answer(ctx, figures, r.finish); err != nil {
		return err
	}
	r.say("Writing %s.", words.Plural(len(figures), "figure"))
	final, _, err := s.Assemble(figures, false)
	if err != nil {
		return err
	}
	warnings, err := final.Write(ctx, r.out, sample)
	r.warn(warnings...)
	if err == nil {
		s.Outline.Store.Sweep()
		r.say("The report is in %s.", r.out)
	}
	return failedIfSystem(err)
}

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
