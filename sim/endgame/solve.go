package endgame

import (
	"context"
	"math/bits"
	"slices"

	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/memory"
	"dice.example/pipwise.git/sim/lcr"
)

const (
	// sure is a chance of one while solving. The spare bits take up the rounding.
	sure = 1 << 40
	// allThrows is 6 to the power MostChips, a denominator that suits every roll.
	allThrows   = 279_936
	usualSweeps = 70
)

// Solve works out a table's credits. It refuses what Check does. progress hears
// roughly what share of the work is done.
//
// A state's chances are the mean of those that its throws lead to, rounded down.
// Starting from zero they can only rise, so they come to rest at the least
// solution of those equations, in whatever order the states are taken.
func Solve(ctx context.Context, rules lcr.Rules, progress func(done float64)) (*Table, error) {
	if err := Check(rules); err != nil {
		return nil, err
	}
	s := solver{index: newIndex(rules), maxDice: rules.MaxDice, throws: throwsOf(rules.Faces)}
	s.rows, s.chances = make([]int32, s.states()), make([]uint64, 2*s.players*s.states())
	for chips := 1; chips <= s.chips; chips++ {
		won, states := s.first[chips], s.first[chips+1]-s.first[chips] // in the first, the roller holds every chip
		s.rows[won] = int32(won)
		s.row(won)[0], s.row(won)[s.players] = sure, sure
		equations := list.Map(s.arrange(chips), s.equation)
		for sweeps := 1; s.sweep(won+1, equations); sweeps++ {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			progress((float64(won) + float64(states*min(sweeps, usualSweeps))/usualSweeps) / float64(s.states()))
		}
	}
	table, used := &Table{s.index, s.credits()}, 8*len(s.chances)
	s.chances = nil
	memory.Release(float64(used))
	return table, nil
}

type solver struct {
	*index
	maxDice lcr.Cap
	throws  [MostChips + 1][]throw // by the number of dice
	// chances has a row for each state, by seat from the roller. A row goes twice
	// round the table, so that it can be read from any seat without a break.
	chances []uint64
	rows    []int32 // by state. They lie in the order of a sweep, for the cache's sake
}

// A throw is one thing that a handful of dice can do.
type throw struct {
	left, center, right int
	ways                uint32 // out of allThrows
}

// throwsOf lists the throws of each number of dice.
func throwsOf(die lcr.Faces) (byDice [MostChips + 1][]throw) {
	byDice[0] = []throw{{ways: allThrows}}
	for dice := 1; dice <= MostChips; dice++ {
		ways := map[throw]uint32{}
		for _, before := range byDice[dice-1] {
			for _, mark := range die {
				var shows [lcr.Right + 1]int
				shows[mark] = 1
				ways[throw{before.left + shows[lcr.Left], before.center + shows[lcr.Center], before.right +
					shows[lcr.Right], 0}] += before.ways / 6
			}
		}
		for t, n := range ways {
			t.ways = n
			byDice[dice] = append(byDice[dice], t)
		}
	}
	return byDice
}

// An equation says where a state's throws lead, four at a time.
type equation [][4]step

// A step is a throw's ways, and where to read the chances after it.
type step struct{ ways, at uint32 }

// arrange gives rows to the unfinished states with so many chips, and lists them in
// that order. Dots are the likeliest throw, so a state comes right after the one
// that they lead to, which saves sweeps.
func (s *solver) arrange(chips int) []Position {
	all := make([]Position, 0, s.first[chips+1]-s.first[chips]-1)
	p := Position{Chips: uint8(chips)}
	for range cap(all) {
		chip := 1
		for ; chip < chips-1 && p.Seats[chip] == p.Seats[chip+1]; chip++ {
			p.Seats[chip] = 0
		}
		p.Seats[chip]++
		for first := chips - 1; first >= 0; first-- {
			if first > 0 && p.Seats[first] == p.Seats[first-1] {
				continue
			}
			turned := s.seenFrom(p, first)
			if state := s.state(&turned); s.rows[state] == 0 {
				all = append(all, turned)
				s.rows[state] = int32(s.first[chips] + len(all))
			}
		}
	}
	return all
}

// seenFrom returns a position with the seats counted from one of its chips.
func (s *solver) seenFrom(p Position, first int) Position {
	seen, chips := p, int(p.Chips)
	for i := range chips {
		seen.Seats[i] = uint8((int(p.Seats[(first+i)%chips]) - int(p.Seats[first]) + s.players) % s.players)
	}
	return seen
}

// equation plays seat 0's turn in every way.
func (s *solver) equation(p Position) equation {
	seats := p.Seats[:p.Chips]
	held := slices.IndexFunc(seats, func(seat uint8) bool { return seat > 0 })
	throws := s.throws[s.maxDice.Dice(held, false)]
	steps := make(equation, (len(throws)+3)/4)
	for i, t := range throws {
		var after Position // from seat 1 round to seat 0, which is left to hold the rest
		chips := after.Seats[:0]
		for range t.left {
			chips = append(chips, 1)
		}
		chips = append(chips, seats[held:]...)
		for range t.right {
			chips = append(chips, uint8(s.players-1))
		}
		after.Chips = uint8(len(seats) - t.center)
		steps[i/4][i%4] = step{t.ways, uint32((2*int(s.rows[s.state(&after)])+1)*s.players - int(after.Seats[0]))}
	}
	return steps
}

// sweep applies the equations of the rows from first on, and reports whether any chance rose.
func (s *solver) sweep(first int, equations []equation) (rose bool) {
	sums := make([]uint64, s.players)
	for n, steps := range equations {
		for i := range steps {
			addSteps(sums, s.chances, &steps[i])
		}
		for seat, sum := range sums {
			sums[seat] = sum / allThrows
		}
		if row := s.row(first + n); !slices.Equal(sums, row[:s.players]) {
			copy(row[copy(row, sums):], sums)
			rose = true
		}
		clear(sums)
	}
	return rose
}

func (s *solver) row(n int) []uint64 { return s.chances[2*s.players*n:][:2*s.players] }

func addSteps(sums, chances []uint64, steps *[4]step) {
	after := func(i int) ([]uint64, uint64) { return chances[steps[i].at:][:len(sums)], uint64(steps[i].ways) }
	a, aWays := after(0)
	b, bWays := after(1)
	c, cWays := after(2)
	d, dWays := after(3)
	for seat := range sums {
		sums[seat] += aWays*a[seat] + bWays*b[seat] + cWays*c[seat] + dWays*d[seat]
	}
}

// credits scales each state's chances to add up to One, by rounding their running total.
func (s *solver) credits() []uint32 {
	credits := make([]uint32, 0, s.players*s.states())
	for _, n := range s.rows {
		row := s.row(int(n))[:s.players]
		var total, running, given uint64
		for _, chance := range row {
			total += chance
		}
		for _, chance := range row {
			running += chance
			high, low := bits.Mul64(running, One)
			due, _ := bits.Div64(high, low, total)
			credits, given = append(credits, uint32(due-given)), due
		}
	}
	return credits
}
