package lcrodds

// Passing the dice turns the table by one seat. The last far seat of the new
// view was the right-hand neighbour, so a new row is woven from one run of
// states for each number of chips there.

// A weave lists, for each number of chips at the last far seat, the columns of
// a row that have it.
type weave [][]int32

// weaves returns a weave for each number of chips at the far seats.
func (l *layout) weaves() []weave {
	if l.farSeats == 0 {
		return nil
	}
	all := make([]weave, len(l.slabs))
	seats := make([]int, l.farSeats)
	for far := range all {
		w := make(weave, far+1)
		for last := range w {
			w[last] = make([]int32, 0, ways(far-last, l.farSeats-1))
		}
		column := int32(0)
		share(far, seats, func() bool {
			last := seats[len(seats)-1]
			w[last] = append(w[last], column)
			column++
			return true
		})
		all[far] = w
	}
	return all
}

// A sifting says how much chance a pass kept and how much it let go.
type sifting struct {
	kept, dropped float64
}

// pass hands the dice to the left in every state. It drops the rows that have
// next to no chance, and marks the others as live.
func (s *solver) pass(games *spread) sifting {
	var slabs []*slab // the largest levels first, to share the work evenly
	for level := games.top; level >= 0; level-- {
		for far := range s.slabs[level] {
			slabs = append(slabs, &s.slabs[level][far])
		}
	}
	parts := make([]sifting, len(slabs))
	s.each(len(slabs), games.top, func(i int) { parts[i] = s.passSlab(s.spare, games.chance, slabs[i]) })
	games.chance, s.spare = s.spare, games.chance

	var all sifting
	games.top = 0
	for i, part := range parts {
		all.kept += part.kept
		all.dropped += part.dropped
		if part.kept > 0 {
			games.top = max(games.top, slabs[i].near+slabs[i].far)
		}
	}
	return all
}

func (s *solver) passSlab(after, before []float64, to *slab) (sifted sifting) {
	least := s.negligible * float64(to.width)
	for right := 0; right <= to.mostRight; right++ {
		for left := 0; left <= to.near-right; left++ {
			row := after[to.at(right, left):][:to.width]
			sum := s.passRow(row, before, to, right, left)
			s.live[to.firstRow+to.row(right, left)] = sum >= least
			if sum >= least {
				sifted.kept += sum
			} else if sum > 0 {
				sifted.dropped += sum
				clear(row)
			}
		}
	}
	return sifted
}

// passRow fills one row of the new view and returns its sum.
func (s *solver) passRow(row, before []float64, to *slab, right, left int) (sum float64) {
	roller := to.near - right - left
	switch s.players {
	case 2:
		row[0] = before[to.at(0, roller)]
		return row[0]
	case 3:
		row[0] = before[to.at(left, roller)]
		return row[0]
	}
	slabs, widths := s.slabs[to.near+to.far], s.slabs[len(s.slabs)-1]
	for last, columns := range s.weaves[to.far] {
		if len(columns) == 0 {
			continue
		}
		// The new left-hand neighbour was the first far seat. The run begins
		// where that seat first has so many chips.
		between := to.far - last
		from := &slabs[left+between]
		run := before[from.at(last, roller)+from.width-widths[between].width:][:len(columns)]
		for i, column := range columns {
			row[column] = run[i]
			sum += run[i]
		}
	}
	return sum
}
