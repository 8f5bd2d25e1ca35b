package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"dice.example/pipwise.git/internal/playbook"
	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/sim/threes"
)

func (m machine) threesLoops() {
	m.rollHands()
	m.walkFlat()
	m.settleTurns()
}

// A fraction is 32 bits in every lane, as two vectors of words.
type fraction struct{ low, high vector }

func (m machine) rollHands() {
	asm.Implement("rollHands" + m.name)
	asm.Attributes(asm.NOSPLIT)
	hands, counters := pointer("h"), pointer("counters")
	key := m.folded(asm.Load(asm.Param("key"), asm.GP64()))
	m.eachVector("lanes", func(lane reg.Register) {
		hand := func(dice int) operand.Mem { return m.column(operand.Mem{Base: hands}, dice-1, lane) }
		first, second := m.halves(operand.Mem{Base: counters, Index: lane, Scale: 8}, key)

		asm.Comment("Three dice, two and one come from a word's high half.")
		m.store(m.class(m.takeDice(&second)), hand(3))
		dice := m.takeDice(&second)
		m.store(m.class(dice[:2]), hand(2))
		m.store(m.lookUp([]byte{1, 2, 0, 4, 5, 6}, dice[2]), hand(1))
		m.store(m.doubt(second, stream.HighReject), hand(5))

		asm.Comment("Five dice and four come from its low half.")
		dice = append(m.takeDice(&first), m.takeDice(&first)...)
		five := m.apply(m.or(), m.class(dice[:5]), vector{hand(5)})
		m.store(m.class(append(dice[5:], m.takeDice(&first)...)), hand(4))
		m.store(m.apply(m.or(), five, m.doubt(first, stream.LowReject)), hand(5))
	})
}

// column addresses a lane of the nth of some columns.
func (m machine) column(columns operand.Mem, n int, lane reg.Register) operand.Mem {
	return columns.Offset(n*m.sizeOf("column")).Idx(lane, 1)
}

// halves draws a word for every lane, and returns its low and high 32 bits.
func (m machine) halves(counters operand.Mem, key vector) (first, second fraction) {
	const stride = 16 * 8 // the counters of the lanes in 16 bytes
	interleave := func(low, high instruction, a, b vector) (vector, vector) {
		return m.apply(low, a, b), m.apply(high, a, b)
	}
	for part := range 2 {
		words := append(m.words(key, m.spread(counters.Offset(part*stride/2), stride, 2)),
			m.words(key, m.spread(counters.Offset(part*stride/2+32), stride, 2))...)
		a, b := interleave(asm.VPUNPCKLWD, asm.VPUNPCKHWD, vector{words[0], words[2]}, vector{words[1], words[3]})
		a, b = interleave(asm.VPUNPCKLWD, asm.VPUNPCKHWD, a, b)
		low, high := interleave(asm.VPUNPCKLQDQ, asm.VPUNPCKHQDQ, vector{a[0], b[0]}, vector{a[1], b[1]})
		first = fraction{append(first.low, low[0]), append(first.high, high[0])}
		second = fraction{append(second.low, low[1]), append(second.high, high[1])}
	}
	return first, second
}

// takeDice multiplies a fraction by 216, and returns the whole part as three dice.
func (m machine) takeDice(f *fraction) []vector {
	var whole vector
	for i := range f.low {
		low, high := f.low[i:i+1], f.high[i:i+1]
		partial := m.apply(asm.VPMULLW, high, wordsOf(216))
		top := m.apply(asm.VPMULHUW, high, wordsOf(216))
		high[0] = m.apply(asm.VPADDW, partial, m.apply(asm.VPMULHUW, low, wordsOf(216)))[0]
		low[0] = m.apply(asm.VPMULLW, low, wordsOf(216))[0]
		// Adding less than 216 carried just if it cleared the top bit.
		carry := m.apply(asm.VPSRLW, m.apply(m.unless(), high, partial), by(15))
		whole = append(whole, m.apply(asm.VPADDW, top, carry)...)
	}
	over := func(divisor int) vector { return m.pack(m.apply(asm.VPMULHUW, whole, wordsOf(1<<16/divisor+1))) }
	dice := m.threeDice(over(36), over(6), m.pack(whole))
	return dice[:]
}

