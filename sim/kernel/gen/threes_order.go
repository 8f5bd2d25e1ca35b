package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"dice.example/pipwise.git/internal/stream"
)

func (m machine) rollForOrder() {
	m.implement("rollForOrder")
	round, contenders := m.fieldsAt(pointer("r"), "round"), asm.Load(asm.Param("contenders"), asm.GP64())
	eachContender := func(label string, body func(contender reg.Register, throw operand.Mem)) {
		contender, throw := asm.GP64(), asm.GP64()
		asm.XORQ(contender, contender)
		asm.LEAQ(round("throws"), throw)
		asm.Label(label)
		body(contender, operand.Mem{Base: throw})
		asm.ADDQ(operand.U8(m.constant("maxWidth")), throw)
		asm.INCQ(contender)
		asm.CMPQ(contender, contenders)
		asm.JLT(operand.LabelRef(label))
	}
	m.eachVector("lanes", func(lane reg.Register) {
		eachContender("enter", func(_ reg.Register, throw operand.Mem) { m.store(m.load(bytesOf(-1)...), throw) })
		// A key is the mix of a sum that grows by Gamma from place to place.
		try, doubt := asm.Load(asm.Param("key"), asm.GP64()), m.zero()
		asm.Label("try")
		place, highest := copyOf(try), m.zero()
		eachContender("throw", func(_ reg.Register, throw operand.Mem) {
			asm.ADDQ(quadsOf(stream.Gamma)[0], place)
			key := copyOf(place)
			mixKey(key)
			face, unsure := m.throwDice(round("counters").Idx(lane, 8), m.folded(key))
			face = m.apply(m.and(), face, vector{throw})
			m.store(face, throw)
			m.update(asm.VPMAXUB, highest, highest, face)
			m.update(m.or(), doubt, doubt, unsure)
		})
		starter, left := m.zero(), m.zero()
		eachContender("compare", func(contender reg.Register, throw operand.Mem) {
			in := m.test(asm.VPCMPEQB, highest, vector{throw})
			m.store(in, throw)
			m.assign(starter, m.choose(in, m.broadcast(asm.VPBROADCASTB, lowLane(contender)), starter))
			m.update(asm.VPSUBB, left, left, in)
		})
		asm.ADDQ(quadsOf(stream.Gamma * stream.OrderPlace(1, 0))[0], try)
		m.jump(asm.JNE, m.apply(asm.VPSUBB, left, bytesOf(1)), "try")
		m.store(m.apply(m.or(), starter, doubt), round("starters").Idx(lane, 1))
	})
}

// throwDice throws one die in every lane, by the top 16 bits of its word. It
// doubts those that the other bits might carry over, or reject.
func (m machine) throwDice(counters operand.Mem, key vector) (face, doubt vector) {
	var top vector
	for part := range 2 {
		words := m.fourCounters(counters, part)
		// The hash's last fold leaves the top bits alone.
		words = m.apply(asm.VPSRLQ, m.times(m.fold(m.startWords(key, words), 27), stream.Multiplier2), by(48))
		words = m.apply(asm.VPACKUSDW, vector{words[0], words[2]}, vector{words[1], words[3]})
		top = append(top, m.apply(asm.VPACKUSDW, words[:1], words[1:])...)
	}
	rest := m.apply(asm.VPADDW, m.apply(asm.VPMULLW, top, wordsOf(6)), wordsOf(6))
	return m.apply(asm.VPADDB, m.pack(m.apply(asm.VPMULHUW, top, wordsOf(6))), bytesOf(1)), m.atMost(rest, 6)
}
