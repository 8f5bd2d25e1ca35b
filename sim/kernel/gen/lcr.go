package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"dice.example/pipwise.git/internal/stream"
)

func (m machine) lcrLoops() {
	m.playTurn()
	m.markStopped()
	m.steal()
	m.countVictims()
	m.locateChips()
	m.sumProducts()
}

// An lcrLoop writes a loop over the lanes of a batch.
type lcrLoop struct {
	machine
	batch func(field string) operand.Mem
	lane  reg.Register
	// rare holds the paths that are written after the loop, out of its way.
	rare []func()

	// These are for playTurn.
	right, roller, left reg.Register
	started             vector // the hash of the vector after next, half done
}

func (m machine) newLCRLoop(name string) *lcrLoop {
	asm.Implement(name + m.name)
	asm.Attributes(asm.NOSPLIT)
	l := &lcrLoop{machine: m, batch: m.fieldsAt(pointer("b"), "lcrBatch"), lane: asm.GP64()}
	asm.XORQ(l.lane, l.lane)
	return l
}

// repeat goes back to the label "vector" until the lanes run out, and ends the function.
func (l *lcrLoop) repeat() {
	asm.ADDQ(operand.U8(l.width), l.lane)
	asm.CMPQ(l.lane, l.batch("lanes"))
	asm.JLT(operand.LabelRef("vector"))
	asm.VZEROUPPER()
	asm.RET()
	for i := 0; i < len(l.rare); i++ { // a rare path may add another
		l.rare[i]()
	}
}

func (m machine) markStopped() {
	l, marks := m.newLCRLoop("markStopped"), operand.Mem{Base: asm.GP64()}
	zero := m.zero()
	asm.LEAQ(l.batch("stopped"), marks.Base)
	asm.Label("vector")
	m.storeZeroGroups(m.test(asm.VPCMPEQB, zero, vector{l.column("stoppedAt")}), zero, marks)
	asm.ADDQ(operand.U8(m.width/m.constant("groupSize")/8), marks.Base)
	l.repeat()
}

func (m machine) playTurn() {
	l := m.newLCRLoop("playTurn")
	l.right, l.roller, l.left = copyOf(l.batch("right")), copyOf(l.batch("roller")), copyOf(l.batch("left"))
	draws := m.words(l.each("turnKey"), l.counters(0))
	l.started = m.startWords(l.each("turnKey"), l.counters(1))

	asm.Label("vector")
	held := l.stopAndHold()
	moves := l.throw("first", draws, m.apply(asm.VPMINUB, held, l.each("firstDice")), l.batch("place"), true)
	asm.Comment("A hash is a long chain. Taking it in halves, over the two vectors before, keeps every unit busy.")
	m.finishWordsInto(draws, l.started)
	m.startWordsInto(l.started, l.each("turnKey"), l.counters(2))
	l.pay(moves)
	l.rarely("unusual", l.batch("unusual"), func() {
		l.keepWilds(moves)
		l.throwMore(held)
		l.stopOnDots(held)
		l.count(held)
	})
	l.repeat()
}

// each returns a field of the batch in every quad.
func (l *lcrLoop) each(field string) vector { return l.broadcast(asm.VPBROADCASTQ, l.batch(field)) }

func (l *lcrLoop) column(field string) operand.Mem { return l.batch(field).Idx(l.lane, 1) }

func (l *lcrLoop) seat(address reg.Register, field string) operand.Mem {
	return l.fieldsAt(address, "lcrSeat")(field).Idx(l.lane, 1)
}

// counters addresses the counters of the vector so many ahead.
func (l *lcrLoop) counters(ahead int) vector {
	first := l.column("counters").Offset(ahead * l.width)
	return vector{first, first.Offset(l.sizeOf("counterRow"))}
}

// change sets a column to itself op v.
func (l *lcrLoop) change(at operand.Mem, op instruction, v vector) {
	l.store(l.apply(op, l.load(at), v), at)
}

// rarely leaves the loop for a path that is taken if a byte is not zero.
func (l *lcrLoop) rarely(label string, flag operand.Mem, path func()) {
	asm.CMPB(flag, operand.U8(0))
	asm.JNE(operand.LabelRef(label))
	asm.Label(label + "Done")
	l.rare = append(l.rare, func() {
		asm.Label(label)
		path()
		asm.JMP(operand.LabelRef(label + "Done"))
	})
}

