package night

import (
	"math/bits"
	"slices"

	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// A circle is the players who are still at a table.
type circle struct {
	chairs threes.Seats
	twice  []place  // round the table and round again, so that no index wraps
	queues []*queue // by the position that starts; nil until a game needs it
}

// A place is a chair, and its position among those of a circle.
type place struct{ chair, position uint8 }

// startedBy starts from a chair, or from the next one if its player has left.
func (c *circle) startedBy(chair uint8) sitting {
	position := bits.OnesCount64(uint64(c.chairs) & (1<<chair - 1))
	return sitting{circle: c, starter: position % len(c.queues)}
}

// seats returns the sitting's players in playing order.
func (s sitting) seats() []place { return s.circle.twice[s.starter:][:len(s.circle.queues)] }

// A queue is the games that wait for one lineup, whichever chairs it comes from.
type queue struct {
	lineup   *kernel.Lineup
	size     int
	games    []uint64
	sittings []int
}

func (q *queue) advance() {
	for i := range q.games {
		q.games[i]++
	}
}

// A seater makes circles and lineups as nights come to need them. With a
// bankroll there may be 2^players, so it keeps only so many.
type seater struct {
	evening Evening
	coach   *strategy.Coach
	run     *kernel.Run
	kinds   []byte // by chair: the first chair that plays alike
	circles map[threes.Seats]*circle
	queues  map[string]*queue // by the kinds in playing order
}

// mostSeated leaves every night of a batch space for a circle and a queue of its own.
const mostSeated = 4 * kernel.Batch

func newSeater(e Evening, coach *strategy.Coach, run *kernel.Run) seater {
	s := seater{evening: e, coach: coach, run: run, circles: map[threes.Seats]*circle{}, queues: map[string]*queue{}}
	for _, plan := range e.Lineup {
		s.kinds = append(s.kinds, byte(slices.Index(e.Lineup, plan)))
	}
	return s
}

func (s *seater) circle(chairs threes.Seats) *circle {
	if c := s.circles[chairs]; c != nil {
		return c
	}
	var once []place
	for position, chair := range chairs.List() {
		once = append(once, place{chair: uint8(chair), position: uint8(position)})
	}
	c := &circle{chairs: chairs, twice: slices.Repeat(once, 2), queues: make([]*queue, len(once))}
	s.circles[chairs] = c
	return c
}

// seat finds the queue for a sitting's next game, and leaves it in the circle.
func (s *seater) seat(next sitting) (*queue, error) {
	seats := next.seats()
	chairs, kinds := make([]int, len(seats)), make([]byte, len(seats))
	for seat, p := range seats {
		chairs[seat], kinds[seat] = int(p.chair), s.kinds[p.chair]
	}
	q := s.queues[string(kinds)]
	if q == nil {
		table, err := s.evening.Table(s.coach, chairs)
		if err != nil {
			return nil, err
		}
		q = &queue{lineup: s.run.Lineup(table.Rules, table.Players), size: len(seats)}
		if s.evening.Timed {
			q.lineup = q.lineup.CountingRolls()
		}
		s.queues[string(kinds)] = q
	}
	next.circle.queues[next.starter] = q
	return q, nil
}

// tidy forgets everything once there is too much, and gives the sittings new circles.
func (s *seater) tidy(sittings []sitting) {
	if len(s.circles)+len(s.queues) <= mostSeated {
		return
	}
	clear(s.circles)
	clear(s.queues)
	for i, open := range sittings {
		if open.circle != nil {
			sittings[i].circle = s.circle(open.circle.chairs)
		}
	}
}
