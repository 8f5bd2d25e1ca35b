//go:build unix

package cli

import (
	"os/exec"
	"runtime"
	"syscall"
)

// openInBrowser gives the opener a session of its own, which Ctrl-C does not reach.
func openInBrowser(path string) error {
	opener := exec.Command("xdg-open", path)
	if runtime.GOOS == "darwin" {
		opener = exec.Command("open", path)
	}
	opener.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return opener.Run()
}
