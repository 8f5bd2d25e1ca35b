package files

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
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
// it does any work. It leaves nothing behind.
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
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return target{}, err
	}
	return target{path: followLinks(path), old: old}, file.Close()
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
	return errors.Join(draft.Close(), os.Remove(draft.Name()))
}

func (t target) write(data []byte) error {
	switch {
	case t.open != nil:
		_, err := t.open.Write(data)
		return err
	case t.isStream():
		return os.WriteFile(t.path, data, 0o666)
	}
	draft, err := t.draft()
	if err != nil {
		return err
	}
	if t.old != nil {
		_ = draft.Chmod(t.old.Mode().Perm()) // some file systems have no modes
	}
	_, err = draft.Write(data)
	if err = errors.Join(err, draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), t.path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the first error is the one to tell
	}
	return err
}

// draft makes an empty file beside the target. os.CreateTemp would make it
// private, whatever the umask.
func (t target) draft() (*os.File, error) {
	folder, _ := filepath.Split(t.path)
	file, err := os.OpenFile(folder+".pipwise-"+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if _, absent := os.Stat(folder + "."); err != nil && errors.Is(absent, fs.ErrNotExist) {
		return nil, fmt.Errorf("the folder %s does not exist", filepath.Clean(folder))
	}
	return file, err
}
