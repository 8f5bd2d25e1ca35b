package main

import (
	"math"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"dice.example/pipwise.git/internal/playbook"
	"dice.example/pipwise.git/internal/stream"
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

// makeCounters stores each vector's counters in the order that packing undoes.
func (m machine) makeCounters() {
	m.implement("makeCounters")
	counters, games := pointer("counters"), pointer("games")
	m.eachVector("lanes", func(lane reg.Register) {
		const stride = 16 * 8 // the games of the lanes in 16 bytes
		for i := range 8 {
			numbers := m.spread(operand.Mem{Base: games, Index: lane, Scale: 8, Disp: 16 * i}, stride, 1)
			m.store(m.fold(m.times(numbers, stream.Gamma), 30), operand.Mem{Base: counters, Index: lane, Scale: 8, Disp: m.width * i})
		}
	})
}

// fourCounters addresses the first or the second four registers of a vector's counters.
func (m machine) fourCounters(counters operand.Mem, part int) (v vector) {
	for i := range 4 {
		v = append(v, counters.Offset((4*part+i)*m.width))
	}
	return v
}

// A fraction is 32 bits in every lane, as two vectors of words.
type fraction struct{ low, high vector }

func (m machine) rollHands() {
	m.implement("rollHands")
	hands, counters := pointer("h"), pointer("counters")
	key := m.folded(asm.Load(asm.Param("key"), asm.GP64()))
	m.eachVector("lanes", func(lane reg.Register) {
		hand := func(dice int) operand.Mem { return m.column(operand.Mem{Base: hands}, dice-1, lane) }
		first, second := m.halves(operand.Mem{Base: counters, Index: lane, Scale: 8}, key)

		asm.Comment("Three dice, two and one come from a word's high half.")
		dice, rest := m.takeDice(second, 6)
		m.store(m.atMost(rest, stream.HighReject>>16), hand(5))
		m.store(m.class(dice[:3]), hand(3))
		m.store(m.class(dice[3:5]), hand(2))
		m.store(m.lookUp([]byte{2, 3, 1, 5, 6, 7}, dice[5]), hand(1))

		asm.Comment("Five dice and four come from its low half.")
		dice, rest = m.takeDice(first, 5)
		five := m.apply(m.or(), m.class(dice), vector{hand(5)})
		dice, rest = m.takeDice(fraction{m.apply(asm.VPMULLW, first.low, wordsOf(7776)), rest}, 4)
		m.store(m.apply(m.or(), five, m.atMost(rest, stream.LowReject>>16)), hand(5))
		m.store(m.class(dice), hand(4))
	})
}

// column addresses a lane of the nth of some columns.
func (m machine) column(columns operand.Mem, n int, lane reg.Register) operand.Mem {
	return columns.Offset(n*m.sizeOf("column")).Idx(lane, 1)
}

// halves draws a word for every lane, and returns its low and high 32 bits.
func (m machine) halves(counters operand.Mem, key vector) (first, second fraction) {
	interleave := func(low, high instruction, a, b vector) (vector, vector) {
		return m.apply(low, a, b), m.apply(high, a, b)
	}
	for part := range 2 {
		four := m.fourCounters(counters, part)
		words := append(m.words(key, four[:2]), m.words(key, four[2:])...)
		a, b := interleave(asm.VPUNPCKLWD, asm.VPUNPCKHWD, vector{words[0], words[2]}, vector{words[1], words[3]})
		a, b = interleave(asm.VPUNPCKLWD, asm.VPUNPCKHWD, a, b)
		low, high := interleave(asm.VPUNPCKLQDQ, asm.VPUNPCKHQDQ, vector{a[0], b[0]}, vector{a[1], b[1]})
		first = fraction{append(first.low, low[0]), append(first.high, high[0])}
		second = fraction{append(second.low, low[1]), append(second.high, high[1])}
	}
	return first, second
}

// takeDice multiplies a fraction by six for each of n dice. It returns the whole
// part as faces less one, and the high word of what is left.
func (m machine) takeDice(f fraction, n int) (dice []vector, rest vector) {
	ways := m.load(wordsOf(int(math.Pow(6, float64(n))))...)
	partial := m.apply(asm.VPMULLW, f.high, ways)
	rest = m.apply(asm.VPADDW, partial, m.apply(asm.VPMULHUW, f.low, ways))
	// The high word alone gives the same dice, if it is rounded up where the low one carried.
	carry := m.apply(asm.VPMINUW, m.apply(asm.VPSUBUSW, partial, rest), wordsOf(1))
	word, six := m.apply(asm.VPADDW, f.high, carry), m.load(wordsOf(6)...)
	for die := range n {
		if die > 0 {
			word = m.apply(asm.VPMULLW, word, six)
		}
		dice = append(dice, m.pack(m.apply(asm.VPMULHUW, word, six)))
	}
	return dice, rest
}

// atMost tests two registers of words.
func (m machine) atMost(words vector, limit int) vector {
	bound := m.load(wordsOf(limit + 1)...)
	return m.test(asm.VPCMPGTB, m.pack(m.apply(asm.VPSUBUSW, vector{bound[0], bound[0]}, words)), bytesOf(0))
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
		terms := playbook.RankTerms[i]
		for face := 0; i == 1 && face < len(terms); face++ {
			terms[face]++ // classes count from one
		}
		class = m.apply(asm.VPADDB, class, m.lookUp(terms[:], dice[i]))
	}
	return class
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
	round, levels := m.fieldsAt(pointer("r"), "round"), operand.Mem{Base: pointer("level")}
	instantKept := m.broadcast(asm.VPBROADCASTB, round("instantKept"))
	position := m.broadcast(asm.VPBROADCASTB, lowLane(asm.Load(asm.Param("position"), asm.GP64())))
	bit := m.lookUp([]byte{1, 2, 4, 8, 16, 32, 64, 128}, m.apply(m.and(), position, bytesOf(7)))
	m.eachVector("lanes", func(lane reg.Register) {
		at, level := func(field string) operand.Mem { return round(field).Idx(lane, 1) }, levels.Idx(lane, 1)
		state, best := m.load(at("states")), m.load(at("best"))
		oneDie := bytesOf(1 << m.constant("handShift"))
		die := m.apply(asm.VPSUBB, m.load(m.column(round("hands"), 0, lane)), bytesOf(1<<m.constant("handShift")+1))
		state = m.apply(asm.VPADDB, state, m.apply(m.and(), die, m.test(asm.VPCMPEQB, m.apply(m.and(), state, oneDie), oneDie)))
		rank := m.apply(m.and(), m.apply(asm.VPADDB, state, bytesOf(1)), bytesOf(m.constant("pointsMask")))
		rank = m.apply(m.unless(), m.test(asm.VPCMPEQB, state, instantKept), rank)
		ahead, least := m.test(asm.VPCMPGTB, best, rank), m.apply(asm.VPMINUB, best, rank)
		leads := m.test(asm.VPCMPEQB, least, rank)
		m.store(rank, at("states"))
		m.store(least, at("best"))
		m.store(m.apply(asm.VPSUBB, m.apply(m.unless(), ahead, vector{at("tied")}), leads), at("tied"))
		m.store(m.choose(ahead, position, m.load(at("leader"))), at("leader"))
		m.store(m.apply(m.or(), m.apply(m.and(), leads, bit), m.apply(m.unless(), ahead, vector{level})), level)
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
