package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"dice.example/pipwise.git/internal/stream"
)

// An lcrLoop writes the loop that plays a stretch of turns.
type lcrLoop struct {
	machine
	block                func(field string) operand.Mem
	counters             vector
	roller, right, place reg.Register // place is the turn's key before it is mixed
	// rare holds the paths that are written after the loop, out of its way.
	rare []func()
}

func (m machine) lcrTurns() {
	asm.Implement("lcrTurns" + m.name)
	asm.Attributes(asm.NOSPLIT)
	l := &lcrLoop{machine: m, block: m.fieldsAt(pointer("b"), "lcrBlock")}
	l.counters = m.spread(l.block("counters"), 32, 2)
	firstSeat, lastSeat := l.seatAddress(operand.U32(0), 0), l.seatAddress(l.block("players"), -1)
	l.roller, l.right = l.seatAddress(l.block("seat"), 0), l.seatAddress(l.block("seat"), -1)
	asm.CMPQ(l.roller, firstSeat)
	asm.CMOVQEQ(lastSeat, l.right)

	turnStep := quadsOf(stream.Gamma * stream.LCRPlace(1, 0))[0]
	l.place = copyOf(l.block("turn"))
	asm.IMULQ(turnStep, l.place)
	asm.ADDQ(l.block("key"), l.place)
	asm.ADDQ(quadsOf(stream.Gamma)[0], l.place)
	turnsLeft := copyOf(l.block("pause"))
	asm.SUBQ(l.block("turn"), turnsLeft)

	chips, inPlay := m.load(l.seat(l.roller, "chips")), m.load(l.block("inPlay"))
	firstCap := asm.AllocLocal(m.width)
	m.store(m.apply(asm.VPMINUB, l.maxDice(), bytesOf(3)), firstCap)
	unfinished, turns := m.load(bytesOf(0xff)...), m.zero()
	m.store(turns, l.block("rolls"))
	m.store(turns, l.block("lastRoll"))
	over := asm.GP8()
	asm.MOVB(operand.U8(1), over)

	asm.Label("turn")
	asm.Comment("A seat that holds every chip in play has won, and rolls nothing.")
	alone := m.test(asm.VPCMPEQB, chips, inPlay)
	update(m.unless(), unfinished, alone, unfinished)
	m.jump(asm.JEQ, unfinished, "done")
	held := m.apply(m.unless(), alone, chips)
	toLeft, toRight := l.roll(held, vector{firstCap}, chips, inPlay, turns)

	asm.Comment("Right before left, since with two players they are one seat.")
	m.store(chips, l.seat(l.roller, "chips"))
	l.accumulate(m.or(), l.seat(l.roller, "wasBroke"), m.test(asm.VPCMPEQB, chips, bytesOf(0)))
	l.accumulate(asm.VPADDB, l.seat(l.right, "chips"), toRight)
	asm.MOVQ(l.roller, l.right)
	asm.ADDQ(operand.U32(m.sizeOf("lcrSeat")), l.roller)
	asm.CMPQ(l.right, lastSeat)
	asm.CMOVQEQ(firstSeat, l.roller)
	update(asm.VPADDB, chips, toLeft, vector{l.seat(l.roller, "chips")})
	asm.ADDQ(turnStep, l.place)
	asm.DECQ(turnsLeft)
	asm.JNZ(operand.LabelRef("turn"))
	asm.MOVB(operand.U8(0), over)

	asm.Label("done")
	m.store(chips, l.seat(l.roller, "chips"))
	m.store(inPlay, l.block("inPlay"))
	asm.Store(over, asm.Return("over"))
	asm.VZEROUPPER()
	asm.RET()
	for i := 0; i < len(l.rare); i++ { // a rare path may add another
		l.rare[i]()
	}
}

func (l *lcrLoop) seatAddress(index operand.Op, offset int) reg.Register {
	address, size := copyOf(index), l.sizeOf("lcrSeat")
	asm.IMUL3Q(operand.U32(size), address, address)
	asm.LEAQ(l.block("seats").Offset(offset*size).Idx(address, 1), address)
	return address
}

func (l *lcrLoop) seat(address reg.Register, field string) operand.Mem {
	return l.fieldsAt(address, "lcrSeat")(field)
}

func (l *lcrLoop) maxDice() vector { return l.broadcast(asm.VPBROADCASTB, l.block("maxDice")) }

func (l *lcrLoop) accumulate(op instruction, at operand.Mem, v vector) {
	l.store(l.apply(op, v, vector{at}), at)
}

