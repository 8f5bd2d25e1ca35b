package web

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
)

// A page is a form, and what filling it in asks.
type page struct {
	path, heading string
	game          catalog.Game
	options       []catalog.Option
	ask           func(form) (inquiry, error)
}

// An inquiry is what a form asks of the catalog.
type inquiry struct {
	requests []catalog.Request
	jobs     []catalog.Job // one for each, once they are known to be sound
	script   string        // the text of ownStrategy, if there is one
	rule     []string      // its sentences, if it was built from picks
}

func pages(t themes) []*page {
	all := []*page{builderPage(t), scriptPage(t)}
	for _, q := range catalog.Questions() {
		all = append(all, questionPage(q, t))
	}
	return all
}

func pathOf(q *catalog.Question) string { return string(q.Game) + "/" + q.Name }

func questionPage(q *catalog.Question, t themes) *page {
	p := &page{path: pathOf(q), game: q.Game, heading: q.Summary, options: offered(q, t)}
	if slices.ContainsFunc(p.options, takesStrategy) {
		p.options = append(p.options, scriptOption)
	}
	if i := slices.IndexFunc(p.options, func(o catalog.Option) bool { return o.Name == "points" }); i >= 0 {
		p.options = slices.Insert(p.options, i, diceLeft)
	}
	p.ask = func(f form) (inquiry, error) {
		asked := inquiry{requests: []catalog.Request{f.request(q)}}
		if strings.Contains(asked.requests[0].CommandLine(), ownStrategy) {
			asked.script = f.text(scriptOption)
			return asked, checkWritten(asked.script)
		}
		return asked, nil
	}
	return p
}

// diceLeft tells the page how many dice make the roll whole.
var diceLeft = catalog.Option{Name: "dice-left", Label: "Dice to roll", Kind: catalog.Number, Most: threes.Hand, Default: "5", Common: true}

// offered returns the options that a request may set: none that names a file,
// and none that only a cluster or a terminal has a use for.
func offered(q *catalog.Question, t themes) (options []catalog.Option) {
	if q.Arguments != nil {
		options = append(options, *q.Arguments)
	}
	for _, o := range q.Options() {
		switch {
		case o.Kind == catalog.Theme:
			options = append(options, t.option(o))
		case o.Hidden, o.Kind == catalog.Path, o.Name == everyName:
		case o.Name == namesName && !o.Common: // the answer speaks of no seats
		case o.Name == lineupName: // a list of one stands for everyone, as it does among opponents
			all, _ := q.Option(everyName)
			o.Label, o.Default, o.Common = all.Label, all.Default, true
			options = append(options, o)
		case o.Role == catalog.Asks, o.Role == catalog.Plays, o.Role == catalog.Styles:
			options = append(options, o)
		}
	}
	return options
}

func takesStrategy(o catalog.Option) bool {
	return o.Kind == catalog.Strategy || o.Kind == catalog.Strategies
}

func (p *page) option(name option.Name) (catalog.Option, bool) {
	i := slices.IndexFunc(p.options, func(o catalog.Option) bool { return o.Name == name })
	if i < 0 {
		return catalog.Option{}, false
	}
	return p.options[i], true
}

// A form is a page, filled in. It holds no value that is blank or the default.
type form struct {
	page   *page
	values url.Values
}

func (p *page) read(query url.Values) (form, error) {
	f := form{p, url.Values{}}
	for name, texts := range query {
		o, found := p.option(option.Name(name))
		if !found {
			return f, fmt.Errorf("this page has no field %q", name)
		}
		texts = slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return strings.TrimSpace(text) == "" })
		if !o.Repeats && len(texts) > 1 { // a list comes from a control for each item
			texts = []string{strings.Join(texts, ",")}
		}
		if o.Name == scriptOption.Name && len(texts) > 0 { // as it will be read from the file that is downloaded
			texts[0] = strings.ReplaceAll(texts[0], "\r\n", "\n")
		}
		if len(texts) > 0 && (o.Repeats || texts[0] != o.Default) {
			f.values[name] = texts
		}
	}
	return f, nil
}

// text returns what a field holds, or its default.
func (f form) text(o catalog.Option) string {
	if texts, given := f.values[string(o.Name)]; given {
		return texts[0]
	}
	return o.Default
}

// address returns where the form is, from the explorer's root.
func (f form) address() string { return withQuery(f.page.path, f.values) }

func withQuery(path string, values url.Values) string {
	return strings.TrimSuffix(path+"?"+strings.ReplaceAll(values.Encode(), "%2C", ","), "?")
}

// request asks a question with those of the form's values that it takes.
func (f form) request(q *catalog.Question) catalog.Request {
	r := catalog.Request{Question: q}
	for _, o := range f.page.options {
		texts := f.values[string(o.Name)]
		if o.Name == themeName && texts == nil && o.Default != (view.Theme{}).String() {
			texts = []string{o.Default} // the explorer's own theme, which the command has to be told
		}
		for _, text := range texts {
			if o.Name == lineupName && !strings.Contains(text, ",") {
				r.Settings = append(r.Settings, catalog.Setting{Name: everyName, Text: text})
			} else if _, takes := q.Option(o.Name); takes {
				r.Settings = append(r.Settings, catalog.Setting{Name: o.Name, Text: text})
			} else if o.Name == catalog.ArgumentsName {
				r.Arguments = strings.Split(text, ",")
			}
		}
	}
	return r
}

// queryOf is the inverse of form.request.
func queryOf(r catalog.Request, script string) url.Values {
	values := url.Values{}
	if r.Arguments != nil {
		values.Set(string(catalog.ArgumentsName), strings.Join(r.Arguments, ","))
	}
	for _, s := range r.Settings {
		values.Add(words.Either(s.Name == everyName, string(lineupName), string(s.Name)), s.Text)
	}
	if script != "" {
		values.Set(string(scriptOption.Name), script)
	}
	return values
}

// inquire returns what a form asks, or says why that cannot be answered.
func (s *Server) inquire(f form) (inquiry, error) {
	q, err := f.page.ask(f)
	q.jobs = make([]catalog.Job, len(q.requests))
	for i := 0; i < len(q.jobs) && err == nil; i++ {
		q.jobs[i], err = s.job(q.requests[i], q.script)
	}
	if err == nil && wantsEndgame(q.jobs[0]) {
		if sharper, err := s.inquire(f.with(methodName, analysis.Endgame.String())); err == nil {
			return sharper, nil
		}
	}
	return q, err
}

// wantsEndgame reports whether a job leaves the method open at a table too large to solve.
func wantsEndgame(j catalog.Job) bool {
	const largestSolved = 6
	seats, _ := j.Question.(analysis.LCRSeats)
	return j.Options.Method == 0 && slices.ContainsFunc(seats.Tables, func(r lcr.Rules) bool { return r.Players() > largestSolved })
}

// job reads a request with no file in reach but the inquiry's script and the themes.
func (s *Server) job(r catalog.Request, script string) (catalog.Job, error) {
	files := catalog.Files{Themes: s.themes.byName()}
	if len(script) > longestScript {
		return catalog.Job{}, option.Errorf("{script}: a script here may have %s, and this one has %s",
			words.Plural(longestScript, "byte"), words.Count(len(script)))
	} else if script != "" {
		files.Scripts = map[string]string{ownStrategy: script}
	}
	j, err := r.Job(files)
	if err == nil && j.Tables > mostTables {
		err = option.Errorf("{players}: the explorer takes up to %d tables at once, and this is %d; the command line takes more", mostTables, j.Tables)
	}
	if err == nil {
		err = analysis.Check(j.Question, j.Options)
	}
	return j, err
}
