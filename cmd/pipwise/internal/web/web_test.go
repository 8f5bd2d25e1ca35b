package web

import (
	"context"
	"encoding/json"
	"html"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
)

// endless plays until it is stopped.
const endless = "lcr/seats/answer?games=1e15"

type explorer struct {
	*Server
	t *testing.T
}

func start(t *testing.T, changes ...func(*Server)) explorer {
	t.Helper()
	s, err := Listen(0, view.Theme{})
	if err != nil {
		t.Fatal(err)
	}
	for _, change := range changes {
		change(s)
	}
	served := make(chan error)
	go func() { served <- s.Serve(t.Context()) }()
	t.Cleanup(func() {
		if err := <-served; err != nil {
			t.Error(err)
		}
	})
	return explorer{s, t}
}

func (e explorer) send(ctx context.Context, method, address string, changes ...func(*http.Request)) *http.Response {
	e.t.Helper()
	request, err := http.NewRequestWithContext(ctx, method, e.Address()+address, nil)
	if err != nil {
		e.t.Fatal(err)
	}
	for _, change := range changes {
		change(request)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		e.t.Fatal(err)
	}
	e.t.Cleanup(func() { response.Body.Close() })
	return response
}

func (e explorer) get(address string, changes ...func(*http.Request)) (code int, body string) {
	e.t.Helper()
	response := e.send(e.t.Context(), "GET", address, changes...)
	data, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(data)
}

// A stream is an answer on its way.
type stream struct {
	t      *testing.T
	events *json.Decoder
	hangUp func()
}

func (e explorer) open(address string) stream {
	ctx, cancel := context.WithCancel(e.t.Context())
	return stream{e.t, json.NewDecoder(e.send(ctx, "GET", address).Body), cancel}
}

func (s stream) until(wanted func(event) bool) event {
	s.t.Helper()
	for {
		var e event
		if err := s.events.Decode(&e); err != nil {
			s.t.Fatalf("the stream ended without the event that was wanted: %v", err)
		} else if wanted(e) {
			return e
		}
	}
}

func isLast(e event) bool    { return e.HTML != "" || e.Problem != nil }
func hasPlayed(e event) bool { return e.Status != nil && e.Status.Done > 0 }
func isWaiting(e event) bool { return e.Status != nil && strings.HasPrefix(e.Status.Text, "Waiting") }

func (e explorer) answer(address string) string {
	e.t.Helper()
	last := e.open(address).until(isLast)
	if last.Problem != nil {
		e.t.Fatalf("%s: %+v", address, *last.Problem)
	}
	return html.UnescapeString(last.HTML)
}

func (e explorer) problem(address string) problem {
	e.t.Helper()
	last := e.open(address).until(isLast)
	if last.Problem == nil {
		e.t.Fatalf("%.200s was answered", address)
	}
	return *last.Problem
}

func belongsInAForm(o catalog.Option) bool {
	return !o.Hidden && o.Name != everyName && (o.Name != namesName || o.Common) && o.Kind != catalog.Path &&
		slices.Contains([]catalog.Role{catalog.Asks, catalog.Plays, catalog.Styles}, o.Role)
}

