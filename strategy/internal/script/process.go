package script

import (
	"bufio"
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync/atomic"
)

// A process is the parent's end of a child.
type process struct {
	cmd      *exec.Cmd
	input    io.WriteCloser
	requests *gob.Encoder
	output   *bufio.Reader
	replies  *gob.Decoder
	stderr   head
	limits   limits
	tooBig   atomic.Bool // it was killed for its memory
}

// spawn starts a child, which is killed when ctx is done.
func spawn(ctx context.Context) (*process, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	p := &process{cmd: exec.CommandContext(ctx, self)}
	// Two threads, the script's and its guard's, keep the collector from
	// spending the script's time on many processors at once.
	p.cmd.Env = append(os.Environ(), childMarker+"=1", "GOMAXPROCS=2")
	p.cmd.SysProcAttr = ownGroup()
	p.cmd.Stderr = &p.stderr
	if p.input, err = p.cmd.StdinPipe(); err != nil {
		return nil, err
	}
	out, err := p.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	p.requests, p.output = gob.NewEncoder(p.input), bufio.NewReader(out)
	p.replies = gob.NewDecoder(p.output)
	return p, p.cmd.Start()
}

// assign waits for the child's greeting and hands it the script.
func (p *process) assign(j job) error {
	p.limits = j.Limits
	for {
		line, err := p.output.ReadString('\n')
		if err != nil {
			return err
		}
		if strings.HasSuffix(line, greeting) {
			return p.requests.Encode(j)
		}
	}
}

func (p *process) ask(r request, note func(string)) (reply, error) {
	defer p.watchMemory(p.limits.Memory + maxStack)()
	_ = p.requests.Encode(r) // a child that has ended may have left its reason to read
	for {
		var answer reply
		if err := p.replies.Decode(&answer); err != nil || answer.Note == "" {
			return answer, err
		}
		note(answer.Note)
	}
}

// stop ends the child and waits for it. It may be called again.
func (p *process) stop() {
	_ = p.cmd.Process.Kill() // it may have ended already
	_ = p.cmd.Wait()         // the status stays in ProcessState
}

// postMortem says why a child ended without a word.
func (p *process) postMortem() error {
	p.stop()
	said := string(p.stderr)
	mentions := func(phrase string) bool { return strings.Contains(said, phrase) }
	switch {
	case p.tooBig.Load(), p.cmd.ProcessState.ExitCode() == exitMemory,
		slices.ContainsFunc([]string{"out of memory", "cannot allocate memory", "makeslice", "growslice"}, mentions):
		return errors.New(p.limits.tooMuchMemory())
	case mentions("stack overflow"):
		return errors.New(stopped + "its values are nested too deeply")
	default:
		first, _, _ := strings.Cut(said, "\n")
		return fmt.Errorf("the process that runs it ended (%s)", cmp.Or(clip(first), p.cmd.ProcessState.String()))
	}
}

// A head keeps the start of what is written to it.
type head []byte

func (h *head) Write(data []byte) (int, error) {
	const room = 1024
	*h = append(*h, data[:min(len(data), room-len(*h))]...)
	return len(data), nil
}
