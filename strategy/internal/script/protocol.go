package script

import (
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// The parent writes a job and then requests to the child's standard input, as
// gobs. The child writes its greeting, then for each request any number of
// notes and one answer.

// childMarker is the environment variable that makes a program the child.
const childMarker = "PIPWISE_SCRIPT_CHILD"

// greeting lets the parent skip what other packages printed as the child started.
const greeting = "pipwise script child\n"

// exitMemory is the status of a child that ran out of memory too fast to say so.
const exitMemory = 86

type job struct {
	Source string
	Limits limits
}

type request struct {
	Rules threes.Rules
	Table threes.Standing
}

// A reply is a note, a page or a failure.
type reply struct {
	Note    string
	Page    []byte
	Reads   playbook.Reads
	Failure string
	Final   bool // the failure ends the child
}
