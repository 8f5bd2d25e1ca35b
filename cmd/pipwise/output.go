package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/internal/files"
	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/strategy"
)

// output is what to do with a result.
type output struct {
	format view.Format
	save   string
	folder folder
	charts []string
	chart  view.Chart
}

// addFlags adds the flags for a result that has those plots, or unknown ones if nil.
func (o *output) addFlags(cmd *cobra.Command, plots []string) {
	addFlag(cmd, "format", "text", "print the result as `FORMAT`: text, csv, json or markdown", named(&o.format), "text", "csv", "json", "markdown")
	addFlag(cmd, "save", "", "save the result, and checkpoints on the way, as JSON in `FILE`", into(&o.save, parsePath))
	addFlag(cmd, "chart", "", "draw the result in `FILE`: .svg, .png or .pdf (may be repeated)", func(path string) error {
		o.charts = append(o.charts, path)
		_, err := view.ImageFormatOf(path)
		return err
	})
	if plots == nil {
		cmd.Flags().StringVar(&o.chart.Plot, "plot", "", "the `NAME` of the chart to draw, if the result has several")
	} else {
		addFlag(cmd, "plot", "", "the `NAME` of the chart to draw: "+words.Or(plots), into(&o.chart.Plot, oneOf(plots...)), plots...)
		cmd.Flags().Lookup("plot").Hidden = len(plots) == 1
	}
	cmd.Flags().StringVar(&o.chart.Title, "title", "", "the chart's title, as `TEXT` (default: its finding)")
	addFlag(cmd, "size", "article", "the chart's `SIZE`: article, social or phone", named(&o.chart.Size), "article", "social", "phone")
	addFlag(cmd, "label", "", "rename a strategy or variant in the chart: `NAME=TEXT` (may be repeated)", o.addLabel)
	cmd.Flags().StringVar(&o.chart.Source, "source", "", "the `TEXT` that the chart credits (default pipwise)")
	addFlag(cmd, "colors", "", "the chart's `COLORS`, accent first: #0072B2,#D55E00", into(&o.chart.Colors, parseColors))
	addFlag(cmd, "color-order", "", "the `STRATEGIES` that take the first, second and later colours", into(&o.chart.ColorOrder, parseColorOrder))
}

func (o *output) addLabel(text string) error {
	name, label, _ := strings.Cut(text, "=")
	if name, label = strings.TrimSpace(name), strings.TrimSpace(label); name == "" || label == "" {
		return fmt.Errorf("%q is not NAME=TEXT, such as min-score=My way", text)
	}
	if o.chart.Labels == nil {
		o.chart.Labels = map[string]string{}
	}
	o.chart.Labels[nameInChart(name)] = label
	return nil
}

// nameInChart spells a strategy's name as results do, and leaves a variant's as it is.
func nameInChart(name string) string {
	if plan, err := strategy.Parse(name); err == nil {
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

// check refuses files that cannot be written, before any work is done.
func (o output) check() error {
	if ending := strings.ToLower(filepath.Ext(o.save)); ending == ".star" || ending == ".toml" {
		return fmt.Errorf("--save writes JSON, and would replace %s; give it a name that ends in .json", o.save)
	}
	if err := o.folder.check(); err != nil {
		return fmt.Errorf("--write: %w", err)
	}
	for _, path := range o.charts {
		if path == o.save {
			return fmt.Errorf("--chart and --save both name %s", path)
		}
		if err := files.CheckWritable(path); err != nil {
			return fmt.Errorf("--chart: %w", err)
		}
	}
	if o.save == "" {
		return nil
	}
	if err := files.CheckWritable(o.save); err != nil {
		return fmt.Errorf("--save: %w", err)
	}
	return nil
}

// deliver writes a result everywhere that it is wanted. One failure does not
// stop the rest, and files come first, since a closed pipe ends the program.
func (c console) deliver(ctx context.Context, result *analysis.Result, o output) error {
	err := errors.Join(c.keep(ctx, result, o), failed(view.Write(c.stdout, result, o.format)))
	if o.format != view.Text || !isTerminal(c.stdout) {
		c.warn(result.Answer(nil).Warnings...)
	}
	return err
}

// keep writes the files that were asked for.
func (c console) keep(ctx context.Context, result *analysis.Result, o output) error {
	if o.charts == nil && (o.chart.Title != "" || o.chart.Labels != nil || o.chart.Plot != "") {
		c.warn("--title, --label and --plot have no effect without --chart")
	}
	errs := []error{failed(c.fill(o.folder, result))}
	if o.save != "" {
		errs = append(errs, failed(result.Save(o.save)))
	}
	for _, path := range o.charts {
		warnings, err := o.draw(ctx, path, result)
		c.warn(warnings...)
		if err != nil {
			// Only the system's refusals are failures; the rest are about what was asked.
			errs = append(errs, fmt.Errorf("--chart: %w", either(errors.As(err, new(syscall.Errno)), failed(err), err)))
		}
	}
	return errors.Join(errs...)
}

// draw gives up waiting if ctx ends, since a chart of hundreds of tables is slow.
func (o output) draw(ctx context.Context, path string, result *analysis.Result) ([]string, error) {
	var warnings []string
	drawn := make(chan error, 1)
	go func() {
		var err error
		warnings, err = o.chart.Save(path, result)
		drawn <- err
	}()
	select {
	case err := <-drawn:
		return warnings, err
	case <-ctx.Done():
		return nil, errUndrawn
	}
}

var errUndrawn = fmt.Errorf("the chart was not drawn: %w", context.Canceled)
