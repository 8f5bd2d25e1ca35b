package lcrodds

// rotation returns, for each state, the place of the same table as seen from
// the seat before.
func (s *solver) rotation() []int32 {
	top := s.rules.TotalChips()
	before := make([]int32, s.starts[top+1])
	s.each(top*(top+1), top, func(task int) {
		level, chips := top-task/(top+1), make([]int, s.players)
		chips[0] = task % (top + 1)
		if chips[0] <= level {
			share(level-chips[0], chips[1:], func() bool {
				before[s.place(chips, 0)] = int32(s.place(chips, s.players-1))
				return s.ctx.Err() == nil
			})
		}
	})
	return before
}

// passTotals say how much chance a pass kept and how much it let go.
type passTotals struct {
	kept, dropped float64
}

// pass hands the dice to the left in every state. It drops the rows that have
// next to no chance, and marks the others as live.
func (s *solver) pass(games *distribution) passTotals {
	type part struct {
		level, far int
		passTotals
	}
	parts := make([]part, 0, (games.top+1)*len(s.slabs[games.top]))
	for level := games.top; level >= 0; level-- { // the largest first, to share the work evenly
		for far := range s.slabs[level] {
			parts = append(parts, part{level: level, far: far})
		}
	}
	s.each(len(parts), games.top, func(i int) {
		parts[i].passTotals = s.passSlab(s.spare, games.chance, &s.slabs[parts[i].level][parts[i].far])
	})
	games.chance, s.spare = s.spare, games.chance

	var all passTotals
	games.top = 0
	for _, part := range parts {
		all.kept += part.kept
		all.dropped += part.dropped
		if part.kept > 0 {
			games.top = max(games.top, part.level)
		}
	}
	return all
}

func (s *solver) passSlab(to, from []float64, slab *slab) (passed passTotals) {
	least := s.negligible * float64(slab.width)
	live := s.live[slab.firstRow:][:slab.rollers[len(slab.rollers)-1]]
	for i := range live {
		start := slab.start + i*slab.width
		row := to[start:][:slab.width]
		sum := gather(row, from, s.before[start:])
		live[i] = sum >= least
		if live[i] {
			passed.kept += sum
		} else if sum > 0 {
			passed.dropped += sum
			clear(row)
		}
	}
	return passed
}

// gather fills a row from the given places, and returns its sum.
func gather(row, from []float64, places []int32) (sum float64) {
	for i, place := range places[:len(row)] {
		chance := from[place]
		row[i] = chance
		sum += chance
	}
	return sum
}
