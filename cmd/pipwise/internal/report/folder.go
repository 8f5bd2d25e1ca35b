package report

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dice.example/pipwise.git/internal/files"
)

const (
	manifestName    = ".pipwise-report.json"
	manifestVersion = 1
	maxManifest     = 16 << 20
)

// A manifest says which files in a folder are the report's own.
type manifest struct {
	Version int               `json:"version"`
	Files   map[string]string `json:"files"` // digests, by path
	// Incoming is set while files are being replaced, so that they are still
	// known as the report's own after a crash.
	Incoming map[string]string `json:"incoming,omitempty"`
	Sample   Fingerprint       `json:"sample,omitempty"`
}

// A folder is where a report is, or will be.
type folder struct {
	dir string
	manifest
}

func openFolder(dir string) (*folder, error) {
	f := &folder{dir: dir}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file, not a folder", dir)
	}
	// A link could lead out of the folder.
	for _, name := range []string{figureFolder, workFolder, drawingFolder} {
		if info, err := os.Lstat(f.path(name)); err == nil && !info.IsDir() {
			return nil, fmt.Errorf("%s is a link or a file, where the report needs a folder; move it away", f.path(name))
		}
	}
	path := f.path(manifestName)
	if info, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return f, nil
	} else if err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a plain file; move it away", path)
	}
	text, err := files.ReadText(path, maxManifest)
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal([]byte(text), &f.manifest); f.Version > manifestVersion {
		return nil, fmt.Errorf("the report in %s was made by a newer pipwise", dir)
	} else if err != nil || f.Version < 1 || slices.ContainsFunc(f.listed(), outOfBounds) {
		return nil, fmt.Errorf("%s is damaged, so the report's own files cannot be told from others; choose another folder", path)
	}
	return f, nil
}

func outOfBounds(path string) bool {
	name := strings.TrimPrefix(path, figureFolder+"/")
	return !filepath.IsLocal(name) || strings.ContainsAny(name, `/\`)
}

func (f *folder) path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

func (f *folder) listed() []string {
	return append(slices.Sorted(maps.Keys(f.Files)), slices.Sorted(maps.Keys(f.Incoming))...)
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}

// owned returns the digest of a file that is as a report left it, or else nothing.
func (f *folder) owned(name string) string {
	if info, err := os.Lstat(f.path(name)); err != nil || !info.Mode().IsRegular() || f.Files[name]+f.Incoming[name] == "" {
		return ""
	}
	data, err := os.ReadFile(f.path(name))
	// Git on Windows changes the line ends, which is no edit.
	for _, sum := range []string{digest(data), digest(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")))} {
		if err == nil && (sum == f.Files[name] || sum == f.Incoming[name]) {
			return sum
		}
	}
	return ""
}

// checkRoom refuses to overwrite what is someone else's work.
func (f *folder) checkRoom(paths []string) error {
	var taken []string
	for _, name := range paths {
		if _, err := os.Lstat(f.path(name)); err == nil && f.owned(name) == "" {
			taken = append(taken, name)
		}
	}
	if taken == nil {
		return nil
	}
	return fmt.Errorf("the report would overwrite what it did not write, or what was edited since, in %s: %s; move that away or choose another folder",
		f.dir, someOf(taken))
}

func someOf(names []string) string {
	const most = 5
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}

// CheckFolder says why Write would refuse a folder. It needs no results, and
// leaves nothing behind.
func (r Report) CheckFolder(dir string) error {
	f, err := openFolder(dir)
	if err != nil {
		return err
	}
	// Writing starts in the nearest folder that is there already.
	first := f.path(manifestName)
	for parent := filepath.Dir(first); parent != first; first, parent = parent, filepath.Dir(parent) {
		if _, err := os.Stat(parent); !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	return errors.Join(f.checkRoom(r.paths()), files.CheckWritable(first))
}

// Write puts the report in a folder, in place of any that is there, and leaves
// other files alone. If it fails or ctx ends first, it changes nothing. The sample, which
// may be nil, is kept for Verify.
func (r Report) Write(ctx context.Context, dir string, sample Fingerprint) (warnings []string, err error) {
	k, err := r.build(ctx, r.writes)
	if err != nil {
		return nil, err
	}
	f, err := openFolder(dir)
	if err == nil {
		err = f.checkRoom(slices.Sorted(maps.Keys(k.files)))
	}
	if err == nil {
		err = f.replace(k.files, sample)
	}
	return k.warnings, err
}

func (f *folder) save(name string, m manifest) error {
	m.Version = manifestVersion
	data, err := json.MarshalIndent(m, "", "  ")
	if err != nil {
		return err
	}
	return files.Write(f.path(name), append(data, '\n'))
}
