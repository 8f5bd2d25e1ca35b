package main

import (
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

// mustSpread tells a constant that a register is too wide to load whole. The linker
// aligns data to 32 bytes at most, and a load across two cache lines costs double.
func (m machine) mustSpread(from operand.Op) bool {
	at, inMemory := from.(operand.Mem)
	return m.wide() && inMemory && at.Symbol.Static
}

func (m machine) move(from, to operand.Op) {
	switch {
	case m.mustSpread(from):
		asm.VBROADCASTI32X4(from, to)
	case m.wide():
		asm.VMOVDQU64(from, to)
	default:
		asm.VMOVDQU(from, to)
	}
}

// A mask holds the answer of a comparison in the machine's own way: AVX-512 has
// registers for it, and AVX2 sets all the bits of a lane.
type mask struct{ operand.Op }

// where compares bytes.
func (m machine) where(compare instruction, a, b vector) mask {
	if !m.wide() {
		return mask{m.apply(compare, a, b)[0]}
	}
	return mask{m.applyInto(vector{asm.K()}, compare, a, b)[0]}
}

// test compares bytes, and gives all ones where the comparison holds.
func (m machine) test(compare instruction, a, b vector) vector {
	held := m.where(compare, a, b)
	if !m.wide() {
		return vector{held.Op}
	}
	v := m.registers(1)
	asm.VPMOVM2B(held.Op, v[0])
	return v
}

// shuffleWithin maps a mask's lanes through a table, and gives zero in the others.
func (m machine) shuffleWithin(lanes mask, table, index vector) vector {
	if !m.wide() {
		return m.apply(m.and(), m.apply(asm.VPSHUFB, table, index), vector{lanes.Op})
	}
	v := m.registers(1)
	asm.VPSHUFB_Z(index[0], table[0], lanes.Op, v[0])
	return v
}

// jumpBelow looks in a mask's lanes for a byte under limit, and jumps on asm.JNE
// if there is one or on asm.JEQ if there is none.
func (m machine) jumpBelow(condition func(operand.Op), lanes mask, v vector, limit int, label string) {
	bound := m.load(bytesOf(limit)...)
	if !m.wide() {
		m.jump(condition, append(m.apply(asm.VPSUBUSB, bound, v), lanes.Op), label)
		return
	}
	const less = 1
	below := asm.K()
	asm.VPCMPUB(operand.U8(less), bound[0], v[0], lanes.Op, below)
	asm.KORTESTQ(below, below)
	condition(operand.LabelRef(label))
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

// jump compares v with zero, or the bits that its two registers share, and jumps on a condition such as asm.JNE.
func (m machine) jump(condition func(operand.Op), v vector, label string) {
	if m.wide() {
		mask := asm.K()
		asm.VPTESTMQ(v[0], v[len(v)-1], mask)
		asm.KORTESTB(mask, mask)
	} else {
		asm.VPTEST(v[0], v[len(v)-1])
	}
	condition(operand.LabelRef(label))
}

// storeZeroGroups stores a bit for each four bytes of v, set if they are zero.
func (m machine) storeZeroGroups(v, zero vector, at operand.Mem) {
	if m.wide() {
		mask := asm.K()
		asm.VPCMPEQD(zero[0], v[0], mask)
		asm.KMOVW(mask, at)
		return
	}
	bits := asm.GP32()
	asm.VMOVMSKPS(m.apply(asm.VPCMPEQD, v, zero)[0], bits)
	asm.MOVB(bits.As8(), at)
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

func (m machine) times(v vector, k uint64) vector { return m.timesInto(m.registers(len(v)), v, k) }

// timesInto multiplies quads by a constant. AVX2 must build that from halves.
func (m machine) timesInto(into, v vector, k uint64) vector {
	if m.wide() {
		return m.applyInto(into, asm.VPMULLQ, v, quadsOf(k))
	}
	// The two crossed products share a quad, low by high negated. Taking that one
	// from both halves leaves their sum on top, and nothing below.
	const lowHalves = 0b10_10_00_00
	crossed := m.apply(asm.VPMULLD, v, quadsOf(k<<32|uint64(-uint32(k>>32))))
	sum := m.apply(asm.VPSUBD, crossed, m.apply(asm.VPSHUFD, crossed, by(lowHalves)))
	return m.applyInto(into, asm.VPADDD, sum, m.apply(asm.VPMULUDQ, v, quadsOf(k)))
}
