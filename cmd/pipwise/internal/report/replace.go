package report

import (
	"errors"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"dice.example/pipwise.git/internal/files"
)

// Folders in workFolder, for the files that are coming and going.
const (
	incoming = workFolder + "/new"
	outgoing = workFolder + "/old"
)

// replace writes every new file before it moves any old one, so that a failure
// leaves the old report whole.
func (f *folder) replace(contents map[string][]byte, sample Fingerprint) error {
	old, next := map[string]string{}, map[string]string{}
	for _, name := range f.listed() {
		if sum := f.owned(name); sum != "" {
			old[name] = sum
		}
	}
	for name, data := range contents {
		next[name] = digest(data)
	}
	f.tidy()
	defer f.tidy()
	for _, dir := range []string{".", incoming, outgoing} {
		if err := os.MkdirAll(f.path(path.Join(dir, figureFolder)), 0o777); err != nil {
			return err
		}
	}
	leaving, coming := changed(old, next), changed(next, old)
	for _, name := range coming {
		if err := files.Write(f.path(path.Join(incoming, name)), contents[name]); err != nil {
			return err
		}
	}
	if err := f.save(path.Join(incoming, manifestName), manifest{Files: next, Sample: sample}); err != nil {
		return err
	}
	if err := f.save(manifestName, manifest{Files: old, Incoming: next, Sample: f.Sample}); err != nil {
		return err
	}
	// All old files go before any new one comes, the article first out and last
	// in, so that even a crash leaves no article beside another's figures.
	var moves []move
	for _, name := range slices.Backward(leaving) {
		moves = append(moves, move{f.path(name), f.path(path.Join(outgoing, name))})
	}
	for _, name := range append(coming, manifestName) {
		moves = append(moves, move{f.path(path.Join(incoming, name)), f.path(name)})
	}
	return moveAll(moves)
}

// changed lists the files of one report that the other lacks or has otherwise, figures first.
func changed(these, others map[string]string) []string {
	var figures, pages []string
	for _, name := range slices.Sorted(maps.Keys(these)) {
		switch {
		case these[name] == others[name]:
		case path.Dir(name) == figureFolder:
			figures = append(figures, name)
		default:
			pages = append(pages, name)
		}
	}
	return append(figures, pages...)
}

type move struct{ from, to string }

// moveAll makes every move, or takes back those that it made.
func moveAll(moves []move) error {
	for i, m := range moves {
		if err := files.Rename(m.from, m.to); err != nil {
			for _, made := range slices.Backward(moves[:i]) {
				err = errors.Join(err, files.Rename(made.to, made.from))
			}
			return err
		}
	}
	return nil
}

// tidy removes what this or a killed run left of a replacement, as far as it can.
func (f *folder) tidy() {
	for _, dir := range []string{incoming, outgoing} {
		_ = os.RemoveAll(f.path(dir))
	}
	for _, dir := range []string{f.dir, filepath.Join(f.dir, figureFolder), f.path(workFolder)} {
		files.RemoveDrafts(dir)
	}
}
