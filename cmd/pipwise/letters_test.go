package main

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"image"
	imagedraw "image/draw"
	"image/png"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"golang.org/x/image/font/gofont/goregular"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/sim/lcr"
)

// lacks skips a test for want of something from outside.
func lacks(t *testing.T, what string) {
	t.Helper()
	if os.Getenv("PIPWISE_BROWSER") == "required" {
		t.Fatal("PIPWISE_BROWSER=required, but this needs", what)
	}
	t.Skip("this needs", what)
}

// realFont returns a theme with one of the fonts that the text library is tested on.
func realFont(t *testing.T, name string) view.Theme {
	t.Helper()
	const fonts = "github.com/go-text/typesetting-utils"
	listed, _ := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", fonts).Output()
	folder := strings.TrimSpace(string(listed))
	if folder == "" {
		lacks(t, "go mod download "+fonts)
	}
	dir := t.TempDir()
	text := fmt.Appendf(nil, "font = %q", filepath.Join(folder, "opentype", name))
	writeFiles(t, dir, map[string][]byte{"house.toml": text})
	theme, err := view.ReadTheme(filepath.Join(dir, "house.toml"))
	if err != nil {
		t.Fatal(err)
	}
	return theme
}

// poppler runs one of its programs on a PDF.
func poppler(t *testing.T, pdf []byte, program string, args ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		lacks(t, program+", from poppler-utils")
	}
	var complaints bytes.Buffer
	command := exec.CommandContext(t.Context(), program, args...)
	command.Stdin, command.Stderr = bytes.NewReader(pdf), &complaints
	out, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v\n%s", program, err, &complaints)
	}
	return out
}

