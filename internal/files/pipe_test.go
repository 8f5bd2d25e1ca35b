//go:build linux || darwin

package files

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestWriteGoesStraightToAPipe(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(path, 0o600))
	must(t, CheckWritable(path))
	written := make(chan error)
	go func() { written <- Write(path, []byte("text")) }()
	got, err := ReadText(path, 10)
	must(t, err)
	must(t, <-written)
	if info, err := os.Stat(path); err != nil || info.Mode().IsRegular() || got != "text" {
		t.Errorf("read %q from %v (%v), want text from a pipe", got, info, err)
	}
}
