// Package cli is the command line: a command for each question of the catalog,
// and the tools that draw, merge, report and submit.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/option"
)

// Run carries out a command line. It has told the user of any error that it returns.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	c := console{stdout, stderr}
	root := newProgram(c)
	root.SetArgs(args)
	err := root.ExecuteContext(ctx)
	switch {
	case err == nil:
	case errors.As(err, new(interruption)):
		c.say("%v", err)
	case errors.Is(err, errUndrawn):
		c.say("Interrupted before the chart was drawn.")
	case errors.Is(err, context.Canceled):
		c.say("Interrupted before there was a result.")
	default:
		c.say("pipwise: %s", strings.TrimPrefix(option.Explain(err, catalog.Flag), "pipwise "))
	}
	return err
}

// newProgram returns the whole command line.
func newProgram(c console) *cobra.Command {
	root := newRoot(c, c.execute)
	root.AddCommand(exploreCommand(c), chartCommand(c), mergeCommand(c), reportCommand(c), slurmCommand(c),
		versionCommand(c))
	return root
}

// A Failure is an error that is not the fault of what the user gave us.
type Failure struct{ error }

func (f Failure) Unwrap() error { return f.error }

// failed marks an error, if there is one, as a Failure.
func failed(err error) error {
	if err == nil {
		return nil
	}
	return Failure{err}
}

// failedIfSystem is failed for the system's refusals. Any other error is about
// what was asked.
func failedIfSystem(err error) error {
	if errors.As(err, new(syscall.Errno)) {
		return failed(err)
	}
	return err
}

// A console is where the program talks: results on stdout, all else on stderr.
type console struct{ stdout, stderr io.Writer }

func (c console) say(format string, args ...any) { fmt.Fprintf(c.stderr, format+"\n", args...) }

func (c console) warn(warnings ...string) {
	for _, warning := range warnings {
		c.say("warning: %s", warning)
	}
}

// release is set by the linker for release archives.
var release string

// version returns the release, or else what the go command recorded: a tag, or
// a date and commit.
func version() string {
	recorded := ""
	if info, ok := debug.ReadBuildInfo(); ok {
		recorded = info.Main.Version
	}
	return cmp.Or(release, recorded, "(devel)")
}

func versionCommand(c console) *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Report the build, and the kernels that it can run here",
		Example: examples("pipwise version"), Args: noArguments,
		RunE: func(*cobra.Command, []string) error {
			_, err := fmt.Fprintf(c.stdout, "pipwise %s\nbuilt with %s for %s/%s\nkernels: %v\n",
				version(), runtime.Version(), runtime.GOOS, runtime.GOARCH, kernel.Available())
			return err
		},
	}
}
