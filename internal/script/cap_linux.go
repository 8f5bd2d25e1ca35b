package script

import (
	"fmt"
	"os"
	"syscall"
)

// capGrowth has the system refuse this process more than that much new memory.
// The guard's own watch cannot be relied on: copying a huge string holds up the
// collector, and with it every goroutine. Without a cap the watch is all there is.
func capGrowth(bytes uint64) {
	var limit syscall.Rlimit
	var other, dataPages uint64
	statm, _ := os.ReadFile("/proc/self/statm")
	if _, err := fmt.Sscan(string(statm), &other, &other, &other, &other, &other, &dataPages); err != nil {
		return
	}
	if syscall.Getrlimit(syscall.RLIMIT_DATA, &limit) == nil {
		limit.Cur = min(limit.Cur, dataPages*uint64(os.Getpagesize())+bytes)
		_ = syscall.Setrlimit(syscall.RLIMIT_DATA, &limit)
	}
}
