package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"dice.example/pipwise.git/sim/threes"
)

// The loops here work out in vectors what each lane looks up, and then load one
// lane at a time: on many processors a gather instruction is no faster.

// storeSlots works out rows*rowSize + entries for every lane, as words.
func (m machine) storeSlots(slots operand.Mem, rows vector, rowSize int, entries vector) {
	for half, interleave := range []instruction{asm.VPUNPCKLBW, asm.VPUNPCKHBW} {
		m.store(m.apply(asm.VPMADDUBSW, m.apply(interleave, entries, rows), wordsOf(rowSize<<8|1)),
			slots.Offset(half*m.width))
	}
}

// loadSlot finds one lane's word among those, which interleaving has reordered.
func (m machine) loadSlot(slots operand.Mem, lane int) reg.Register {
	slot := asm.GP64()
	asm.MOVWQZX(slots.Offset(lane/8%2*m.width+lane/16*16+lane%8*2), slot)
	return slot
}

func (m machine) findPages() {
	m.implement("findPages")
	round, shelf := m.fieldsAt(pointer("r"), "round"), asm.Load(asm.Param("shelf").Base(), asm.GP64())
	lanes, lane := asm.Load(asm.Param("lanes"), asm.GP64()), asm.GP64()
	asm.XORQ(lane, lane)
	asm.Label("lanes")
	score := m.apply(m.and(), m.apply(asm.VPSUBB, m.load(round("best").Idx(lane, 1)), bytesOf(1)),
		bytesOf(int(threes.NoScore)))
	m.storeSlots(round("slots"), m.load(round("tied").Idx(lane, 1)), int(threes.NoScore)+1, score)
	for i := range m.width {
		page := copyOf(operand.Mem{Base: shelf, Index: m.loadSlot(round("slots"), i), Scale: 8})
		asm.TESTQ(page, page)
		asm.JEQ(operand.LabelRef("done"))
		asm.MOVQ(page, round("pages").Offset(8*i).Idx(lane, 8)) // no write barrier: the run holds every page
	}
	asm.ADDQ(operand.U8(m.width), lane)
	asm.CMPQ(lane, lanes)
	asm.JLT(operand.LabelRef("lanes"))
	asm.Label("done")
	asm.Store(lane, asm.Return("found"))
	asm.VZEROUPPER()
	asm.RET()
}

func (m machine) findMoves() {
	m.implement("findMoves")
	round := m.fieldsAt(pointer("r"), "round")
	rolls, rerolls := operand.Mem{Base: pointer("rolls")}, operand.Mem{Base: pointer("rerolls")}
	dice := asm.Load(asm.Param("dice"), asm.GP64())
	asm.SHLQ(operand.U8(m.constant("handShift")), dice)
	inHand := m.broadcast(asm.VPBROADCASTB, lowLane(dice))
	m.eachVector("lanes", func(lane reg.Register) {
		use := func(column operand.Mem, test vector) vector {
			class := m.apply(m.and(), test, vector{column.Idx(lane, 1)})
			m.store(class, column.Idx(lane, 1))
			return class
		}
		state := m.load(round("states").Idx(lane, 1))
		rolled := use(rolls, m.test(asm.VPCMPEQB, m.apply(m.and(), state, bytesOf(^m.constant("pointsMask"))), inHand))
		rerolled := use(rerolls,
			m.test(asm.VPCMPEQB, m.apply(asm.VPMAXUB, state, bytesOf(m.constant("startState")+1)), state))
		m.storeSlots(round("slots").Idx(lane, 2), state, m.constant("rowSize"), m.apply(m.or(), rolled, rerolled))
	})
}

func (m machine) makeMoves() {
	m.implement("makeMoves")
	round, shared := m.fieldsAt(pointer("r"), "round"), pointer("shared")
	move := func(label string, pageOf func(lane reg.Register, i int) reg.Register) {
		m.eachVector(label, func(lane reg.Register) {
			for i := range m.width {
				page, next := m.fieldsAt(pageOf(lane, i), "moves"), asm.GP32()
				asm.MOVBLZX(page("next").Idx(m.loadSlot(round("slots").Idx(lane, 2), i), 1), next)
				asm.MOVB(next.As8L(), round("states").Offset(i).Idx(lane, 1))
			}
		})
	}
	asm.TESTQ(shared, shared)
	asm.JEQ(operand.LabelRef("own"))
	move("shared", func(reg.Register, int) reg.Register { return shared })
	asm.Label("own")
	move("pages", func(lane reg.Register, i int) reg.Register { return copyOf(round("pages").Offset(8*i).Idx(lane, 8)) })
}
