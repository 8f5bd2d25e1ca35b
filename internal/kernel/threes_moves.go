package kernel

import (
	"slices"

	"dice.example/pipwise.git/internal/playbook"
	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/threes"
)

// A turn's state is one byte: the dice in hand above the points kept. Turns go
// through the same stages, five dice down to one, and sit out those that they
// have passed. A re-roll leaves the state as it was, for the next stage to see.
const (
	handShift    = 5
	pointsMask   = 1<<handShift - 1
	instantState = pointsMask
)

func stateOf(spot playbook.Spot) uint8 { return uint8(spot.Dice<<handShift | spot.Points) }

// hands holds the class of each lane's roll of n dice in column n-1.
type hands [threes.Hand]column

// doubtful in place of a class of five dice says that the draw may have to be rejected.
const doubtful = 0xff

// classes[n-1] gives the class of a draw of n dice: the same for the same dice
// in any order. The class of a single die is its points.
var classes = func() (all [threes.Hand][1 << 13]uint8) {
	for n, draws := 1, 6; n <= threes.Hand; n, draws = n+1, draws*6 {
		faces := make([]dice.Face, n)
		for draw := range draws {
			stream.Unpack(faces, uint16(draw))
			all[n-1][draw] = classOf(faces)
		}
	}
	return all
}()

func classOf(faces []dice.Face) (class uint8) {
	if len(faces) == 1 {
		return uint8(threes.Points(faces[0]))
	}
	slices.Sort(faces)
	for i, face := range faces {
		class += playbook.RankTerms[i][face-1]
	}
	return class
}

// moves is a page of keeps, as the state that each roll leads to.
type moves struct {
	layers  [2]layer // for rolls, and for re-rolls
	rerolls bool
	flat    *flatMoves // if the keeps do not depend on the points kept
}

// A layer is indexed by points kept and class, in powers of two that spare the
// bounds checks.
type layer struct {
	five  [256]uint8
	four  [8][128]uint8
	three [16][64]uint8
	two   [32][32]uint8
}

func (l *layer) row(spot playbook.Spot) []uint8 {
	switch spot.Dice {
	case 5:
		return l.five[:]
	case 4:
		return l.four[spot.Points][:]
	case 3:
		return l.three[spot.Points][:]
	default:
		return l.two[spot.Points][:]
	}
}

// flatMoves are few enough for byte shuffles to look up. An entry is what
// the roll adds to the state. Each 16 entries are stored xor the 16 before,
// afresh from every 128, which saves the vector loops a test per shuffle.
type flatMoves struct {
	rows    [2][threes.Hand][256]uint8 // by re-roll, then dice in hand less one
	rerolls bool
}

func compile(page playbook.Page, rules threes.Rules) *moves {
	m := &moves{flat: new(flatMoves)}
	var seen [2][threes.Hand][256]bool
	flat := true
	for _, spot := range playbook.Spots() {
		if spot.Dice == 1 {
			break
		}
		again := 0
		if spot.Rerolled {
			again = 1
		}
		for rank, outcome := range playbook.Outcomes(spot.Dice) {
			state := uint8(instantState)
			if keep, asked := page.At(spot, rank); asked {
				next := spot.After(outcome.Roll, keep)
				state = stateOf(next)
				m.rerolls = m.rerolls || next.Rerolled
			} else if !rules.WinsAtOnce(outcome.Roll, spot.Rerolled) {
				continue
			}
			class := classOf(outcome.Roll.Faces())
			m.layers[again].row(spot)[class] = state

			entry, known := &m.flat.rows[again][spot.Dice-1][class], &seen[again][spot.Dice-1][class]
			step := state - stateOf(spot)
			flat = flat && (!*known || *entry == step)
			*entry, *known = step, true
		}
	}
	if flat {
		m.flat.chain(m.rerolls)
	} else {
		m.flat = nil
	}
	return m
}

func (f *flatMoves) chain(rerolls bool) {
	f.rerolls = rerolls
	for again := range f.rows {
		for hand := range f.rows[again] {
			row := &f.rows[again][hand]
			for class := len(row) - 1; class >= 0; class-- {
				if class%128 >= 16 {
					row[class] ^= row[class-16]
				}
			}
		}
	}
}