func (l *lcrLoop) skipUnless(ending, label string) {
	asm.CMPB(l.batch("ending"), operand.U8(l.constant(ending)))
	asm.JNE(operand.LabelRef(label))
}

func (l *lcrLoop) isZero(v vector) vector { return l.test(asm.VPCMPEQB, v, bytesOf(0)) }

func (l *lcrLoop) stopAndHold() (held vector) {
	chips, inPlay, stoppedAt := l.load(l.seat(l.roller, "chips")), l.load(l.column("inPlay")), l.load(l.column("stoppedAt"))
	held = vector{l.register()}
	stop := func(first, all vector) {
		l.store(l.choose(first, l.each("seat"), stoppedAt), l.column("stoppedAt"))
		l.update(l.unless(), held, all, chips)
	}
	asm.CMPB(l.batch("ending"), operand.U8(l.constant("lastHolder")))
	asm.JNE(operand.LabelRef("otherEndings"))
	alone := l.test(asm.VPCMPEQB, chips, inPlay)
	stop(alone, alone)
	asm.Label("held")

	l.rare = append(l.rare, func() {
		asm.Label("otherEndings")
		playing := l.isZero(stoppedAt)
		l.skipUnless("fewChips", "holdAll")
		few := l.each("stopChips")
		over := l.test(asm.VPCMPEQB, l.apply(asm.VPMAXUB, chips, few), l.apply(asm.VPMAXUB, inPlay, few))
		stop(l.apply(l.and(), over, playing), over)
		asm.JMP(operand.LabelRef("held"))
		asm.Label("holdAll")
		l.store(inPlay, l.column("inPlayBefore"))
		l.update(l.and(), held, playing, chips)
		l.skipUnless("fewChipsOrDots", "held")
		reached := l.isZero(l.apply(asm.VPSUBUSB, inPlay, l.each("stopChips")))
		chips = held
		stop(l.apply(l.and(), reached, playing), reached)
		asm.JMP(operand.LabelRef("held"))
	})
	return held
}

func (l *lcrLoop) stopOnDots(held vector) {
	asm.CMPB(l.batch("ending"), operand.U8(l.constant("allDots")))
	asm.JCS(operand.LabelRef("dotsDone"))
	keptAll := l.test(asm.VPCMPEQB, l.load(l.seat(l.roller, "chips")), vector{l.column("inPlayBefore")})
	l.change(l.column("stoppedAt"), l.or(), l.apply(l.and(), l.apply(l.unless(), l.isZero(held), keptAll), l.each("seat")))
	asm.Label("dotsDone")
}

func (l *lcrLoop) count(held vector) {
	asm.CMPB(l.batch("counting"), operand.U8(0))
	asm.JEQ(operand.LabelRef("counted"))
	l.change(l.column("rolls"), asm.VPADDB, l.apply(asm.VPMINUB, held, bytesOf(1)))
	l.change(l.column("lastRoll"), asm.VPMAXUB, l.apply(l.unless(), l.isZero(held), l.each("stretchTurn")))
	l.change(l.seat(l.roller, "wasBroke"), l.or(), l.isZero(l.load(l.seat(l.roller, "chips"))))
	asm.Label("counted")
}

// pay moves the chips. See faceMoves in package kernel.
func (l *lcrLoop) pay(moves vector) {
	given := l.apply(l.and(), l.apply(asm.VPSRLW, moves, by(4)), bytesOf(3))
	toLeft := l.apply(l.and(), moves, bytesOf(3))
	toRight := l.lookUp([]byte{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3}, moves) // a shuffle reads only the low four bits
	l.change(l.seat(l.roller, "chips"), asm.VPSUBB, given)
	l.change(l.seat(l.right, "chips"), asm.VPADDB, toRight)
	l.change(l.seat(l.left, "chips"), asm.VPADDB, toLeft)
	l.change(l.column("inPlay"), asm.VPSUBB, l.apply(asm.VPSUBB, given, l.apply(asm.VPADDB, toLeft, toRight)))
}

