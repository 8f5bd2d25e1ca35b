package web

import (
	"bytes"
	"fmt"
	"io"
	"mime"
	"net/http"
	"slices"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
)

// A download is a kind of file that an answer offers.
type download struct {
	text, ending string
	write        func(io.Writer, view.Chart, *analysis.Result) error
	needsLetters bool // the chart's fonts must have them all
}

var downloads = []download{
	{"SVG", "svg", drawn(view.SVG), false},
	{"PNG", "png", drawn(view.PNG), true},
	{"PDF", "pdf", drawn(view.PDF), true},
	{"Web embed", "html", drawn(view.HTML), false},
	{"CSV", "csv", written(view.CSV), false},
	{"Saved result", "json", written(view.JSON), false},
}

func drawn(format view.ImageFormat) func(io.Writer, view.Chart, *analysis.Result) error {
	return func(w io.Writer, chart view.Chart, result *analysis.Result) error {
		_, err := chart.Write(w, result, format)
		return err
	}
}

func written(format view.Format) func(io.Writer, view.Chart, *analysis.Result) error {
	return func(w io.Writer, chart view.Chart, result *analysis.Result) error {
		return chart.WriteAnswer(w, result, format)
	}
}

func fileName(q *catalog.Question) string { return string(q.Game) + "-" + q.Name }

// serveDownload sends a form's script, or a file of its first result.
func (s *Server) serveDownload(w http.ResponseWriter, r *http.Request, f form) error {
	q, err := f.page.ask(f)
	if err != nil {
		return err
	}
	ending := r.PathValue("ending")
	if ending == "star" && q.script != "" {
		attach(w, ownStrategy, []byte(q.script))
		return nil
	}
	kind := slices.IndexFunc(downloads, func(d download) bool { return d.ending == ending })
	if kind < 0 {
		return fmt.Errorf("there is no download %q", ending)
	}
	if q, err = s.inquire(f); err != nil {
		return err
	}
	request, j := q.requests[0], q.jobs[0]
	o, _, err := s.runner.answer(r.Context(), j, func(status) {})
	if err != nil {
		return err
	}
	file, err := s.write(downloads[kind], j.Output.Chart, o.result)
	if err == nil {
		attach(w, fileName(request.Question)+"."+ending, file)
	}
	return err
}

func (s *Server) write(d download, chart view.Chart, result *analysis.Result) ([]byte, error) {
	s.drawing.Lock()
	defer s.drawing.Unlock()
	var file bytes.Buffer
	err := d.write(&file, chart, result)
	return file.Bytes(), err
}

// attach sends a file to be saved, and never shown as a page of ours.
func attach(w http.ResponseWriter, name string, file []byte) {
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	_, _ = w.Write(file) // the browser has gone
}
