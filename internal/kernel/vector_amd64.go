//go:build !purego

package kernel

func vectorLoops() []loops { return nil }