func TestEveryQuestionHasAFormAndAnAnswer(t *testing.T) {
	e := start(t)
	_, first := e.get("")
	for _, q := range catalog.Questions() {
		_, page := e.get(pathOf(q))
		if !strings.Contains(first, `data-path="`+pathOf(q)) {
			t.Errorf("the menu does not lead to %s", q.Command())
		}
		query := url.Values{"players": {"2"}}
		for _, o := range q.Options() {
			wanted := belongsInAForm(o)
			if strings.Contains(page, `name="`+string(o.Name)+`"`) != wanted {
				t.Errorf("%s: a field for %s is wanted: %t", q.Command(), o.Name, wanted)
			}
			if wanted && o.Name != plotName && o.Name != lineupName && !strings.Contains(html.UnescapeString(page), o.Label) {
				t.Errorf("%s: %s has no label", q.Command(), o.Name)
			}
			if wanted && o.Name == gamesName {
				query.Set("games", "2000")
			}
		}
		if a := q.Arguments; a != nil && a.Default == "" {
			query.Set("arguments", map[catalog.Kind]string{catalog.Dice: "314", catalog.Strategy: "keep-one"}[a.Kind])
		}
		address := pathOf(q) + "/answer?" + query.Encode()
		if q.Name == "tune" { // it takes seconds, so see only that it starts
			s := e.open(address)
			s.until(func(e event) bool { return e.Status != nil })
			s.hangUp()
		} else if answer := e.answer(address); !strings.Contains(answer, "<img") || !strings.Contains(answer, "pipwise "+q.Command()) {
			t.Errorf("%s: the answer lacks its chart or its command", q.Command())
		}
	}
}

func TestABlankFieldSaysWhatComesOfIt(t *testing.T) {
	_, page := start(t).get("threes/seats")
	for name, want := range map[string]string{"rules": "Classic rules", "tie": "As the rules say", "method": "Automatic"} {
		if !strings.Contains(page, `name="`+name+`"><option value="" selected>`+want+"<") {
			t.Errorf("%s does not start on %q", name, want)
		}
	}
}

func TestTheAddressHoldsJustWhatWasChanged(t *testing.T) {
	e := start(t)
	got := e.open("threes/compare/answer?arguments=keep-one&arguments=keep-all&against=min-score&title=&method=exact").
		until(func(e event) bool { return e.Address != "" }).Address
	if want := "threes/compare?arguments=keep-one,keep-all&method=exact"; got != want {
		t.Errorf("the address is %s, want %s", got, want)
	}
	if _, page := e.get("threes/compare?arguments=keep-one,threshold:4"); strings.Count(page, `" checked>`) != 2 {
		t.Error("the form does not hold both strategies of its address")
	}
}

func TestAProblemGoesBesideItsField(t *testing.T) {
	e := start(t)
	for address, want := range map[string]problem{
		"lcr/seats/answer?players=lots":                    {Field: "players", Text: "lots"},
		"lcr/seats/answer?chips=1,2,3&players=4":           {Field: "chips", Text: "“Players”"},
		"lcr/seats/answer?games=100&highlight=nobody":      {Field: "highlight", Text: "nobody"},
		"threes/advise/answer?arguments=31146&points=4":    {Field: "points", Text: "none has been kept"},
		"threes/advise/answer?arguments=7":                 {Field: "arguments", Text: "7"},
		"build/answer?five-dice=3":                         {Field: "five-dice", Text: `"3"`},
		"script/answer?script=def+keep(turn):%0A%0A++x+y":  {Field: "script", Text: "syntax error", Line: 3},
		"script/answer?script=def+keep(t):%0A++return+[7]": {Field: "script", Text: "7", Line: 2},
	} {
		got := e.problem(address)
		if got.Field != want.Field || got.Line != want.Line || !strings.Contains(got.Text, want.Text) || strings.Contains(got.Text, "--") {
			t.Errorf("%s: got %+v, want %+v", address, got, want)
		}
	}
}

func TestNoDownloadHasBoxesForLetters(t *testing.T) {
	e := start(t)
	const query = "?games=100&names=%E6%9D%8E%E6%98%8E,Bo,Cy"
	page := html.UnescapeString(e.answer("lcr/seats/answer" + query))
	if !strings.Contains(page, "lack '李' and '明'") || !strings.Contains(page, "theme that the explorer") {
		t.Error("the page does not name the letters, or say how to give a font")
	}
	for ending, works := range map[string]bool{"svg": true, "html": true, "png": false, "pdf": false} {
		code, body := e.get("lcr/seats/download/" + ending + query)
		offered, sent := strings.Contains(page, "download/"+ending), code == http.StatusOK
		if offered != works || sent != works || !strings.Contains(body, "李") {
			t.Errorf("the %s download is wrongly offered or withheld, or has the status %d", ending, code)
		}
	}
}

