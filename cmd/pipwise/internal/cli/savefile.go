package cli

import (
	"fmt"
	"os"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/internal/files"
)

// A saveFile is where a command saves its result. Every checkpoint and last save
// goes through it, so it alone decides what becomes of the file that is there:
// that is replaced only by a result that holds it, and is otherwise kept.
type saveFile struct {
	path string // empty if nothing is to be saved
	say  func(note string)

	resumed *analysis.Result // what this run goes on from, if anything
	written os.FileInfo      // of its last save
	failing bool             // the last checkpoint failed
}

// claim refuses a file that another run is saving to.
func (s *saveFile) claim() (release func(), err error) {
	if s.path == "" {
		return func() {}, nil
	}
	return files.Claim(s.path)
}

func (s *saveFile) checkpoint(soFar *analysis.Result) {
	if files.IsStream(s.path) {
		return // it would receive one document after another
	}
	err := s.save(soFar, false)
	// Stopping would throw away the games since the last good checkpoint.
	if err != nil && !s.failing {
		s.say(fmt.Sprintf("warning: cannot save a checkpoint, but playing on: %v", err))
	}
	s.failing = err != nil
}

// save writes a result. A finished one also replaces a shorter or equal run of
// the same question, so that running a command again leaves just the one file.
func (s *saveFile) save(result *analysis.Result, finished bool) error {
	if s.path == "" {
		return nil
	}
	heir := s.resumed
	if finished {
		heir = result
	}
	if err := s.keepEarlier(heir); err != nil {
		return fmt.Errorf("%s holds earlier work, and was left as it is: %w", s.path, err)
	}
	if err := result.Save(s.path); err != nil {
		return err
	}
	s.written, _ = os.Stat(s.path)
	return nil
}

// keepEarlier puts what the file holds under the first free name of .old, .old2
// and so on, unless the heir holds it or one of those is the same.
func (s *saveFile) keepEarlier(heir *analysis.Result) error {
	now, _ := os.Stat(s.path)
	if now == nil || now.Size() == 0 || files.IsStream(s.path) {
		return nil
	}
	if os.SameFile(now, s.written) && now.ModTime().Equal(s.written.ModTime()) {
		return nil
	}
	earlier, _ := analysis.Read(s.path) // nothing holds a file that cannot be read
	if heir.Holds(earlier) {
		return nil
	}
	aside := s.path + ".old"
	for n := 2; exists(aside); n++ {
		if !files.IsStream(aside) {
			if kept, _ := analysis.Read(aside); kept.Holds(earlier) && earlier.Holds(kept) {
				return nil
			}
		}
		aside = fmt.Sprint(s.path, ".old", n)
	}
	if err := setAside(s.path, aside, now.Size()); err != nil {
		return err
	}
	s.say(fmt.Sprintf("What %s held is now in %s. To go on from a result, use --resume.", s.path, aside))
	return nil
}

// setAside copies what may be a result, so that its file is never missing.
func setAside(path, aside string, size int64) error {
	if size > analysis.MaxSavedBytes {
		return files.Rename(path, aside)
	}
	data, err := files.Read(path, analysis.MaxSavedBytes)
	if err != nil {
		return err
	}
	return files.Write(aside, data)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
