package main

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// A pageView is what surveyPage sees, with every fold opened.
type pageView struct {
	Width, Scripts int
	Outside        []string // addresses that need a network
	DeadAnchors    []string
	Files          []string // that it links to
	Figures        []struct {
		Image, Alt string
		Loaded     bool
	}
}

const endOfSurvey = "end of survey"

const surveyPage = `(() => {
	const all = (selector, root = document) => [...root.querySelectorAll(selector)];
	all("details").forEach(fold => fold.open = true);
	console.log("` + endOfSurvey + `");
	return {
		Width: document.documentElement.scrollWidth,
		Scripts: document.scripts.length - Math.min(all("iframe").length, 1), // one fits the frames
		Outside: all("[href], [src]").map(e => e.href || e.src).filter(url => !/^(file|data):/.test(url)),
		DeadAnchors: all("a[href^='#']").map(a => decodeURIComponent(a.hash)).filter(hash => !document.getElementById(hash.slice(1))),
		Files: all("a[href]:not([href^='#'])").map(a => decodeURIComponent(a.getAttribute("href"))),
		Figures: all(".chart").map(chart => {
			const image = chart.querySelector("img") ?? { currentSrc: chart.src, alt: chart.title, complete: true, naturalWidth: chart.clientWidth };
			return { Image: image.currentSrc, Alt: image.alt, Loaded: image.complete && image.naturalWidth > 0 };
		}),
	};
})()`

// checkPage opens a report's page from its file, on a phone and on a desktop.
func checkPage(t *testing.T, out, page string, figures, forPhones int) {
	t.Helper()
	ctx := openBrowser(t)
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(out), "/") + "/" + page}
	for _, screen := range []struct{ width, phoneCharts int }{{360, forPhones}, {1280, 0}} {
		messages := chromedp.Console(ctx)
		if err := chromedp.Do(ctx, chromedp.EmulateViewport(int64(screen.width), 800), chromedp.Navigate(address.String())); err != nil {
			t.Fatal(err)
		}
		seen, err := chromedp.Run(ctx, chromedp.Evaluate[pageView](surveyPage))
		if err != nil {
			t.Fatal(err)
		}
		for message, err := range messages {
			if err != nil {
				t.Fatal(err)
			} else if message.Text == endOfSurvey {
				break
			}
			t.Errorf("the console says %v", message)
		}
		if seen.Width > screen.width || seen.Scripts+len(seen.Outside)+len(seen.DeadAnchors) > 0 || len(seen.Figures) != figures {
			t.Errorf("at %d px the page is %d wide, with %d figures, %d scripts, outside addresses %q and dead links %q",
				screen.width, seen.Width, len(seen.Figures), seen.Scripts, seen.Outside, seen.DeadAnchors)
		}
		if phoneCharts := seen.checkFigures(t, out); phoneCharts != screen.phoneCharts {
			t.Errorf("at %d px the page shows %d charts made for phones, want %d", screen.width, phoneCharts, screen.phoneCharts)
		}
	}
}

func (v pageView) checkFigures(t *testing.T, out string) (phoneCharts int) {
	t.Helper()
	for _, path := range v.Files {
		if info, err := os.Stat(filepath.Join(out, path)); err != nil || info.Size() == 0 {
			t.Errorf("the page links to %s, which is missing or empty", path)
		}
	}
	for _, f := range v.Figures {
		if !f.Loaded || f.Alt == "" {
			t.Errorf("a figure lacks its image or alt text: %+v", f)
		}
		if strings.HasSuffix(f.Image, ".phone.svg") {
			phoneCharts++
		}
	}
	return phoneCharts
}