func threeSeats(t *testing.T, c view.Chart) view.Drawing {
	t.Helper()
	question := analysis.LCRSeats{Tables: []lcr.Rules{lcr.Standard(3)}}
	result, err := analysis.Ask(t.Context(), question, analysis.Options{Method: analysis.Exact})
	if err != nil {
		t.Fatal(err)
	}
	c.Plot, c.Size = "seats", view.Phone
	d, err := c.LayOut(result)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func fileOf(t *testing.T, d view.Drawing, format view.ImageFormat) []byte {
	t.Helper()
	var file bytes.Buffer
	if _, err := d.Write(&file, format); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// greys reads a PNG onto a white sheet that is larger than any chart here.
func greys(t *testing.T, file []byte) *image.Gray {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	sheet := image.NewGray(image.Rect(-1, -1, 721, 1601))
	imagedraw.Draw(sheet, sheet.Rect, image.White, image.Point{}, imagedraw.Src)
	imagedraw.Draw(sheet, img.Bounds(), img, image.Point{}, imagedraw.Src)
	return sheet
}

// unlikeness is the most, out of 255, by which a pixel of either picture is darker than all
// the nine nearest in the other. So an edge may be a pixel out, as programs smooth differently.
func unlikeness(first, second *image.Gray) (most int) {
	inside := first.Rect.Inset(1)
	for _, pair := range [][2]*image.Gray{{first, second}, {second, first}} {
		for y := inside.Min.Y; y < inside.Max.Y; y++ {
			for x := inside.Min.X; x < inside.Max.X; x++ {
				gap := 255
				for near := 0; near < 9 && gap > most; near++ {
					gap = min(gap, int(pair[1].GrayAt(x+near%3-1, y+near/3-1).Y)-int(pair[0].GrayAt(x, y).Y))
				}
				most = max(most, gap)
			}
		}
	}
	return most
}

// alike is half the contrast of the palest text.
const alike = 80

// A tiltedImage is a plotter that draws green and blue, turned and stretched.
type tiltedImage struct{}

func (tiltedImage) Plot(c draw.Canvas, _ *plot.Plot) {
	img := image.NewNRGBA(image.Rect(0, 0, 100, 100))
	for i := range 100 * 100 {
		// It fades at its edges, which poppler does not smooth.
		x, y := i%100, i/100
		img.Pix[4*i+1+y/50], img.Pix[4*i+3] = 0xFF, uint8(5*min(x, y, 99-x, 99-y))
	}
	c.Push()
	defer c.Pop()
	c.Translate(c.Center())
	c.Scale(2, 1)
	c.Rotate(0.5)
	c.DrawImage(vg.Rectangle{Max: vg.Point{X: 30, Y: 40}}, img)
}

func randomWords(random *rand.Rand, alphabet string, count int) []string {
	letters, words := []rune(alphabet), make([]string, count)
	for i := range words {
		for range 3 + random.IntN(4) {
			words[i] += string(letters[random.IntN(len(letters))])
		}
	}
	return words
}

func TestEveryFormatShowsTheSameLetters(t *testing.T) {
	t.Parallel()
	const latin = "AVTWfiflaegjoy’ÓÉñßŻ:9%"
	b, random := openTab(t), rand.New(rand.NewPCG(1, 2))
	b.do(chromedp.EmulateViewport(360, 800, chromedp.EmulateScale(2)))
	for _, c := range []struct{ font, alphabet string }{
		{"", latin + "ΕλένηЮля"},
		{"", "אבגדהוזחטיכלמנסעפצקרשת"},
		{"common/Commissioner-VF.ttf", latin},
		{"common/Raleway-v4020-Regular.otf", latin},
		{"common/open-sans-v15-latin-regular.woff", latin},
		{"common/NotoSansArabic.ttf", "ابتجحدرسشصعفقكلمنهوي"},
		{"collections/NotoSansCJK-Bold.ttc", "李明骰子游戏座位さくらサイコロ𠮷"},
	} {
		words := randomWords(random, c.alphabet, 24)
		chart := view.Chart{
			Title: strings.Join(words[:8], " ") + "?", Note: strings.Join(words[8:21], " "), Names: words[21:],
		}
		if c.font != "" {
			chart.Theme = realFont(t, c.font)
		}
		d := threeSeats(t, chart)
		d.Plots()[0].Add(tiltedImage{})
		d.Plots()[0].Y.Label.Text = words[0] // which is turned
		bitmap, pdf := greys(t, fileOf(t, d, view.PNG)), fileOf(t, d, view.PDF)

		// Each SVG joins those before it, whose ids it must not mind, in a page that runs from right to left.
		svg, _ := json.Marshal(string(fileOf(t, d, view.SVG)))
		b.text(fmt.Sprintf(`(document.dir = "rtl", document.body.style.margin = 0,
			document.querySelectorAll("svg").forEach(old => old.style.display = "none"),
			document.body.insertAdjacentHTML("beforeend", %s))`, svg))
		shot, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		if err != nil {
			t.Fatal(err)
		}
		printed := poppler(t, pdf, "pdftoppm", "-r", "192", "-png", "-")
		inSVG, inPDF := unlikeness(bitmap, greys(t, shot)), unlikeness(bitmap, greys(t, printed))
		if max(inSVG, inPDF) > alike {
			t.Errorf("%s, %q: the SVG differs from the PNG by %d, and the PDF by %d", c.font, words, inSVG, inPDF)
		}
		selected := b.text(`(getSelection().selectAllChildren(document.body), getSelection())`)
		b.text(`getSelection().empty()`)
		extracted := string(poppler(t, pdf, "pdftotext", "-", "-"))
		for format, text := range map[string]string{"SVG": selected, "PDF": extracted} {
			text = strings.ReplaceAll(text, "\n", "") // Chinese breaks within words
			if i := slices.IndexFunc(words, func(word string) bool { return !strings.Contains(text, word) }); i >= 0 {
				t.Errorf("%s: the %s's text lacks %q:\n%s", c.font, format, words[i], text)
			}
		}
	}
}

func TestOneWrongLetterMakesPicturesUnlike(t *testing.T) {
	signed := func(byline string) *image.Gray {
		return greys(t, fileOf(t, threeSeats(t, view.Chart{Byline: byline}), view.PNG))
	}
	if got := unlikeness(signed("By Óscar"), signed("By Óscer")); got <= alike {
		t.Errorf("they differ by only %d", got)
	}
}

func TestAVariableFontGivesRegularAndBold(t *testing.T) {
	// Its own default weight is a hairline.
	d := threeSeats(t, view.Chart{Theme: realFont(t, "common/Commissioner-VF.ttf"), Title: "l", Subtitle: "l"})
	img := greys(t, fileOf(t, d, view.PNG))
	stem := func(y int, size float64) (ems float64) {
		for x := range 100 {
			if img.GrayAt(x, y).Y < 0xB0 {
				ems += 1 / (2 * size)
			}
		}
		return ems
	}
	if bold, regular := stem(56, 20), stem(106, 14); regular < 0.06 || bold < 1.3*regular {
		t.Errorf("the stems are %.3f and %.3f of the type size", bold, regular)
	}
}

func TestArabicLettersJoin(t *testing.T) {
	theme := realFont(t, "common/NotoSansArabic.ttf")
	glyphs := func(title string) []string {
		svg := string(fileOf(t, threeSeats(t, view.Chart{Theme: theme, Title: title}), view.SVG))
		line := regexp.MustCompile(`<g id="title">\n.*`).FindString(svg)
		return regexp.MustCompile(`href="[^"]*"`).FindAllString(line, -1)
	}
	joined, alone := glyphs("محمد"), glyphs("م ح م د")
	if len(joined) == 0 || slices.ContainsFunc(joined, func(id string) bool { return slices.Contains(alone, id) }) {
		t.Errorf("the name has the glyphs %s, and its letters alone %s", joined, alone)
	}
}

func TestAFontThatForbidsEmbeddingGivesOnlyAPNG(t *testing.T) {
	t.Parallel()
	font, dir := slices.Clone(goregular.TTF), t.TempDir()
	table := binary.BigEndian.Uint32(font[bytes.Index(font, []byte("OS/2"))+8:])
	binary.BigEndian.PutUint16(font[table+8:], 2) // fsType: restricted licence
	writeFiles(t, dir, map[string][]byte{"house.ttf": font, "house.toml": []byte(`font = "house.ttf"`)})
	for _, chart := range []string{"x.png", "x.pdf", "x.svg", "x.html"} {
		out, said, status := runIn(t, dir, "lcr", "seats", "--games=1k", "--format=json",
			"--theme=house.toml", "--chart", chart)
		_, written := readFolder(t, dir)[chart]
		drawn := status == 0 && written && json.Valid([]byte(out))
		refused := status == exitBadInput && !written && out == "" && strings.Contains(said, "forbids embedding")
		if chart == "x.png" && !drawn || chart != "x.png" && !refused {
			t.Errorf("%s: exit status %d\n%s%.200s", chart, status, said, out)
		}
	}
}
