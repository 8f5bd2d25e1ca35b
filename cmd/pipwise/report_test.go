package main

import (
	"bytes"
	"context"
	"errors"
	"html"
	"image"
	"image/png"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"dice.example/pipwise.git/cmd/pipwise/internal/study"
)

// awkwardStudy has text that means something in HTML, Markdown, a spreadsheet or a shell.
const awkwardStudy = `
title = "<script>alert(1)</script> & co"
source = "O'Brien's $HOME #1"
colors = ["#112233", "#AA5500", "#007755"]
games = 6_000
seed = 0
[labels]
"@mine.star" = "<b>Zoë's</b> *way*"

[[figure]]
name = "première"
heading = "Averyveryveryveryveryveryveryveryveryveryveryveryveryverylongword"
command = "threes scores"
arguments = ["min-score", "threes-only", "keep-one"]

[[figure]]
name = "second"
command = "threes scores"
arguments = ["keep-one", "threes-only"]
title = "--x \"quoted\" </title><img src=x>"
size = "social"

[[figure]]
name = "own"
command = "threes compare"
arguments = ["@mine.star", "keep-one"]
players = 2
`

func writeStudy(t *testing.T, text string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range map[string]string{"study.toml": text, "@mine.star": "def keep(turn):\n    return turn.roll[:2]\n"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(dir, "study.toml")
}

// makeReport returns the folder of a new report.
func makeReport(t *testing.T, args ...string) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), "out")
	var said bytes.Buffer
	if status := run(t.Context(), append([]string{"report", "--out", out}, args...), &said, &said); status != 0 {
		t.Fatalf("exit status %d:\n%s", status, &said)
	}
	return out
}

func readFolder(t *testing.T, dir string) map[string]string {
	t.Helper()
	contents := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, path))
		contents[path] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return contents
}

// checkCommands runs each figure's command in a real shell, beside the study.
func checkCommands(t *testing.T, studyFile, out string, figures int) {
	t.Helper()
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no POSIX shell to run the figures' commands")
	}
	made := readFolder(t, out)
	commands := regexp.MustCompile(`<pre><code>(.* --chart '?(\S+\.svg).*)`).FindAllStringSubmatch(made["index.html"]+made["appendix.html"], -1)
	if len(commands) != figures {
		t.Fatalf("the page has %d commands, want %d", len(commands), figures)
	}
	for _, found := range commands {
		shell := exec.CommandContext(t.Context(), "sh", "-c", html.UnescapeString(found[1]))
		shell.Dir = filepath.Dir(studyFile)
		if said, err := shell.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%s", shell, err, said)
		}
		if again, _ := os.ReadFile(filepath.Join(shell.Dir, found[2])); len(again) == 0 || string(again) != made["figures/"+found[2]] {
			t.Errorf("%v draws another chart than the report's", shell)
		}
	}
}

func TestBuiltInReport(t *testing.T) {
	t.Parallel()
	// More games than the sample, so that going on from it is tested too.
	text, prose := study.BuiltIn.Texts("prose.md")
	file := writeStudy(t, strings.Replace(text, `"png", "pdf", `, "", 1))
	if err := os.WriteFile(filepath.Join(filepath.Dir(file), "prose.md"), []byte(prose), 0o666); err != nil {
		t.Fatal(err)
	}
	out := makeReport(t, file, "--games", "6000")
	t.Run("commands", func(t *testing.T) { checkCommands(t, file, out, 24) })
	t.Run("sizes", func(t *testing.T) { checkSVGSizes(t, out) })
	t.Run("page", func(t *testing.T) { checkPage(t, out, "index.html", 9, 6) })
	t.Run("money keeps its sign", func(t *testing.T) {
		if page := readFolder(t, out)["appendix.html"]; strings.Contains(page, "−$1") || !strings.Contains(page, "−\u2060$1") {
			t.Error("a line may break between a minus and its amount")
		}
	})
	t.Run("appendix", func(t *testing.T) { checkPage(t, out, "appendix.html", 24, 21) })
}

