//go:build !linux && !darwin && !windows

package memory

func system() uint64 { return unlimited }
