package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestStrategyLabPage follows the page as a reader would. A python block is a
// file, named in its first line, and a console block is commands with their output.
func TestStrategyLabPage(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../../docs/strategy-lab.md")
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	text, ran := strings.ReplaceAll(string(page), "\r\n", "\n"), 0
	for _, block := range regexp.MustCompile("(?s)```(python|console)\n(.*?)```").FindAllStringSubmatch(text, -1) {
		if block[1] == "python" {
			name, source, _ := strings.Cut(strings.TrimPrefix(block[2], "# "), "\n")
			if err := os.WriteFile(filepath.Join(folder, name), []byte(source), 0o666); err != nil {
				t.Fatal(err)
			}
			continue
		}
		for _, step := range strings.Split(block[2], "$ pipwise ")[1:] {
			command, quoted, _ := strings.Cut(step, "\n")
			followLabStep(t, folder, command, quoted)
			ran++
		}
	}
	if want := strings.Count(text, "$ pipwise "); ran != want || ran == 0 {
		t.Errorf("ran %d of the page's %d commands", ran, want)
	}
}

// followLabStep checks a command's output, in which "..." stands for any lines.
func followLabStep(t *testing.T, folder, command, quoted string) {
	t.Helper()
	stdout, stderr, status := runIn(t, folder, strings.Fields(command)...)
	got, wantStatus := stdout, 0
	if strings.HasPrefix(quoted, "pipwise: ") {
		got, wantStatus = stderr, exitBadInput
	}
	pattern := strings.ReplaceAll(regexp.QuoteMeta(quoted), `\.\.\.`+"\n", `(.*\n)*`)
	if status != wantStatus || !regexp.MustCompile("^"+pattern+"$").MatchString(got) {
		t.Errorf("pipwise %s exits %d with\n%s%s\nbut the page says\n%s", command, status, stdout, stderr, quoted)
	}
}
