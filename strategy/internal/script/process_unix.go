//go:build unix

package script

import (
	"syscall"
	"time"
)

// ownGroup keeps the terminal's Ctrl-C from the child, even while it starts.
func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

func processorTime() time.Duration {
	var used syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &used) // fails only on bad arguments
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}
