package main

import (
	"math"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/sim/playbook"
)

// makeCounters stores each vector's counters in the order that packing undoes.
func (m machine) makeCounters() {
	m.implement("makeCounters")
	counters, games := pointer("counters"), pointer("games")
	m.eachVector("lanes", func(lane reg.Register) {
		const stride = 16 * 8 // the games of the lanes in 16 bytes
		for i := range 8 {
			numbers := m.spread(operand.Mem{Base: games, Index: lane, Scale: 8, Disp: 16 * i}, stride, 1)
			m.store(m.fold(m.times(numbers, stream.Gamma), 30), operand.Mem{
				Base: counters, Index: lane, Scale: 8, Disp: m.width * i,
			})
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
		dice, rest = m.takeDice(fraction{m.apply(asm.VPMULLW, first.low, wordsOf(ways(5))), rest}, 4)
		m.store(m.apply(m.or(), five, m.atMost(rest, stream.LowReject>>16)), hand(5))
		m.store(m.class(dice), hand(4))
	})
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

func ways(dice int) int { return int(math.Pow(6, float64(dice))) }

// takeDice multiplies a fraction by six for each of n dice. It returns the whole
// part as faces less one, and the high word of what is left.
func (m machine) takeDice(f fraction, n int) (dice []vector, rest vector) {
	scale := m.load(wordsOf(ways(n))...)
	partial := m.apply(asm.VPMULLW, f.high, scale)
	rest = m.apply(asm.VPADDW, partial, m.apply(asm.VPMULHUW, f.low, scale))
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

// atMost tests which of two registers of words are no more than limit.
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
