package view

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // for logos
	_ "image/png"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/image/draw"

	"dice.example/pipwise.git/analysis/view/chart"
	"dice.example/pipwise.git/analysis/view/chart/typeface"
	"dice.example/pipwise.git/internal/files"
	"dice.example/pipwise.git/internal/words"
)

// The limits of a theme.
const (
	largestThemeFile = 64 << 10
	largestFont      = 32 << 20
	largestLogo      = 5 << 20
	mostLogoPixels   = 4_000_000
	mostColors       = 24
)

// A themeFile is a theme while it is read.
type themeFile struct {
	chart.Theme
	path          string
	given         map[string]any
	files         []string
	regular, bold *typeface.Font
}

// themeKeys are in the order that they apply: each may depend on those before.
var themeKeys = []string{"base", "background", "text", "colors", "font", "bold-font", "logo", "source"}

func readThemeFile(path string) (Theme, error) {
	text, err := files.ReadText(path, largestThemeFile)
	if err != nil {
		return Theme{}, err
	}
	var decoded map[string]any
	if err := toml.Unmarshal([]byte(text), &decoded); err != nil {
		return Theme{}, syntaxError(path, text, err)
	}
	f := themeFile{Theme: chart.Light(), path: path, given: map[string]any{}, files: []string{path}}
	for _, typed := range slices.Sorted(maps.Keys(decoded)) {
		key := strings.Replace(words.Fold(typed), "colour", "color", 1)
		if !slices.Contains(themeKeys, key) {
			return Theme{}, fmt.Errorf("%s: a theme has no key %q, only %s%s", path, typed, words.And(themeKeys),
				words.Suggest(key, themeKeys))
		}
		if f.given[key] != nil {
			return Theme{}, fmt.Errorf("%s: %s is given twice", path, key)
		}
		f.given[key] = decoded[typed]
	}
	for _, key := range themeKeys {
		if err := f.set(key); err != nil {
			return Theme{}, fmt.Errorf("%s: %s: %w", path, key, err)
		}
	}
	if f.regular != nil || f.bold != nil {
		// A house font is not mixed with another's bold.
		f.Fonts = typeface.NewFamily(f.regular, cmp.Or(f.bold, f.regular))
	}
	return Theme{name: path, files: f.files, style: &f.Theme}, nil
}

const pathAdvice = "write a path with / or between 'single quotes'"

func syntaxError(path, text string, err error) error {
	problem := strings.TrimPrefix(err.Error(), "toml: ")
	bad, located := errors.AsType[*toml.DecodeError](err)
	if !located {
		return fmt.Errorf("%s: %s", path, problem)
	}
	lines := strings.Split(text, "\n")
	number, _ := bad.Position()
	line := strings.Trim(lines[min(number, len(lines))-1], " \t")
	switch {
	case strings.ContainsRune(line, '\u00a0'):
		problem = "it has a no-break space; type its spaces again"
	case strings.Contains(line, `\`):
		problem += "; " + pathAdvice
	case !strings.Contains(line, `"`):
		problem += `; a value goes in straight quotes, as in text = "#222222"`
	}
	return fmt.Errorf("%s:%d: %.60q is not TOML: %s", path, number, line, problem)
}

func (f *themeFile) set(key string) (err error) {
	if f.given[key] == nil {
		return nil
	}
	if key == "colors" {
		f.Palette, err = colorList(f.given[key])
		return err
	}
	text, ok := f.given[key].(string)
	if !ok {
		return fmt.Errorf("give one text in quotes, not %v", f.given[key])
	}
	switch key {
	case "base":
		if f.Theme, ok = baseTheme(text); !ok {
			return fmt.Errorf("choose light or dark, not %q", text)
		}
	case "background":
		return f.setBackground(text)
	case "text":
		return f.setText(text)
	case "font":
		f.regular, err = readBeside(f, text, largestFont, typeface.Parse)
	case "bold-font":
		f.bold, err = readBeside(f, text, largestFont, typeface.Parse)
	case "logo":
		f.Logo, err = readBeside(f, text, largestLogo, decodeLogo)
	case "source":
		f.Source = text
		if utf8.RuneCountInString(text) > longestText {
			return fmt.Errorf("it may have at most %s characters", words.Count(longestText))
		}
	}
	return err
}

// setBackground takes the base that suits the colour, if the file names none.
func (f *themeFile) setBackground(text string) error {
	f.Transparent = words.Fold(text) == "none"
	if f.Transparent {
		return nil
	}
	var paper chart.Color
	if err := paper.UnmarshalText([]byte(text)); err != nil {
		return fmt.Errorf(`%w, or "none"`, err)
	}
	if f.given["base"] == nil && paper.IsDark() {
		f.Theme = chart.Dark()
	}
	f.SetPaper(paper)
	return nil
}

func (f *themeFile) setText(text string) error {
	var color chart.Color
	if err := color.UnmarshalText([]byte(text)); err != nil {
		return err
	}
	err := f.SetText(color)
	if err != nil && f.Transparent {
		return fmt.Errorf("%w; with no background, base says whether the page behind is light or dark", err)
	}
	return err
}

func colorList(value any) ([]chart.Color, error) {
	list, _ := value.([]any)
	if len(list) == 0 || len(list) > mostColors {
		return nil, fmt.Errorf(`give a list of 1 to %d colours, as in ["#0072B2", "#D55E00"]`, mostColors)
	}
	colors := make([]chart.Color, len(list))
	for i, item := range list {
		text, ok := item.(string)
		if !ok {
			return nil, fmt.Errorf(`%v is not a colour: write it like "#0072B2"`, item)
		}
		if err := colors[i].UnmarshalText([]byte(text)); err != nil {
			return nil, err
		}
	}
	return colors, nil
}

// readBeside reads and parses a file that a theme names, from the theme's folder.
func readBeside[T any](f *themeFile, path string, limit int64, parse func([]byte) (T, error)) (parsed T, err error) {
	if strings.ContainsFunc(path, unicode.IsControl) {
		return parsed, fmt.Errorf(`a backslash in "double quotes" starts an escape; %s`, pathAdvice)
	}
	if strings.TrimSpace(path) == "" {
		return parsed, errors.New("give a file's path, or leave the key out")
	}
	// A theme made on Windows should work for a colleague who is not.
	path = filepath.FromSlash(strings.ReplaceAll(path, `\`, "/"))
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(f.path), path)
	}
	data, err := files.Read(path, limit)
	if err != nil {
		return parsed, err
	}
	f.files = append(f.files, path)
	if parsed, err = parse(data); err != nil {
		err = fmt.Errorf("cannot use %s: %w", path, err)
	}
	return parsed, err
}

// decodeLogo keeps only the pixels that the largest chart can show, since every
// SVG carries them.
func decodeLogo(data []byte) (image.Image, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || format != "png" && format != "jpeg" || config.Width == 0 || config.Height == 0 {
		return nil, errors.New("it is not a PNG or JPEG picture")
	}
	if int64(config.Width)*int64(config.Height) > mostLogoPixels {
		return nil, fmt.Errorf("it is %d by %d pixels, and may have %s in all", config.Width, config.Height,
			words.Count(mostLogoPixels))
	}
	logo, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged (%w)", err)
	}
	const density = 5
	scale := min(1, density*chart.LogoWidth/float64(config.Width), density*chart.LogoHeight/float64(config.Height))
	small := image.NewRGBA(image.Rect(0, 0, max(1, int(scale*float64(config.Width))),
		max(1, int(scale*float64(config.Height)))))
	draw.CatmullRom.Scale(small, small.Rect, logo, logo.Bounds(), draw.Src, nil)
	return small, nil
}
