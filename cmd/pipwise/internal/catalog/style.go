package catalog

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strings"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/lcr"
)

var (
	title = Option{
		Name: "title", Label: "Title", Role: Styles, Common: true,
		Help: "the chart's title, as `TEXT` (default: its finding)",
	}
	subtitle = Option{
		Name: "subtitle", Label: "Subtitle", Role: Styles,
		Help: "the `TEXT` under the title (default: what is measured)",
	}
	footer = Option{
		Name: "footer", Label: "Footer", Role: Styles,
		Help: "the `TEXT` in place of the line on method; an empty --footer, --subtitle or --source removes it",
	}
	alt = Option{
		Name: "alt", Label: "Alt text", Role: Styles,
		Help: "the chart's alt text, as `TEXT`",
	}
	show = Option{
		Name: "show", Label: "An embed opens on", Role: Styles, Kind: Number, Least: 2, Most: lcr.MaxPlayers,
		Help: "open an embed on the table of that many `PLAYERS`",
	}
	note = Option{
		Name: "note", Label: "Note", Role: Styles,
		Help: "add `TEXT` to the chart's footer",
	}
	byline = Option{
		Name: "byline", Label: "Byline", Role: Styles,
		Help: "who made the chart, as `TEXT`",
	}
	source = Option{
		Name: "source", Label: "Source", Role: Styles, Usual: "pipwise",
		Help: "the `TEXT` that the chart credits (default pipwise)",
	}
	label = Option{
		Name: "label", Label: "Rename", Role: Styles, Repeats: true,
		Help: "rename a strategy or variant: `NAME=TEXT` (may be repeated)",
	}
	names = Option{
		Name: "names", Label: "Who sits where", Role: Styles,
		Help: "who sits in each seat or chair: `NAMES`, with commas between them",
	}
	highlight = Option{
		Name: "highlight", Label: "Highlight", Role: Styles, Common: true,
		Help: "make the answer about `NAME`: a strategy, variant, name or seat number",
	}
	annotate = Option{
		Name: "annotate", Label: "Note on a mark", Role: Styles, Repeats: true,
		Help: "point a note at a mark in the chart: `NAME=TEXT` (may be repeated)",
	}
	size = Option{
		Name: "size", Label: "Size", Role: Styles, Common: true, Default: "article", Choices: view.SizeNames,
		Help: "the chart's `SIZE`: article, social, phone, square, a4, letter, or pixels such as 800x500",
	}
	theme = Option{
		Name: "theme", Label: "Theme", Role: Styles, Kind: Theme, Common: true, Default: "light",
		Choices: []string{"light", "dark"},
		Help:    "the house style, as a `THEME`: light, dark or a .toml file",
	}
	colors = Option{
		Name: "colors", Label: "Colours", Role: Styles,
		Help: "the chart's `COLORS`, accent first: '#0072B2,#D55E00'",
	}
	colorOrder = Option{
		Name: "color-order", Label: "Order of the colours", Role: Styles,
		Help: "the `STRATEGIES` that take the first, second and later colours",
	}
	svgText = Option{
		Name: "svg-text", Label: "Text in an SVG", Role: Styles, Kind: Choice, Default: "font",
		Choices: []string{"font", "outlines"},
		Help:    "`HOW` an SVG holds its text: font, or outlines for design programs",
	}
)

func plotOption(plots []string) Option {
	o := Option{Name: "plot", Label: "Chart", Role: Styles, Common: true, Help: "the `NAME` of the chart to draw, if the result has several"}
	if plots != nil {
		o.Kind, o.Choices, o.Usual, o.Hidden = Choice, plots, plots[0], len(plots) == 1
		o.Help = "the `NAME` of the chart to draw: " + words.Or(plots)
	}
	return o
}

func (in *input) chart() view.Chart {
	c := view.Chart{
		Plot: in.plot(), Title: in.text(title), Subtitle: in.line(subtitle), Note: in.text(note),
		Byline: in.text(byline), Source: in.line(source), Footer: in.line(footer), Alt: in.text(alt), Show: in.number(show),
		Labels: in.labels(), Names: in.names(), Highlight: nameInChart(strings.TrimSpace(in.text(highlight))),
		Theme: read(in, theme, in.files.theme), Colors: read(in, colors, parseColors),
		ColorOrder: read(in, colorOrder, parseColorOrder),
	}
	c.Explain = in.on(explain)
	in.eachPair(annotate, "3=My seat", func(name, text string) {
		c.Annotations = append(c.Annotations, view.Annotation{Name: name, Text: text})
	})
	in.readInto(&c.Size, size)
	in.readInto(&c.SVGText, svgText)
	in.refuse(c.Check())
	return c
}

