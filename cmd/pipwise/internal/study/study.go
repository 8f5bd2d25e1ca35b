// Package study reads a study file: the figures of a report, each a command with
// its options. It asks the catalog what they mean, and knows the line of each.
package study

import (
	"cmp"
	_ "embed" // for the built-in study
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/cmd/pipwise/internal/prose"
	"dice.example/pipwise.git/cmd/pipwise/internal/report"
	"dice.example/pipwise.git/internal/files"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

const (
	maxBytes   = 1 << 20
	maxFigures = 500
)

// studyKeys and figureKeys are the keys that are not options of a command.
var (
	studyKeys  = []string{"title", "intro", "prose", "article", "formats", "sizes"}
	figureKeys = []string{"name", "command", "arguments", "section", "heading", "text", "sizes", "embed"}
)

// A Study is a report that has no results yet.
type Study struct {
	File string
	// Dir is where the paths in it start.
	Dir     string
	Outline report.Report // has a figure for each of Questions
	// Shared options go to every question that takes them.
	Shared    []Option
	Questions []Question

	prose Option       // names the writer's article
	texts []prose.Text // of the study itself, that may cite values

	// Set by Plan.
	files    catalog.Files
	wordings []wording
}

// A Question is the command line of one figure.
type Question struct {
	Line               int
	Command, Arguments Option
	Options            []Option
}

// Read reads a study file, however it was saved.
func Read(path string) (*Study, error) {
	text, err := files.ReadText(path, maxBytes)
	if err != nil {
		return nil, err
	}
	s, err := Parse(path, text)
	if err != nil || s.prose.Values == nil {
		return s, err
	}
	article := &s.Outline.Prose
	if article.File = filepath.FromSlash(withSlashes(article.File)); !filepath.IsAbs(article.File) {
		article.File = filepath.Join(s.Dir, article.File)
	}
	article.Body, err = files.ReadText(article.File, prose.MaxBytes)
	if err == nil && strings.TrimSpace(article.Body) == "" {
		err = fmt.Errorf("%s is empty", article.File)
	}
	return s, s.At(s.prose.Line, err)
}

// Parse reads the text of a study. Its error has a line for each mistake.
func Parse(file, text string) (*Study, error) {
	s := &Study{File: file, Dir: filepath.Dir(file), Outline: report.Report{Formats: report.AllFormats()}}
	doc, err := s.scan(text)
	figures := doc.lists[figureList]
	switch {
	case err != nil:
		return nil, err
	case len(figures) == 0:
		return nil, fmt.Errorf("%s has no [[figure]]; pipwise report --init writes a study to start from", file)
	case len(figures) > maxFigures:
		return nil, s.At(figures[maxFigures].line, fmt.Errorf("a study has at most %d figures", maxFigures))
	}
	var errs []error
	sizes := report.UsualSizes()
	for _, o := range doc.top.options {
		errs = append(errs, s.At(o.Line, s.set(o, &sizes)))
	}
	for _, t := range figures {
		errs = append(errs, s.addFigure(t, sizes))
	}
	for _, t := range doc.lists[findingList] {
		errs = append(errs, s.addFinding(t))
	}
	for _, t := range append(figures, &doc.top) {
		for _, o := range list.Where(t.options, func(o Option) bool { return slices.Contains(citingKeys, o.Name) }) {
			for _, value := range o.Values {
				s.texts = append(s.texts, prose.Text{File: file, Line: o.Line, Body: value})
			}
		}
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return s, nil
}

// At says which line of the study an error, if there is one, is about.
func (s *Study) At(line int, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s, line %d: %w", s.File, line, err)
}

func (s *Study) set(o Option, sizes *[]view.Size) (err error) {
	switch o.Name {
	case "title":
		s.Outline.Title, err = o.text()
	case "intro":
		s.Outline.Intro, err = o.text()
	case "prose":
		s.prose, s.Outline.Prose.Line = o, 1
		s.Outline.Prose.File, err = o.text()
		err = cmp.Or(err, checkEscapes(o))
	case "article":
		if s.Outline.Article, err = o.text(); err == nil {
			err = report.CheckArticleName(s.Outline.Article)
		}
	case "formats":
		s.Outline.Formats, err = choices[report.Format](o)
	case "sizes":
		*sizes, err = choices[view.Size](o)
	default:
		s.Shared = append(s.Shared, o)
	}
	return err
}

func (s *Study) addFigure(t *table, sizes []view.Size) error {
	f, q := report.Figure{Sizes: sizes}, Question{Line: t.line}
	texts := map[string]*string{"name": &f.Name, "section": &f.Section, "heading": &f.Heading, "text": &f.Text}
	nameLine := t.line
	var errs []error
	for _, o := range t.options {
		var err error
		switch {
		case texts[o.Name] != nil:
			*texts[o.Name], err = o.text()
		case o.Name == "sizes":
			f.Sizes, err = choices[view.Size](o)
		case o.Name == "embed":
			f.Embed = o.Joined() == "on"
			if !f.Embed && o.Joined() != "off" {
				err = errors.New("embed is true or false, without quotes")
			}
		case o.Name == "command":
			q.Command = o
			_, err = o.text()
		case o.Name == "arguments":
			q.Arguments = o
		default:
			q.Options = append(q.Options, o)
		}
		if o.Name == "name" {
			nameLine = o.Line
		}
		errs = append(errs, s.At(o.Line, err))
	}
	if q.Command.Values == nil {
		errs = append(errs, s.missing(t, "command", "lcr seats"))
	}
	if nameLine == t.line {
		errs = append(errs, s.missing(t, "name", "lcr-seats"))
	} else {
		errs = append(errs, s.At(nameLine, s.checkName(f.Name)))
	}
	s.Outline.Figures, s.Questions = append(s.Outline.Figures, f), append(s.Questions, q)
	return errors.Join(errs...)
}

func (s *Study) addFinding(t *table) error {
	var f report.Finding
	var errs []error
	figureLine := t.line
	for _, o := range t.options {
		var err error
		switch o.Name {
		case "question":
			f.Question, err = o.text()
		case "figure":
			figureLine = o.Line
			f.Figure, err = o.text()
		case "kind":
			f.Kinds, err = choices[finding.Kind](o)
		case "quote":
			f.Quote = o.Values
		default:
			keys := []string{"question", "figure", "kind", "quote"}
			err = fmt.Errorf("a finding has no key %q, only %s%s", o.Name, words.And(keys), words.Suggest(o.Name, keys))
		}
		errs = append(errs, s.At(o.Line, err))
	}
	var names []string
	for _, figure := range s.Outline.Figures {
		names = append(names, figure.Name)
	}
	if !slices.Contains(names, f.Figure) {
		hint := cmp.Or(words.Suggest(f.Figure, names), fmt.Sprintf(", as in figure = %q", names[0]))
		errs = append(errs, s.At(figureLine, fmt.Errorf("a finding must name one of the study's figures%s", hint)))
	}
	s.Outline.Findings = append(s.Outline.Findings, f)
	return errors.Join(errs...)
}

// missing blames a key that looks like the one that a figure lacks, if there is one.
func (s *Study) missing(t *table, key, example string) error {
	for _, o := range t.options {
		// The option "games" is a slip away from "name".
		if hint := words.Suggest(o.Name, []string{key, "games"}); o.Name != key && strings.Contains(hint, `"`+key+`"`) {
			return s.At(o.Line, fmt.Errorf("a figure has no key %q%s", o.Name, hint))
		}
	}
	return s.At(t.line, fmt.Errorf("this figure needs a %s, such as %s = %q", key, key, example))
}

func (s *Study) checkName(name string) error {
	// Some file systems take no notice of letter case.
	same := func(f report.Figure) bool { return strings.EqualFold(f.Name, name) }
	if i := slices.IndexFunc(s.Outline.Figures, same); i >= 0 && name != "" {
		return fmt.Errorf("the figure at line %d is named %q too; give each its own name", s.Questions[i].Line, name)
	}
	return report.CheckName(name)
}
