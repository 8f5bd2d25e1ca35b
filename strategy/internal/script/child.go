package script

import (
	"encoding/gob"
	"fmt"
	"io"
	"os"
	"os/signal"
	"sync"
	"syscall"

	"go.starlark.net/starlark"

	"dice.example/pipwise.git/strategy/internal/script/hush"
)

// Taking over here, before main, makes any program that imports this package
// able to be its own child: pipwise, a test, or a Go user's.
func init() {
	hush.End()
	if os.Getenv(childMarker) == "" {
		return
	}
	// A batch system signals every process of a job. The parent decides what follows.
	signal.Ignore(os.Interrupt, syscall.SIGTERM)
	serve(os.Stdin, os.Stdout)
	os.Exit(0)
}

// maxPrints is how many of a script's calls of print are shown.
const maxPrints = 20

// A child is the process that runs a script.
type child struct {
	interpreter
	prints int

	sending sync.Mutex
	replies *gob.Encoder
}

// serve returns when the parent is gone or the script cannot go on, even if the
// script is still running.
func serve(in io.Reader, out io.Writer) {
	fmt.Fprint(out, greeting)
	var j job
	decoder := gob.NewDecoder(in)
	if decoder.Decode(&j) != nil {
		return
	}
	c := &child{replies: gob.NewEncoder(out)}
	c.thread = &starlark.Thread{Print: c.print}
	c.guard = newGuard(c.thread, j.Limits)

	// The one place in requests leaves listen free to see the parent go.
	requests, over := make(chan request, 1), make(chan error)
	go func() { listen(decoder, requests); over <- nil }()
	go func() { over <- c.work(j.Source, requests) }()
	go func() { over <- c.guard.watch(c.note) }()
	if err := <-over; err != nil {
		c.send(reply{Failure: err.Error(), Final: true})
	}
}

// listen returns when the pipe closes, as it does however the parent ends.
func listen(decoder *gob.Decoder, requests chan<- request) {
	for {
		var r request
		if decoder.Decode(&r) != nil {
			return
		}
		requests <- r
	}
}

// work answers requests, and returns the failure that no other would get past.
func (c *child) work(source string, requests <-chan request) error {
	if err := c.load(source); err != nil {
		return err
	}
	for {
		r := <-requests
		page, reads, err := c.page(r.Rules, r.Table)
		answer := reply{Reads: reads}
		if err == nil {
			answer.Page, err = page.MarshalBinary()
		}
		if err != nil && c.guard.tripped.Load() {
			return err
		} else if err != nil {
			answer.Failure = err.Error()
		}
		c.send(answer)
	}
}

func (c *child) send(r reply) {
	c.sending.Lock()
	defer c.sending.Unlock()
	_ = c.replies.Encode(r) // if the parent is gone, listen finds out
}

func (c *child) note(text string) { c.send(reply{Note: text}) }

func (c *child) print(_ *starlark.Thread, text string) {
	switch c.prints++; {
	case c.prints <= maxPrints:
		c.note("prints: " + clip(text))
	case c.prints == maxPrints+1:
		c.note(fmt.Sprintf("prints more, but only the first %d lines are shown", maxPrints))
	}
}
