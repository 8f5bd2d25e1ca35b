package run

import (
	"testing"
	"time"
)

// CheckpointOften makes runs save every millisecond, until the test ends.
func CheckpointOften(t *testing.T) {
	t.Helper()
	first, every := firstCheckpoint, checkpointEvery
	firstCheckpoint, checkpointEvery = 0, time.Millisecond
	t.Cleanup(func() { firstCheckpoint, checkpointEvery = first, every })
}

var Checksum = checksum
