// Pipwise works out who wins the dice games Threes and Left, Center, Right, by
// simulation and exactly. Run it without arguments to see what it can be asked.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"dice.example/pipwise.git/sim/option"
)

// The exit statuses.
const (
	exitFailure     = 1
	exitBadInput    = 2
	exitInterrupted = 130
)

// A failure is an error that is not the fault of what the user gave us.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// failed marks an error, if there is one, as a failure.
func failed(err error) error {
	if err == nil {
		return nil
	}
	return failure{err}
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // so that a second Ctrl-C ends the program at once
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	c := console{stdout, stderr}
	root := newRoot(c, c.execute)
	root.SetArgs(args)
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	if errors.Is(err, context.Canceled) {
		stage := either(errors.Is(err, errUndrawn), "the chart was drawn", "there was a result")
		c.say("%v", either(errors.As(err, new(interruption)), err.Error(), "Interrupted before "+stage+"."))
		return exitInterrupted
	}
	c.say("pipwise: %s", strings.TrimPrefix(option.Explain(err, asFlag), "pipwise "))
	return either(errors.As(err, new(failure)), exitFailure, exitBadInput)
}

func asFlag(name option.Name) string { return "--" + string(name) }

// A console is where the program talks: results on stdout, all else on stderr.
type console struct{ stdout, stderr io.Writer }

func (c console) say(format string, args ...any) { fmt.Fprintf(c.stderr, format+"\n", args...) }

func (c console) warn(warnings ...string) {
	for _, warning := range warnings {
		c.say("warning: %s", warning)
	}
}

func either[T any](test bool, yes, no T) T {
	if test {
		return yes
	}
	return no
}
