//go:build linux || darwin || windows

package memory

import "testing"

func TestThisMachineAnswers(t *testing.T) {
	const megabyte, petabyte = 1e6, 1e15
	if got := Available(); got < megabyte || got > petabyte {
		t.Errorf("Available() = %d bytes", got)
	}
}
