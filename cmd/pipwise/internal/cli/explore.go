package cli

import (
	"fmt"
	"math"
	"os"
	"path/filepath"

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
				defer c.open(server.Address())()
			}
			return failed(server.Serve(cmd.Context()))
		},
	}
	addFlag(cmd, "port", "", "listen on port `N` (default: any free one)", func(text string) (err error) {
		port, err = typed.Int(text, 0, math.MaxUint16)
		return err
	})
	cmd.Flags().BoolVar(&noOpen, "no-open", false, "print the address, but open no browser")
	addFlag(cmd, "theme", "light", "the `THEME` of the page and its charts: light, dark or a .toml file",
		func(name string) (err error) {
			theme, err = view.ReadTheme(name)
			return err
		})
	return cmd
}

// open sends a browser to an address by way of a file that only this user can
// read, since every user of the machine can read a program's arguments.
func (c console) open(address string) (tidy func()) {
	dir, err := os.MkdirTemp("", "pipwise-")
	path := filepath.Join(dir, "explore.html")
	if err == nil {
		page := `<!doctype html><meta http-equiv="refresh" content="0; url=%s"><a href="%[1]s">Open pipwise</a>`
		err = os.WriteFile(path, fmt.Appendf(nil, page, address), 0o600)
	}
	go func() { // some browsers return only when they are closed
		if err == nil {
			err = openInBrowser(path)
		}
		if err != nil {
			c.warn(fmt.Sprintf("no browser could be opened (%v), so paste the address into one", err))
		}
	}()
	return func() { _ = os.RemoveAll(dir) } // the secret ends with the explorer anyway
}
