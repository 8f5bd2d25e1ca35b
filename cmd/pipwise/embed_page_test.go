package main

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"image/png"
	"math"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"dice.example/pipwise.git/analysis/view"
)

// host serves the embeds in a folder inside the page that the manual gives.
func host(t *testing.T, dir string) string {
	t.Helper()
	manual, err := os.ReadFile("../../docs/explorer.md")
	snippet := regexp.MustCompile("(?s)```html\n(.*?)```").FindSubmatch(manual)
	if snippet == nil {
		t.Fatal("the manual has no host page", err)
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		if r.URL.Path == "/" {
			fmt.Fprint(w, `<!DOCTYPE html><link rel="icon" href="data:,"><body style="margin: 0">`, strings.ReplaceAll(string(snippet[1]), "seats.html", r.URL.RawQuery))
			return
		}
		name, noScript := strings.CutPrefix(filepath.Base(r.URL.Path), "no-script-")
		page, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			t.Errorf("an embed asked for %s", r.URL)
		} else if noScript {
			page = regexp.MustCompile(`(?s)<script>.*</script>`).ReplaceAll(page, nil)
		}
		_, _ = w.Write(page)
	}))
	t.Cleanup(server.Close)
	return server.URL + "/?"
}

const frame = "frames[0]."

// frameFits is true when the frame is just as large as what it holds, with no scrollbar.
const frameFits = `(({ documentElement: root, body }) => root.scrollWidth === root.clientWidth && root.clientWidth === frames[0].innerWidth &&
	Math.abs(body.offsetHeight - frames[0].innerHeight) <= 1)(frames[0].document)`

func (b tab) awaitFit() {
	b.t.Helper()
	b.await(frameFits)
}

// playATurn starts with 5 to beat and two still to roll, in the page or in its frame.
func (b tab) playATurn(in string) {
	b.t.Helper()
	tap := func(faces string) {
		for _, face := range faces {
			b.click(in + the(fmt.Sprintf(`.faces [value="%c"]`, face)))
		}
	}
	says := func(part, pattern string) { b.await(in + the(part) + ".textContent.match(/" + pattern + "/)") }
	says(".ask", "5 dice.* 3 counts nothing")
	tap("33256" + "145" + "26")
	says(".verdict", `21\.4%`)
	b.await(in + the(".verdict .die") + `.dataset.face === "2"`)
	b.click(in + the(`.keeps [value="2 6"]`))
	says(".verdict", "You finish on 9")
	b.click(in + the("[name=undo]"))
	says(".verdict", `21\.4%`)
	b.click(in + the("[name=restart]"))
	tap("45666")
	b.click(in + the("[name=every]"))
	b.click(in + the(`.keeps [value="6 6 6"]`))
	says(".ask", "2 dice.* 18 so far")
	b.do(chromedp.KeyEvent("45"))
	says(".verdict", "^The game is lost")
	b.await(`getComputedStyle(` + in + the(".roll .die") + `).forcedColorAdjust === "none"`)
}

const shownChart = `[...` + frame + `document.querySelectorAll("svg")].filter(svg => svg.getClientRects().length)`

