package cli

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
)

var (
	shownCommand = regexp.MustCompile(`(?m)^\s*(?:\$ )?(?:go run ./cmd/)?pipwise ((?:lcr|threes) .*?)(?:  .*| [>|#].*)?$`)
	shellWord    = regexp.MustCompile(`'[^']*'|"[^"]*"|\S+`)
)

// helpExamples also checks that every command has some.
func helpExamples(t *testing.T, cmd *cobra.Command) string {
	t.Helper()
	if cmd.Example == "" {
		t.Errorf("%s has no example", cmd.CommandPath())
	}
	all := []string{cmd.Example}
	for _, sub := range cmd.Commands() {
		all = append(all, helpExamples(t, sub))
	}
	return strings.Join(all, "\n")
}

func TestEveryQuestionInTheManualIsAccepted(t *testing.T) {
	pages, _ := filepath.Glob("../../../../docs/*.md")
	text := []string{helpExamples(t, newProgram(console{io.Discard, io.Discard}))}
	for _, page := range append(pages, "../../../../README.md") {
		data, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		text = append(text, string(data))
	}
	shown := shownCommand.FindAllStringSubmatch(strings.Join(text, "\n"), -1)
	if len(shown) < 50 {
		t.Fatalf("found only %d commands", len(shown))
	}
	script := regexp.MustCompile(`[\w./-]+\.star`)
	for _, command := range shown {
		args := shellWord.FindAllString(script.ReplaceAllString(command[1], "../../testdata/released/v1/mine.star"), -1)
		for i := range args {
			args[i] = strings.Trim(args[i], `'"`)
		}
		var j catalog.Job
		request, err := parseRequest(t.Context(), args)
		if err == nil {
			j, err = request.Job(catalog.WorkingDir())
		}
		if err == nil {
			err = analysis.Check(j.Question, j.Options)
		}
		if err != nil && !strings.Contains(err.Error(), "mine.star is listed twice") {
			t.Errorf("pipwise %s: %v", command[1], err)
		}
	}
}

// A shell would take an unquoted # for a comment, and $5 for a variable.
func TestHelpWorksAsTyped(t *testing.T) {
	unquoted := regexp.MustCompile(`(^|\s)[#$]\w`)
	for _, q := range catalog.Questions() {
		for _, o := range append(q.Options(), catalog.Option{Help: q.Examples}) {
			if unquoted.MatchString(regexp.MustCompile(`'[^']*'`).ReplaceAllString(o.Help, "''")) {
				t.Errorf("%s: %s", q.Command(), o.Help)
			}
		}
	}
}
