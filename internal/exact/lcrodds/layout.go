package lcrodds

import "gonum.org/v1/gonum/stat/combin"

// A layout gives every state its place in an array. A state is the chips at
// each seat, counted from the roller, and its level is their sum.
//
// A roll touches only the near seats: the roller and the two neighbours. So
// the states that agree on those, and on the sum at the far seats, lie side by
// side in a row, and a roll adds whole rows to one another.
type layout struct {
	players  int
	farSeats int
	slabs    [][]slab // by level, then by the chips at the far seats
	starts   []int    // of each level, and the end of the last
	rows     int
}

// A slab is the rows with the same number of chips near and far. Within a row,
// the far seats are in dictionary order.
type slab struct {
	near, far int
	mostRight int // with two players the one neighbour counts as the left
	width     int // states in a row
	start     int // the place of the first state
	firstRow  int
}

func newLayout(players, chips int) *layout {
	l := &layout{players: players, farSeats: max(players-3, 0), starts: []int{0}}
	states := 0
	for level := 0; level <= chips; level++ {
		var slabs []slab
		for far := 0; far <= level && ways(far, l.farSeats) > 0; far++ {
			s := slab{near: level - far, far: far, width: ways(far, l.farSeats), start: states, firstRow: l.rows}
			if players > 2 {
				s.mostRight = s.near
			}
			rows := ways(s.near, players-l.farSeats)
			l.rows += rows
			states += rows * s.width
			slabs = append(slabs, s)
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

// row numbers the rows of a slab by the chips of the roller's neighbours.
func (s *slab) row(right, left int) int {
	return right*(2*s.near+3-right)>>1 + left
}

// at returns the place of a row's first state.
func (s *slab) at(right, left int) int {
	return s.start + s.row(right, left)*s.width
}

// place returns where the table lies when it is seen from the given seat.
func (l *layout) place(chips []int, roller int) int {
	held := func(offset int) int { return chips[(roller+offset)%l.players] }
	right := 0
	if l.players > 2 {
		right = held(l.players - 1)
	}
	far, column := 0, 0
	for seats := 1; seats <= l.farSeats; seats++ {
		// Going backwards, count the arrangements with fewer chips at this seat.
		if here := held(l.players - 1 - seats); here > 0 {
			column += ways(far+here, seats) - ways(far, seats)
			far += here
		}
	}
	return l.slabs[right+held(0)+held(1)+far][far].at(right, held(1)) + column
}

// share visits, in dictionary order, every way to put chips on seats that are
// empty. It stops early, and says so, once visit returns false.
func share(chips int, seats []int, visit func() bool) bool {
	if chips == 0 {
		return visit()
	}
	if len(seats) == 0 {
		return true
	}
	more := true
	for held := 0; held <= chips && more; held++ {
		seats[0] = held
		more = share(chips-held, seats[1:], visit)
	}
	seats[0] = 0
	return more
}
