//go:build !amd64 || purego

package kernel

func vectorLoops() []loops { return nil }
