package web

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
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
	script   string   // the text of ownStrategy, if there is one
	rule     []string // its sentences, if it was built from picks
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
	p.ask = func(f form) (inquiry, error) {
		asked := inquiry{requests: []catalog.Request{f.request(q)}}
		if strings.Contains(asked.requests[0].CommandLine(), ownStrategy) {
			asked.script = f.text(scriptOption)
		}
		return asked, nil
	}
	return p
}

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
		case o.Hidden, o.Kind == catalog.Path:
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
		texts = slices.DeleteFunc(texts, func(text string) bool { return strings.TrimSpace(text) == "" })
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
			if _, takes := q.Option(o.Name); takes {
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
		values.Add(string(s.Name), s.Text)
	}
	if script != "" {
		values.Set(string(scriptOption.Name), script)
	}
	return values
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
	return j, err
}

// A problem is an error as the page shows it.
type problem struct {
	Text  string      `json:"text"`
	Field option.Name `json:"field,omitzero"` // the one to show it beside
	Line  int         `json:"line,omitzero"`  // of the script
}

// scriptError matches the message that docs/strategy-files.md promises.
var scriptError = regexp.MustCompile(regexp.QuoteMeta(ownStrategy) + `: ((?:line (\d+): )?.*)`)

func (p *page) explain(err error) problem {
	label := func(name option.Name) string {
		if o, found := p.option(name); found {
			return "“" + o.Label + "”"
		}
		return string(name)
	}
	said := problem{Text: option.Explain(err, label)}
	blamed := catalog.Blamed(err)
	if found := scriptError.FindStringSubmatch(said.Text); found != nil {
		said.Text, blamed = found[1], []option.Name{scriptOption.Name}
		said.Line, _ = strconv.Atoi(found[2]) // zero if it names none
	}
	if i := slices.IndexFunc(blamed, func(name option.Name) bool { _, found := p.option(name); return found }); i >= 0 {
		said.Field = blamed[i]
		said.Text = strings.TrimPrefix(said.Text, label(said.Field)+": ")
	}
	said.Text = words.Capital(strings.TrimSuffix(said.Text, ".")) + "."
	return said
}
