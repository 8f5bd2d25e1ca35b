// Pipwise works out who wins the dice games Threes and Left, Center, Right, by
// simulation and exactly. Run it without arguments to see what it can be asked.
package main

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"

	"dice.example/pipwise.git/cmd/pipwise/internal/cli"
)

// The exit statuses.
const (
	exitFailure     = 1
	exitBadInput    = 2
	exitInterrupted = 130
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // so that a second Ctrl-C ends the program at once
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	switch err := cli.Run(ctx, args, stdout, stderr); {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	case errors.As(err, new(cli.Failure)):
		return exitFailure
	default:
		return exitBadInput
	}
}
