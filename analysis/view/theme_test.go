package view_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"

	"dice.example/pipwise.git/analysis/view"
)

func picture(t *testing.T, width, height int) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// houseFolder holds what themes may name, and returns a reader of themes there.
func houseFolder(t *testing.T) (read func(text string) (view.Theme, error)) {
	t.Helper()
	dir := t.TempDir()
	write := func(name string, data []byte) {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Mkdir(filepath.Join(dir, "fonts"), 0o755); err != nil {
		t.Fatal(err)
	}
	for name, data := range map[string][]byte{
		"fonts/House.ttf": gomono.TTF, "fonts/Bold.otf": gobold.TTF,
		"cut.ttf": gomono.TTF[:9000], "web.woff2": []byte("wOF2"),
		"logo.png": picture(t, 900, 300), "huge.png": picture(t, 4001, 1000), "cut.png": picture(t, 90, 30)[:40], "logo.svg": []byte("<svg/>"),
	} {
		write(name, data)
	}
	return func(text string) (view.Theme, error) {
		write("house.toml", []byte(text))
		return view.ReadTheme(filepath.Join(dir, "house.toml"))
	}
}

const houseTheme = `base = "dark"
font = "fonts/House.ttf"
bold-font = 'fonts\Bold.otf'
background = "#101418"
text = "#F2F2F2"
colors = ["#FFB000", "#648FFF"]
logo = "logo.png"
source = "The Daily Die"
`

func TestAThemeReachesTheChartAndThePage(t *testing.T) {
	theme, err := houseFolder(t)(houseTheme)
	if err != nil || len(theme.Files()) != 4 {
		t.Fatalf("got %q, %v", theme.Files(), err)
	}
	d := layOut(t, view.Chart{Theme: theme, Title: "Loaded dice"}, seats(t, 4))
	svg := written(t, d, view.SVG)
	for _, want := range []string{`fill="#101418"`, `fill="#F2F2F2"><use`, `fill="#FFB000"`, "<image", "Daily Die"} {
		if !strings.Contains(svg, want) {
			t.Errorf("the SVG lacks %s", want)
		}
	}
	if pdf := written(t, d, view.PDF); !strings.Contains(pdf, "/Subtype /Image") {
		t.Error("the PDF lacks the logo")
	}
	page := theme.Page()
	if !page.Dark || !page.OwnFont || page.Accent.String() != "#FFB000" || page.Background.String() != "#101418" || !strings.HasPrefix(page.Logo, "data:image/png") {
		t.Errorf("the page gets %+v", page)
	}
	if strings.Count(page.FontRules, "@font-face") != 2 || !strings.HasPrefix(page.FontFamily, "house, 'Go Mono', ") {
		t.Errorf("got %.80s for %s", page.FontRules, page.FontFamily)
	}
}

func TestEveryKeyOfAThemeIsOptional(t *testing.T) {
	read, result := houseFolder(t), seats(t, 3)
	for line := range strings.Lines(houseTheme) {
		theme, err := read(line)
		// Light text alone is the one that cannot stand.
		if strings.HasPrefix(line, "text") != (err != nil) {
			t.Errorf("%s: %v", line, err)
		}
		written(t, layOut(t, view.Chart{Theme: theme}, result), view.SVG)
	}
	empty, err := read("")
	if err != nil || empty.Page() != (view.Theme{}).Page() {
		t.Errorf("an empty theme is not the light one: %v", err)
	}
	if theme, err := read(`Background = "#000"`); err != nil || theme.Page().Text.R < 0xE0 {
		t.Errorf("on black, the text is %v: %v", theme.Page().Text, err)
	}
	theme, err := read(`background = "none"`)
	if err != nil || strings.Contains(written(t, layOut(t, view.Chart{Theme: theme}, result), view.SVG), `"background"`) {
		t.Errorf("there is a background: %v", err)
	}
}

func TestABadThemeNamesTheKeyAndTheCause(t *testing.T) {
	read := houseFolder(t)
	for text, want := range map[string]string{
		`fnot = "x"`:                  `no key "fnot"`,
		`base = "sepia"`:              `base: choose light or dark, not "sepia"`,
		`base = 1`:                    "base: give one text",
		`background = "red"`:          `background: "red" is not a colour`,
		"\ntext = #222":               `house.toml:2: "text = #222" is not TOML`,
		"base =\u00a0'dark'":          "it has a no-break space",
		"\u00a0base = 'dark'":         "it has a no-break space",
		`text = "#777"`:               "text: #777777 on #FFFFFF has a contrast of 4.47, and text needs 4.5",
		`colors = []`:                 "colors: give a list of 1 to 24",
		`colours = ["#123", 4]`:       "colors: 4 is not a colour",
		"colors = []\ncolours = []":   "colors is given twice",
		`font = "lost.ttf"`:           "font: cannot read",
		`font = "fonts"`:              "it is a folder",
		`font = "logo.png"`:           "not a TrueType, OpenType or WOFF font",
		`font = "web.woff2"`:          "WOFF2",
		`font = "fonts\new.ttf"`:      "font: a backslash",
		`font = "fonts\House.ttf"`:    "'single quotes'",
		`bold_font = "cut.ttf"`:       "the font is damaged",
		`logo = "logo.svg"`:           "not a PNG or JPEG",
		`logo = "cut.png"`:            "the picture is damaged",
		`logo = "huge.png"`:           "4001 by 1000 pixels, and may have 4,000,000",
		strings.Repeat("#\n", 40_000): "64 KiB",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %s", text, err, want)
		}
	}
	if _, err := view.ReadTheme("drak"); err == nil || !strings.Contains(err.Error(), "light or dark") {
		t.Errorf("got %v", err)
	}
}
