package report

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"dice.example/pipwise.git/analysis/view"
)

const (
	figureFolder = "figures"
	pageName     = "index.html"
	appendixName = "appendix.md"
	appendixPage = "appendix.html"
	longestName  = 100 // bytes
)

var (
	// With no dots in names, "seats.phone.svg" can belong to only one figure.
	plainName = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN_-]*$`)
	device    = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)[0-9¹²³])$`)
)

// CheckName says why a figure cannot have that name.
func CheckName(name string) error {
	switch {
	case len(name) > longestName:
		return fmt.Errorf("a name has at most %d bytes", longestName)
	case !plainName.MatchString(name):
		return fmt.Errorf(`%q cannot name a file here: use only letters, digits and hyphens, as in "lcr-seats"`, name)
	case device.MatchString(name):
		return fmt.Errorf("%q cannot name a file on Windows: choose another name", name)
	}
	return nil
}

// CheckArticleName says why the Markdown article cannot have that name.
func CheckArticleName(name string) error {
	if stem, ok := strings.CutSuffix(name, ".md"); !ok || CheckName(stem) != nil {
		return fmt.Errorf(`%q cannot name the article: use letters, digits and hyphens and then .md, as in "README.md"`, name)
	}
	return nil
}

func (r Report) articleName() string { return cmp.Or(r.Article, "article.md") }

// A document is a Markdown file and its page.
type document struct {
	name, page string
	ours       bool
}

func (r Report) documents() []document {
	if !r.hasProse() {
		return []document{{r.articleName(), pageName, true}}
	}
	return []document{{r.articleName(), pageName, false}, {appendixName, appendixPage, true}}
}

func (r Report) validate() error {
	if r.hasProse() && strings.EqualFold(r.Article, appendixName) {
		return fmt.Errorf("the article cannot be named %s, since its appendix is", appendixName)
	}
	errs, seen := []error{CheckArticleName(r.articleName())}, map[string]bool{}
	for _, f := range r.Figures {
		errs = append(errs, CheckName(f.Name))
		if seen[strings.ToLower(f.Name)] {
			errs = append(errs, fmt.Errorf("two figures are named %q", f.Name))
		}
		seen[strings.ToLower(f.Name)] = true
	}
	for _, finding := range r.Findings {
		if !seen[strings.ToLower(finding.Figure)] {
			errs = append(errs, fmt.Errorf("a finding cites %q, which is not a figure", finding.Figure))
		}
	}
	return errors.Join(errs...)
}

// A file is one of a figure's downloads.
type file struct {
	Path, Label string
	format      Format
	size        view.Size
}

// files lists a figure's files. Only a chart has images and alt text.
func (r Report) files(f Figure, charted bool) (files []file) {
	add := func(format Format, size view.Size, ending, label string) {
		if r.writes(format) && (charted || format == CSV || format == JSON) {
			files = append(files, file{figureFolder + "/" + f.Name + ending, label, format, size})
		}
	}
	sizes := f.Sizes
	if len(sizes) == 0 {
		sizes = []view.Size{f.Chart.Size}
	}
	for i, size := range sizes {
		for _, format := range []Format{SVG, PNG, PDF} {
			ending, label := "."+format.String(), strings.ToUpper(format.String())
			if i > 0 {
				ending, label = "."+size.String()+ending, size.String()+" "+label
			}
			add(format, size, ending, label)
		}
	}
	if f.Embed {
		add(HTML, sizes[0], ".html", "web embed")
	}
	add(CSV, view.Article, ".csv", "CSV")
	add(JSON, view.Article, ".json", "saved result")
	add(Alt, view.Article, ".alt.txt", "alt text")
	return files
}

// paths lists every file that the report may write. It needs no results.
func (r Report) paths() (paths []string) {
	for _, d := range r.documents() {
		paths = append(paths, d.name)
		if r.writes(HTML) {
			paths = append(paths, d.page)
		}
	}
	for _, f := range r.Figures {
		for _, file := range r.files(f, true) {
			paths = append(paths, file.Path)
		}
	}
	return paths
}