func TestAwkwardReport(t *testing.T) {
	t.Parallel()
	file := writeStudy(t, awkwardStudy)
	out := makeReport(t, file, "--workers", "1", "--kernel", "plain")
	made := readFolder(t, out)
	t.Run("commands", func(t *testing.T) { checkCommands(t, file, out, 3) })
	t.Run("page", func(t *testing.T) { checkPage(t, out, "index.html", 3, 2) })
	t.Run("text stays text", func(t *testing.T) {
		markup := regexp.MustCompile(`(^|[^\\])<(script|b>|img src=x)|(?m)(^|,)"?@mine`)
		for _, name := range []string{"index.html", "article.md", "figures/second.svg", "figures/own.svg", "figures/own.csv"} {
			prose := regexp.MustCompile("(?s)```.*?```").ReplaceAllString(made[name], "")
			if prose == "" || markup.MatchString(prose) {
				t.Errorf("%s is empty, or has %q", name, markup.FindString(prose))
			}
		}
	})
	t.Run("strategies keep their colours", func(t *testing.T) {
		// Alone, each chart would give its first colour to a different strategy.
		bars := regexp.MustCompile(`<rect x=[^>]* fill="(#\w+)"`)
		colour := func(name string, last bool) string {
			found := bars.FindAllStringSubmatch(strings.ReplaceAll(made["figures/"+name+".svg"], "#FFFFFF", "white"), -1)
			if last {
				return found[len(found)-1][1]
			}
			return found[0][1]
		}
		if first, second := colour("première", true), colour("second", false); first != second || second == colour("second", true) {
			t.Errorf("keep-one is %s and then %s, beside %s", first, second, colour("second", true))
		}
	})
	t.Run("same bytes from elsewhere, saved on Windows", func(t *testing.T) {
		folder := filepath.Dir(writeStudy(t, "\ufeff"+strings.ReplaceAll(awkwardStudy, "\n", "\r\n")))
		runIn(t, folder, "report", "study.toml", "--out", "out")
		again := readFolder(t, filepath.Join(folder, "out"))
		for name := range made {
			if again[name] != made[name] || len(again) != len(made) {
				t.Errorf("the reports differ in %s, or in their files", name)
			}
		}
	})
}

// styledStudy has a house style, and words that fit only some of its figures.
const styledStudy = `
theme = 'house\theme.toml'
formats = ["html", "json"]
sizes = ["800x500", "phone"]
games = "6k"
byline = "By Zoë"
names = ["Ann", "Bo", "Cy"]
highlight = "Bo"
rules = "atlas"
ante = "$2"
labels = { keep-one = "One at a time" }
annotate = { Cy = "Cy's seat", keep-one = "Dave", Nobody = "Unused" }

[[finding]]
figure = "three"
kind = ["highlight", "best-seat"]

[[figure]]
name = "three"
command = "lcr seats"
players = 3
subtitle = "Our own words"

[[figure]]
name = "ranking"
command = "threes compare"
arguments = ["keep-one", "threes-only"]
note = "A note"
svg-text = "outlines"
`

