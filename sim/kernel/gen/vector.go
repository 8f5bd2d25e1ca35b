package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A vector is one or more registers that go through the same instructions, so
// that their work overlaps. The second operand of an instruction may be memory.
type vector []operand.Op

// A machine writes instructions for one width of register. Whatever differs
// between AVX2 and AVX-512 is in machine.go.
type machine struct {
	declarations
	name  string
	width int // bytes
}

type instruction func(...operand.Op)

func (m machine) register() reg.VecVirtual {
	if m.wide() {
		return asm.ZMM()
	}
	return asm.YMM()
}

// apply returns a op b. A b of one operand goes with each register of a.
func (m machine) apply(op instruction, a, b vector) vector {
	return m.applyInto(m.registers(len(a)), op, a, b)
}

// applyInto is apply, with the registers for the result given.
func (m machine) applyInto(into vector, op instruction, a, b vector) vector {
	m.update(op, into, a, b)
	return into
}

func (m machine) registers(n int) (v vector) {
	for range n {
		v = append(v, m.register())
	}
	return v
}

// update sets into to a op b, for a value that is carried round a loop.
func (m machine) update(op instruction, into, a, b vector) {
	if len(b) == 1 && (len(a) > 1 && operand.IsMem(b[0]) || m.mustSpread(b[0])) {
		b = m.load(b...)
	}
	for i := range into {
		op(b[i%len(b)], a[i], into[i])
	}
}

func (m machine) load(from ...operand.Op) (v vector) {
	for _, address := range from {
		v = append(v, m.register())
		m.move(address, v[len(v)-1])
	}
	return v
}

func (m machine) assign(into, from vector) {
	for i := range into {
		m.move(from[i], into[i])
	}
}

func (m machine) store(v vector, at operand.Mem) { m.move(v[0], at) }

func (m machine) zero() vector { return m.load(bytesOf(0)...) }

func (m machine) broadcast(op instruction, from operand.Op) vector {
	v := vector{m.register()}
	op(from, v[0])
	return v
}

func by(bits int) vector { return vector{operand.U8(bits)} }

var constants = map[string]operand.Mem{}

// repeated returns a constant that fills a register with a pattern.
func repeated(pattern []byte) vector {
	const size = 32 // see mustSpread
	name := fmt.Sprintf("each_%x", pattern)
	if _, made := constants[name]; !made {
		constants[name] = asm.GLOBL(name, asm.RODATA|asm.NOPTR)
		data := bytes.Repeat(pattern, size/len(pattern))
		for at := 0; at < size; at += 8 {
			asm.DATA(at, operand.U64(binary.LittleEndian.Uint64(data[at:])))
		}
	}
	return vector{constants[name]}
}

func bytesOf(n int) vector    { return repeated([]byte{byte(n)}) }
func wordsOf(n int) vector    { return repeated(binary.LittleEndian.AppendUint16(nil, uint16(n))) }
func quadsOf(n uint64) vector { return repeated(binary.LittleEndian.AppendUint64(nil, n)) }

// lookUp maps each byte of index through a table of up to 16.
func (m machine) lookUp(table []byte, index vector) vector {
	return m.apply(asm.VPSHUFB, m.load(repeated(append(slices.Clip(table), make([]byte, 16-len(table))...))...), index)
}

// pack narrows two registers of words to one of bytes. Each 16 bytes of the
// result hold eight from the first register, then eight from the second.
func (m machine) pack(words vector) vector { return m.apply(asm.VPACKUSWB, words[:1], words[1:]) }

// eachVector repeats body for every vector of a column's first lanes.
func (m machine) eachVector(label string, body func(lane reg.Register)) {
	lanes, lane := asm.Load(asm.Param("lanes"), asm.GP64()), asm.GP64()
	asm.XORQ(lane, lane)
	asm.Label(label)
	body(lane)
	asm.ADDQ(operand.U8(m.width), lane)
	asm.CMPQ(lane, lanes)
	asm.JLT(operand.LabelRef(label))
	asm.VZEROUPPER()
	asm.RET()
}

func pointer(parameter string) reg.Register { return asm.Load(asm.Param(parameter), asm.GP64()) }
