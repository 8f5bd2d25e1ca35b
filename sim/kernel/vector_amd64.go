//go:build !purego

package kernel

import (
	"golang.org/x/sys/cpu"

	"dice.example/pipwise.git/sim"
)

// vectorLoops lists the assembly loops that this processor runs, slowest first.
func vectorLoops() (all []loops) {
	if cpu.X86.HasAVX2 {
		all = append(all, loops{sim.AVX2, 32, lcrAVX2, threesAVX2})
	}
	if cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512DQ {
		all = append(all, loops{sim.AVX512, 64, lcrAVX512, threesAVX512})
	}
	return all
}
