package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

const noBrowser = "pipwise: skipped the browser tests, since no chromium or google-chrome is on PATH"

// go test hides all that a passing package prints, so tell the terminal itself.
var tellOfNoBrowser = sync.OnceFunc(func() {
	if terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil {
		fmt.Fprintln(terminal, noBrowser)
		terminal.Close()
	}
})

func findBrowser(t *testing.T) string {
	t.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("PIPWISE_BROWSER") == "required" {
		t.Fatal("PIPWISE_BROWSER=required, but no chromium or google-chrome is on PATH")
	}
	tellOfNoBrowser()
	t.Skip(noBrowser)
	return ""
}

func openBrowser(t *testing.T) context.Context {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findBrowser(t)), chromedp.DisableGPU, chromedp.Flag("hide-scrollbars", false),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0)) // Chromium will not start as root with its sandbox
	ctx, quit := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(func() { closeTab(); quit() })
	return ctx
}

// A tab is a page that a test drives. Anything on its console fails the test.
type tab struct {
	t   *testing.T
	ctx context.Context
}

func openTab(t *testing.T) tab {
	t.Helper()
	b := tab{t, openBrowser(t)}
	messages := chromedp.Console(b.ctx)
	t.Cleanup(func() {
		const end = "end of test"
		b.text(`console.log("` + end + `")`)
		for message, err := range messages {
			if err != nil || message.Text == end {
				break
			}
			t.Errorf("the console says %v", message)
		}
	})
	return b
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

// text returns the value of a script's expression.
func (b tab) text(expression string) string {
	b.t.Helper()
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	if err != nil {
		b.t.Fatalf("%s: %v", expression, err)
	}
	return text
}

// await waits for an expression to be true, through any reload. The limit is only there to end a test that has failed.
func (b tab) await(expression string) {
	b.t.Helper()
	for began := time.Now(); ; time.Sleep(30 * time.Millisecond) {
		holds, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+expression+")"))
		if holds {
			return
		} else if time.Since(began) > 2*time.Minute {
			b.t.Fatalf("this never came true: %s (%v)\n%s", expression, err, b.text("location + document.body.innerText"))
		}
	}
}

// middleOf scrolls to an element, which may be in a frame, and returns where it is on the screen.
func (b tab) middleOf(element string) (x, y float64) {
	b.t.Helper()
	b.await(element + "?.checkVisibility({ visibilityProperty: true })")
	if strings.Contains(element, frame) {
		b.awaitFit() // or the element may yet move
	}
	_, _ = fmt.Sscan(b.text(`(element => {
		element.scrollIntoView({ block: "center" });
		const box = element.getBoundingClientRect(), frame = element.ownerDocument.defaultView.frameElement?.getBoundingClientRect();
		return (box.x + box.width / 2 + (frame?.x ?? 0)) + " " + (box.y + box.height / 2 + (frame?.y ?? 0));
	})(`+element+`)`), &x, &y)
	return x, y
}

func (b tab) click(element string) {
	b.t.Helper()
	b.do(chromedp.MouseClickXY(b.middleOf(element)))
}

// enter replaces the text of a field, or picks from a menu, as a user's input would.
func (b tab) enter(element, value string) {
	b.t.Helper()
	b.await(element)
	b.text(fmt.Sprintf(`Object.assign(%s, { value: %q }).dispatchEvent(new Event("input", { bubbles: true }))`, element, value))
}

// the writes the expression for the first element that matches a selector.
func the(selector string) string { return fmt.Sprintf("document.querySelector(%q)", selector) }
