// Package hush drops the warning that Starlark logs, as it is initialised, when a
// limit on the address space denies it 4 GB to stand for small integers. Scripts
// run all the same, and most commands run none.
//
// Go initialises packages in the order of their paths, as far as their imports
// allow. This one comes before Starlark's as long as it imports nothing that
// Starlark does not.
package hush

import (
	"bytes"
	"io"
	"log"
)

type filter struct{ io.Writer }

func (f filter) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte("Starlark failed to allocate")) {
		return len(line), nil
	}
	return f.Writer.Write(line)
}

func init() { log.SetOutput(filter{log.Writer()}) }

// End puts the log back as it was. Call it once Starlark is initialised.
func End() {
	if f, ours := log.Writer().(filter); ours {
		log.SetOutput(f.Writer)
	}
}
