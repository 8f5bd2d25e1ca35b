package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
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

// save saves a finished result that no run of this command has been saving.
func (c console) save(result *analysis.Result, o catalog.Output) error {
	file := saveFile{path: o.Save, say: func(note string) { c.say("%s", note) }}
	return failed(file.save(result, true))
}

// deliver draws and prints a result. One failure does not stop the rest, and
// files come first, since a closed pipe ends the program.
func (c console) deliver(ctx context.Context, result *analysis.Result, o catalog.Output) error {
	err := errors.Join(c.writeFiles(ctx, result, o), failed(view.Write(c.stdout, result, o.Format)))
	if o.Format == view.CSV || !c.oneScreen() { // every other format has the warnings in it
		c.warn(result.Answer(nil).Warnings...)
	}
	return err
}

// oneScreen reports whether results and messages end up in the same place.
func (c console) oneScreen() bool {
	stdout, isFile := c.stdout.(*os.File)
	stderr, bothAre := c.stderr.(*os.File)
	if !isFile || !bothAre {
		return false
	}
	a, _ := stdout.Stat()
	b, _ := stderr.Stat()
	return os.SameFile(a, b) || isTerminal(stdout) && isTerminal(stderr)
}

// writeFiles writes the charts, and the files that the answer offers.
func (c console) writeFiles(ctx context.Context, result *analysis.Result, o catalog.Output) error {
	if o.Charts == nil && (o.Chart.Title != "" || o.Chart.Labels != nil || o.Chart.Plot != "") {
		c.warn("--title, --label and --plot have no effect without --chart")
	}
	errs := []error{failed(c.fill(o.Folder, result))}
	var told []string
	for _, path := range o.Charts {
		warnings, err := draw(ctx, o.Chart, path, result)
		warnings = slices.DeleteFunc(warnings, func(warning string) bool { return slices.Contains(told, warning) })
		c.warn(warnings...)
		if told = append(told, warnings...); err != nil {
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
