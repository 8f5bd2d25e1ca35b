package kernel

import (
	"slices"

	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// hands holds the class of each lane's roll of n dice in column n-1.
type hands [threes.Hand]column

// A roll's class is the same for the same dice in any order. Classes count from
// one, and a single die's is its points plus one.
const (
	noRoll = 0
	// doubtful, for a class of five dice or for who starts, says that the lane must be drawn by itself.
	doubtful = 0xff
)

// classes[n-1] gives the class of a draw of n dice.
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

// classByRank[n-1] gives the class of each of playbook.Outcomes(n).
var classByRank = func() (all [threes.Hand][]uint8) {
	for n := range all {
		for _, outcome := range playbook.Outcomes(n + 1) {
			all[n] = append(all[n], classOf(outcome.Roll.Faces()))
		}
	}
	return all
}()

func classOf(faces []dice.Face) uint8 {
	if len(faces) == 1 {
		return 1 + uint8(threes.Points(faces[0]))
	}
	slices.Sort(faces)
	class := uint8(1)
	for i, face := range faces {
		class += playbook.RankTerms[i][face-1]
	}
	return class
}

// A turn's state is one byte, with the dice in hand in its top three bits. With
// one die or none, the rest is the points kept.
const (
	handShift    = 5
	pointsMask   = 1<<handShift - 1
	instantState = pointsMask
	// startState is where every turn begins. The states above it are about to re-roll.
	startState = threes.Hand << handShift
)

// moves is a page of keeps, as the state that each roll leads to.
type moves struct {
	// next is indexed by rowSize times the state, plus the class. noRoll leads
	// back to the same state.
	next    [256 * rowSize]uint8
	rerolls bool
	flat    *flatMoves // if the keeps do not depend on the points kept
}

const rowSize = 32

// stateOf spaces the states so that each has rows enough for its classes. Those
// about to re-roll lie end to end after startState's rows.
func stateOf(spot playbook.Spot) uint8 {
	rows := [...]int{1, 1, 1, 2, 4, 8}
	first := spot.Dice << handShift
	if spot.Rerolled {
		first = startState + [...]int{5: 8, 4: 16, 3: 44, 2: 70}[spot.Dice]
	}
	return uint8(first + spot.Points*rows[spot.Dice])
}

func compile(page playbook.Page, rules threes.Rules) *moves {
	m, flat := new(moves), new(flatDraft)
	for state := range 1 << handShift {
		m.next[state*rowSize+noRoll] = uint8(state)
	}
	for _, spot := range playbook.Spots(rules) {
		row := m.next[int(stateOf(spot))*rowSize:]
		row[noRoll] = stateOf(spot)
		for rank, outcome := range playbook.Outcomes(spot.Dice) {
			next := playbook.Spot{Points: instantState}
			if keep, asked := page.At(spot, rank); asked {
				next = spot.After(outcome.Roll, keep)
			} else if !rules.WinsAtOnce(outcome.Roll, spot.Rerolled) {
				continue
			}
			class := classByRank[spot.Dice-1][rank]
			row[class], m.rerolls = stateOf(next), m.rerolls || next.Rerolled
			flat.add(spot, class, next)
		}
	}
	m.flat = flat.finish(m.rerolls)
	return m
}
