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
var classes = func() *[threes.Hand][7776]uint8 {
	all := new([threes.Hand][7776]uint8)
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
	next    [2 * (threes.Hand - 1) * stageSize]uint8
	rerolls bool
	flat    *flatMoves // if the keeps do not depend on the points kept
}

// A stage's table is indexed by stride times the state, plus the class, modulo
// its size. That drops the dice from the state, and spares the bounds checks.
const stageSize = 1024

// stage returns where the table is for a hand of two to five dice. again is 1
// for a re-roll.
func stage(again, dice int) (start, stride uint) {
	return uint(2*(dice-2)+again) % 8 * stageSize, uint(32<<(dice-2)) % 256
}

// flatMoves are those of a page whose keeps do not depend on the points kept.
// Both tables go by re-roll, dice in hand less one, and class.
type flatMoves struct {
	// steps hold the next state without the points kept before.
	steps [2][threes.Hand][256]uint8
	// rows hold what the roll adds to the state, for byte shuffles. Each 16
	// entries are stored xor the 16 before, afresh from every 128, which saves
	// the vector loops a test per shuffle.
	rows    [2][threes.Hand][256]uint8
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
		start, stride := stage(again, spot.Dice)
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
			m.next[start+uint(spot.Points)*stride+uint(class)] = state

			entry, known := &m.flat.steps[again][spot.Dice-1][class], &seen[again][spot.Dice-1][class]
			step := state - uint8(spot.Points)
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
			added := func(class int) uint8 { return f.steps[again][hand][class] - stateOf(playbook.Spot{Dice: hand + 1}) }
			for class := range f.rows[again][hand] {
				if f.rows[again][hand][class] = added(class); class%128 >= 16 {
					f.rows[again][hand][class] ^= added(class - 16)
				}
			}
		}
	}
}
