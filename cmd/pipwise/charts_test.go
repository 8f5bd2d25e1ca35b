package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
)

func writeFiles(t *testing.T, dir string, contents map[string][]byte) {
	t.Helper()
	for name, data := range contents {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, data, 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func TestTheManualsBrandedChart(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no POSIX shell to run the manual's commands")
	}
	page, err := os.ReadFile("../../docs/charts.md")
	if err != nil {
		t.Fatal(err)
	}
	block := func(language string) []byte {
		return regexp.MustCompile("(?s)```" + language + "\r?\n(.*?)```").FindSubmatch(page)[1]
	}
	var logo bytes.Buffer
	if err := png.Encode(&logo, image.NewGray(image.Rect(0, 0, 60, 20))); err != nil {
		t.Fatal(err)
	}
	shell := exec.CommandContext(t.Context(), "sh", "-ec", strings.ReplaceAll(string(block("sh")), "\r", ""))
	shell.Dir = t.TempDir()
	writeFiles(t, shell.Dir, map[string][]byte{
		"house.toml": block("toml"), "logo.png": logo.Bytes(), "fonts/House-Regular.ttf": goregular.TTF, "fonts/House-Bold.otf": gobold.TTF,
	})
	if said, err := shell.CombinedOutput(); err != nil || bytes.Contains(said, []byte("warning")) {
		t.Fatalf("%v\n%s", err, said)
	}
	svg := readFolder(t, shell.Dir)["six.svg"]
	for _, want := range []string{`width="800" height="560"`, `fill="#FFB000"`, "Always sits here", "By the games desk", "The Daily Die", `id="logo"`} {
		if !strings.Contains(svg, want) {
			t.Errorf("the chart lacks %s", want)
		}
	}
}

// checkSVGSizes holds a report's charts to what a page can load by the dozen.
func checkSVGSizes(t *testing.T, out string) {
	t.Helper()
	for name, content := range readFolder(t, out) {
		if strings.HasSuffix(name, ".svg") && len(content) >= 80_000 {
			t.Errorf("%s has %d bytes", name, len(content))
		}
	}
}
