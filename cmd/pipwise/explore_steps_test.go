package main

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
)

func TestTheExplorersSecondSteps(t *testing.T) {
	root, b := explore(t), openTab(t)
	for name, steps := range map[string]func(tab, string){
		"an old answer": leaveAnAnswerBehind, "the table": takeTheTableAlong, "a strategy": takeAStrategyAlong,
		"house rules": tickHouseRules, "a turn": playATurnInTheExplorer,
	} {
		t.Run(name, func(t *testing.T) {
			b := tab{t, b.ctx}
			b.do(chromedp.EmulateViewport(1280, 700), chromedp.Navigate(root+"threes/odds?players=2"))
			b.settled()
			b.text("sessionStorage.clear()")
			steps(b, root)
		})
	}
}

// refused waits for the cause to be on the screen, and the answer out of reach.
func (b tab) refused(cause string) {
	b.t.Helper()
	b.await(`answer.inert && byID("cause").textContent.includes("` + cause + `") &&
		(box => box.height > 0 && box.top >= 0 && box.bottom <= innerHeight)(byID("cause").getBoundingClientRect())`)
	b.checkWords()
}

func (b tab) follow(path string) {
	b.t.Helper()
	b.leave(the(`a[data-path="`+path+`"]`) + ".click()")
}

// leave runs a script that leads to another page, and waits for that one. It is put
// off, since a page that is going cannot give a script's value.
func (b tab) leave(script string) {
	b.t.Helper()
	b.text("(window.isLeft = true, setTimeout(() => " + script + ", 100))")
	b.await(`!window.isLeft && document.readyState === "complete"`)
}

func leaveAnAnswerBehind(b tab, root string) {
	b.do(chromedp.EmulateViewport(360, 700), chromedp.Navigate(root+"lcr/seats?players=14&games=2000"))
	b.answered("--method endgame") // unasked
	b.await(the(`#method [value=exact]`) + ".disabled && " + the(`[name=cross]`) + ".disabled")
	b.enter(the("#players"), "")
	b.enter(the("#names"), "Al,Bo,Cy,Di,Ed,")
	b.answered("Al,Bo")
	b.click(the(`#field-players [data-step="1"]`))
	b.refused("5 names")
	b.enter(the("#games"), "1e15")
	b.do(chromedp.Reload())
	b.refused("5 names")

	b.do(chromedp.Navigate(root + "lcr/seats?games=1e15"))
	b.await(the("#doing") + `.textContent.includes("played")`)
	b.enter(the("#highlight"), "Nobody")
	b.refused("Nobody") // while the run goes on

	b.do(chromedp.Navigate(root + "threes/compare?arguments=keep-one&players=2&games=100B&method=exact"))
	b.answered("--method exact --chart")
	b.await(`byID("field-games").hidden && byID("field-until-decided").hidden && byID("field-script").hidden`)
	b.click(the(`label:has([value=keep-one])`))
	b.refused("at least one")
	b.click(the(`label:has([value="my-strategy.star"])`))
	b.refused("none yet")
	b.enter(the("#ante"), "lots")
	b.click(the(`label:has([value="my-strategy.star"])`))
	b.click(the(`label:has([value=keep-one])`))
	b.refused("lots")
}

func takeTheTableAlong(b tab, root string) {
	b.do(chromedp.Navigate(root + "lcr/seats?players=2-3&finish=dots&games=2000"))
	b.click(the(`#field-players [data-step="1"]`))
	b.answered("--players 2-4")
	b.follow("lcr/length")
	b.answered("length --players 2-4 --finish dots")
	b.follow("threes/card") // which is for one table
	b.await(`path === "threes/card" && !location.search`)

	b.do(chromedp.Navigate(root + "lcr/seats?names=Al,Bo,Cy&games=2000"))
	b.settled()
	for _, q := range catalog.Questions() {
		if path := string(q.Game) + "/" + q.Name; q.Name != "tune" && q.Name != "advise" { // the one is slow, and the other waits for dice
			b.follow(path)
			b.await(`path === "` + path + `"`)
			b.answered("--players 3")
			b.checkForm()
		}
	}

	b.do(chromedp.Navigate(root + "threes/night?games=2000"))
	b.await(the("form > #field-ante") + " && " + the("form > #field-lineup"))
	b.enter(the("[name=lineup]"), "keep-one")
	b.answered("--strategy keep-one")
	b.enter(the("[name=lineup]:last-of-type"), "keep-all")
	b.answered("--lineup keep-one,keep-all")
	b.follow("threes/seats")
	b.answered("seats --lineup keep-one,keep-all")
}

func takeAStrategyAlong(b tab, root string) {
	const rate = `[...answer.querySelectorAll("tr")].find(row => row.textContent.includes("my-strategy")).textContent.match(/[\d.]+%/)`
	b.do(chromedp.Navigate(root + "build?players=2"))
	b.enter(the("#five-dice"), "2")
	b.await(`!answer.inert && location.search.includes("five-dice")`)
	built := b.text(rate)
	b.follow("threes/compare")
	b.await(`path === "threes/compare"`)
	b.click(the(`label:has([value="my-strategy.star"])`))
	b.answered("my-strategy.star")
	if ranked := b.text(rate); ranked != built {
		b.t.Errorf("the strategy that wins %s is ranked at %s", built, ranked)
	}

	b.follow("own")
	b.await(`byID("five-dice").value === "2"`)
	b.follow("script")
	b.await(`path === "script"`)
	b.enter(the("#script"), "def keep(turn):\n")
	b.do(chromedp.Focus("#script"), chromedp.KeyEvent(kb.Tab+"return turn.rol"+kb.Escape+kb.Tab))
	b.await(`document.activeElement !== editor`)
	const draft = `editor.value === "def keep(turn):\n    return turn.rol"`
	b.do(chromedp.Reload())
	b.refused("rol")
	b.await(draft)
	b.follow("build")
	b.await(`byID("five-dice").value === "2" && !answer.inert`)
	b.follow("script")
	b.await(`path === "script" && ` + draft)

	b.do(chromedp.Navigate(root + "build?against=keep-one,keep-all"))
	b.click(the(`.rule a[href^="threes/night"]`))
	b.answered("--lineup my-strategy.star,keep-one,keep-all")
	b.leave("history.back()")
	b.click(the(`.rule a[href^="threes/card"]`))
	b.answered("card my-strategy.star --players 3")
}

func tickHouseRules(b tab, root string) {
	b.do(chromedp.Navigate(root + "lcr/seats?players=3&method=exact&plot=ring"))
	b.settled()
	entry := b.text(the(".entry") + ".textContent.match(/name = .*/)")
	b.click(the("details:has(#field-vary) summary"))
	b.click(the(`label:has([value$=",dots"])`))
	b.click(the(`label:has([value="knock-out=off,0"])`))
	b.answered("knock-out=off,0")
	b.await(the("#answer img") + `.dataset.title.includes("fairest")`)
	if b.text(the(".entry")+".textContent.match(/name = .*/)") == entry {
		b.t.Errorf("two study entries have the %s", entry)
	}
}

func playATurnInTheExplorer(b tab, root string) {
	b.do(chromedp.Navigate(root + "threes/advise?to-beat=5&after=2"))
	b.playATurn("")
	b.answered("advise 45 ")
}
