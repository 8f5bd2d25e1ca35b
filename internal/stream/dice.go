package stream

// A draw of several dice is one number whose base-6 digits, most significant
// first, are the faces less one.

const (
	// GamesPerWord is how many neighbouring games share a word of triples.
	GamesPerWord = 4
	// TripleReject is the least remainder that a triple accepts.
	TripleReject = (1 << 16) % 216
	// HighReject is the same for the high half of a turn's word.
	HighReject = (1 << 32) % (216 * 216)
	// LowReject is the same for the low half.
	LowReject = (1 << 32) % (216 * 216 * 216)
)

// LCRPlace addresses the nth three dice of a turn, or its nth theft. Both count from zero.
func LCRPlace(turn, n int) uint64 { return uint64(turn)<<16 | uint64(n) }

// Triple draws three dice from the game's 16 bits of a shared word.
func (k Key) Triple(game uint64) uint8 {
	for ; ; k = k.Retry() {
		word := k.Word(Counter(game / GamesPerWord))
		product := uint32(uint16(word>>(game%GamesPerWord*16))) * 216
		if uint16(product) >= TripleReject {
			return uint8(product >> 16)
		}
	}
}

// ThreesPlace addresses the rolls of the player at a position in a round's
// order, or that player's re-rolls.
func ThreesPlace(round, position int, reroll bool) uint64 {
	place := uint64(round)<<16 | uint64(position)<<1
	if reroll {
		place++
	}
	return place
}

// Hands draws every roll that a turn of Threes can need: element n-1 is the
// roll of n dice.
func (k Key) Hands(counter uint64) [5]uint16 {
	for ; ; k = k.Retry() {
		if five, four, three, two, one, ok := SplitHands(k.Word(counter)); ok {
			return [5]uint16{uint16(one), uint16(two), uint16(three), uint16(four), uint16(five)}
		}
	}
}

// SplitHands takes fifteen dice from a word, unless the word is rejected.
func SplitHands(word uint64) (five, four, three, two, one uint64, ok bool) {
	five = uint64(uint32(word)) * 7776
	four = uint64(uint32(five)) * 1296
	three = word >> 32 * 216
	two = uint64(uint32(three)) * 36
	one = uint64(uint32(two)) * 6
	return five >> 32, four >> 32, three >> 32, two >> 32, one >> 32,
		uint32(four) >= LowReject && uint32(one) >= HighReject
}

// OrderPlace addresses one player's throw in the nth try to settle who starts.
func OrderPlace(try, player int) uint64 { return uint64(try)<<16 | uint64(player) }

// Unpack writes a draw of len(faces) dice as faces from 1 to 6.
func Unpack[F ~uint8](faces []F, draw uint16) {
	for i := len(faces) - 1; i >= 0; i-- {
		faces[i] = F(draw%6) + 1
		draw /= 6
	}
}
