package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/internal/files"
	"dice.example/pipwise.git/internal/words"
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
		if slices.ContainsFunc(o.Chart.Theme.Files(), func(file string) bool { return sameFile(file, path) }) {
			return fmt.Errorf("--chart would replace %s, which is part of the theme", path)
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

func sameFile(a, b string) bool {
	first, _ := os.Stat(a)
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

// save saves a finished result that no run of this command has been saving.
func (c console) save(result *analysis.Result, o catalog.Output) error {
	file := saveFile{path: o.Save, say: func(note string) { c.say("%s", note) }}
	release, err := file.claim()
	if err != nil {
		return err
	}
	defer release()
	return failed(file.save(result, true))
}

// deliver draws and prints a result. One failure does not stop the rest, and
// files come first, since a closed pipe ends the program.
func (c console) deliver(ctx context.Context, result *analysis.Result, o catalog.Output) error {
	refusal := catalog.Fits(o.Chart, result)
	if refusal != nil { // the numbers may have taken long, so they are printed all the same
		o.Charts, o.Chart = nil, view.Chart{}
	}
	if o.Charts == nil {
		c.warnOfIdleStyle(result, o)
	}
	err := errors.Join(refusal, c.writeFiles(ctx, result, o), failed(o.Chart.WriteAnswer(c.stdout, result, o.Format)))
	if o.Format == view.CSV || !c.oneScreen() { // every other format has the warnings in it
		c.warn(answerOf(result, o).Warnings...)
	}
	return err
}

// warnOfIdleStyle names what was asked for a chart, when none is drawn.
func (c console) warnOfIdleStyle(result *analysis.Result, o catalog.Output) {
	chart, isData := o.Chart, o.Format == view.CSV || o.Format == view.JSON
	idle := map[string]bool{
		"--title": chart.Title != "", "--subtitle": chart.Subtitle != "", "--note": chart.Note != "",
		"--byline": chart.Byline != "",
		"--plot":   chart.Plot != "", "--annotate": chart.Annotations != nil,
		"--label": isData && chart.Labels != nil, "--names": isData && chart.Names != nil,
		"--highlight": isData && chart.Highlight != "",
	}
	maps.DeleteFunc(idle, func(_ string, given bool) bool { return !given })
	if len(idle) > 0 {
		c.warn(words.And(slices.Sorted(maps.Keys(idle))) + " can have no effect without --chart")
	}
	for _, name := range slices.Sorted(maps.Keys(chart.Labels)) {
		if known := answerOf(result, o).Names; !slices.Contains(known, name) {
			c.warn(fmt.Sprintf("there is no strategy or variant %q to label%s", name, words.Suggest(name, known)))
		}
	}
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
	errs := []error{failed(c.fill(o.Folder, answerOf(result, o).Files))}
	var told []string
	for _, path := range o.Charts {
		warnings, err := draw(ctx, o.Chart, path, result)
		warnings = slices.DeleteFunc(warnings, func(warning string) bool { return slices.Contains(told, warning) })
		c.warn(warnings...)
		told = append(told, warnings...)
		if err != nil {
			errs = append(errs, fmt.Errorf("--chart: %w", failedIfSystem(err)))
		} else if format, _ := view.ImageFormatOf(path); format == view.HTML {
			embed, _ := os.ReadFile(path) // just written
			markup, _ := view.Frame(embed, url.PathEscape(filepath.Base(path)))
			c.say("To show it in a page:\n  %s", markup)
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
