package files

import (
	"crypto/rand"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"
)

// Write makes data the content of a file, or fails and leaves it as it was. It
// follows a symbolic link and keeps the mode of a file that it replaces. A pipe,
// a device or this program's own output is simply written to.
func Write(path string, data []byte) error {
	to, err := locate(path)
	if err == nil {
		err = to.write(data)
	}
	return cannotWrite(path, err)
}

// CheckWritable says why Write would fail, so that a command can refuse before
// it does any work. It leaves nothing behind, and removes the drafts that a
// killed program left of the same file.
func CheckWritable(path string) error {
	to, err := locate(path)
	if err == nil {
		err = to.check()
	}
	return cannotWrite(path, err)
}

// IsStream reports whether writing to path adds to something, such as a pipe,
// rather than replacing a file.
func IsStream(path string) bool {
	t, err := locate(path)
	return err == nil && t.isStream()
}

func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", path, cause(err))
}

// A target is where a path leads.
type target struct {
	path string
	old  fs.FileInfo // nil if nothing is there yet
	open *os.File    // set if it is standard output or standard error
}

func locate(path string) (target, error) {
	if path == "" {
		return target{}, errors.New("the file name is empty")
	}
	old, err := os.Stat(path)
	switch {
	case os.IsPathSeparator(path[len(path)-1]) || err == nil && old.IsDir():
		return target{}, errFolder
	case errors.Is(err, fs.ErrNotExist):
		return target{path: followLinks(path)}, nil
	case err != nil:
		return target{}, err
	}
	// When output is redirected, /dev/stdout leads to a regular file, and
	// replacing that would lose all else that is printed.
	for _, open := range []*os.File{os.Stdout, os.Stderr} {
		if info, err := open.Stat(); err == nil && os.SameFile(info, old) {
			return target{path, old, open}, nil
		}
	}
	if !old.Mode().IsRegular() {
		return target{path: path, old: old}, nil
	}
	// A rename would replace a read-only file without a murmur.
	// Other refusals may pass: on Windows, another program has the file open.
	if file, err := os.OpenFile(path, os.O_WRONLY, 0); err == nil {
		_ = file.Close() // nothing was written
	} else if errors.Is(err, fs.ErrPermission) {
		return target{}, err
	}
	return target{path: followLinks(path), old: old}, nil
}

// followLinks, unlike filepath.EvalSymlinks, follows a link to a file that is
// yet to be made. Paths are never cleaned, since ".." may follow a linked folder.
func followLinks(path string) string {
	const mostLinks = 255
	for range mostLinks {
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if folder, _ := filepath.Split(path); !filepath.IsAbs(next) {
			next = folder + next
		}
		path = next
	}
	return path
}

func (t target) isStream() bool { return t.open != nil || t.old != nil && !t.old.Mode().IsRegular() }

func (t target) check() error {
	if t.isStream() {
		return nil // opening a pipe would wait for its reader, and closing it would end the stream
	}
	draft, err := t.draft()
	if err != nil {
		return err
	}
	err = draft.Close()
	_ = os.Remove(draft.Name()) // even in a folder that cannot be listed
	removeAll(t.draftPrefix())
	return err
}

func (t target) write(data []byte) error {
	switch {
	case t.open != nil:
		_, err := t.open.Write(data)
		return err
	case t.isStream():
		return os.WriteFile(t.path, data, 0o666)
	}
	err := t.replace(data)
	if errors.Is(err, fs.ErrNotExist) { // a program that was starting took the draft for a stale one
		err = t.replace(data)
	}
	return err
}

func (t target) replace(data []byte) error {
	draft, err := t.draft()
	if err != nil {
		return err
	}
	if t.old != nil {
		_ = draft.Chmod(t.old.Mode().Perm()) // some file systems have no modes
	}
	_, err = draft.Write(data)
	if err = errors.Join(err, draft.Sync(), draft.Close()); err == nil {
		err = Rename(draft.Name(), t.path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the first error is the one to tell
	}
	return err
}

// draft makes an empty file beside the target. os.CreateTemp would make it
// private, whatever the umask.
func (t target) draft() (*os.File, error) {
	folder, prefix := t.draftPrefix()
	file, err := os.OpenFile(folder+prefix+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if _, absent := os.Stat(folder + "."); err != nil && errors.Is(absent, fs.ErrNotExist) {
		return nil, fmt.Errorf("the folder %s does not exist", filepath.Clean(folder))
	}
	return file, err
}

const draftMark = ".pipwise-"

// draftPrefix is the same for run.json and run.json.old, and differs between the
// files of programs that share a folder, as a cluster's tasks do.
func (t target) draftPrefix() (folder, prefix string) {
	folder, name := filepath.Split(t.path)
	stem, _, _ := strings.Cut(name, ".")
	return folder, fmt.Sprintf("%s%08X-", draftMark, crc32.ChecksumIEEE([]byte(stem)))
}

// RemoveDrafts removes what killed programs left in a folder, of whatever file.
func RemoveDrafts(folder string) { removeAll(folder+string(filepath.Separator), draftMark) }

// draftName ends in what rand.Text gives.
var draftName = regexp.MustCompile(`-[A-Z2-7]{26,}$`)

// removeAll removes drafts as far as it can: one that stays does no harm.
func removeAll(folder, prefix string) {
	entries, _ := os.ReadDir(folder + ".")
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, prefix) && draftName.MatchString(name) {
			_ = os.Remove(folder + name)
		}
	}
}

// Rename is os.Rename, tried for a moment longer where that can fail while
// another program has the file open, as a virus scanner on Windows does.
func Rename(from, to string) error { return robustio.Rename(from, to) }
