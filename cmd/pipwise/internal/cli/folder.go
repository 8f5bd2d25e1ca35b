package cli

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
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

// fill writes an answer's files. One that was edited stays, and the new one goes beside it.
func (c console) fill(dir string, offered []answer.File) error {
	if dir == "" {
		return nil
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fmt.Errorf("--write: %w", err)
	}
	for _, file := range offered {
		usual := filepath.Join(dir, file.Name)
		path, ending := usual, filepath.Ext(usual)
		for n := 1; exists(path) && !isUnedited(path, file.Text); n++ {
			path = fmt.Sprint(strings.TrimSuffix(usual, ending), ".new", n, ending)
		}
		if err := files.Write(path, []byte(file.Text+seal(file.Text))); err != nil {
			return fmt.Errorf("--write: %w", err)
		}
		if path != usual {
			c.say("%s may have your edits, so it stays. The new one is %s.", usual, path)
		}
	}
	c.say("Wrote %s in %s.", words.Plural(len(offered), "file"), dir)
	return nil
}

const sealStart = "\n# pipwise replaces this file only while it is unedited: "

// seal is the last line of a script that we write, by which we know it again.
func seal(script string) string {
	return fmt.Sprintf("%s%08x\n", sealStart, crc32.ChecksumIEEE([]byte(script)))
}

func isUnedited(path, newScript string) bool {
	const longest = 1 << 20
	text, err := files.ReadText(path, longest)
	script, _, _ := strings.Cut(text, sealStart)
	return err == nil && (text == script+seal(script) || text == newScript)
}
