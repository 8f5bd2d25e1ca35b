package script

import (
	"syscall"
	"time"
)

// ownGroup keeps the console's Ctrl-C from the child, even while it starts.
func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

func processorTime() time.Duration {
	// Neither call can fail on the process's own handle.
	self, _ := syscall.GetCurrentProcess()
	var created, exited, kernel, user syscall.Filetime
	_ = syscall.GetProcessTimes(self, &created, &exited, &kernel, &user)
	return span(kernel) + span(user)
}

// span reads a Filetime as a length of time, which counts in 100 ns.
func span(t syscall.Filetime) time.Duration {
	return 100 * time.Duration(int64(t.HighDateTime)<<32|int64(t.LowDateTime))
}
