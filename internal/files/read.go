// Package files reads text as people save it, and writes files whole or not at all.
package files

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Read returns a file of at most limit bytes.
func Read(path string, limit int64) ([]byte, error) {
	data, err := read(path, limit)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, cause(err))
	}
	return data, nil
}

// ReadText returns a file of at most limit bytes as UTF-8 with LF line ends. It
// reads UTF-8, and UTF-16 that starts with a byte order mark.
func ReadText(path string, limit int64) (string, error) {
	data, err := Read(path, limit)
	if err != nil {
		return "", err
	}
	data, _, err = transform.Bytes(transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator), data)
	// A NUL is not text either: it betrays UTF-32, or UTF-16 with no mark.
	text, _, hasNUL := strings.Cut(lineEnds.Replace(string(data)), "\x00")
	if err != nil || hasNUL {
		return "", fmt.Errorf("cannot read %s: line %d is not UTF-8 text; save the file as plain text in UTF-8",
			path, 1+strings.Count(text, "\n"))
	}
	return strings.TrimLeft(text, "\ufeff"), nil // each conversion may have added a mark
}

// CR CR LF is what a CRLF file becomes when it is converted a second time.
var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

var errFolder = errors.New("it is a folder, not a file")

func read(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	tooLarge := fmt.Errorf("it is larger than the limit of %s", size(limit))
	switch {
	case info.IsDir():
		return nil, errFolder
	case info.Size() > limit:
		return nil, tooLarge
	}
	// A pipe or a device has no size, and may have no end.
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err = data.ReadFrom(io.LimitReader(file, limit+1)); int64(data.Len()) > limit {
		return nil, tooLarge
	}
	return data.Bytes(), err
}

func size(n int64) string {
	switch {
	case n%(1<<20) == 0:
		return fmt.Sprintf("%d MiB", n>>20)
	case n%(1<<10) == 0:
		return fmt.Sprintf("%d KiB", n>>10)
	default:
		return fmt.Sprintf("%d bytes", n)
	}
}

// cause drops the operation and path from an error of package os: the message
// names the file already, and a temporary name would only puzzle.
func cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}
