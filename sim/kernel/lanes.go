package kernel

import (
	"encoding/binary"
	"unsafe"
)

// The portable loops treat a uint64 as eight lanes of one byte. A test leaves
// its answer in each lane's top bit, so lanes must hold less than 128.
const (
	ones = 0x0101010101010101
	tops = 0x8080808080808080
)

func load(lanes []uint8) uint64     { return binary.LittleEndian.Uint64(lanes) }
func store(lanes []uint8, v uint64) { binary.LittleEndian.PutUint64(lanes, v) }

// above tests which lanes hold more than n.
func above(v, n uint64) uint64 { return (v + (127-n)*ones) & tops }

// notZero tests which lanes are not zero. They may hold any byte.
func notZero(v uint64) uint64 { return above(v&^tops, 0) | v&tops }

// atLeast tests which lanes of a hold at least as much as those of b.
func atLeast(a, b uint64) uint64 { return (a | tops - b) & tops }

// fill turns the answer of a test into a mask of whole lanes.
func fill(test uint64) uint64 { return test >> 7 * 0xff }

// choose takes the lanes of a where the mask is set, and of b elsewhere.
func choose(mask, a, b uint64) uint64 { return b ^ (a^b)&mask }

// gather packs the answer of a test into eight bits, lane 0 lowest.
func gather(test uint64) uint64 { return test >> 7 * 0x0102040810204080 >> 56 }

// isZero is 1 or 0, without a branch.
func isZero(n uint64) int { return int((n|-n)>>63 ^ 1) }

func (c *column) fill(n int) {
	c[0] = uint8(n)
	for done := 1; done < len(c); done *= 2 {
		copy(c[done:], c[:done])
	}
}

// A groupColumn is a column with each group's four bytes as one number.
type groupColumn [allGroups]uint32

// byGroup and byEight read several lanes as one number. Their users treat every
// byte of it alike, so the processor's byte order does not matter.
func (c *column) byGroup() *groupColumn { return (*groupColumn)(unsafe.Pointer(c)) }

func (c *column) byEight() *[Batch / 8]uint64 { return (*[Batch / 8]uint64)(unsafe.Pointer(c)) }