func TestAReportInAHouseStyle(t *testing.T) {
	t.Parallel()
	file := writeStudy(t, styledStudy)
	house := filepath.Join(filepath.Dir(file), "house")
	var logo bytes.Buffer
	err := errors.Join(os.Mkdir(house, 0o777), png.Encode(&logo, image.NewGray(image.Rect(0, 0, 60, 20))))
	for name, content := range map[string][]byte{
		"theme.toml": []byte("base = 'dark'\nbackground = '#101418'\nfont = 'go.ttf'\nlogo = 'logo.png'\nsource = 'The Daily Die'"),
		"go.ttf":     goregular.TTF, "logo.png": logo.Bytes(),
	} {
		err = errors.Join(err, os.WriteFile(filepath.Join(house, name), content, 0o666))
	}
	if err != nil {
		t.Fatal(err)
	}
	out := t.TempDir()
	_, said, status := runIn(t, out, "report", file, "--out", ".")
	if status != 0 || strings.Count(said, "fits no figure") != 1 || !strings.Contains(said, `line 12: annotate "Nobody=Unused" fits no figure`) {
		t.Fatalf("exit status %d:\n%s", status, said)
	}
	made := readFolder(t, out)
	for name, wanted := range map[string][]string{
		"index.html":          {"--paper: #101418", "@font-face", `<img src="data:image/png`, "The Daily Die", `width="800"`, "Cy", "One at a time"},
		"article.md":          {"--names Ann,Bo,Cy --highlight Bo", "| One at a time"},
		"figures/three.svg":   {"#101418", "Our own words", "By Zoë", "s seat"},
		"figures/ranking.csv": {",keep-one,"},
	} {
		for _, text := range wanted {
			if !strings.Contains(made[name], text) {
				t.Errorf("%s lacks %s", name, text)
			}
		}
	}
	checkCommands(t, file, out, 2)
	if _, said, status := runIn(t, house, "lcr", "seats", "--theme=theme.toml", "--chart=logo.png"); status != exitBadInput {
		t.Errorf("a chart replaced the logo: %s", said)
	}
	t.Run("page", func(t *testing.T) { checkPage(t, out, "index.html", 2, 2) })
}

// A trigger keeps what is written to it, and calls a function at some text.
type trigger struct {
	strings.Builder
	text string
	pull func()
}

func (t *trigger) Write(p []byte) (int, error) {
	if bytes.Contains(p, []byte(t.text)) {
		t.pull()
	}
	return t.Builder.Write(p)
}

const twoFigures = `formats = "svg"
[[figure]]
name = "a"
command = "lcr seats"
[[figure]]
name = "b"
command = "lcr length"`

// withoutWork returns a report's files, but for its store of results and its lock.
func withoutWork(t *testing.T, dir string) map[string]string {
	t.Helper()
	contents := readFolder(t, dir)
	maps.DeleteFunc(contents, func(name, _ string) bool {
		return strings.HasPrefix(name, ".pipwise-work/") || strings.HasSuffix(name, ".lock")
	})
	return contents
}

func TestAnInterruptedReportGoesOn(t *testing.T) {
	t.Parallel()
	file := writeStudy(t, twoFigures)
	whole := withoutWork(t, makeReport(t, file, "--games", "50k"))
	for stage, stillToPlay := range map[string]int{"Sampling b": 2, "Playing b": 1, "Writing": 0} {
		out := makeReport(t, file, "--games", "100")
		before, args := withoutWork(t, out), []string{"report", file, "--out", out, "--games", "50k"}
		ctx, stop := context.WithCancel(t.Context())
		status := run(ctx, args, io.Discard, &trigger{text: stage, pull: stop})
		stop()
		if status != exitInterrupted || !maps.Equal(before, withoutWork(t, out)) {
			t.Errorf("stopped at %s: exit status %d, or the report changed", stage, status)
		}
		printed(t, "report", file, "--out", out, "--games", "200") // a draft in between costs nothing
		var said strings.Builder
		status = run(t.Context(), args, io.Discard, &said)
		if status != 0 || strings.Count(said.String(), "\nPlayed") != stillToPlay || !maps.Equal(whole, withoutWork(t, out)) {
			t.Errorf("after a stop at %s, it does not play %d figures and end as an unbroken run does:\n%s", stage, stillToPlay, &said)
		}
	}
}

func TestPublishedStudyHasTheBuiltInFigures(t *testing.T) {
	published, err := os.ReadFile("../../results/study.toml")
	if err != nil {
		t.Fatal(err)
	}
	figures := func(text string) string {
		return strings.Join(regexp.MustCompile(`(?m)^(name|command|plot) = [^\r\n]*`).FindAllString(text, -1), "\n")
	}
	builtIn, _ := study.BuiltIn.Texts("")
	if got, want := figures(string(published)), figures(builtIn); got != want {
		t.Errorf("results/study.toml has\n%s\nwant\n%s", got, want)
	}
}
