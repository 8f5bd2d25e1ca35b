package lcrodds

import (
	"gonum.org/v1/gonum/floats"

	"dice.example/pipwise.git/sim/lcr"
)

// A die holds the chance of each mark.
type die [lcr.Right + 1]float64

func newDie(rules lcr.Rules) die {
	var d die
	for _, mark := range rules.Faces {
		if mark == lcr.Right && rules.Players() == 2 {
			mark = lcr.Left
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
	left, center, right int16
	chance              float64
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
						t.moves = append(t.moves, move{int16(l), int16(c), int16(r), chance})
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

func (l *layout) strips() []strip {
	var all []strip
	for _, s := range l.slabs[len(l.slabs)-1] {
		for column := 0; column < s.width; column += stripWidth {
			all = append(all, strip{s.far, column, min(stripWidth, s.width-column)})
		}
	}
	return all
}

// roll throws the roller's dice in every state.
func (s *solver) roll(games *spread, firstLap bool) {
	s.each(len(s.strips), games.top, func(i int) {
		// Chance flows to lower levels and to richer neighbours. Taking those
		// rows first lets the roll work in place.
		part := s.strips[i]
		for level := part.far + 1; level <= games.top; level++ {
			from := &s.slabs[level][part.far]
			for right := from.mostRight; right >= 0 && s.ctx.Err() == nil; right-- {
				for left := from.near - right - 1; left >= 0; left-- {
					if s.live[from.firstRow+from.row(right, left)] {
						dice := s.rules.MaxDice.Dice(from.near-right-left, firstLap)
						s.rollRow(games.chance[part.column:], part, level, right, left, &s.throws[dice])
					}
				}
			}
		}
	})
}

func (s *solver) rollRow(chance []float64, part strip, level, right, left int, t *throw) {
	const worthACall = 8 // shorter rows are quicker without the vector routine

	from := chance[s.slabs[level][part.far].at(right, left):][:part.width]
	for _, m := range t.moves {
		to := chance[s.slabs[level-int(m.center)][part.far].at(right+int(m.right), left+int(m.left)):][:len(from)]
		if len(from) >= worthACall {
			floats.AddScaled(to, m.chance, from)
			continue
		}
		for i, p := range from {
			to[i] += m.chance * p
		}
	}
	floats.Scale(t.stay, from)
}
