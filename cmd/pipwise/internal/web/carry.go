package web

import (
	"context"
	"maps"
	"net/http"
	"net/url"
	"slices"

	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/option"
)

// with returns the form with other values in one field.
func (f form) with(name option.Name, texts ...string) form {
	f.values = maps.Clone(f.values)
	f.values[string(name)] = texts
	f, _ = f.page.read(f.values) // it has the field
	return f
}

// serveCarry opens a page on as much of what the user brings as it can answer.
func (s *Server) serveCarry(p *page) http.HandlerFunc {
	opening, _ := url.ParseQuery(openings[p.path])
	return func(w http.ResponseWriter, r *http.Request) {
		f, brought := form{p, url.Values{}}, r.URL.Query()
		take := func(from url.Values, o catalog.Option) {
			if texts := from[string(o.Name)]; texts != nil && !f.values.Has(string(o.Name)) {
				if more := f.with(o.Name, texts...); isSubject(o) || s.canAnswer(r.Context(), more) || !s.canAnswer(r.Context(), f) {
					f = more
				}
			}
		}
		for _, options := range [][]catalog.Option{list.Where(p.options, isSubject), p.options} {
			for _, from := range []url.Values{brought, opening} {
				for _, o := range options {
					take(from, o)
				}
			}
		}
		http.Redirect(w, r, s.root()+f.address(), http.StatusSeeOther)
	}
}

// isSubject reports whether a field is what a question is about, and so is never left behind.
func isSubject(o catalog.Option) bool {
	return o.Name == catalog.ArgumentsName || o.Name == scriptOption.Name
}

func (s *Server) canAnswer(ctx context.Context, f form) bool {
	if o, _ := f.page.option(catalog.ArgumentsName); o.Kind == catalog.Dice && f.text(o) == "" {
		f = f.with(o.Name, "12456") // any roll will do
	}
	return s.check(ctx, f) == nil
}

// check says why a form cannot be answered, as far as a few games can tell.
func (s *Server) check(ctx context.Context, f form) error {
	q, err := s.inquire(f)
	if err != nil {
		return err
	}
	return q.jobs[0].CheckOnSample(ctx)
}

// refusedChoices lists those of a sound form's choices that would make it unsound.
func (s *Server) refusedChoices(f form) []problem {
	refused := []problem{}
	for _, o := range list.Where(f.page.options, mayClash) {
		v := f.field(o)
		values := list.Map(v.Offers, func(x offer) string { return x.Value })
		if v.Control == tick {
			values = []string{"on"}
		}
		for _, value := range list.Where(values, func(value string) bool { return value != v.Value && !v.Has(value) }) {
			texts := []string{value}
			if v.Control == ticks {
				texts = append(slices.Clone(v.Values), value)
			}
			if _, err := s.inquire(f.with(o.Name, texts...)); err != nil {
				refused = append(refused, problem{Text: f.page.explain(err).Text, Field: o.Name, Value: value})
			}
		}
	}
	return refused
}

// mayClash reports whether an option is a choice of rule or method.
func mayClash(o catalog.Option) bool {
	isChoice := o.Choices != nil || o.Kind == catalog.Switch
	return isChoice && (o.OfTable || o.Role == catalog.Plays)
}
