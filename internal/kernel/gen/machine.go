package main

import (
	"math/bits"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

func (m machine) wide() bool { return m.width == 64 }

// pick returns the instruction for this machine.
func (m machine) pick(avx2 func(b, a, into operand.Op), avx512 instruction) instruction {
	if m.wide() {
		return avx512
	}
	return func(ops ...operand.Op) { avx2(ops[0], ops[1], ops[2]) }
}

func (m machine) and() instruction { return m.pick(asm.VPAND, asm.VPANDQ) }
func (m machine) or() instruction  { return m.pick(asm.VPOR, asm.VPORQ) }
func (m machine) xor() instruction { return m.pick(asm.VPXOR, asm.VPXORQ) }

// unless gives the second operand where the first is not set.
func (m machine) unless() instruction { return m.pick(asm.VPANDN, asm.VPANDNQ) }

func (m machine) move(from, to operand.Op) {
	if m.wide() {
		asm.VMOVDQU64(from, to)
	} else {
		asm.VMOVDQU(from, to)
	}
}

// test compares bytes, and gives all ones where the comparison holds.
func (m machine) test(compare instruction, a, b vector) vector {
	if !m.wide() {
		return m.apply(compare, a, b)
	}
	return m.apply(func(ops ...operand.Op) {
		mask := asm.K()
		compare(ops[0], ops[1], mask)
		asm.VPMOVM2B(mask, ops[2])
	}, a, b)
}

// choose takes the bytes of a where a test held, and of b elsewhere.
func (m machine) choose(test, a, b vector) vector {
	if m.wide() {
		const firstPicks = 0xca // as a truth table
		result := m.load(test...)
		asm.VPTERNLOGQ(operand.U8(firstPicks), b[0], a[0], result[0])
		return result
	}
	result := m.register()
	asm.VPBLENDVB(test[0], a[0], b[0], result)
	return vector{result}
}

// jump compares v with zero, and jumps on a condition such as asm.JNE.
func (m machine) jump(condition func(operand.Op), v vector, label string) {
	if m.wide() {
		mask := asm.K()
		asm.VPTESTMQ(v[0], v[0], mask)
		asm.KORTESTB(mask, mask)
	} else {
		asm.VPTEST(v[0], v[0])
	}
	condition(operand.LabelRef(label))
}

// table repeats 16 bytes of memory across a register, for a shuffle.
func (m machine) table(at operand.Mem) vector {
	if m.wide() {
		return m.broadcast(asm.VBROADCASTI32X4, at)
	}
	return m.broadcast(func(ops ...operand.Op) { asm.VBROADCASTI128(ops[0], ops[1]) }, at)
}

// spread loads n registers from one run of memory, dealing it out 16 bytes at a
// time. Packing them together again puts the lanes back in order.
func (m machine) spread(from operand.Mem, stride, n int) (v vector) {
	for i := range n {
		piece := m.table(from.Offset(16 * i))[0]
		for part := 1; part < m.width/16; part++ {
			if at := from.Offset(16*i + part*stride); m.wide() {
				asm.VINSERTI32X4(operand.U8(part), at, piece, piece)
			} else {
				asm.VINSERTI128(operand.U8(part), at, piece, piece)
			}
		}
		v = append(v, piece)
	}
	return v
}

// times multiplies quads by a constant. AVX2 must build that from halves.
func (m machine) times(v vector, k uint64) vector {
	if m.wide() {
		return m.apply(asm.VPMULLQ, v, quadsOf(k))
	}
	const highHalf = 0xffffffff << 32
	lowByHigh := m.apply(asm.VPMULLD, m.apply(asm.VPSLLQ, v, by(32)), quadsOf(k&highHalf))
	highByLow := m.apply(asm.VPMULLD, v, quadsOf(bits.RotateLeft64(k, 32)&highHalf))
	lowByLow := m.apply(asm.VPMULUDQ, v, quadsOf(k))
	return m.apply(asm.VPADDD, m.apply(asm.VPADDD, highByLow, lowByLow), lowByHigh)
}
