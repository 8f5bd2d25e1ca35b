package cli

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
)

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
