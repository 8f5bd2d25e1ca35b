package web

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html/template"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/cmd/pipwise/internal/study"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

// An event is one line of the stream that answers a form. The last has HTML or a Problem.
type event struct {
	Run     string   `json:"run,omitzero"`     // what to stop it by
	Address string   `json:"address,omitzero"` // of the question, at its shortest
	Status  *status  `json:"status,omitzero"`
	Problem *problem `json:"problem,omitzero"`
	HTML    string   `json:"html,omitzero"`
	Theme   *int     `json:"theme,omitzero"`
	Players string   `json:"players,omitzero"` // at the first table, which other fields may have settled
	Games   string   `json:"games,omitzero"`   // that a stopped run had played
	Script  string   `json:"script,omitzero"`  // of the user's strategy

	Refused []problem     `json:"refused,omitzero"` // the choices not to offer
	Keeps   []figure.Keep `json:"keeps,omitzero"`   // that a turn can go on with
}

// serveAnswer streams events. A page whose question changes hangs up, which cancels the run.
func (s *Server) serveAnswer(w http.ResponseWriter, r *http.Request, f form) error {
	w.Header().Set("Content-Type", "application/x-ndjson")
	stream := http.NewResponseController(w)
	send := func(e event) { // a failure to write ends the request's context
		_ = stream.SetWriteDeadline(time.Now().Add(time.Minute))
		_ = json.NewEncoder(w).Encode(e)
		_ = stream.Flush()
	}
	ctx, id, release := s.runner.stoppable(r.Context())
	defer release()
	send(event{Run: id, Address: f.address()})
	last, err := s.answer(ctx, f, send)
	if err != nil {
		last = event{Problem: new(f.page.explain(err))}
	}
	send(last)
	return nil
}

// serveCheck says what is wrong with a new look, for a run that is still going on.
func (s *Server) serveCheck(w http.ResponseWriter, r *http.Request, f form) error {
	var found problem
	if err := s.check(r.Context(), f); err != nil {
		found = f.page.explain(err)
	}
	w.Header().Set("Content-Type", "application/json")
	return json.NewEncoder(w).Encode(found)
}

// A reply is all that a page shows in answer to its form.
type reply struct {
	Panels  []panel
	Stopped bool
	// The rest is about a strategy that the page made.
	Rule       []string
	ScriptFile string
	Uses       []link
}

func (s *Server) answer(ctx context.Context, f form, send func(event)) (last event, err error) {
	q, err := s.inquire(f)
	if err != nil {
		return last, err
	}
	send(event{Script: q.script, Refused: s.refusedChoices(f)})
	r := reply{Rule: q.rule}
	for i, request := range q.requests {
		o, stopped, err := s.runner.answer(ctx, q.jobs[i], func(now status) { send(event{Status: &now}) })
		if err != nil {
			return last, err
		}
		if stopped {
			r.Stopped, last.Games = true, strconv.FormatUint(o.result.Games().End, 10)
			f.values.Set(string(gamesName), last.Games)
			request.Settings = append(without(request.Settings, gamesName), catalog.Setting{Name: gamesName, Text: last.Games})
			last.Address = f.address()
		}
		p, err := s.newPanel(request, q.script, q.jobs[i].Output.Chart, o)
		if err != nil {
			return last, err
		}
		r.Panels, last.Players = append(r.Panels, p), playersAtFirstTable(o.result)
		last.Keeps = p.Keeps
	}
	if f.page.makesStrategy() {
		r.ScriptFile, r.Uses = withQuery(f.page.path+"/download/star", f.values), usesOf(f, q.script, last.Players)
	}
	var out strings.Builder
	err = templates.ExecuteTemplate(&out, "answer.html", r)
	last.HTML, last.Theme = out.String(), new(s.themes.chosen(f))
	return last, err
}

func playersAtFirstTable(result *analysis.Result) string {
	for table := range result.ByTable() {
		return strconv.Itoa(table.Players)
	}
	return ""
}

