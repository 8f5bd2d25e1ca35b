package report

import (
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"regexp"
	"strings"

	"dice.example/pipwise.git/cmd/pipwise/internal/prose"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

var (
	//go:embed page.html
	pageText string
	//go:embed page.css
	pageStyle string

	templates = template.Must(template.New("page").Parse(pageText))

	signedMoney = regexp.MustCompile(`([−+])(\p{Sc}\d)`) // which a browser would break after its sign
)

// page sets Markdown as a web page in the report's theme.
func (r Report) page(source string, ours bool, items []*item) ([]byte, error) {
	set := prose.Page{Ours: ours, Pictures: map[string]string{}, Links: map[string]string{appendixName: appendixPage}}
	for _, it := range list.Where(items, (*item).charted) {
		var picture strings.Builder
		if err := templates.ExecuteTemplate(&picture, "picture", it); err != nil {
			return nil, err
		}
		set.Pictures[it.Image.Path] = picture.String()
	}
	body, heading, err := set.HTML(source)
	if err != nil {
		return nil, err
	}
	body = signedMoney.ReplaceAllString(body, "$1\u2060$2")
	look := r.Theme.Page()
	css := fmt.Sprintf(":root { color-scheme: only %s; --paper: %v; --ink: %v; --soft: %v; --rule: %v; --link: %v; }\n",
		words.Either(look.Dark, "dark", "light"), look.Background, look.Text, look.Soft, look.Rule, look.Accent)
	if look.OwnFont {
		css += fmt.Sprintf("%s:root { --house: %s; }\n", look.FontRules, look.FontFamily)
	}
	var out bytes.Buffer
	err = templates.Execute(&out, struct {
		Title, Source string
		Style         template.CSS
		Logo          template.URL
		Body          template.HTML
		HasFrames     bool
	}{
		cmp.Or(heading, r.title()), look.Source, template.CSS(css + pageStyle), template.URL(look.Logo),
		template.HTML(body), strings.Contains(body, "<iframe"),
	})
	return out.Bytes(), err
}
