package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/internal/files"
)

// checkOutput refuses files that cannot be written, before any work is done.
func checkOutput(o catalog.Output) error {
	if ending := strings.ToLower(filepath.Ext(o.Save)); ending == ".star" || ending == ".toml" {
		return fmt.Errorf("--save writes JSON, and would replace %s; give it a name that ends in .json", o.Save)
	}
	if err := checkFolder(o.Folder); err != nil {
		return fmt.Errorf("--write: %w", err)
	}
	for _, path := range o.Charts {
		if path == o.Save {
			return fmt.Errorf("--chart and --save both name %s", path)
		}
		if err := files.CheckWritable(path); err != nil {
			return fmt.Errorf("--chart: %w", err)
		}
	}
	if o.Save == "" {
		return nil
	}
	if err := files.CheckWritable(o.Save); err != nil {
		return fmt.Errorf("--save: %w", err)
	}
	return nil
}

// deliver writes a result everywhere that it is wanted. One failure does not
// stop the rest, and files come first, since a closed pipe ends the program.
func (c console) deliver(ctx context.Context, result *analysis.Result, o catalog.Output) error {
	err := errors.Join(c.keep(ctx, result, o), failed(view.Write(c.stdout, result, o.Format)))
	if o.Format != view.Text || !isTerminal(c.stdout) {
		c.warn(result.Answer(nil).Warnings...)
	}
	return err
}

// keep writes the files that were asked for.
func (c console) keep(ctx context.Context, result *analysis.Result, o catalog.Output) error {
	if o.Charts == nil && (o.Chart.Title != "" || o.Chart.Labels != nil || o.Chart.Plot != "") {
		c.warn("--title, --label and --plot have no effect without --chart")
	}
	errs := []error{failed(c.fill(o.Folder, result))}
	if o.Save != "" {
		errs = append(errs, failed(result.Save(o.Save)))
	}
	for _, path := range o.Charts {
		warnings, err := draw(ctx, o.Chart, path, result)
		c.warn(warnings...)
		if err != nil {
			errs = append(errs, fmt.Errorf("--chart: %w", failedIfSystem(err)))
		}
	}
	return errors.Join(errs...)
}

// draw gives up waiting if ctx ends, since a chart of hundreds of tables is slow.
func draw(ctx context.Context, chart view.Chart, path string, result *analysis.Result) ([]string, error) {
	var warnings []string
	drawn := make(chan error, 1)
	go func() {
		var err error
		warnings, err = chart.Save(path, result)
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
