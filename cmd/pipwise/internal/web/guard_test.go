package web

import (
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestOnlyItsOwnPageGetsIn(t *testing.T) {
	e := start(t)
	address := e.listener.Addr().(*net.TCPAddr)
	if !address.IP.IsLoopback() {
		t.Errorf("it listens on %v", address)
	}
	if other := start(t); other.secret == e.secret || len(e.secret) < 26 {
		t.Errorf("the secrets are %q and %q", e.secret, other.secret)
	}
	_, port, _ := net.SplitHostPort(address.String())
	host := func(name string) func(*http.Request) { return func(r *http.Request) { r.Host = name } }
	origin := func(name string) func(*http.Request) { return func(r *http.Request) { r.Header.Set("Origin", name) } }
	secret := func(other string) func(*http.Request) {
		return func(r *http.Request) { r.URL.Path = strings.Replace(r.URL.Path, e.root(), other, 1) }
	}
	for name, c := range map[string]struct {
		change func(*http.Request)
		want   int
	}{
		"its own origin":     {origin("http://" + address.String()), http.StatusOK},
		"localhost":          {host("localhost:" + port), http.StatusOK},
		"another host":       {host("site.example:" + port), http.StatusForbidden},
		"a host like ours":   {host("localhost.example:" + port), http.StatusForbidden},
		"another origin":     {origin("http://site.example"), http.StatusForbidden},
		"a longer origin":    {origin("http://" + address.String() + "0"), http.StatusForbidden},
		"an origin withheld": {origin("null"), http.StatusForbidden},
		"no secret":          {secret("/"), http.StatusForbidden},
		"half the secret":    {secret("/" + e.secret[:13] + "/"), http.StatusForbidden},
		"a body":             {func(r *http.Request) { r.Body, r.ContentLength = io.NopCloser(strings.NewReader("x")), 1 }, http.StatusRequestEntityTooLarge},
	} {
		for _, page := range []string{"", "explorer.js", "lcr/seats/answer?games=10", "lcr/seats/download/csv?games=10"} {
			if code, body := e.get(page, c.change); code != c.want || code != http.StatusOK && strings.Contains(body, e.secret) {
				t.Errorf("%s, for %q: status %d, want %d: %.200s", name, page, code, c.want, body)
			}
		}
	}
}

func TestNoRequestNamesAFile(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	files := map[string]string{"mine.star": "def keep(turn):\n    return turn.roll\n", "house.toml": `base = "dark"`}
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	e := start(t)
	for _, folder := range []string{"", dir} {
		file := func(name string) string { return url.QueryEscape(filepath.Join(folder, name)) }
		for _, address := range []string{
			"threes/compare/answer?arguments=" + file("mine.star"), "threes/compare/answer?against=" + file("mine.star"),
			"threes/seats/answer?lineup=optimal," + file("mine.star"), "threes/seats/answer?lineup=" + file("mine.star"),
			"build/answer?against=" + file("mine.star"), "lcr/seats/answer?theme=" + file("house.toml"),
		} {
			if got := e.problem(address); !strings.Contains(got.Text, "file can be named") {
				t.Errorf("%s: %s", address, got.Text)
			}
		}
		for _, name := range []string{"save", "chart", "write", "resume"} {
			if code, body := e.get("threes/tune/answer?" + name + "=" + file("out.svg")); code != http.StatusBadRequest || !strings.Contains(body, "no field") {
				t.Errorf("%s: status %d: %s", name, code, body)
			}
		}
	}
	if entries, _ := os.ReadDir(dir); len(entries) != len(files) {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	e := start(t)
	const text = `"></textarea><b id=mine>`
	query := url.Values{
		"title": {text}, "note": {text}, "label": {"keep-one=" + text}, "arguments": {ownStrategy, "keep-one"}, "method": {"exact"}, "players": {"2"},
		"script": {"print('" + text + "')\ndef keep(turn):\n    return turn.roll\n"},
	}.Encode()
	_, page := e.get("threes/compare?" + query + "&" + url.Values{"against": {text}, "size": {text}}.Encode())
	for _, html := range []string{page, e.open("threes/compare/answer?" + query).until(isLast).HTML} {
		if strings.Contains(html, "<b id") || strings.Count(html, "&lt;b id=mine&gt;") < 5 {
			t.Errorf("the text is markup, or is missing, in:\n%s", html)
		}
	}
	for _, address := range []string{"threes/compare", "threes/compare?" + url.QueryEscape(text) + "=1", "threes/compare/download/svg?" + query} {
		header := e.send(t.Context(), "GET", address).Header
		isPage := strings.HasPrefix(header.Get("Content-Type"), "text/html")
		if header.Get("Content-Security-Policy") != policy || header.Get("X-Content-Type-Options") != "nosniff" || isPage == strings.Contains(address, "?") {
			t.Errorf("%.40s has the header %v", address, header)
		}
	}
}

func TestLimits(t *testing.T) {
	e := start(t)
	for address, want := range map[string]string{
		"script/answer?script=" + strings.Repeat("%23", longestScript+1):   "16,384 bytes",
		"threes/seats/answer?players=45-64&vary=sadness=1-20&method=exact": "up to 64 tables at once, and this is 400",
		"lcr/seats/answer?players=30&method=exact":                         "exact",
		"lcr/seats/answer?players=30&method=exact&finish=dots&knock-out=2": "exact",
	} {
		if got := e.problem(address); !strings.Contains(strings.ToLower(got.Text), want) {
			t.Errorf("%.80s: %s", address, got.Text)
		}
	}
	if code, _ := e.get("lcr/seats?title=" + strings.Repeat("x", longestRequest+8192)); code != http.StatusRequestHeaderFieldsTooLarge {
		t.Errorf("a long request has status %d", code)
	}
	for range mostRequests {
		e.requests <- struct{}{}
	}
	if code, _ := e.get("lcr/seats"); code != http.StatusTooManyRequests {
		t.Errorf("one request too many has status %d", code)
	}
}

func TestOnlyTheLatestResultsAreKept(t *testing.T) {
	r := newRunner()
	for i := range mostResults + 1 {
		r.keep(outcome{key: string(rune('a' + i))})
		r.recall("a")
	}
	_, used := r.recall("a")
	if _, unused := r.recall("b"); !used || unused || len(r.outcomes) != mostResults {
		t.Errorf("it kept %v", r.outcomes)
	}
}

func TestARunThatOutgrowsMemoryIsRefused(t *testing.T) {
	e := start(t, func(s *Server) { s.runner.memory = heapBytes() + 40<<20 })
	if got := e.problem("lcr/seats/answer?players=8&method=exact"); !strings.Contains(got.Text, "memory that the explorer may use") {
		t.Error(got.Text)
	}
	e.answer("lcr/seats/answer?games=1000")
}
