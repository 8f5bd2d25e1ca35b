// Package files reads text as people save it, and writes files whole or not at all.
package files

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// ReadText returns a file of at most limit bytes as UTF-8 with LF line ends. It
// reads UTF-8, and UTF-16 that starts with a byte order mark.
func ReadText(path string, limit int64) (string, error) {
	data, err := read(path, limit)
	if err != nil {
		return "", fmt.Errorf("cannot read %s: %w", path, cause(err))
	}
	text, whole := decode(data)
	text = lineEnds.Replace(text)
	if !whole {
		return "", fmt.Errorf("cannot read %s: line %d is not UTF-8 text; save the file as plain text in UTF-8",
			path, 1+strings.Count(text, "\n"))
	}
	return text, nil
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
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if int64(len(data)) > limit {
		return nil, tooLarge
	}
	return data, err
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

// decode returns the text up to the first thing that is not text, and whether
// that is all of it. A NUL is not text: it betrays UTF-32, or UTF-16 with no mark.
func decode(data []byte) (text string, whole bool) {
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return decodeUTF16(data[2:], binary.LittleEndian)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		return decodeUTF16(data[2:], binary.BigEndian)
	}
	text = strings.TrimLeft(string(data), "\ufeff")
	for i, r := range text {
		if r == 0 || r == utf8.RuneError && !strings.HasPrefix(text[i:], string(utf8.RuneError)) {
			return text[:i], false
		}
	}
	return text, true
}

// decodeUTF16 stops at a lone surrogate, which library decoders silently replace.
func decodeUTF16(data []byte, order binary.ByteOrder) (string, bool) {
	var text strings.Builder
	for ; len(data) >= 2; data = data[2:] {
		r := rune(order.Uint16(data))
		if utf16.IsSurrogate(r) && len(data) >= 4 {
			if pair := utf16.DecodeRune(r, rune(order.Uint16(data[2:]))); pair != utf8.RuneError {
				r, data = pair, data[2:]
			}
		}
		if r == 0 || utf16.IsSurrogate(r) {
			break
		}
		text.WriteRune(r)
	}
	return text.String(), len(data) == 0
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
