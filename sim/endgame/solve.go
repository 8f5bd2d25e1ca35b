package endgame

import (
	"context"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"dice.example/pipwise.git/internal/memory"
	"dice.example/pipwise.git/sim/lcr"
)

const (
	// sure is a chance of one while solving. The spare bits take up the rounding.
	sure = 1 << 40
	// allWays is a denominator that suits every turn: six to the power MostChips, times
	// what two thefts among five players need. Times sure, it fits in 64 bits.
	allWays     = 279_936 * 25
	usualSweeps = 70
	won         = 0 // the state, and the row, of a game that its roller has won
)

// Solve works out a table's credits. progress hears roughly
// what share of the work is done.
//
// A state's chances are the mean of those that its throws lead to, rounded down.
// Starting from zero they can only rise, so they come to rest at the least
// solution of those equations, in whatever order the states are taken.
func Solve(ctx context.Context, rules lcr.Rules, progress func(done float64)) (*Table, error) {
	deal, err := lcr.NewExplorer(rules)
	if err != nil {
		return nil, err
	}
	if Chips(rules) == 0 {
		return nil, fmt.Errorf("%v has no endgame", rules)
	}
	s := solver{index: newIndex(rules), rules: rules, deal: deal, held: make([]int, rules.Players())}
	s.rows, s.chances = make([]int32, s.states()), make([]uint64, 2*s.players*s.states())
	s.row(won)[0], s.row(won)[s.players] = sure, sure
	for chips := 1; chips <= s.chips; chips++ {
		first, states := s.first[chips], s.first[chips+1]-s.first[chips]
		equations := make([]equation, states)
		for i, p := range s.arrange(chips) {
			if equations[i], err = s.equation(p); err != nil {
				return nil, err
			}
		}
		for sweeps := 1; s.sweep(first, equations); sweeps++ {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			progress((float64(first) + float64(states*min(sweeps, usualSweeps))/usualSweeps) / float64(s.states()))
		}
	}
	table, used := &Table{s.index, s.credits()}, 8*len(s.chances)
	s.chances = nil
	memory.Release(float64(used))
	return table, nil
}

type solver struct {
	*index
	rules    lcr.Rules
	deal     *lcr.Explorer
	held     []int // room for a position, by seat
	position []byte

	// chances has a row for each state, by seat from the roller. A row goes twice
	// round the table, so that it can be read from any seat without a break.
	chances []uint64
	rows    []int32 // by state. They lie in the order of a sweep, for the cache's sake
}

// An equation says where a state's throws lead, four at a time.
type equation [][4]step

// A step is a throw's ways, and where to read the chances after it.
type step struct{ ways, at uint32 }

// arrange gives rows to the states with so many chips, and lists them in
// that order. Dots are the likeliest throw, so a state comes right after the one
// that they lead to, which saves sweeps.
func (s *solver) arrange(chips int) []Position {
	p := Position{Chips: uint8(chips)} // in the first, the roller holds every chip
	all := append(make([]Position, 0, s.first[chips+1]-s.first[chips]), p)
	s.rows[s.first[chips]] = int32(s.first[chips])
	for range cap(all) - 1 {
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
				s.rows[state] = int32(s.first[chips] + len(all) - 1)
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

// equation has the plain engine play seat 0's turn in every way. A throw that leaves the endgame adds nothing.
func (s *solver) equation(p Position) (equation, error) {
	var steps []step
	add := func(after Position, chance float64) {
		next := step{uint32(math.Round(chance * allWays)), uint32((2*int(s.rows[s.state(&after)])+1)*s.players - int(after.Seats[0]))}
		if i := slices.IndexFunc(steps, func(other step) bool { return other.at == next.at }); i >= 0 {
			steps[i].ways += next.ways
		} else {
			steps = append(steps, next)
		}
	}
	clear(s.held)
	for _, seat := range p.Seats[:p.Chips] {
		s.held[seat]++
	}
	var err error
	if _, knocksOut := s.rules.KnockOut.Missed(); s.held[0] == int(p.Chips) && (s.rules.Finish == lcr.LastHolder || knocksOut) {
		add(Won(0), 1)
	} else {
		s.position = s.rules.AppendChips(s.position[:0], s.held)
		err = s.deal.EachTurn(s.position, func(turn lcr.Turn, chance float64) {
			if turn.End > lcr.DeadDeal {
				add(Won(turn.Winner), chance)
			} else if turn.End == lcr.PlayGoesOn && turn.PotTaken == 0 {
				add(At(turn.Chips, 1), chance)
			}
		})
	}
	fours := make(equation, (len(steps)+3)/4)
	for i, step := range steps {
		fours[i/4][i%4] = step
	}
	return fours, err
}

// sweep applies the equations of the rows from first on, and reports whether any chance rose.
func (s *solver) sweep(first int, equations []equation) (rose bool) {
	sums := make([]uint64, s.players)
	for n, steps := range equations {
		for i := range steps {
			addSteps(sums, s.chances, &steps[i])
		}
		for seat, sum := range sums {
			sums[seat] = sum / allWays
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

// credits rounds the running total of each state's chances. Unless play can leave the
// endgame, it first scales them to add up to One.
func (s *solver) credits() []uint32 {
	credits := make([]uint32, 0, s.players*s.states())
	for _, n := range s.rows {
		row := s.row(int(n))[:s.players]
		var total, running, given uint64
		for _, chance := range row {
			total += chance
		}
		if mayLeave(s.rules) {
			total = sure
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
