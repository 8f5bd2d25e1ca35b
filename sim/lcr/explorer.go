package lcr

// An Explorer plays a deal's turns in every way that they can go, for a solver.
type Explorer struct {
	*Deal
	byDice map[int][]throw
	marks  []Mark
	picked [2]int // room for the random thefts of a turn
}

// NewExplorer is NewDeal for an Explorer.
func NewExplorer(rules Rules) (*Explorer, error) {
	deal, err := NewDeal(rules)
	return &Explorer{Deal: deal, byDice: map[int][]throw{}}, err
}

// EachTurn calls visit for each way that the next turn can go from a position. The
// deal is then as that turn left it.
func (e *Explorer) EachTurn(from []byte, visit func(turn Turn, chance float64)) error {
	if err := e.SetPosition(from); err != nil {
		return err
	}
	for _, throw := range e.throwsOf(e.dice()) {
		e.marks = e.marks[:0]
		for mark, n := range throw.counts {
			for range n {
				e.marks = append(e.marks, Mark(mark))
			}
		}
		if err := e.eachTheft(from, throw.chance, e.picked[:0], visit); err != nil {
			return err
		}
	}
	return nil
}

// eachTheft plays the marks, with the first random thefts going as picked. If the
// turn has another, it tries every way for that one to go.
func (e *Explorer) eachTheft(from []byte, chance float64, picked []int, visit func(Turn, float64)) error {
	if err := e.SetPosition(from); err != nil {
		return err
	}
	ways := 0
	turn, err := e.Play(e.marks, func(theft, n int) int {
		if theft < len(picked) {
			return picked[theft]
		}
		if theft == len(picked) {
			ways = n
		}
		return 0
	})
	for pick := 0; pick < ways && err == nil; pick++ {
		err = e.eachTheft(from, chance/float64(ways), append(picked, pick), visit)
	}
	if ways == 0 && err == nil {
		visit(turn, chance)
	}
	return err
}

// A throw is the marks of some dice, whatever their order.
type throw struct {
	counts [Wild + 1]uint16
	chance float64
}

// throwsOf returns the multinomial distribution of some dice.
func (e *Explorer) throwsOf(dice int) []throw {
	if known, ok := e.byDice[dice]; ok {
		return known
	}
	var sides [Wild + 1]float64
	for _, mark := range e.rules.Faces {
		sides[mark]++
	}
	var all []throw
	var extend func(soFar throw, thrown, least int)
	extend = func(soFar throw, thrown, least int) {
		if thrown == dice {
			all = append(all, soFar)
		}
		for mark := least; mark < len(sides) && thrown < dice; mark++ {
			if more := soFar; sides[mark] > 0 {
				more.counts[mark]++
				more.chance *= sides[mark] * float64(thrown+1) / float64(len(e.rules.Faces)*int(more.counts[mark]))
				extend(more, thrown+1, mark)
			}
		}
	}
	extend(throw{chance: 1}, 0, 0)
	e.byDice[dice] = all
	return all
}