// A panel is the answer to one request.
type panel struct {
	*analysis.Answer // in brief, but for its notes
	Further          []answer.Finding
	Caption          view.Caption
	Chart            string // an SVG in base 64, for an image, in which no script can run
	PhoneChart       string // the same for a narrow screen, unless the user chose a size
	Tabs             []link // the plots, by name
	Decide           string // the address that plays on until the best seat is known
	Downloads        []link
	Refusal          string // why some are not offered
	Command          string
	Entry            string
	Script           string // where to download the script that those two name, if any
	Printed          []string
}

func (s *Server) newPanel(request catalog.Request, script string, chart view.Chart, o outcome) (p panel, err error) {
	s.drawing.Lock()
	defer s.drawing.Unlock()
	whole, err := chart.Answer(o.result)
	if err != nil {
		return p, err
	}
	p.Answer, p.Further = whole.Brief(), list.Where(whole.Found, func(f answer.Finding) bool { return f.Further })
	p.Notes = whole.Notes
	plots := list.Map(p.Plots, func(plot answer.Plot) string { return plot.Name })
	if !slices.Contains(plots, chart.Plot) { // a plot that was picked for other tables
		chart.Plot, request.Settings = "", without(request.Settings, plotName)
	}
	for i, name := range plots {
		p.Tabs = append(p.Tabs, link{words.Capital(name), name, name == chart.Plot || i == 0 && chart.Plot == ""})
	}
	query := queryOf(request, script)
	if strings.Contains(script, "print") { // any other notes are old news of its progress
		p.Printed = o.notes
	}
	if whole.Decider != 0 {
		p.Decide = withQuery(pathOf(request.Question), queryOf(request.By(whole.Decider), script))
	}
	// Two entries from one page may go into one study.
	p.Entry = study.Entry(fmt.Sprintf("%s-%.3x", fileName(request.Question), sha256.Sum256([]byte(query.Encode()))), request)
	request.Settings = append(slices.Clip(request.Settings), catalog.Setting{
		Name: "chart", Text: fileName(request.Question) + ".svg",
	})
	p.Command = request.CommandLine()
	if script != "" {
		p.Script = withQuery(pathOf(request.Question)+"/download/star", query)
	}
	if len(plots) > 0 {
		err = p.draw(chart, o.result, !query.Has("size"))
	}
	for _, d := range downloads {
		if p.Refusal == "" || !d.needsLetters {
			address := withQuery(pathOf(request.Question)+"/download/"+d.ending, query)
			p.Downloads = append(p.Downloads, link{Text: d.text, Address: address})
		}
	}
	return p, err
}

func (p *panel) draw(chart view.Chart, result *analysis.Result, forPhonesToo bool) error {
	drawing, err := chart.LayOut(result)
	if err != nil {
		return err
	}
	var svg, phone bytes.Buffer
	warnings, err := drawing.Write(&svg, view.SVG)
	if err != nil {
		return err
	}
	p.Warnings = append(slices.Clip(p.Warnings), list.Map(warnings, words.Capital)...)
	// A browser shows nothing of why a download failed, so the page has to.
	if _, err := drawing.Write(io.Discard, view.PDF); err != nil {
		p.Refusal = words.Capital(option.Explain(err, atStart)) + "."
	}
	if p.Caption, err = chart.Caption(result); err == nil && forPhonesToo {
		chart.Size = view.Phone
		_, err = chart.Write(&phone, result, view.SVG)
	}
	p.Chart = base64.StdEncoding.EncodeToString(svg.Bytes())
	p.PhoneChart = base64.StdEncoding.EncodeToString(phone.Bytes())
	return err
}

// atStart spells an option that no form can set.
func atStart(name option.Name) string {
	return "the " + string(name) + " that the explorer is started with"
}

func without(settings []catalog.Setting, name option.Name) []catalog.Setting {
	return slices.DeleteFunc(slices.Clone(settings), func(s catalog.Setting) bool { return s.Name == name })
}

// srcset writes the attribute itself, since package template would escape the comma.
func srcset(base64SVG string) template.HTMLAttr {
	return template.HTMLAttr(`srcset="data:image/svg+xml;base64,` + base64SVG + `"`)
}
