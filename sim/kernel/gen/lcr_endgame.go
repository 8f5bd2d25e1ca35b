package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

func (m machine) locateChips() {
	l := m.newLCRLoop("locateChips")
	eachSeat := func(label string, body func(chips vector)) {
		seat, left := copyOf(l.batch("seats")), copyOf(l.batch("seats").Offset(8)) // a slice's start and length
		asm.Label(label)
		body(vector{l.seat(seat, "chips")})
		asm.ADDQ(operand.U32(m.sizeOf("lcrSeat")), seat)
		asm.DECQ(left)
		asm.JNZ(operand.LabelRef(label))
	}
	asm.Label("vector")
	total, chip, untilStop := m.zero(), m.zero(), m.load(l.column("stoppedAt"))
	eachSeat("findFirst", func(chips vector) {
		m.update(asm.VPSUBB, untilStop, untilStop, bytesOf(1))
		m.assign(chip, m.choose(l.isZero(untilStop), total, chip))
		m.update(asm.VPADDB, total, total, chips)
	})
	into, wanted := operand.Mem{Base: asm.GP64()}, copyOf(l.batch("endgame"))
	asm.LEAQ(l.column("chipSeats"), into.Base)
	asm.Label("chip")
	m.update(m.unless(), chip, m.test(asm.VPCMPEQB, chip, total), chip)
	running, seat := m.zero(), m.zero()
	eachSeat("count", func(chips vector) {
		m.update(asm.VPADDB, running, running, chips)
		m.update(asm.VPSUBB, seat, seat, m.test(asm.VPCMPEQB, m.apply(asm.VPMINUB, running, chip), running))
	})
	m.store(seat, into)
	m.update(asm.VPADDB, chip, chip, bytesOf(1))
	asm.ADDQ(operand.U32(m.sizeOf("column")), into.Base)
	asm.DECQ(wanted)
	asm.JNZ(operand.LabelRef("chip"))
	l.repeat()
}

// sumProducts keeps a whole tile of sums in registers while it goes down the games.
func (m machine) sumProducts() {
	asm.Implement("sumProducts" + m.name)
	asm.Attributes(asm.NOSPLIT)
	argument := func(name string) operand.Mem { return operand.Mem{Base: asm.Load(asm.Param(name).Base(), asm.GP64())} }
	down, across := argument("down"), argument("across")
	stride, games := asm.Load(asm.Param("stride"), asm.GP64()), asm.Load(asm.Param("games"), asm.GP64())
	const creditSize, sumSize = 4, 8
	rows, registers := m.constant("tileRows"), m.constant("tileColumns")*sumSize/m.width
	sums := make([]vector, rows)
	for row := range sums {
		for range registers {
			sums[row] = append(sums[row], m.zero()...)
		}
	}

	asm.Label("game")
	var credits vector
	for i := range registers {
		credits = append(credits, m.broadcast(asm.VPMOVZXDQ, across.Offset(i*m.width/sumSize*creditSize))...)
	}
	for row := range sums {
		credit := m.broadcast(asm.VPBROADCASTD, down.Offset(row*creditSize))
		m.update(asm.VPADDQ, sums[row], sums[row], m.apply(asm.VPMULUDQ, credits, credit))
	}
	asm.LEAQ(down.Idx(stride, creditSize), down.Base)
	asm.LEAQ(across.Idx(stride, creditSize), across.Base)
	asm.DECQ(games)
	asm.JNZ(operand.LabelRef("game"))

	tile := operand.Mem{Base: pointer("t")}
	for row := range sums {
		for i := range registers {
			m.store(sums[row][i:], tile.Offset((row*registers+i)*m.width))
		}
	}
	asm.VZEROUPPER()
	asm.RET()
}