// roll throws a die for each chip held, up to the cap, and takes the chips that
// move from the roller and from those in play.
func (l *lcrLoop) roll(held, firstCap, chips, inPlay, turns vector) (toLeft, toRight vector) {
	pay := func(moves vector) (toLeft, toRight vector) {
		// See faceMoves in package kernel. A shuffle reads only the low four bits.
		given := l.apply(l.and(), l.apply(asm.VPSRLW, moves, by(4)), bytesOf(3))
		toLeft = l.apply(l.and(), moves, bytesOf(3))
		toRight = l.lookUp([]byte{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3}, moves)
		update(asm.VPSUBB, chips, chips, given)
		update(asm.VPADDB, inPlay, l.apply(asm.VPSUBB, inPlay, given), l.apply(asm.VPADDB, toLeft, toRight))
		return toLeft, toRight
	}
	moves, rolling := l.throw("first", l.place, l.apply(asm.VPMINUB, held, firstCap))
	update(asm.VPADDB, turns, turns, bytesOf(1))
	l.accumulate(asm.VPMAXUB, l.block("lastRoll"), l.apply(l.and(), rolling, turns))
	l.store(l.apply(asm.VPSUBB, l.load(l.block("rolls")), rolling), l.block("rolls"))
	toLeft, toRight = pay(moves)
	asm.CMPQ(l.block("maxDice"), operand.U8(3))
	asm.JGT(operand.LabelRef("manyDice"))
	asm.Label("rolled")

	l.rare = append(l.rare, func() {
		asm.Label("manyDice")
		update(asm.VPMINUB, held, held, l.maxDice())
		place := copyOf(l.place)
		asm.Label("threeMore")
		update(asm.VPSUBUSB, held, held, bytesOf(3))
		l.jump(asm.JEQ, held, "rolled")
		asm.ADDQ(quadsOf(stream.Gamma * stream.LCRPlace(0, 1))[0], place)
		moves, _ := l.throw("more", place, l.apply(asm.VPMINUB, held, bytesOf(3)))
		left, right := pay(moves)
		update(asm.VPADDB, toLeft, toLeft, left)
		update(asm.VPADDB, toRight, toRight, right)
		asm.JMP(operand.LabelRef("threeMore"))
	})
	return toLeft, toRight
}

// throw adds up the moves of the first few of three dice, and tests for the
// lanes that throw any.
func (l *lcrLoop) throw(label string, place reg.Register, dice vector) (moves, rolling vector) {
	faces := l.triples(label, place)
	faceMoves := l.table(l.block("faceMoves"))
	for i, face := range faces {
		thrown := l.test(asm.VPCMPGTB, dice, bytesOf(i))
		move := l.apply(l.and(), l.apply(asm.VPSHUFB, faceMoves, face), thrown)
		if i == 0 {
			moves, rolling = move, thrown
		} else {
			moves = l.apply(asm.VPADDB, moves, move)
		}
	}
	return moves, rolling
}

// triples is stream.Key.Triple for every lane.
func (l *lcrLoop) triples(label string, place reg.Register) [3]vector {
	key := copyOf(place)
	mixKey(key)
	draws := l.words(l.counters, l.everyLane(key))
	shortfall := func(remainders vector) vector {
		return l.apply(asm.VPSUBUSW, l.load(wordsOf(stream.TripleReject)...), remainders)
	}
	asm.Label(label + "Drawn")
	remainders := l.apply(asm.VPMULLW, draws, wordsOf(216))
	l.jump(asm.JNE, shortfall(l.apply(asm.VPMINUW, remainders[:1], remainders[1:])), label+"Rejected")

	l.rare = append(l.rare, func() {
		asm.Label(label + "Rejected")
		asm.ADDQ(quadsOf(stream.Gamma)[0], key)
		mixKey(key)
		for i := range draws {
			draw, again := draws[i:i+1], l.words(l.counters[i:i+1], l.everyLane(key))
			short := shortfall(l.apply(asm.VPMULLW, draw, wordsOf(216)))
			rejected := l.apply(asm.VPSRAW, l.apply(asm.VPSUBW, l.zero(), short), by(15))
			l.move(l.choose(rejected, again, draw)[0], draws[i])
		}
		asm.JMP(operand.LabelRef(label + "Drawn"))
	})
	digits := func(scale int) vector { return l.pack(l.apply(asm.VPMULHUW, draws, wordsOf(scale))) }
	return l.threeDice(digits(6), digits(36), digits(216))
}
