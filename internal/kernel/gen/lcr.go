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
	started              vector       // the next turn's hash, half done
	roller, right, place reg.Register // place is the turn's key before it is mixed
	// rare holds the paths that are written after the loop, out of its way.
	rare []func()
}

func (m machine) lcrLoops() {
	m.lcrTurns()
}

func (m machine) lcrTurns() {
	asm.Implement("lcrTurns" + m.name)
	asm.Attributes(asm.NOSPLIT)
	l := &lcrLoop{machine: m, block: m.fieldsAt(pointer("b"), "lcrBlock")}
	l.counters = l.spill(m.spread(l.block("counters"), 32, 2))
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
	firstCap := l.spill(m.apply(asm.VPMINUB, l.maxDice(), bytesOf(3)))
	unfinished, turns := m.load(bytesOf(0xff)...), l.spill(m.zero())
	m.store(m.zero(), l.block("rolls"))
	m.store(m.zero(), l.block("lastRoll"))
	over := asm.GP8()
	asm.MOVB(operand.U8(1), over)

	keys, keySize := copyOf(l.block("turn")), m.sizeOf("turnKeys")
	asm.IMUL3Q(operand.U32(keySize), keys, keys)
	asm.ADDQ(l.block("keys"), keys)
	key := func(which string, turnsAhead int) vector {
		return m.broadcast(asm.VPBROADCASTQ, m.fieldsAt(keys, "turnKeys")(which).Offset(turnsAhead*keySize))
	}
	draws := m.words(key("first", 0), l.counters)
	l.started = m.startWords(key("first", 1), l.counters)

	asm.Label("turn")
	faces := l.triples("first", l.place, draws, func() vector { return key("retry", 0) })
	asm.Comment("A hash is a long chain. Taking it in halves, over the two turns before, keeps every unit busy.")
	m.assign(draws, m.finishWords(l.started))
	m.assign(l.started, m.startWords(key("first", 2), l.counters))
	asm.Comment("A seat that holds every chip in play has won, and rolls nothing.")
	alone := m.test(asm.VPCMPEQB, chips, inPlay)
	update(m.unless(), unfinished, alone, unfinished)
	m.jump(asm.JEQ, unfinished, "done")
	held := m.apply(m.unless(), alone, chips)
	toLeft, toRight := l.roll(faces, held, firstCap, chips, inPlay, turns)

	asm.Comment("Right before left, since with two players they are one seat.")
	m.store(chips, l.seat(l.roller, "chips"))
	l.ifCounting("brokeCounted", func() {
		l.accumulate(m.or(), l.seat(l.roller, "wasBroke"), m.test(asm.VPCMPEQB, chips, bytesOf(0)))
	})
	l.accumulate(asm.VPADDB, l.seat(l.right, "chips"), toRight)
	asm.MOVQ(l.roller, l.right)
	asm.ADDQ(operand.U32(m.sizeOf("lcrSeat")), l.roller)
	asm.CMPQ(l.right, lastSeat)
	asm.CMOVQEQ(firstSeat, l.roller)
	update(asm.VPADDB, chips, toLeft, vector{l.seat(l.roller, "chips")})
	asm.ADDQ(turnStep, l.place)
	asm.ADDQ(operand.U8(keySize), keys)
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

// spill keeps a value on the stack, since AVX2 has too few registers.
func (l *lcrLoop) spill(v vector) (stack vector) {
	for range v {
		stack = append(stack, asm.AllocLocal(l.width))
	}
	l.assign(stack, v)
	return stack
}

func (l *lcrLoop) ifCounting(after string, count func()) {
	asm.CMPB(l.block("counting"), operand.U8(0))
	asm.JEQ(operand.LabelRef(after))
	count()
	asm.Label(after)
}

func (l *lcrLoop) maxDice() vector { return l.broadcast(asm.VPBROADCASTB, l.block("maxDice")) }

func (l *lcrLoop) accumulate(op instruction, at operand.Mem, v vector) {
	l.store(l.apply(op, v, vector{at}), at)
}

// roll throws a die for each chip held, up to the cap, and takes the chips that
// move from the roller and from those in play.
func (l *lcrLoop) roll(faces [3]vector, held, firstCap, chips, inPlay, turns vector) (toLeft, toRight vector) {
	pay := func(moves vector) (toLeft, toRight vector) {
		// See faceMoves in package kernel. A shuffle reads only the low four bits.
		given := l.apply(l.and(), l.apply(asm.VPSRLW, moves, by(4)), bytesOf(3))
		toLeft = l.apply(l.and(), moves, bytesOf(3))
		toRight = l.lookUp([]byte{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3}, moves)
		update(asm.VPSUBB, chips, chips, given)
		update(asm.VPADDB, inPlay, l.apply(asm.VPSUBB, inPlay, given), l.apply(asm.VPADDB, toLeft, toRight))
		return toLeft, toRight
	}
	moves, rolling := l.throw(faces, l.apply(asm.VPMINUB, held, firstCap))
	l.ifCounting("rollCounted", func() {
		l.accumulate(asm.VPADDB, turns[0].(operand.Mem), l.load(bytesOf(1)...))
		l.accumulate(asm.VPMAXUB, l.block("lastRoll"), l.apply(l.and(), rolling, turns))
		l.store(l.apply(asm.VPSUBB, l.load(l.block("rolls")), rolling), l.block("rolls"))
	})
	toLeft, toRight = pay(moves)
	asm.CMPQ(l.block("maxDice"), operand.U8(3))
	asm.JGT(operand.LabelRef("manyDice"))
	asm.Label("rolled")

	l.rare = append(l.rare, func() {
		asm.Label("manyDice")
		update(asm.VPMINUB, held, held, l.maxDice())
		place, parked := copyOf(l.place), l.spill(l.started)
		asm.Label("threeMore")
		update(asm.VPSUBUSB, held, held, bytesOf(3))
		l.jump(asm.JEQ, held, "noMore")
		asm.ADDQ(quadsOf(stream.Gamma * stream.LCRPlace(0, 1))[0], place)
		moves, _ := l.throw(l.triples("more", place, l.words(l.mixed(place), l.counters), nil), l.apply(asm.VPMINUB, held, bytesOf(3)))
		left, right := pay(moves)
		update(asm.VPADDB, toLeft, toLeft, left)
		update(asm.VPADDB, toRight, toRight, right)
		asm.JMP(operand.LabelRef("threeMore"))
		asm.Label("noMore")
		l.assign(l.started, parked)
		asm.JMP(operand.LabelRef("rolled"))
	})
	return toLeft, toRight
}

// throw adds up the moves of the first few of three dice, and tests for the
// lanes that throw any.
func (l *lcrLoop) throw(faces [3]vector, dice vector) (moves, rolling vector) {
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

// mixed returns the folded key of a place.
func (l *lcrLoop) mixed(place reg.Register) vector {
	key := copyOf(place)
	mixKey(key)
	return l.folded(key)
}

// triples is stream.Key.Triple for every lane, given the place's first draws.
// firstRetry, if given, is a quicker way to the key for a first rejection.
func (l *lcrLoop) triples(label string, place reg.Register, draws vector, firstRetry func() vector) [3]vector {
	shortfall := func(remainders vector) vector {
		return l.apply(asm.VPSUBUSW, l.load(wordsOf(stream.TripleReject)...), remainders)
	}
	ifRejected := func(condition func(operand.Op), target string) {
		remainders := l.apply(asm.VPMULLW, draws, wordsOf(216))
		l.jump(condition, shortfall(l.apply(asm.VPMINUW, remainders[:1], remainders[1:])), target)
	}
	redraw := func(key func() vector) {
		for i := range draws {
			again := l.words(key(), l.counters[i:i+1])
			short := shortfall(l.apply(asm.VPMULLW, draws[i:i+1], wordsOf(216)))
			rejected := l.apply(asm.VPSRAW, l.apply(asm.VPSUBW, l.zero(), short), by(15))
			l.assign(draws[i:i+1], l.choose(rejected, again, draws[i:i+1]))
		}
		ifRejected(asm.JEQ, label+"Drawn")
	}
	ifRejected(asm.JNE, label+"Rejected")
	asm.Label(label + "Drawn")

	l.rare = append(l.rare, func() {
		asm.Label(label + "Rejected")
		if firstRetry != nil {
			redraw(firstRetry) // harmless to repeat below: what it left is rejected again
		}
		retry := copyOf(place)
		asm.Label(label + "Retry")
		mixKey(retry)
		asm.ADDQ(quadsOf(stream.Gamma)[0], retry)
		redraw(func() vector { return l.mixed(retry) })
		asm.JMP(operand.LabelRef(label + "Retry"))
	})
	digits := func(scale int) vector { return l.pack(l.apply(asm.VPMULHUW, draws, wordsOf(scale))) }
	return l.threeDice(digits(6), digits(36), digits(216))
}
