package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

func (m machine) threesLoops() {
	m.makeCounters()
	m.rollHands()
	m.rollForOrder()
	m.findPages()
	m.findMoves()
	m.makeMoves()
	m.walkFlat()
	m.settleTurns()
	m.findTies()
}

// implement starts a loop that package kernel declares.
func (m machine) implement(loop string) {
	asm.Implement(loop + m.name)
	asm.Attributes(asm.NOSPLIT)
}

// column addresses a lane of the nth of some columns.
func (m machine) column(columns operand.Mem, n int, lane reg.Register) operand.Mem {
	return columns.Offset(n*m.sizeOf("column")).Idx(lane, 1)
}

func (m machine) walkFlat() {
	m.implement("walkFlat")
	round, flat := m.fieldsAt(pointer("r"), "round"), m.fieldsAt(pointer("flat"), "flatMoves")
	inHand := func(dice int) vector { return bytesOf(dice << m.constant("handShift")) }
	walk := func(label string, layers int) {
		m.eachVector(label, func(lane reg.Register) {
			state := m.load(inHand(threes.Hand)...)
			stage := func(dice int, step vector) {
				rolls := m.test(asm.VPCMPEQB, m.apply(m.and(), state, bytesOf(^m.constant("pointsMask"))), inHand(dice))
				state = m.apply(asm.VPADDB, state, m.apply(m.and(), step, rolls))
			}
			for dice := threes.Hand; dice > 1; dice-- {
				for again := range layers {
					n := again*threes.Hand + dice - 1
					class := m.load(m.column(round("hands"), n, lane))
					stage(dice, m.lookUpRow(flat("rows").Offset(256*n), 1+len(playbook.Outcomes(dice)), class))
				}
			}
			m.store(state, round("states").Idx(lane, 1))
		})
	}
	asm.CMPB(flat("rerolls"), operand.U8(0))
	asm.JNE(operand.LabelRef("rerolling"))
	walk("once", 1)
	asm.Label("rerolling")
	walk("twice", 2)
}

// lookUpRow maps bytes through a row of flatMoves. A shuffle gives zero for a
// negative index, so stepping the index down by 16 picks up just the tables up
// to its own, whose xor is the entry.
func (m machine) lookUpRow(row operand.Mem, entries int, class vector) vector {
	const half = 128
	index := class
	if entries > half {
		index = m.apply(m.and(), class, bytesOf(half-1))
	}
	var found [2]vector
	for at := 0; at < min(entries, half); at += 16 {
		if at > 0 {
			index = m.apply(asm.VPSUBB, index, bytesOf(16))
		}
		for i := 0; i*half+at < entries; i++ {
			entry := m.apply(asm.VPSHUFB, m.table(row.Offset(i*half+at)), index)
			if at > 0 {
				entry = m.apply(m.xor(), entry, found[i])
			}
			found[i] = entry
		}
	}
	if entries > half {
		return m.choose(m.test(asm.VPCMPGTB, m.zero(), class), found[1], found[0])
	}
	return found[0]
}

func (m machine) settleTurns() {
	m.implement("settleTurns")
	round, inLeads := m.fieldsAt(pointer("r"), "round"), operand.Mem{Base: pointer("inLead")}
	instantKept := m.broadcast(asm.VPBROADCASTB, round("instantKept"))
	position := m.broadcast(asm.VPBROADCASTB, lowLane(asm.Load(asm.Param("position"), asm.GP64())))
	bit := m.lookUp([]byte{1, 2, 4, 8, 16, 32, 64, 128}, m.apply(m.and(), position, bytesOf(7)))
	m.eachVector("lanes", func(lane reg.Register) {
		at, inLead := func(field string) operand.Mem { return round(field).Idx(lane, 1) }, inLeads.Idx(lane, 1)
		state, best := m.load(at("states")), m.load(at("best"))
		oneDie := bytesOf(1 << m.constant("handShift"))
		die := m.apply(asm.VPSUBB, m.load(m.column(round("hands"), 0, lane)), bytesOf(1<<m.constant("handShift")+1))
		state = m.apply(asm.VPADDB, state,
			m.apply(m.and(), die, m.test(asm.VPCMPEQB, m.apply(m.and(), state, oneDie), oneDie)))
		rank := m.apply(m.and(), m.apply(asm.VPADDB, state, bytesOf(1)), bytesOf(m.constant("pointsMask")))
		rank = m.apply(m.unless(), m.test(asm.VPCMPEQB, state, instantKept), rank)
		ahead, least := m.test(asm.VPCMPGTB, best, rank), m.apply(asm.VPMINUB, best, rank)
		leads := m.test(asm.VPCMPEQB, least, rank)
		m.store(least, at("best"))
		m.store(m.apply(asm.VPSUBB, m.apply(m.unless(), ahead, vector{at("tied")}), leads), at("tied"))
		m.store(m.choose(ahead, position, m.load(at("leader"))), at("leader"))
		m.store(m.apply(m.or(), m.apply(m.and(), leads, bit), m.apply(m.unless(), ahead, vector{inLead})), inLead)
	})
}

func (m machine) findTies() {
	m.implement("findTies")
	round, ties := m.fieldsAt(pointer("r"), "round"), asm.GP64()
	asm.LEAQ(round("ties"), ties)
	size := m.broadcast(asm.VPBROADCASTB, lowLane(asm.Load(asm.Param("size"), asm.GP64())))
	m.eachVector("lanes", func(lane reg.Register) {
		shared := m.test(asm.VPCMPEQB, size, vector{round("tied").Idx(lane, 1)})
		open := m.test(asm.VPCMPGTB, m.load(round("best").Idx(lane, 1)), bytesOf(0))
		m.storeBits(m.apply(m.and(), shared, open), operand.Mem{Base: ties})
		asm.ADDQ(operand.U8(m.width/8), ties)
	})
}

// storeBits stores the answer of a test as one bit a lane.
func (m machine) storeBits(test vector, at operand.Mem) {
	if m.wide() {
		mask := asm.K()
		asm.VPMOVB2M(test[0], mask)
		asm.KMOVQ(mask, at)
		return
	}
	bits := asm.GP32()
	asm.VPMOVMSKB(test[0], bits)
	asm.MOVL(bits, at)
}
