//go:build !unix && !windows

package script

import (
	"syscall"
	"time"
)

func ownGroup() *syscall.SysProcAttr { return nil }

var started = time.Now()

// processorTime falls back on the clock.
func processorTime() time.Duration { return time.Since(started) }
