package view

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"html/template"
	"io"
	"regexp"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/view/chart/canvas"
	"dice.example/pipwise.git/analysis/view/widget"
)

var (
	//go:embed embed/*.html
	embedMarkup    embed.FS
	embedTemplates = template.Must(template.ParseFS(embedMarkup, "embed/*.html"))
	//go:embed embed/embed.css
	embedCSS string
	//go:embed embed/frame.js
	frameJS string
	//go:embed embed/chart.js
	chartJS string
	//go:embed embed/advisor.js
	advisorJS string
)

// An embedPage is one file for an iframe, which makes no request.
type embedPage struct {
	Title  string
	Style  template.CSS
	Script template.JS
	Packed string // what the script reads: JSON, gzipped, in base 64

	// First is the chart that shows without a script, at each width.
	First   template.HTML
	Glyphs  template.HTML // that all the charts share
	Pickers []picker
	Advisor *advisorPage

	height   int // of a frame that fits it at any width from a phone's
	warnings []string
}

// Snippet is a comment with the markup that shows the page where no script can fit its frame.
func (p embedPage) Snippet() template.HTML {
	return template.HTML(fmt.Sprintf(`<!-- <iframe src="FILE" height="%d" title="%s" style="width: 100%%; border: 0; color-scheme: normal"></iframe> -->`,
		p.height, html.EscapeString(p.Title)))
}

var snippet = regexp.MustCompile(`<!-- <iframe src="FILE"( height="(\d+)"[^>]*></iframe>)`)

// Frame returns the markup that shows an embed from an address, and the height that it gives.
func Frame(embed []byte, address string) (markup string, height int) {
	found := snippet.FindSubmatch(embed)
	if found == nil {
		return "", 0
	}
	height, _ = strconv.Atoi(string(found[2])) // all digits
	return `<iframe src="` + html.EscapeString(address) + `"` + string(found[1]), height
}

// An advisorPage is the words round an advisor.
type advisorPage struct {
	Subtitle, Note, Byline, Source string
	Logo                           template.URL
}

func (c Chart) writeEmbed(w io.Writer, result *analysis.Result) (warnings []string, err error) {
	if err := c.Check(); err != nil {
		return nil, err
	}
	c.SVGText, c.glyphs = Searchable, canvas.Glyphs{}
	whole := c
	whole.Plot = "" // the tables may each have a plot that they lack together
	fig, answer, err := whole.figure(result)
	if err != nil {
		return nil, err
	}
	var page embedPage
	if fig.Advisor != nil {
		page, err = c.advisorPage(result, fig.Advisor())
	} else {
		page, err = c.chartPage(result, answer)
	}
	if err != nil {
		return nil, err
	}
	page.Glyphs = template.HTML(c.glyphs.Defs())
	page.Style = template.CSS(c.pageCSS()+widget.CSS+embedCSS) + page.Style
	var file bytes.Buffer
	if err = embedTemplates.ExecuteTemplate(&file, "page.html", page); err == nil {
		_, err = file.WriteTo(w)
	}
	return page.warnings, err
}

func (c Chart) pageCSS() string {
	p := c.Theme.Page()
	if len(c.Colors) > 0 {
		p.Accent = c.Colors[0]
	}
	colors := widget.Colors(p.Dark, p.Background, p.Text, p.Soft, p.Rule, p.Accent)
	css := p.FontRules + ":root { " + colors + " font-family: " + p.FontFamily + "; }\n"
	if p.Transparent { // a frame lets its parent show through only if they share a colour scheme
		return css + ":root { color-scheme: normal; }\n"
	}
	return css + ":root { background: var(--paper); }\n"
}

func (c Chart) advisorPage(result *analysis.Result, advisor figure.Advisor) (embedPage, error) {
	page, err := c.still(result)
	if err != nil {
		return page, err
	}
	theme := c.Theme.Page()
	page.Title = cmp.Or(c.Title, "What should you keep?")
	page.Advisor = &advisorPage{
		Subtitle: cmp.Or(c.Subtitle, "Play a turn of Threes with your own dice. The lowest total wins."),
		Note:     cmp.Or(c.Footer, advisor.Note) + " " + c.Note,
		Byline:   c.Byline, Source: strings.TrimSpace(cmp.Or(c.Source, theme.Source, "pipwise")), Logo: template.URL(theme.Logo),
	}
	// That is on a phone, with every field and four keeps on view, and a line for each 24 letters of the words.
	page.height = max(page.height, 800+28*len(page.Title+page.Advisor.Subtitle+c.Note)/24)
	page.Script = template.JS(frameJS + widget.TurnJS + advisorJS)
	page.Packed, err = pack(advisor)
	return page, err
}

func pack[T figure.Advisor | []choice](data T) (string, error) {
	var packed bytes.Buffer
	zip, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	err := cmp.Or(json.NewEncoder(zip).Encode(data), zip.Close())
	return base64.StdEncoding.EncodeToString(packed.Bytes()), err
}
