package catalog

import (
	"fmt"
	"regexp"
	"strings"

	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/internal/words"
)

// Output is what to do with a result.
type Output struct {
	Format view.Format
	Save   string   // the path of the saved result
	Folder string   // for the files that the answer offers
	Charts []string // their paths
	Chart  view.Chart
}

// OutputOptions returns the options for a result that has those plots, or
// unknown ones if nil.
func OutputOptions(plots []string) []Option {
	return []Option{format, save, chart, plotOption(plots), title, size, label, source, colors, colorOrder}
}

// ReadOutput reads settings of OutputOptions, for a result that was made earlier.
func ReadOutput(settings []Setting, files Files) (Output, error) {
	in := newInput(OutputOptions(nil), settings, files)
	return in.output(), in.err
}

var (
	format = Option{
		Name: "format", Label: "Format", Role: Delivers, Kind: Choice, Default: "text", Choices: []string{"text", "csv", "json", "markdown"},
		Help: "print the result as `FORMAT`: text, csv, json or markdown",
	}
	save = Option{
		Name: "save", Label: "Save as", Role: Delivers, Kind: Path,
		Help: "save the result, and checkpoints on the way, as JSON in `FILE`",
	}
	chart = Option{
		Name: "chart", Label: "Draw in", Role: Delivers, Kind: Path, Repeats: true,
		Help: "draw the result in `FILE`: .svg, .png or .pdf (may be repeated)",
	}
	// write is for the questions whose answer offers files, which give it its Help.
	write = Option{Name: "write", Label: "Write files in", Role: Delivers, Kind: Path}

	title = Option{
		Name: "title", Label: "Title", Role: Styles, Common: true,
		Help: "the chart's title, as `TEXT` (default: its finding)",
	}
	size = Option{
		Name: "size", Label: "Size", Role: Styles, Common: true, Default: "article", Choices: []string{"article", "social", "phone"},
		Help: "the chart's `SIZE`: article, social or phone",
	}
	label = Option{
		Name: "label", Label: "Rename", Role: Styles, Repeats: true,
		Help: "rename a strategy or variant in the chart: `NAME=TEXT` (may be repeated)",
	}
	source = Option{
		Name: "source", Label: "Source", Role: Styles, Usual: "pipwise",
		Help: "the `TEXT` that the chart credits (default pipwise)",
	}
	colors = Option{
		Name: "colors", Label: "Colours", Role: Styles,
		Help: "the chart's `COLORS`, accent first: '#0072B2,#D55E00'",
	}
	colorOrder = Option{
		Name: "color-order", Label: "Order of the colours", Role: Styles,
		Help: "the `STRATEGIES` that take the first, second and later colours",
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

func (in *input) output() Output {
	o := Output{Save: in.path(save), Folder: in.path(write), Chart: in.chart()}
	in.readInto(&o.Format, format)
	in.each(chart, func(name string) error {
		if _, err := view.ImageFormatOf(name); err != nil {
			return err
		}
		path, err := in.files.path(name)
		o.Charts = append(o.Charts, path)
		return err
	})
	return o
}

func (in *input) chart() view.Chart {
	c := view.Chart{
		Plot: in.plot(), Title: in.text(title), Labels: in.labels(), Source: in.text(source),
		Colors: read(in, colors, parseColors), ColorOrder: read(in, colorOrder, parseColorOrder),
	}
	in.readInto(&c.Size, size)
	return c
}

func (in *input) plot() string {
	if in.question == nil {
		return in.text(plotOption(nil))
	}
	return in.choice(plotOption(in.question.Plots))
}

func (in *input) labels() (labels map[string]string) {
	in.each(label, func(text string) error {
		name, label := splitPair(text)
		if name == "" || label == "" {
			return fmt.Errorf("%q is not NAME=TEXT, such as 'min-score=My way'", text)
		}
		if labels == nil {
			labels = map[string]string{}
		}
		labels[name] = label
		return nil
	})
	return labels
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
