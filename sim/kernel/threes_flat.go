package kernel

import (
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// flatMoves are those of a page whose keeps do not depend on the points kept, so
// that a roll's class alone says what it adds to the state. Here every state is
// the dice in hand above the points kept, and a re-roll leaves it as it was.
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

// A flatDraft gathers a page's moves, and notices if two disagree.
type flatDraft struct {
	steps      [2][threes.Hand][256]uint8
	known      [2][threes.Hand][256]bool
	usesPoints bool
}

func (d *flatDraft) add(from playbook.Spot, class uint8, to playbook.Spot) {
	again := 0
	if from.Rerolled {
		again = 1
	}
	entry, known := &d.steps[again][from.Dice-1][class], &d.known[again][from.Dice-1][class]
	step := uint8(to.Dice<<handShift + to.Points - from.Points)
	d.usesPoints = d.usesPoints || *known && *entry != step
	*entry, *known = step, true
}

// finish returns nil unless the page is flat.
func (d *flatDraft) finish(rerolls bool) *flatMoves {
	if d.usesPoints {
		return nil
	}
	f := &flatMoves{steps: d.steps, rerolls: rerolls}
	for again := range f.rows {
		for hand := range f.rows[again] {
			added := func(class int) uint8 { return f.steps[again][hand][class] - uint8(hand+1)<<handShift }
			for class := range f.rows[again][hand] {
				f.rows[again][hand][class] = added(class)
				if class%128 >= 16 {
					f.rows[again][hand][class] ^= added(class - 16)
				}
			}
		}
	}
	return f
}
