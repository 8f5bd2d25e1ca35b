package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// answered waits for a finished answer whose command has some words.
func (b tab) answered(words string) {
	b.t.Helper()
	b.await(the("#answer:not([inert]) .command") + ".textContent.includes(" + strconv.Quote(words) + ") && " + the("#answer img") + ".naturalWidth")
}

// checkForm holds any page to a phone's width and to labelled controls.
func (b tab) checkForm() {
	b.t.Helper()
	faults := b.text(`[
		...document.documentElement.scrollWidth > innerWidth ? ["the page is too wide"] : [],
		...[...document.querySelectorAll("input:not([type=hidden]), select, textarea, button")]
			.filter(c => !c.labels.length && !c.ariaLabel && !(c.matches("button") && c.textContent)).map(c => "no label: " + c.outerHTML),
	]`)
	b.checkWords()
	if faults != "" {
		b.t.Errorf("%s: %s", b.text("location"), faults)
	}
}

func (b tab) downloaded(dir, name string) []byte {
	b.t.Helper()
	for began := time.Now(); ; time.Sleep(30 * time.Millisecond) {
		if data, err := os.ReadFile(filepath.Join(dir, name)); len(data) > 0 {
			return data
		} else if time.Since(began) > 2*time.Minute {
			b.t.Fatal(err)
		}
	}
}

func TestExplorerInABrowser(t *testing.T) {
	root, downloads := explore(t), t.TempDir()
	b := openTab(t)
	b.do(chromedp.EmulateViewport(360, 800), chromedp.Navigate(root))
	if _, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads}); err != nil {
		t.Fatal(err)
	}
	b.answered("threes compare")
	b.checkForm()

	t.Run("a seat question", func(t *testing.T) { askAboutSeats(tab{t, b.ctx}, downloads) })
	t.Run("a long run", func(t *testing.T) {
		b := tab{t, b.ctx}
		b.do(chromedp.Navigate(root + "lcr/seats?games=1e15"))
		b.await(the("#doing") + `.textContent.match(/^[1-9].* played/)`)
		b.click(the("#busy button"))
		b.answered("lcr seats")
		b.await(the("#answer .warning") + `.textContent.startsWith("Stopped")`)
		if games := b.text(the("#games") + ".value"); !strings.HasSuffix(b.text("location"), "?games="+games) || games == "1e15" {
			t.Errorf("after a stop the form has %s games, at %s", games, b.text("location"))
		}
	})
	t.Run("a strategy", func(t *testing.T) { buildAStrategy(tab{t, b.ctx}, root, downloads) })
}

func askAboutSeats(b tab, downloads string) {
	b.click(the(`nav a[href^="lcr/seats"]`))
	b.answered("lcr seats")
	b.checkForm()
	b.do(chromedp.Focus("#players"), chromedp.KeyEvent(kb.ArrowUp))
	b.answered("--players 5")

	b.enter(the("#chips"), "many")
	b.await(the("#problem-chips") + `.textContent.includes("many") && ` + the("#chips[aria-invalid]"))
	b.refused("many")
	b.enter(the("#chips"), "")
	b.enter(the("#title"), "<b>Mine</b>")
	b.answered("<b>Mine</b>")
	b.do(chromedp.Reload())
	b.answered("<b>Mine</b>")

	b.click(the(`a[href*="/download/svg"]`))
	want := filepath.Join(b.t.TempDir(), "want.svg")
	output(b.t, "lcr", "seats", "--players", "5", "--games", "2M", "--plot", "ring", "--title", "<b>Mine</b>", "--chart", want)
	if drawn, _ := os.ReadFile(want); !bytes.Equal(b.downloaded(downloads, "lcr-seats.svg"), drawn) {
		b.t.Error("the download is not the command's chart")
	}
	b.leave("history.back()")
	b.refused("many")
	b.leave("history.back()")
	b.answered("--players 5 --games 2M --plot ring --chart")
}

func buildAStrategy(b tab, root, downloads string) {
	b.do(chromedp.Navigate(root + "build?players=2"))
	b.answered("my-strategy.star")
	b.enter(the("#five-dice"), "1")
	b.click(the("#field-clause-stand input"))
	b.await(the("#answer:not([inert]) .rule") + `.textContent.match(/When last to roll[^]*With five[^.]* 3s and 1s/)`)
	b.checkForm()
	b.click(the(".rule a[download]"))
	b.downloaded(downloads, "my-strategy.star")
	review := output(b.t, "threes", "review", filepath.Join(downloads, "my-strategy.star"), "--players", "2")
	if loss := b.text(the("article + article tbody tr:last-child") + ".lastChild.textContent"); loss == "" || !strings.Contains(review, loss) {
		b.t.Errorf("the page says that the strategy loses %q, and its file gives:\n%s", loss, review)
	}

	b.click(the(`.rule a[href^="script"]`))
	b.await(the(".editor textarea") + `.value.includes("turn.after")`)
	b.enter(the("#script"), "def keep(turn):\n    pass\n    return turn.rol\n")
	b.await(the(".lines .wrong") + `.textContent === "3" && ` + the("#problem-script") + `.textContent.includes("rol")`)
	b.checkForm()
}

// output runs a command that must succeed.
func output(t *testing.T, args ...string) string {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if status := run(t.Context(), args, &stdout, &stderr); status != 0 {
		t.Fatalf("%q: exit status %d:\n%s", args, status, &stderr)
	}
	return stdout.String()
}
