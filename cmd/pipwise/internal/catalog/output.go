package catalog

import (
	"dice.example/pipwise.git/analysis/view"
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
	return []Option{
		format, explain, save, chart, plotOption(plots), title, subtitle, footer, note, byline, source, alt,
		label, names, highlight, annotate, show, size, theme, colors, colorOrder, svgText,
	}
}

// ReadOutput reads settings of OutputOptions, for a result that was made earlier.
func ReadOutput(settings []Setting, files Files) (Output, error) {
	in := newInput(OutputOptions(nil), settings, files)
	return in.output(), in.err
}

var (
	format = Option{
		Name: "format", Label: "Format", Role: Delivers, Kind: Choice, Default: "text",
		Choices: []string{"text", "csv", "json", "markdown"},
		Help:    "print the result as `FORMAT`: text, csv, json or markdown",
	}
	explain = Option{
		Name: "explain", Label: "Explain", Role: Delivers, Kind: Switch,
		Help: "also print the further findings, and what the words mean",
	}
	save = Option{
		Name: "save", Label: "Save as", Role: Delivers, Kind: Path,
		Help: "save the result, and checkpoints on the way, as JSON in `FILE`",
	}
	chart = Option{
		Name: "chart", Label: "Draw in", Role: Delivers, Kind: Path, Repeats: true,
		Help: "draw the result in `FILE`: .svg, .png, .pdf or .html (may be repeated)",
	}
	// write is for the questions whose answer offers files, which give it its Help.
	write = Option{Name: "write", Label: "Write files in", Role: Delivers, Kind: Path}
)

func (in *input) output() Output {
	o := Output{Save: in.path(save), Folder: in.path(write), Chart: in.chart()}
	in.readInto(&o.Format, format)
	in.each(chart, func(name string) error {
		format, err := view.ImageFormatOf(name)
		if err != nil {
			return err
		}
		in.refuse(o.Chart.CheckFormat(format))
		path, err := in.files.path(name)
		o.Charts = append(o.Charts, path)
		return err
	})
	return o
}
