package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/lcr"
)

// newRoot returns a command line with every question, each of which ends by
// handing its request to do.
func newRoot(c console, do func(context.Context, catalog.Request) error) *cobra.Command {
	root := group("pipwise", "Who wins at Threes and Left, Center, Right", `
pipwise threes compare min-score threes-only keep-one --chart compare.svg
pipwise threes seats --players 4 --method both
pipwise lcr seats --players 3-8 --chart seats.png`)
	root.Long = "Pipwise plays millions of seeded games of Threes and Left, Center, Right, or solves\n" +
		"them exactly, and gives win rates with honest intervals as tables and charts."
	root.SilenceErrors, root.SilenceUsage, root.Version = true, true, version()
	root.SetOut(c.stdout)
	root.SetErr(c.stderr)
	root.SetGlobalNormalizationFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(words.Fold(name))
	})
	root.SetFlagErrorFunc(explainFlagError)
	groupFlags(root)

	games := map[catalog.Game]*cobra.Command{
		catalog.LCR: group("lcr", "Questions about Left, Center, Right", `
pipwise lcr seats --players 3-8
pipwise lcr length --players 6`),
		catalog.Threes: group("threes", "Questions about Threes", `
pipwise threes compare optimal min-score threes-only
pipwise threes seats --rules atlas`),
	}
	for _, q := range catalog.Questions() {
		games[q.Game].AddCommand(questionCommand(q, do))
	}
	root.AddCommand(games[catalog.LCR], games[catalog.Threes])
	return root
}

func init() { cobra.EnableCaseInsensitive = true }

// group returns a command that only holds others.
func group(name, short, example string) *cobra.Command {
	return &cobra.Command{
		Use: name, Short: short, Example: examples(example),
		// A mistyped command is the mistake to report, not the flags meant for it.
		FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true},
		Args:               cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			var names []string
			for _, sub := range cmd.Commands() {
				names = append(names, sub.Name())
			}
			if len(args) == 0 {
				cmd.SetOut(cmd.ErrOrStderr())
				_ = cmd.Help() // there is nowhere left to report a failure
				return fmt.Errorf("name a command: %s", words.Or(names))
			}
			return fmt.Errorf("there is no command %q, only %s%s", args[0], words.And(names), words.Suggest(args[0], names))
		},
	}
}

// examples indents the lines of a command's examples.
func examples(lines string) string {
	return "  " + strings.ReplaceAll(strings.TrimSpace(lines), "\n", "\n  ")
}

// noArguments refuses stray words, and guesses what was meant.
func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	hint := "write a list with commas and no spaces"
	if _, err := typed.Ints(args[0], 2, lcr.MaxPlayers); err == nil && cmd.Flags().Lookup("players") != nil &&
		!cmd.Flags().Changed("players") {
		hint = "did you mean --players " + args[0] + "?"
	}
	return fmt.Errorf("%s takes only flags, not %q; %s", cmd.CommandPath(), args[0], hint)
}

// questionCommand returns a command that takes down a request, and hands it to do.
func questionCommand(q *catalog.Question, do func(context.Context, catalog.Request) error) *cobra.Command {
	r := catalog.Request{Question: q}
	cmd := &cobra.Command{
		Use: q.Name, Short: q.Summary, Long: strings.TrimSpace(q.Help), Example: examples(q.Examples),
		Args: noArguments, ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			r.Arguments = args
			return do(cmd.Context(), r)
		},
	}
	if arguments := q.Arguments; arguments != nil {
		cmd.Use, cmd.Args = q.Name+" "+arguments.Help, cobra.ArbitraryArgs
		if complete := completion(*arguments); complete != nil {
			cmd.ValidArgsFunction = complete
		}
	}
	addOptions(cmd, q.Options(), &r.Settings)
	return cmd
}

// parseRequest reads a question's command line, such as "lcr", "seats",
// "--players=6", without running it.
func parseRequest(ctx context.Context, args []string) (request catalog.Request, err error) {
	root := newRoot(console{io.Discard, io.Discard}, func(_ context.Context, r catalog.Request) error {
		request = r
		return nil
	})
	root.CompletionOptions.DisableDefaultCmd = true
	root.SetArgs(append([]string{}, args...)) // cobra reads os.Args if given nil
	if err = root.ExecuteContext(ctx); err == nil && request.Question == nil {
		err = errors.New("that command asks no question")
	}
	return request, err
}
