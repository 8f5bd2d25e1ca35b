package cli

import (
	"fmt"
	"io"
	"math"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/cmd/pipwise/internal/web"
	"dice.example/pipwise.git/internal/typed"
)

func exploreCommand(c console) *cobra.Command {
	var (
		port   int
		noOpen bool
		theme  view.Theme
	)
	cmd := &cobra.Command{
		Use: "explore", Short: "Ask every question in a browser",
		Long: "Serves a page to this machine alone, and opens it. The first line of standard output is\n" +
			"its address, which holds a secret. It needs no network, and runs until Ctrl-C.",
		Example: examples(`
pipwise explore
pipwise explore --port 8080 --no-open --theme dark`),
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			server, err := web.Listen(port, theme)
			if err != nil {
				return failed(fmt.Errorf("cannot serve the explorer: %w", err))
			}
			fmt.Fprintln(c.stdout, server.Address())
			c.say("The explorer is at that address. Ctrl-C stops it.")
			if !noOpen {
				go c.open(server.Address()) // some browsers return only when they are closed
			}
			return failed(server.Serve(cmd.Context()))
		},
	}
	addFlag(cmd, "port", "", "listen on port `N` (default: any free one)", func(text string) (err error) {
		port, err = typed.Int(text, 0, math.MaxUint16)
		return err
	})
	cmd.Flags().BoolVar(&noOpen, "no-open", false, "print the address, but open no browser")
	addFlag(cmd, "theme", "light", "the `THEME` of the page and its charts: light, dark or a .toml file", func(name string) (err error) {
		theme, err = view.ReadTheme(name)
		return err
	})
	return cmd
}

func (c console) open(address string) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if err := browser.OpenURL(address); err != nil {
		c.warn(fmt.Sprintf("no browser could be opened (%v), so paste the address into one", err))
	}
}
