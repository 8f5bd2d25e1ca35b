package lcrodds

import "slices"

// A skip leads from a state whose next seat is empty to the same table, seen
// from just before the next seat with chips.
type skip struct {
	from, to int32
}

// skips returns the skips of each level.
func (s *solver) skips() [][]skip {
	top := s.rules.TotalChips()
	all := make([][]skip, top+1)
	s.each(top, top, func(task int) {
		level, chips := top-task, make([]int, s.players) // from the empty seat on
		all[level] = make([]skip, 0, ways(level, s.players-1))
		share(level, chips[1:], func() bool {
			next := slices.IndexFunc(chips, func(held int) bool { return held > 0 })
			all[level] = append(all[level], skip{int32(s.place(chips, s.players-1)), int32(s.place(chips, next-1))})
			return s.ctx.Err() == nil
		})
	})
	return all
}

// byRolls returns the chance of each number of rolls, and a bound on their
// errors, summed. It skips the empty seats, so that every step is a roll.
func (s *solver) byRolls() (rolls []float64, bound float64) {
	count := func(roll int, out outcome) {
		for len(rolls) <= roll {
			rolls = append(rolls, 0)
		}
		rolls[roll] += out.ended
		bound += out.bound
	}
	skips := s.skips()
	waiting := s.opening(skips, count)
	games := waiting[len(waiting)-1]
	defer s.release(games)
	waiting = waiting[:len(waiting)-1]
	for roll := openingTurns(s.rules) - len(waiting) + 1; ; roll++ {
		s.each(games.top, games.top, func(task int) {
			for _, skip := range skips[games.top-task] {
				games.chance[skip.to] += games.chance[skip.from]
				games.chance[skip.from] = 0
			}
		})
		out := s.turn(games, false)
		count(roll, out)
		if last := len(waiting) - 1; last >= 0 {
			s.merge(games, waiting[last])
			waiting = waiting[:last]
		} else if out.over {
			return rolls, bound
		}
	}
}

// opening plays the turns that have a cap of their own, and returns the games
// by how many seats they passed over. Chips leave a seat only on its own turn,
// so only a seat that began with none can be empty in the first lap.
func (s *solver) opening(skips [][]skip, count func(roll int, out outcome)) []*distribution {
	bySkipped := []*distribution{s.start()}
	for seat := range openingTurns(s.rules) {
		if s.rules.Chips[seat] == 0 {
			bySkipped = append(bySkipped, s.empty())
			for skipped := len(bySkipped) - 1; skipped > 0; skipped-- {
				s.moveSkippers(bySkipped[skipped], bySkipped[skipped-1], skips)
			}
		}
		for skipped, games := range bySkipped {
			count(seat+1-skipped, s.turn(games, true))
		}
	}
	return bySkipped
}

// moveSkippers moves the games whose next seat is empty to a distribution that has
// no such games.
func (s *solver) moveSkippers(to, from *distribution, skips [][]skip) {
	s.raise(to, from.top)
	for _, level := range skips[:from.top+1] {
		for _, skip := range level {
			to.chance[skip.from], from.chance[skip.from] = from.chance[skip.from], 0
		}
	}
}
