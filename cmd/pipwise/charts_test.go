package main

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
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

// unlikeness shows two SVGs as a page would, in an img, and counts the values in
// which their pixels differ. A browser moves text, but not shapes, to a whole pixel
// up or down, and smooths them differently; doubling and blurring hide that.
const unlikeness = `(async () => {
	const pixels = async source => {
		const img = Object.assign(new Image, {src: "data:image/svg+xml;base64," + source});
		await img.decode();
		const width = 2 * img.width, height = 2 * img.height;
		const pen = new OffscreenCanvas(width, height).getContext("2d");
		pen.filter = "blur(3px)";
		pen.drawImage(img, 0, 0, width, height);
		return pen.getImageData(0, 0, width, height).data;
	};
	const a = await pixels(%q), b = await pixels(%q);
	return a.filter((value, i) => Math.abs(value - b[i]) > 40).length;
})()`

// An SVG's text must look like its outlines on a machine whose only font is much wider than ours.
func TestAnSVGNeedsNoFontOfItsReaders(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only fontconfig can hide a machine's fonts")
	}
	dir := t.TempDir()
	writeFiles(t, dir, map[string][]byte{
		"fonts/mono.ttf": gomono.TTF,
		"fonts.conf":     fmt.Appendf(nil, "<fontconfig><dir>%s/fonts</dir><cachedir>%[1]s/cache</cachedir></fontconfig>", dir),
		"house.ttf":      goregular.TTF,
		"house.toml":     []byte(`font = "house.ttf"`),
	})
	t.Setenv("FONTCONFIG_FILE", filepath.Join(dir, "fonts.conf"))
	ctx := openBrowser(t)
	differing := func(a, b string) int {
		encode := func(svg string) string { return base64.StdEncoding.EncodeToString([]byte(svg)) }
		count, err := chromedp.Run(ctx, chromedp.Evaluate[int](fmt.Sprintf(unlikeness, encode(a), encode(b)), chromedp.EvalAwaitPromise))
		if err != nil {
			t.Fatal(err)
		}
		return count
	}
	for _, command := range []string{
		"lcr seats --players 3-6 --method exact --note שלום(12)עולם",
		"lcr seats --players 5 --method exact --plot ring --size social --names Zoë,Żaneta,Ελένη,Юля,דנה --theme " + filepath.Join(dir, "house.toml"),
	} {
		draw := func(text string) string {
			var said bytes.Buffer
			path := filepath.Join(dir, "chart.svg")
			if run(t.Context(), append(strings.Fields(command), "--svg-text", text, "--chart", path), &said, &said) != 0 {
				t.Fatal(&said)
			}
			return readFolder(t, dir)["chart.svg"]
		}
		text, outlines := draw("font"), draw("outlines")
		stripped := regexp.MustCompile(`(?s)<style>.*</style>`).ReplaceAllString(text, "")
		if with, without := differing(text, outlines), differing(stripped, outlines); with > 0 || without < 1000 {
			t.Errorf("%s: %d values differ from the outlines with the font, and %d without it", command, with, without)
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
