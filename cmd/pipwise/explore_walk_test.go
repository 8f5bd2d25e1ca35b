package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// changeAControl works one of the controls on offer, and says whether the answer is still in reach.
const changeAControl = `((which, how) => {
	const controls = [...form.querySelectorAll("select:enabled, [type=checkbox]:enabled, #players:enabled, #chips, #ante, #names")]
		.filter(control => !control.closest("[hidden], [data-look]:not(#field-names), #field-method"));
	const control = controls[which %% controls.length], before = query(), pick = all => all[how %% all.length];
	if (control.type === "checkbox") control.click();
	else set(control, pick(control.options ? [...control.options].filter(o => !o.disabled).map(o => o.value)
		: { players: ["2", "3", "", "x"], chips: ["1", "2", "", "1,2"], ante: ["", "$2", "two"], names: ["", "Al,Bo,", "Al,Bo,Cy"] }[control.id]));
	return query() !== before && !answer.inert && query() !== shown;
})(%d, %d)`

// settled waits until the page has answered its form, or has refused it.
func (b tab) settled() (answered bool) {
	b.t.Helper()
	b.await(`!run && (!answer.inert || !byID("trouble").hidden)`)
	return b.text("answer.inert") == "false"
}

// commandFor writes the form as a command, by itself and not as the server would.
func commandFor(path, query string) []string {
	args := strings.Split(path, "/")
	values, _ := url.ParseQuery(query)
	for name, texts := range values {
		switch {
		case name == "arguments":
			args = append(args, texts...)
		case name == "lineup" && len(texts) == 1:
			args = append(args, "--strategy="+texts[0])
		case name == "vary":
			for _, text := range texts {
				args = append(args, "--vary="+text)
			}
		case name == "cross":
			args = append(args, "--cross")
		default:
			args = append(args, "--"+name+"="+strings.Join(texts, ","))
		}
	}
	return args
}

func TestWhatIsShownAnswersTheForm(t *testing.T) {
	root, b, random := explore(t), openTab(t), rand.New(rand.NewPCG(1, 1))
	answers, refusals := 0, 0
	for _, path := range []string{"lcr/seats", "lcr/night", "threes/compare"} {
		for range 2 {
			b.do(chromedp.Navigate(root + path + "?players=2&games=2000"))
			b.settled()
			for range 6 {
				sound := b.text("location")
				for range 1 + random.IntN(2) { // a second change may overtake the first
					if b.text(fmt.Sprintf(changeAControl, random.IntN(1000), random.IntN(1000))) == "true" {
						t.Fatalf("the answer looks current after a change, at %s", b.text("location"))
					}
				}
				if b.settled() {
					answers++
					b.matchTheCommand(commandFor(path, b.text("query()")))
				} else {
					refusals++
					b.checkWords()
					b.do(chromedp.Navigate(sound))
					b.settled()
				}
			}
		}
	}
	if answers < 10 || refusals == 0 {
		t.Errorf("the walk met %d answers and %d refusals; it needs both", answers, refusals)
	}
}

func (b tab) matchTheCommand(args []string) {
	b.t.Helper()
	var said, complaint bytes.Buffer
	if run(b.t.Context(), args, &said, &complaint) != 0 {
		b.t.Fatalf("the page answers %q, which the command refuses: %s", args, &complaint)
	}
	var rows []string
	_ = json.Unmarshal([]byte(b.text(`JSON.stringify([...answer.querySelectorAll("tbody tr")].map(row => row.textContent))`)), &rows)
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), "") }
	for _, row := range append(rows, b.text(the("p.notes")+".textContent")) {
		if !strings.Contains(squeeze(said.String()), squeeze(row)) || len(rows) == 0 {
			b.t.Errorf("the page shows %q, and %q says:\n%s", row, args, &said)
		}
	}
}

var forTheCommandLine = regexp.MustCompile(`.{0,30}(--[a-z]|\bshell\b|pipwise [a-z]|[A-Z]{4,}=|\bvary\b).{0,30}`)

// checkWords holds a page to a player's words, outside "Make it again".
func (b tab) checkWords() {
	b.t.Helper()
	text := b.text(`(page => {
		page.querySelectorAll(".again, header").forEach(part => part.remove());
		return page.textContent + [...page.querySelectorAll("[title]")].map(part => part.title).join(" ");
	})(document.body.cloneNode(true))`)
	if found := forTheCommandLine.FindString(text); found != "" {
		b.t.Errorf("%s says %q", b.text("location"), found)
	}
}