func TestANewLookPlaysNoGames(t *testing.T) {
	e := start(t)
	plain := e.answer("lcr/seats/answer?games=1000")
	for range mostRuns { // so that nothing more can be played
		e.runner.turns <- struct{}{}
	}
	chart := regexp.MustCompile(`<img src="[^"]*"`)
	for _, look := range []string{"title=Mine", "theme=dark", "size=social", "highlight=2", "plot=edge"} {
		last := e.open("lcr/seats/answer?games=1000&" + look).until(func(e event) bool { return isLast(e) || isWaiting(e) })
		if drawn := chart.FindString(html.UnescapeString(last.HTML)); drawn == "" || drawn == chart.FindString(plain) {
			t.Errorf("%s did not redraw at once: %+v %+v", look, last.Status, last.Problem)
		}
	}
}

func TestAStoppedRunIsAShorterOne(t *testing.T) {
	e := start(t)
	s := e.open(endless)
	run := s.until(func(e event) bool { return e.Run != "" }).Run
	s.until(hasPlayed)
	e.send(t.Context(), "POST", "stop/"+run)
	last := s.until(isLast)
	if last.Games == "" || last.Address != "lcr/seats?games="+last.Games || !strings.Contains(last.HTML, "--games "+last.Games) {
		t.Fatalf("a stopped run gave %q games at %q, with the problem %+v", last.Games, last.Address, last.Problem)
	}
	download := "lcr/seats/download/json?games=" + last.Games
	_, kept := e.get(download)
	if code, again := start(t).get(download); code != http.StatusOK || again != kept {
		t.Errorf("playing that many games gives another result:\n%s\n%s", kept, again)
	}
}

func TestRunsTakeTurnsAndEndWhenNobodyWaits(t *testing.T) {
	e := start(t)
	var running []stream
	for range mostRuns {
		running = append(running, e.open(endless))
		running[len(running)-1].until(hasPlayed)
	}
	next := e.open("lcr/seats/answer?games=100")
	next.until(isWaiting)
	defer time.AfterFunc(time.Minute, next.hangUp).Stop()
	running[0].hangUp()
	if last := next.until(isLast); last.Problem != nil {
		t.Error(last.Problem)
	}
}

func TestABuiltStrategyIsRankedAndReviewed(t *testing.T) {
	e := start(t)
	const picks = "?five-dice=0&four-dice=0&three-dice=0&two-dice=0&players=2"
	answer := e.answer("build/answer" + picks)
	rates := regexp.MustCompile(`<td>(?:my-strategy|threes-only|Keep only 3s)[^<]*</td><td class="number">([\d.]+%)`).FindAllStringSubmatch(answer, -1)
	if len(rates) != 2 || rates[0][1] != rates[1][1] || !strings.Contains(answer, "pipwise threes review "+ownStrategy) {
		t.Errorf("keeping 3s at every step should rank with threes-only, and be reviewed: %q", rates)
	}
	uses := regexp.MustCompile(`class="chip" href="([^"]*)">`).FindAllStringSubmatch(e.answer("build/answer"+picks+"&ante=5&vary=tie=push"), -1)
	for _, use := range uses {
		if code, page := e.get(use[1]); code != http.StatusOK || len(uses) != 5 || !strings.Contains(page, "3: 0, 2: 0") {
			t.Errorf("%.40s does not lead to a form with the strategy: status %d", use[1], code)
		}
	}
	_, plain := e.get("build/download/star" + picks)
	_, standing := e.get("build/download/star" + picks + "&clause-stand=last-1")
	if strings.Contains(plain, "turn.after") || !strings.Contains(standing, "turn.after < 1") {
		t.Errorf("a clause is not in the script just when it is ticked:\n%s\n%s", plain, standing)
	}
}
