package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// keepWilds leaves the wilds of a throw for steal, once the other dice are paid.
func (l *lcrLoop) keepWilds(moves vector) {
	asm.CMPB(l.batch("wild"), operand.U8(0))
	asm.JEQ(operand.LabelRef("wildsKept"))
	wilds := l.apply(l.and(), l.apply(asm.VPSRLW, moves, by(6)), bytesOf(3))
	l.store(wilds, l.column("wilds"))
	asm.Comment("Two wilds set the top bit, for which pay's shuffle gave nothing: it took an R beside them for a C.")
	const twoWildsAndRight = 0x94
	missed := l.test(asm.VPCMPEQB, moves, bytesOf(twoWildsAndRight))
	l.change(l.seat(l.right, "chips"), asm.VPSUBB, missed)
	inPlay := l.apply(asm.VPSUBB, l.load(l.column("inPlay")), missed)
	l.store(inPlay, l.column("inPlay"))
	l.store(l.isZero(l.apply(asm.VPSUBUSB, l.load(l.column("enterBelow")), inPlay)), l.column("outside"))
	asm.Comment("A wild keeps its chip, but is no dot.")
	l.change(l.column("inPlayBefore"), l.or(), l.test(asm.VPCMPGTB, wilds, bytesOf(0)))
	asm.Label("wildsKept")
}

func (l *lcrLoop) thief(field string) operand.Mem {
	thief := l.batch("thief")
	return l.fieldsAt(thief.Base, "thief")(field).Offset(thief.Disp)
}

// eachVictim writes a loop over the seats that the roller may rob, in the order that it looks at them.
func (l *lcrLoop) eachVictim(label string, body func(seat reg.Register)) {
	next, left := copyOf(l.thief("victims")), copyOf(l.thief("victims").Offset(8)) // a slice's start and length
	asm.Label(label)
	body(copyOf(operand.Mem{Base: next}))
	asm.ADDQ(operand.U8(8), next)
	asm.DECQ(left)
	asm.JNZ(operand.LabelRef(label))
}

func (l *lcrLoop) jumpIfRobs(robbery, label string) {
	asm.CMPB(l.thief("robs"), operand.U8(l.constant(robbery)))
	asm.JEQ(operand.LabelRef(label))
}

// steal plays the roller's wilds: all of them, or under robPicked the next.
func (m machine) steal() {
	l := m.newLCRLoop("steal")
	l.roller = copyOf(l.batch("roller"))
	asm.Label("vector")
	wilds := m.load(l.column("wilds"))
	asm.Label("theft")
	m.jump(asm.JEQ, wilds, "stolen")
	own := m.load(l.seat(l.roller, "chips"))
	idle := m.apply(m.or(), l.isZero(wilds), m.test(asm.VPCMPEQB, own, vector{l.column("inPlay")}))
	steals := m.apply(asm.VPADDB, idle, bytesOf(1))
	m.store(m.apply(asm.VPADDB, own, steals), l.seat(l.roller, "chips"))
	m.update(asm.VPSUBUSB, wilds, wilds, bytesOf(1))
	l.jumpIfRobs("robFirst", "inOrder")
	l.jumpIfRobs("robPicked", "picked")
	l.robByChips(idle)
	asm.JMP(operand.LabelRef("robbed"))

	asm.Label("picked")
	m.assign(steals, m.load(l.column("picks")))
	m.store(wilds, l.column("wilds"))
	m.assign(wilds, m.zero())
	asm.Label("inOrder")
	l.robInOrder(steals)

	asm.Label("robbed")
	asm.CMPB(l.batch("counting"), operand.U8(0))
	asm.JEQ(operand.LabelRef("theft"))
	l.eachVictim("broke", func(seat reg.Register) {
		l.change(l.seat(seat, "wasBroke"), m.or(), l.isZero(m.load(l.seat(seat, "chips"))))
	})
	asm.JMP(operand.LabelRef("theft"))
	asm.Label("stolen")
	l.repeat()
}

// robByChips finds the most chips or the fewest, and robs the first seat that has them.
func (l *lcrLoop) robByChips(idle vector) {
	wanted := l.load(idle...) // no seat holds 255 chips
	l.jumpIfRobs("robFewest", "fewest")
	l.eachVictim("most", func(seat reg.Register) { l.update(asm.VPMAXUB, wanted, wanted, vector{l.seat(seat, "chips")}) })
	asm.JMP(operand.LabelRef("found"))
	asm.Label("fewest")
	zero := l.zero()
	l.eachVictim("negated", func(seat reg.Register) { // none is still the least
		l.update(asm.VPMAXUB, wanted, wanted, l.apply(asm.VPSUBB, zero, vector{l.seat(seat, "chips")}))
	})
	l.update(l.or(), wanted, l.apply(asm.VPSUBB, zero, wanted), idle)
	asm.Label("found")
	l.eachVictim("rob", func(seat reg.Register) {
		chips := l.load(l.seat(seat, "chips"))
		robbed := l.test(asm.VPCMPEQB, chips, wanted)
		l.store(l.apply(asm.VPADDB, chips, robbed), l.seat(seat, "chips"))
		l.update(l.or(), wanted, wanted, robbed)
	})
}

// robInOrder robs the nth seat that holds chips, from 1.
func (l *lcrLoop) robInOrder(n vector) {
	one := l.load(bytesOf(1)...)
	l.eachVictim("count", func(seat reg.Register) {
		chips := l.load(l.seat(seat, "chips"))
		holds := l.apply(asm.VPMINUB, chips, one)
		l.store(l.apply(asm.VPSUBB, chips, l.apply(l.and(), holds, l.test(asm.VPCMPEQB, n, one))), l.seat(seat, "chips"))
		l.update(asm.VPSUBUSB, n, n, holds)
	})
}

// countVictims sets picks to the number of others who hold chips, in the lanes that have a wild to play.
func (m machine) countVictims() {
	l := m.newLCRLoop("countVictims")
	one, choosing := m.load(bytesOf(1)...), operand.Mem{Base: asm.GP64()}
	asm.LEAQ(l.batch("choosing"), choosing.Base)
	asm.Label("vector")
	wilds, holders := m.load(l.column("wilds")), m.zero()
	l.eachVictim("count", func(seat reg.Register) {
		m.update(asm.VPADDB, holders, holders, m.apply(asm.VPMINUB, one, vector{l.seat(seat, "chips")}))
	})
	picks := m.apply(m.unless(), l.isZero(wilds), holders)
	m.store(picks, l.column("picks"))
	m.storeBits(m.test(asm.VPCMPGTB, m.apply(asm.VPMINUB, picks, bytesOf(2)), one), choosing)
	asm.ADDQ(operand.U8(m.width/8), choosing.Base)
	l.repeat()
}
