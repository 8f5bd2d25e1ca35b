package lcrodds

import "gonum.org/v1/gonum/stat/combin"

// A layout gives every state its place in an array. A state is the chips at
// each seat, counted from the roller, and its level is their sum.
//
// A roll touches only the near seats: the roller and the two neighbours. So
// the states that agree on those, and on the sum at the far seats, lie side by
// side in a row, and a roll adds whole rows to one another.
type layout struct {
	players int
	widths  [][]int  // ways, by the number of far seats and their chips
	slabs   [][]slab // by level, then by the chips at the far seats
	starts  []int    // of each level, and the end of the last
	rows    int
}

// A slab is the rows with the same number of chips near and far, in order of
// the roller's chips and then the left-hand neighbour's. Within a row, the far
// seats are in dictionary order.
type slab struct {
	rollers  []int // the first row for each number of the roller's chips, and the end
	width    int   // states in a row
	start    int   // the place of the first state
	firstRow int
}

func newLayout(players, chips int) *layout {
	nearSeats := min(players, 3) // with two players the one neighbour counts as the right
	l := &layout{players: players, widths: make([][]int, players-nearSeats+1), starts: []int{0}}
	rollers := make([][]int, chips+1)
	for n := range rollers {
		for seats := range l.widths {
			l.widths[seats] = append(l.widths[seats], ways(n, seats))
		}
		rollers[n] = make([]int, n+2)
		for held := range n + 1 {
			rollers[n][held+1] = rollers[n][held] + ways(n-held, nearSeats-1)
		}
	}
	states := 0
	for level := range chips + 1 {
		var slabs []slab
		for far, width := range l.widths[players-nearSeats][:level+1] {
			if width > 0 {
				slabs = append(slabs, slab{rollers[level-far], width, states, l.rows})
				rows := ways(level-far, nearSeats)
				l.rows += rows
				states += rows * width
			}
		}
		l.slabs = append(l.slabs, slabs)
		l.starts = append(l.starts, states)
	}
	return l
}

// ways counts the ways to share chips among seats.
func ways(chips, seats int) int {
	switch {
	case chips == 0:
		return 1
	case seats == 0:
		return 0
	default:
		return combin.Binomial(chips+seats-1, chips)
	}
}

// at returns the place of a row's first state.
func (s *slab) at(roller, left int) int {
	return s.start + (s.rollers[roller]+left)*s.width
}

// place returns where the table lies when it is seen from the given seat.
func (l *layout) place(chips []int, roller int) int {
	held := func(offset int) int {
		if roller+offset < len(chips) {
			return chips[roller+offset]
		}
		return chips[roller+offset-len(chips)]
	}
	left := 0
	if l.players > 2 {
		left = held(1)
	}
	far, column := 0, 0
	for seats := 1; seats < len(l.widths); seats++ {
		// Going backwards, count the arrangements with fewer chips at this seat.
		here := held(l.players - 1 - seats)
		column += l.widths[seats][far+here] - l.widths[seats][far]
		far += here
	}
	return l.slabs[held(0)+left+far+held(l.players-1)][far].at(held(0), left) + column
}

// share visits every way to put chips on one or more seats that are empty.
// It stops early, and says so, once visit returns false.
func share(chips int, seats []int, visit func() bool) bool {
	if chips == 0 {
		return visit()
	}
	more, least := true, 0
	if len(seats) == 1 {
		least = chips
	}
	for held := least; held <= chips && more; held++ {
		seats[0] = held
		more = share(chips-held, seats[1:], visit)
	}
	seats[0] = 0
	return more
}
