package script

import (
	"fmt"
	"os"
	"time"
)

// watchMemory kills the child if it comes to hold more than that many bytes,
// until stop is called. The child watches itself too, but copying one huge
// string holds up its collector, and with that its guard. Only Linux tells us
// a process's size so simply; elsewhere the child's own watch is all there is.
func (p *process) watchMemory(bytes uint64) (stop func()) {
	done := make(chan struct{})
	go func() {
		for ticks := time.Tick(tick); ; {
			select {
			case <-done:
				return
			case <-ticks:
				if resident(p.cmd.Process.Pid) > bytes {
					p.tooBig.Store(true)
					_ = p.cmd.Process.Kill() // it may have ended already
					return
				}
			}
		}
	}()
	return func() { close(done) }
}

// resident returns the bytes of memory that a process holds, or zero if unknown.
func resident(pid int) uint64 {
	var size, pages uint64
	statm, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	_, _ = fmt.Sscan(string(statm), &size, &pages)
	return pages * uint64(os.Getpagesize())
}
