package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/internal/files"
	"dice.example/pipwise.git/internal/words"
)

// checkFolder refuses a folder that cannot be made or written in, and leaves nothing behind.
func checkFolder(dir string) error {
	if dir == "" {
		return nil
	}
	nearest := filepath.Clean(dir)
	info, err := os.Stat(nearest)
	for errors.Is(err, fs.ErrNotExist) && filepath.Dir(nearest) != nearest {
		nearest = filepath.Dir(nearest)
		info, err = os.Stat(nearest)
	}
	switch {
	case err != nil:
		return err
	case !info.IsDir():
		return fmt.Errorf("%s is a file, not a folder", nearest)
	}
	if err := files.CheckWritable(filepath.Join(nearest, ".pipwise")); err != nil {
		return fmt.Errorf("cannot write in %s: %w", nearest, errors.Unwrap(err))
	}
	return nil
}

// fill writes an answer's files. If one of them cannot be replaced, none is.
func (c console) fill(dir string, result *analysis.Result) error {
	if dir == "" {
		return nil
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fmt.Errorf("--write: %w", err)
	}
	offered := result.Answer(nil).Files
	for _, file := range offered {
		if err := files.CheckWritable(filepath.Join(dir, file.Name)); err != nil {
			return fmt.Errorf("--write: %w", err)
		}
	}
	for _, file := range offered {
		if err := files.Write(filepath.Join(dir, file.Name), []byte(file.Text)); err != nil {
			return fmt.Errorf("--write: %w", err)
		}
	}
	c.say("Wrote %s in %s.", words.Plural(len(offered), "file"), dir)
	return nil
}
