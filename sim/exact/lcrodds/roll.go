package lcrodds

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"dice.example/pipwise.git/sim/lcr"
)

// A die holds the chance of each mark.
type die [lcr.Right + 1]float64

func newDie(rules lcr.Rules) die {
	var d die
	for _, mark := range rules.Faces {
		if mark == lcr.Left && rules.Players() == 2 {
			mark = lcr.Right
		}
		d[mark]++
	}
	for mark := range d {
		d[mark] /= float64(len(rules.Faces))
	}
	return d
}

// A move is a way for a throw to send chips away.
type move struct {
	left, center, gone int16 // gone counts the chips to the right too
	chance             float64
}

// A throw is what a handful of dice can do.
type throw struct {
	moves []move
	stay  float64 // the chance of nothing but dots
}

// throws returns the multinomial distributions of up to most dice.
func (d die) throws(most int) []throw {
	choose := [][]float64{{1}}
	powers := []die{{1, 1, 1, 1}}
	for n := 1; n <= most; n++ {
		row := append([]float64{0}, choose[n-1]...)
		floats.Add(row[:n], choose[n-1])
		power := powers[n-1]
		floats.Mul(power[:], d[:])
		choose, powers = append(choose, row), append(powers, power)
	}
	all := make([]throw, most+1)
	for n := range all {
		t := &all[n]
		t.stay = powers[n][lcr.Dot]
		for c := 0; c <= n; c++ {
			for r := 0; c+r <= n && powers[r][lcr.Right] > 0; r++ {
				for l := 0; c+r+l <= n && powers[l][lcr.Left] > 0; l++ {
					chance := choose[n][c] * choose[n-c][r] * choose[n-c-r][l] *
						powers[c][lcr.Center] * powers[r][lcr.Right] * powers[l][lcr.Left] * powers[n-c-r-l][lcr.Dot]
					if chance > 0 && c+r+l > 0 {
						t.moves = append(t.moves, move{int16(l), int16(c), int16(l + c + r), chance})
					}
				}
			}
		}
	}
	return all
}

// A strip is some columns of all the rows with the same chips at the far
// seats. No roll leaves its strip, so strips can be rolled side by side.
type strip struct {
	far, column, width int
}

// stripWidth keeps the rows that one roll touches in the processor's cache.
const stripWidth = 256

// cut divides the states into strips of at most the given width.
func (l *layout) cut(width int) []strip {
	var all []strip
	for far, s := range l.slabs[len(l.slabs)-1] {
		for column := 0; column < s.width; column += width {
			all = append(all, strip{far, column, min(width, s.width-column)})
		}
	}
	return all
}

// roll throws the roller's dice in every state.
func (s *solver) roll(games *distribution, firstLap bool) {
	s.each(len(s.strips), games.top, func(i int) {
		// Chance flows to lower levels and to poorer rollers. Taking those rows
		// first lets the roll work in place.
		part := s.strips[i]
		for level := part.far + 1; level <= games.top; level++ {
			for held := 1; held <= level-part.far && s.ctx.Err() == nil; held++ {
				s.rollRows(games.chance[part.column:], part, level, held, &s.throws[s.rules.MaxDice.Dice(held, firstLap)])
			}
		}
	})
}

// rollRows makes a throw in the live rows in which the roller holds so many chips.
func (s *solver) rollRows(chance []float64, part strip, level, held int, t *throw) {
	slab := &s.slabs[level][part.far]
	live := s.live[slab.firstRow:][slab.rollers[held]:slab.rollers[held+1]]
	for left := 0; left < len(live); left++ {
		if !live[left] {
			continue
		}
		// Whole rows that follow one another move as one.
		rows := 1
		if part.width == slab.width {
			rows = slices.Index(live[left:], false)
			if rows < 0 {
				rows = len(live) - left
			}
		}
		from := chance[slab.at(held, left):][:rows*part.width]
		for _, m := range t.moves {
			to := s.slabs[level-int(m.center)][part.far].at(held-int(m.gone), left+int(m.left))
			floats.AddScaled(chance[to:][:len(from)], m.chance, from)
		}
		floats.Scale(t.stay, from)
		left += rows - 1
	}
}
