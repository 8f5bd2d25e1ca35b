package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"html"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// explore starts the explorer for the length of a test, and returns its address.
func explore(t *testing.T, args ...string) string {
	t.Helper()
	stdout, printed := io.Pipe()
	status := make(chan int)
	go func() {
		defer close(status)
		ended := run(t.Context(), append([]string{"explore", "--no-open"}, args...), printed, io.Discard)
		printed.Close()
		status <- ended
	}()
	t.Cleanup(func() {
		if ended := <-status; ended != 0 {
			t.Errorf("the explorer ended with status %d", ended)
		}
	})
	address, err := bufio.NewReader(stdout).ReadString('\n')
	if !strings.HasPrefix(address, "http://127.0.0.1:") {
		t.Fatalf("the first line is %q: %v", address, err)
	}
	return strings.TrimSpace(address)
}

func fetch(t *testing.T, address string) []byte {
	t.Helper()
	response, err := http.Get(address)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("%s: status %d, %v: %s", address, response.StatusCode, err, body)
	}
	return body
}

func TestExploreRefusesAPortInUse(t *testing.T) {
	taken, _ := url.Parse(explore(t))
	_, port, _ := net.SplitHostPort(taken.Host)
	var said bytes.Buffer
	if status := run(t.Context(), []string{"explore", "--no-open", "--port", port}, &said, &said); status != exitFailure || !strings.Contains(said.String(), port) {
		t.Errorf("status %d: %s", status, &said)
	}
}

func TestDownloadsAreWhatTheCommandAndTheStudyGive(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no POSIX shell to run the explorer's commands")
	}
	t.Chdir(t.TempDir())
	write := func(name string, data []byte) {
		if err := os.WriteFile(name, data, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	write("house.toml", []byte("base = \"dark\"\nsource = \"The Daily Die\"\n"))
	root := explore(t, "--theme", "house.toml")
	for name, question := range map[string]string{
		"lcr-seats": "lcr/seats/answer?players=3-4&games=3000&vary=chips=2,3&plot=edge&size=phone&theme=light&title=" + url.QueryEscape(`It's "$HOME" & <b>`),
		"threes-compare": "threes/compare/answer?players=2&games=3000&arguments=keep-one&arguments=my-strategy.star&label=keep-one=One&script=" +
			url.QueryEscape("def keep(turn):\r\n    return turn.roll[:2]"),
	} {
		lines := bytes.Split(bytes.TrimSpace(fetch(t, root+question)), []byte("\n"))
		var last struct{ HTML string }
		if err := json.Unmarshal(lines[len(lines)-1], &last); err != nil || last.HTML == "" {
			t.Fatalf("%v: %s", err, lines[len(lines)-1])
		}
		find := func(pattern string) string {
			return html.UnescapeString(append(regexp.MustCompile(pattern).FindStringSubmatch(last.HTML), "", "")[1])
		}
		download := func(ending string) []byte { return fetch(t, root+find(`href="([^"]*/download/`+ending+`[^"]*)"`)) }
		if name == "threes-compare" {
			write("my-strategy.star", download("star"))
		}
		command := find(`<pre class="command">([^<]*)`) + strings.ReplaceAll(" --chart N.png --chart N.pdf --chart N.html --save N.json --format csv > N.csv", "N", name)
		if said, err := exec.CommandContext(t.Context(), "sh", "-c", command).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", command, err, said)
		}
		write("study.toml", []byte(regexp.MustCompile(name+`-\w+`).ReplaceAllString(find(`<pre class="entry">([^<]*)`), name)+"embed = true\n"))
		figures := filepath.Join(makeReport(t, "study.toml"), "figures")
		for _, ending := range []string{"svg", "png", "pdf", "html", "csv", "json"} {
			got := download(ending)
			for _, dir := range []string{".", figures} {
				if want, err := os.ReadFile(filepath.Join(dir, name+"."+ending)); err != nil || !bytes.Equal(got, want) {
					t.Errorf("the download %s.%s is not the file in %s: %v", name, ending, dir, err)
				}
			}
		}
	}
}