// throwMore throws and pays for the dice after the first three, if the cap allows any.
func (l *lcrLoop) throwMore(held vector) {
	asm.CMPQ(l.batch("maxDice"), operand.U8(3))
	asm.JLE(operand.LabelRef("thrown"))
	unthrown := l.apply(asm.VPMINUB, held, l.broadcast(asm.VPBROADCASTB, l.batch("maxDice")))
	place, parked := copyOf(l.batch("place")), vector{asm.AllocLocal(l.width), asm.AllocLocal(l.width)}
	l.assign(parked, l.started) // AVX2 has too few registers
	asm.Label("threeMore")
	l.update(asm.VPSUBUSB, unthrown, unthrown, bytesOf(3))
	l.jump(asm.JEQ, unthrown, "noMore")
	asm.ADDQ(quadsOf(stream.Gamma * stream.LCRPlace(0, 1))[0], place)
	l.pay(l.throw("more", l.words(l.mixed(place), l.counters(0)), l.apply(asm.VPMINUB, unthrown, bytesOf(3)), place, false))
	asm.JMP(operand.LabelRef("threeMore"))
	asm.Label("noMore")
	l.assign(l.started, parked)
	asm.Label("thrown")
}

// throw adds up the moves of the first few of three dice, given a place's first draws.
func (l *lcrLoop) throw(label string, draws, dice vector, place operand.Op, hasRetryKey bool) (moves vector) {
	thrown := l.where(asm.VPCMPGTB, dice, bytesOf(0))
	l.redraw(label, draws, thrown, place, hasRetryKey)
	digits := func(scale int) vector { return l.pack(l.apply(asm.VPMULHUW, draws, wordsOf(scale))) }
	faces, faceMoves := l.threeDice(digits(6), digits(36), digits(216)), l.table(l.batch("faceMoves"))
	moves = l.shuffleWithin(thrown, faceMoves, faces[0])
	for i := 1; i < len(faces); i++ {
		moves = l.apply(asm.VPADDB, moves, l.shuffleWithin(l.where(asm.VPCMPGTB, dice, bytesOf(i)), faceMoves, faces[i]))
	}
	return moves
}

// mixed returns the folded key of a place.
func (l *lcrLoop) mixed(place reg.Register) vector {
	key := copyOf(place)
	mixKey(key)
	return l.folded(key)
}

// redraw replaces rejected draws as stream.Key.Triple does, in the lanes that throw.
func (l *lcrLoop) redraw(label string, draws vector, thrown mask, place operand.Op, hasRetryKey bool) {
	remainders := func(draws vector) vector { return l.apply(asm.VPMULLW, draws, wordsOf(216)) }
	ifRejected := func(condition func(operand.Op), target string) {
		// Packing with signs keeps a small remainder, and makes any other 127 or more.
		words := remainders(draws)
		l.jumpBelow(condition, thrown, l.apply(asm.VPACKSSWB, words[:1], words[1:]), stream.TripleReject, target)
	}
	drawAgain := func(key func() vector) {
		for i := range draws {
			again := l.words(key(), l.counters(0)[i:i+1])
			shortfall := l.apply(asm.VPSUBUSW, l.load(wordsOf(stream.TripleReject)...), remainders(draws[i:i+1]))
			rejected := l.apply(asm.VPSRAW, l.apply(asm.VPSUBW, l.zero(), shortfall), by(15))
			l.assign(draws[i:i+1], l.choose(rejected, again, draws[i:i+1]))
		}
		ifRejected(asm.JEQ, label+"Drawn")
	}
	ifRejected(asm.JNE, label+"Rejected")
	asm.Label(label + "Drawn")

	l.rare = append(l.rare, func() {
		asm.Label(label + "Rejected")
		if hasRetryKey {
			drawAgain(func() vector { return l.each("retryKey") }) // harmless to repeat below: what it left is rejected again
		}
		retry := copyOf(place)
		asm.Label(label + "Retry")
		mixKey(retry)
		asm.ADDQ(quadsOf(stream.Gamma)[0], retry)
		drawAgain(func() vector { return l.mixed(retry) })
		asm.JMP(operand.LabelRef(label + "Retry"))
	})
}
