package memory

import "golang.org/x/sys/unix"

// system returns the installed memory. macOS keeps little of it free, and
// compresses other programs' pages to make room.
func system() uint64 {
	installed, err := unix.SysctlUint64("hw.memsize")
	if err != nil {
		return unlimited
	}
	return installed
}
