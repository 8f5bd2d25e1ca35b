package main

import (
	"slices"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"dice.example/pipwise.git/internal/stream"
)

// words is stream.Key.Word for every counter, given the key folded.
func (m machine) words(key, counters vector) vector {
	return m.finishWordsInto(m.registers(len(counters)), m.startWords(key, counters))
}

func (m machine) startWords(key, counters vector) vector {
	return m.startWordsInto(m.registers(len(counters)), key, counters)
}

func (m machine) startWordsInto(into, key, counters vector) vector {
	return m.timesInto(into, m.apply(m.xor(), slices.Repeat(key, len(counters)), counters), stream.Multiplier1)
}

func (m machine) finishWordsInto(into, z vector) vector {
	z = m.times(m.fold(z, 27), stream.Multiplier2)
	return m.applyInto(into, m.xor(), z, m.apply(asm.VPSRLQ, z, by(31)))
}

func (m machine) fold(z vector, bits int) vector {
	return m.apply(m.xor(), z, m.apply(asm.VPSRLQ, z, by(bits)))
}

// mixKey is stream.Mix in place, on the integer units that the vectors leave idle.
func mixKey(z reg.Register) {
	foldKey(z, 30)
	asm.IMULQ(quadsOf(stream.Multiplier1)[0], z)
	foldKey(z, 27)
	asm.IMULQ(quadsOf(stream.Multiplier2)[0], z)
	foldKey(z, 31)
}

func foldKey(z reg.Register, bits int) {
	shifted := copyOf(z)
	asm.SHRQ(operand.U8(bits), shifted)
	asm.XORQ(shifted, z)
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

// folded returns a key, folded, in every lane.
func (m machine) folded(key reg.Register) vector {
	z := copyOf(key)
	foldKey(z, 30)
	return m.broadcast(asm.VPBROADCASTQ, lowLane(z))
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