func TestEmbedsInAHostPage(t *testing.T) {
	b, dir := openTab(t), t.TempDir()
	output(t, "lcr", "seats", "--players", "3-5", "--vary", "chips=1,3", "--method", "exact", "--theme", "dark", "--chart", filepath.Join(dir, "seats.html"))
	output(t, "threes", "advise", "--reroll", "on", "--chart", filepath.Join(dir, "advisor.html"))
	page := host(t, dir)

	t.Run("a chart", func(t *testing.T) { touchAChart(tab{t, b.ctx}, page+"seats.html") })
	t.Run("the advisor", func(t *testing.T) { askTheAdvisor(tab{t, b.ctx}, page+"advisor.html") })
	t.Run("the advisor counts throws off the table", func(t *testing.T) {
		output(t, "threes", "advise", "--players", "2", "--off-table", "0.5", "--chart", filepath.Join(dir, "off.html"))
		b := tab{t, b.ctx}
		b.do(chromedp.Navigate(page + "off.html"))
		b.enter(frame+the("#advisor:not([hidden]) [name=left]"), "2")
		b.click(frame + the(`.faces [value="3"]`))
		b.click(frame + the(`.faces [value="5"]`))
		b.enter(frame+the("[name=toBeat]"), "5")
		b.await(frame + the(".verdict") + `.textContent.includes("roll the other")`)
		b.enter(frame+the("[name=thrownOff]"), "2")
		b.await(frame + the(".verdict") + `.textContent.includes("and finish")`)
	})
	t.Run("a turn", func(t *testing.T) {
		output(t, "threes", "advise", "--players", "4", "--chart", filepath.Join(dir, "four.html"))
		b := tab{t, b.ctx}
		b.do(chromedp.Navigate(page + "four.html"))
		b.enter(frame+the("#advisor:not([hidden]) [name=toBeat]"), "5")
		b.enter(frame+the("[name=after]"), "2")
		b.playATurn(frame)
	})
	t.Run("the nearest of many marks", func(t *testing.T) {
		output(t, "lcr", "seats", "--players", "30", "--games", "2000", "--chart", filepath.Join(dir, "many.html"))
		b := tab{t, b.ctx}
		b.do(chromedp.EmulateViewport(360, 900, chromedp.EmulateTouch), chromedp.Navigate(page+"many.html"))
		b.awaitFit()
		b.do(chromedp.TapXY(b.middleOf(shownChart + `[0].querySelectorAll("[data-value]")[3]`)))
		b.await(frame + the("#tip") + `.textContent.match(/Seat 4\b/)`)
	})
	t.Run("a dark host", func(t *testing.T) { showThrough(tab{t, b.ctx}, page, dir) })
	t.Run("the advisor opens where its still chart stands", func(t *testing.T) {
		b := tab{t, b.ctx}
		b.do(chromedp.Navigate(page + "advisor.html"))
		b.await(frame + the("#advisor:not([hidden])"))
		b.text(tapInFrame("31146"))
		b.await(frame + the("#chart title") + ".textContent.includes(" + frame + the(".keeps button") + ".lastChild.textContent)")
	})
	t.Run("a host without scripts", func(t *testing.T) { fitWithoutAScript(tab{t, b.ctx}, page, dir) })
	t.Run("a report's page", func(t *testing.T) {
		out := makeReport(t, writeStudy(t, "formats = ['html']\n[[figure]]\nname = 'a'\ncommand = 'lcr seats'\nplayers = '2-3'\ngames = 1000\nembed = true\n"))
		server := httptest.NewServer(http.FileServer(http.Dir(out)))
		defer server.Close()
		b := tab{t, b.ctx}
		b.do(chromedp.Navigate(server.URL))
		b.click(frame + the(`label:has([value="3"])`))
		b.awaitFit()
	})
	for _, name := range []string{"seats.html", "advisor.html"} {
		b.do(chromedp.Navigate(page + "no-script-" + name))
		b.await(shownChart + ".length === 1 && !" + frame + the("select, input") + ".getClientRects().length")
	}
}

func tapInFrame(faces string) string {
	return `[..."` + faces + `"].forEach(face => ` + frame + "document.querySelector(`.faces [value='${face}']`)?.click())"
}

func showThrough(b tab, page, dir string) {
	theme := filepath.Join(dir, "clear.toml")
	if err := os.WriteFile(theme, []byte("base = 'dark'\nbackground = 'none'\n"), 0o666); err != nil {
		b.t.Fatal(err)
	}
	output(b.t, "lcr", "seats", "--games", "2000", "--theme", theme, "--chart", filepath.Join(dir, "clear.html"))
	b.do(chromedp.EmulateViewport(360, 900), chromedp.Navigate(page+"clear.html"))
	b.text(`Object.assign(document.documentElement, { dir: "rtl", style: "color-scheme: dark" })`)
	b.awaitFit()
	shot, _ := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	screen, err := png.Decode(bytes.NewReader(shot))
	if err != nil {
		b.t.Fatal(err)
	}
	if inFrame, below := screen.At(3, 3), screen.At(3, 890); inFrame != below {
		b.t.Errorf("the frame is %v, on a page of %v", inFrame, below)
	}
}

func fitWithoutAScript(b tab, page, dir string) {
	for _, name := range []string{"seats.html", "advisor.html"} {
		embed, _ := os.ReadFile(filepath.Join(dir, name))
		_, height := view.Frame(embed, name)
		for _, width := range []int64{320, 479, 639, 1280} {
			b.do(chromedp.EmulateViewport(width, 2000), chromedp.Navigate(page+name))
			b.await(frame + the("#pickers:not([hidden]), #advisor:not([hidden])"))
			b.text(tapInFrame("12456"))
			b.awaitFit()
			if needed, _ := strconv.Atoi(b.text("frames[0].innerHeight")); needed > height {
				b.t.Errorf("at %d px %s is %d high, and its snippet %d", width, name, needed, height)
			}
		}
	}
}

