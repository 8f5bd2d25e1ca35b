package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"dice.example/pipwise.git/internal/stream"
)

// words is stream.Key.Word for every counter.
func (m machine) words(counters, key vector) vector {
	fold := func(z vector, bits int) vector { return m.apply(m.xor(), z, m.apply(asm.VPSRLQ, z, by(bits))) }
	z := m.apply(m.xor(), counters, key)
	z = m.times(fold(z, 30), stream.Multiplier1)
	z = m.times(fold(z, 27), stream.Multiplier2)
	return fold(z, 31)
}

// mixKey is stream.Mix in place, on the integer units that the vectors leave idle.
func mixKey(z reg.Register) {
	fold := func(bits int) {
		shifted := copyOf(z)
		asm.SHRQ(operand.U8(bits), shifted)
		asm.XORQ(shifted, z)
	}
	fold(30)
	asm.IMULQ(quadsOf(stream.Multiplier1)[0], z)
	fold(27)
	asm.IMULQ(quadsOf(stream.Multiplier2)[0], z)
	fold(31)
}

func copyOf(from operand.Op) reg.GPVirtual {
	r := asm.GP64()
	asm.MOVQ(from, r)
	return r
}

func lowLane(from reg.Register) reg.Register {
	low := asm.XMM()
	asm.VMOVQ(from, low)
	return low
}

func (m machine) everyLane(key reg.Register) vector {
	return m.broadcast(asm.VPBROADCASTQ, lowLane(key))
}

// threeDice splits numbers below 216 into faces less one. It is given their
// first one, two and three digits, as bytes.
func (m machine) threeDice(one, two, three vector) [3]vector {
	// No byte exceeds 35, so multiplying pairs of them as words carries nothing.
	last := func(digits, before vector) vector {
		return m.apply(asm.VPSUBB, digits, m.apply(asm.VPMULLW, before, wordsOf(6)))
	}
	return [3]vector{one, last(two, one), last(three, two)}
}
