package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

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
	out         string
	init, check bool
	ask         asker
	settings    []catalog.Setting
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
	cmd.Flags().BoolVar(&r.init, "init", false, "write the built-in study to STUDY.toml (default study.toml), to edit")
	cmd.Flags().BoolVar(&r.check, "check", false, "write nothing; fail if a small sample shows the report in DIR to be out of date")
	options := slices.DeleteFunc(catalog.RunOptions(), func(o catalog.Option) bool { return o.Name != "games" && o.Role != catalog.Speeds })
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
	case r.init:
		return r.writeBuiltIn(append(args, "study.toml")[0])
	case r.out == "":
		return errors.New("say where the report goes: --out DIR")
	case len(args) == 0:
		s, err = study.Parse("the built-in study", study.BuiltIn)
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

func (r reporter) writeBuiltIn(path string) error {
	if exists(path) {
		return fmt.Errorf("%s is there already; name another file: pipwise report --init other.toml", path)
	}
	if err := files.Write(path, []byte(study.BuiltIn)); err != nil {
		return err
	}
	r.say("Wrote %s. Edit it, and then: %s", path, "pipwise report "+shellescape.Quote(path)+" --out report")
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
		r.ask = store.Ask
	}
	if err := s.Answer(ctx, figures, r.sample); err != nil {
		return err
	}
	draft, misfits := s.Assemble(figures)
	r.warn(misfits...)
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
	r.say("Drawing %s.", words.Plural(len(figures), "figure"))
	final, _ := s.Assemble(figures)
	warnings, err := final.Write(ctx, r.out, sample)
	if r.warn(warnings...); err == nil {
		r.say("The report is in %s.", r.out)
	}
	return failedIfSystem(err)
}