// doubt tests, by the high word alone, for remainders that may be below least.
func (m machine) doubt(remainder fraction, least int) vector {
	limit := m.load(wordsOf(least>>16 + 1)...)
	return m.test(asm.VPCMPGTB, m.pack(m.apply(asm.VPSUBUSW, vector{limit[0], limit[0]}, remainder.high)), bytesOf(0))
}

// sortingNetworks are the shortest there are (Knuth, TAOCP vol. 3, 5.3.4).
var sortingNetworks = map[int][][2]int{
	2: {{0, 1}},
	3: {{0, 2}, {0, 1}, {1, 2}},
	4: {{0, 1}, {2, 3}, {0, 2}, {1, 3}, {1, 2}},
	5: {{0, 3}, {1, 4}, {0, 2}, {1, 3}, {0, 1}, {2, 4}, {1, 2}, {3, 4}, {2, 3}},
}

// class is package kernel's classOf.
func (m machine) class(dice []vector) vector {
	for _, pair := range sortingNetworks[len(dice)] {
		a, b := dice[pair[0]], dice[pair[1]]
		dice[pair[0]], dice[pair[1]] = m.apply(asm.VPMINUB, a, b), m.apply(asm.VPMAXUB, a, b)
	}
	class := dice[0]
	for i := 1; i < len(dice); i++ {
		class = m.apply(asm.VPADDB, class, m.lookUp(playbook.RankTerms[i][:], dice[i]))
	}
	return class
}

// walkFlat is package kernel's walk, for one flat page shared by every lane.
func (m machine) walkFlat() {
	asm.Implement("walkFlat" + m.name)
	asm.Attributes(asm.NOSPLIT)
	round, flat, states := m.fieldsAt(pointer("r"), "round"), m.fieldsAt(pointer("flat"), "flatMoves"), pointer("states")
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
					stage(dice, m.lookUpRow(flat("rows").Offset(256*n), len(playbook.Outcomes(dice)), class))
				}
			}
			stage(1, m.apply(asm.VPSUBB, m.load(m.column(round("hands"), 0, lane)), inHand(1)))
			m.store(state, operand.Mem{Base: states}.Idx(lane, 1))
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
	asm.Implement("settleTurns" + m.name)
	asm.Attributes(asm.NOSPLIT)
	round, ranks := m.fieldsAt(pointer("r"), "round"), operand.Mem{Base: pointer("ranks")}
	instantKept := m.broadcast(asm.VPBROADCASTB, round("instantKept"))
	position := m.broadcast(asm.VPBROADCASTB, lowLane(asm.Load(asm.Param("position"), asm.GP64())))
	m.eachVector("lanes", func(lane reg.Register) {
		at := func(field string) operand.Mem { return round(field).Idx(lane, 1) }
		state, best := m.load(ranks.Idx(lane, 1)), m.load(at("best"))
		rank := m.apply(m.and(), m.apply(asm.VPADDB, state, bytesOf(1)), bytesOf(m.constant("pointsMask")))
		rank = m.apply(m.unless(), m.test(asm.VPCMPEQB, state, instantKept), rank)
		ahead, least := m.test(asm.VPCMPGTB, best, rank), m.apply(asm.VPMINUB, best, rank)
		m.store(rank, ranks.Idx(lane, 1))
		m.store(least, at("best"))
		m.store(m.apply(asm.VPSUBB, m.apply(m.unless(), ahead, vector{at("tied")}), m.test(asm.VPCMPEQB, least, rank)), at("tied"))
		m.store(m.choose(ahead, position, m.load(at("leader"))), at("leader"))
	})
}