// line reads a text that is removed if it is given empty.
func (in *input) line(o Option) string {
	return read(in, o, func(text string) (string, error) { return cmp.Or(strings.TrimSpace(text), view.Blank), nil })
}

func (in *input) names() []string { return read(in, names, typed.List) }

func (in *input) plot() string {
	if in.question == nil {
		return in.text(plotOption(nil))
	}
	return in.choice(plotOption(in.question.Plots))
}

func (in *input) labels() (labels map[string]string) {
	in.eachPair(label, "min-score=My way", func(name, text string) {
		if labels == nil {
			labels = map[string]string{}
		}
		labels[name] = text
	})
	return labels
}

func (in *input) eachPair(o Option, example string, take func(name, text string)) {
	in.each(o, func(pair string) error {
		name, text := splitPair(pair)
		if name == "" || text == "" {
			return fmt.Errorf("%q is not NAME=TEXT, such as '%s'", pair, example)
		}
		take(name, text)
		return nil
	})
}

// splitPair reads NAME=TEXT. A script's name may have = in it, and ends in .star.
func splitPair(pair string) (name, text string) {
	name, text, _ = strings.Cut(pair, "=")
	if _, err := (Files{}).strategy(name); err != nil {
		if parts := scriptPair.FindStringSubmatch(pair); parts != nil {
			name, text = parts[1], parts[2]
		}
	}
	return nameInChart(strings.TrimSpace(name)), strings.TrimSpace(text)
}

var scriptPair = regexp.MustCompile(`(?is)^(.*?\.star)\s*=(.*)$`)

// nameInChart spells a built-in strategy's name as results do, and leaves any other as it is.
func nameInChart(name string) string {
	if plan, err := (Files{}).strategy(name); err == nil {
		return plan.Name()
	}
	return name
}

func parseColorOrder(text string) ([]string, error) {
	names, err := typed.List(text)
	for i, name := range names {
		names[i] = nameInChart(name)
	}
	return names, err
}

func parseColors(text string) ([]view.Color, error) {
	names, err := typed.List(text)
	colors := make([]view.Color, len(names))
	for i := 0; i < len(names) && err == nil; i++ {
		err = colors[i].UnmarshalText([]byte(names[i]))
	}
	return colors, err
}

func namesAnything(c view.Chart) bool {
	return c.Names != nil || c.Highlight != "" || c.Annotations != nil || c.Show != 0
}

// Fits says why a chart's names, highlight or annotations do not fit a result.
func Fits(c view.Chart, result *analysis.Result) error {
	if !namesAnything(c) {
		return nil
	}
	answer, err := c.Answer(result)
	if err == nil && c.Annotations != nil && answer.Plots != nil {
		_, err = c.LayOut(result)
	}
	return err
}

// CheckOnSample refuses, from a few games, what would be refused after all of them.
// It lets pass a question that cannot be simulated.
func (j Job) CheckOnSample(ctx context.Context) error {
	c := j.Output.Chart
	// The question has words too, such as a script's name. Only a drawing tells whether they are shown.
	asked, _ := json.Marshal(j.Question)
	var doubtful []view.ImageFormat
	for _, path := range j.Output.Charts {
		format, _ := view.ImageFormatOf(path) // checked as it was read
		if (view.Chart{Theme: c.Theme, Title: string(asked)}).CheckFormat(format) != nil {
			doubtful = append(doubtful, format)
		}
	}
	if !namesAnything(c) && doubtful == nil {
		return nil
	}
	const few = 1000
	sample, _ := analysis.Ask(ctx, j.Question, analysis.Options{
		Method: analysis.Simulate, Games: few, Seed: j.Options.Seed, Workers: 1,
	})
	if sample == nil { // whatever else is wrong, the run itself will say
		return ctx.Err()
	}
	err := Fits(c, sample)
	if err == nil && doubtful != nil {
		_, err = c.Write(io.Discard, sample, doubtful[0])
	}
	return err
}
