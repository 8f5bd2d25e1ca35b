// Package web is the explorer: a page in the browser for every question of the
// catalog. The address holds the whole question, so the server keeps nothing but
// its latest results. docs/explorer.md has the guards and the limits.
package web

import (
	"bytes"
	"context"
	"crypto/rand"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"sync"
	"time"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/analysis/view/widget"
)

var (
	//go:embed assets/*.html
	markup    embed.FS
	templates = template.Must(template.New("").Funcs(template.FuncMap{
		"sentences": answer.Sentences, "srcset": srcset,
	}).ParseFS(markup, "assets/*.html"))
	//go:embed assets/explorer.css
	styles string
	//go:embed assets/form.js
	formJS string
	//go:embed assets/explorer.js
	explorerJS string
)

// A Server serves the explorer to the person at this machine.
type Server struct {
	listener net.Listener
	secret   string
	themes   themes
	runner   *runner
	requests chan struct{} // holds a token for each one being served
	drawing  sync.Mutex    // a large PNG takes 100 MB, so charts are drawn in turn
}

// Listen opens a port on loopback, or any free one for 0. Charts take the theme
// unless the user picks another.
func Listen(port int, theme view.Theme) (*Server, error) {
	if err := (view.Chart{Theme: theme}).CheckFormat(view.SVG); err != nil { // as every answer is shown
		return nil, err
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(loopback, strconv.Itoa(port)))
	if err != nil {
		return nil, err
	}
	return &Server{
		listener: listener, secret: rand.Text(), themes: newThemes(theme), runner: newRunner(),
		requests: make(chan struct{}, mostRequests),
	}, nil
}

// Address returns what to open in a browser. It holds the secret.
func (s *Server) Address() string { return "http://" + s.listener.Addr().String() + s.root() }

func (s *Server) root() string { return "/" + s.secret + "/" }

// Serve answers requests until ctx ends, which also ends their runs.
func (s *Server) Serve(ctx context.Context) error {
	server := &http.Server{
		Handler: s.guard(s.routes()), MaxHeaderBytes: longestRequest, ReadHeaderTimeout: 10 * time.Second,
		BaseContext: func(net.Listener) context.Context { return ctx },
	}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(s.listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	route := func(method, path string, handler http.HandlerFunc) { mux.Handle(method+" "+s.root()+path, handler) }
	route("GET", "{$}", func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, s.root()+firstPath+"/go", http.StatusSeeOther)
	})
	route("GET", "explorer.css", serveText("text/css", s.themes.css()+widget.CSS+styles))
	route("GET", "explorer.js", serveText("text/javascript", widget.TurnJS+formJS+explorerJS))
	route("POST", "stop/{run}", func(_ http.ResponseWriter, r *http.Request) { s.runner.stop(r.PathValue("run")) })
	for _, p := range pages(s.themes) {
		route("GET", p.path, p.handle(s.servePage))
		route("GET", p.path+"/go", s.serveCarry(p))
		route("GET", p.path+"/check", p.handle(s.serveCheck))
		route("GET", p.path+"/answer", p.handle(s.serveAnswer))
		route("GET", p.path+"/download/{ending}", p.handle(s.serveDownload))
	}
	return mux
}

func serveText(kind, text string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", kind+"; charset=utf-8")
		fmt.Fprint(w, text)
	}
}

// handle reads a request's address as the page's form. An error becomes the
// response, so serve returns one only before it has written anything.
func (p *page) handle(serve func(http.ResponseWriter, *http.Request, form) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var f form
		query, err := url.ParseQuery(r.URL.RawQuery)
		if err == nil {
			f, err = p.read(query)
		}
		if err == nil {
			err = serve(w, r, f)
		}
		if err != nil {
			http.Error(w, p.explain(err).Text, http.StatusBadRequest)
		}
	}
}

func (s *Server) servePage(w http.ResponseWriter, _ *http.Request, f form) error {
	var out bytes.Buffer
	err := templates.ExecuteTemplate(&out, "page.html", struct {
		Root, Path, Heading, Game string
		Theme                     int
		Menu                      menu
		Groups                    []group
	}{s.root(), f.page.path, f.page.heading, gameTitle(f.page.game), s.themes.chosen(f), newMenu(f.page), f.groups()})
	if err == nil {
		serveText("text/html", out.String())(w, nil)
	}
	return err
}
