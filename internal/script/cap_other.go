//go:build !linux

package script

// capGrowth leaves memory to the guard's watch: only Linux counts mapped memory
// against a process's data limit.
func capGrowth(uint64) {}
