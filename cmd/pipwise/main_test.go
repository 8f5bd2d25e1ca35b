package main

import (
	"errors"
	"flag"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite the expected output in testdata/script")

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"pipwise": main}) }

// TestScripts uses the program as people do. Besides testscript's own commands
// a script has "exits STATUS ARGS...", which runs pipwise and checks its status.
func TestScripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script", UpdateScripts: *update,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	if exit, ok := errors.AsType[*exec.ExitError](ts.Exec("pipwise", args[1:]...)); ok {
		status = exit.ExitCode()
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// runIn runs the real program in a folder, which tests can do side by side.
func runIn(t *testing.T, folder string, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	var printed, said strings.Builder
	cmd := exec.CommandContext(t.Context(), "pipwise", args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = folder, &printed, &said
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return printed.String(), said.String(), cmd.ProcessState.ExitCode()
}