func touchAChart(b tab, page string) {
	b.do(chromedp.EmulateViewport(700, 900), chromedp.Navigate(page))
	b.click(frame + the(`label:has([name=players][value="5"])`))
	b.click(frame + the(`label:has([value="3 chips each"])`))
	b.await(shownChart + `[0].querySelectorAll("[data-value]").length === 5`)
	b.awaitFit()
	alone := filepath.Join(b.t.TempDir(), "alone.svg")
	output(b.t, "lcr", "seats", "--players", "5", "--method", "exact", "--chart", alone)
	if svg, _ := os.ReadFile(alone); !strings.Contains(strings.ReplaceAll(string(svg), "&#39;", "'"), "<title>"+b.text(shownChart+"[0].firstElementChild.textContent")+"<") {
		b.t.Errorf("the choice is not that table's own chart: %s", b.text(frame+"document.title"))
	}
	if paper := b.text("getComputedStyle(" + frame + "document.documentElement).backgroundColor"); !regexp.MustCompile(`^rgb\(\d\d?, `).MatchString(paper) {
		b.t.Errorf("the dark theme has the background %s", paper)
	}

	mark := func(i int) string { return fmt.Sprintf(`%s[0].querySelectorAll("[data-value]")[%d]`, shownChart, i) }
	tells := func(i int) {
		b.await(frame + the("#tip:not([hidden])") + ".textContent === " + mark(i) + ".dataset.value && " + mark(i) + `.dataset.value.includes("%")`)
	}
	x, y := b.middleOf(mark(3))
	b.do(chromedp.MouseEvent("mouseMoved", x, y))
	tells(3)
	b.do(chromedp.KeyEvent(kb.Tab))
	tells(0)
	b.do(chromedp.KeyEvent(kb.ArrowRight))
	tells(1)
	b.await(shownChart + `[0].querySelector("[tabindex='0']") === ` + mark(1)) // so Tab leaves the chart

	b.do(chromedp.EmulateViewport(360, 900, chromedp.EmulateTouch))
	b.await(shownChart + `.map(svg => svg.viewBox.baseVal.width) == "360"`)
	b.awaitFit()
	b.do(chromedp.TapXY(b.middleOf(mark(4))))
	tells(4)
}

func askTheAdvisor(b tab, page string) {
	b.do(chromedp.EmulateViewport(360, 900), chromedp.Navigate(page))
	field := func(name string) string { return frame + the("#advisor:not([hidden]) [name="+name+"]") }
	for _, c := range []struct{ dice, points, toBeat, tied, after, mustKeep string }{
		{"31146", "0", "5", "1", "2", "1"}, {"126", "1", "4", "2", "0", "1"}, {"2445", "4", "13", "4", "3", "2"}, {"66666", "0", "0", "7", "0", "1"}, {"15", "9", "3", "1", "6", "1"},
	} {
		b.click(frame + the("[name=restart]"))
		b.enter(field("left"), strconv.Itoa(len(c.dice)))
		b.enter(field("mustKeep"), c.mustKeep)
		for _, face := range c.dice {
			b.click(frame + the(fmt.Sprintf(`.faces [value="%c"]`, face)))
		}
		for _, pick := range [][2]string{{"points", c.points}, {"toBeat", c.toBeat}, {"tied", c.tied}, {"after", c.after}} {
			b.enter(field(pick[0]), pick[1])
		}
		b.awaitFit()
		shown := strings.Split(b.text(`[...`+frame+the(".keeps")+`.children].map(row =>
			([...row.querySelectorAll(".die")].map(die => die.dataset.face).join(" ") || "re-roll") + "=" + row.lastChild.textContent.match(/[\d.]+/))`), ",")
		rows, err := csv.NewReader(strings.NewReader(output(b.t, "threes", "advise", c.dice, "--reroll", "on", "--points", c.points,
			"--to-beat", c.toBeat, "--tied", c.tied, "--after", c.after, "--must-keep", c.mustKeep, "--format", "csv"))).ReadAll()
		if err != nil || len(rows)-1 != len(shown) {
			b.t.Fatalf("%v: the page shows %q, and the command %q: %v", c, shown, rows, err)
		}
		for i, row := range rows[1:] {
			keep, percent, _ := strings.Cut(shown[i], "=")
			got, _ := strconv.ParseFloat(percent, 64)
			want, _ := strconv.ParseFloat(row[slices.Index(rows[0], "win_rate")], 64)
			if keep != row[slices.Index(rows[0], "keep")] || math.Abs(got-100*want) > 0.1 { // "under 0.1%" is the roughest
				b.t.Errorf("%v: the page shows %s, and the command %q", c, shown[i], row)
			}
		}
	}
}
