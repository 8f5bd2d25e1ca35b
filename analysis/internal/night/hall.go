package night

import (
	"slices"

	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/strategy"
)

// A hall plays many nights side by side, one game of each at a time.
//
// To keep a game cheap, an account is left open while its player is at the table:
// it lacks the games played and their first antes, which close adds at the end.
type hall struct {
	Evening
	engine *kernel.Engine
	seater

	rooms    []room
	accounts []Account // by room, then chair
	queued   []*queue  // those with games to play
}

// A room is a night in progress.
type room struct {
	circle  *circle // nil once the night is over
	starter int     // a position in the circle
}

// Simulate plays a range of nights on the kernels, and shows each one's accounts
// to visit, in order. The nights are those of Play.
func (e Evening) Simulate(coach *strategy.Coach, run *kernel.Run, engine *kernel.Engine, nights sim.Range, visit func([]Account)) error {
	players, most := e.Rules.Players, int(min(nights.Len(), kernel.Batch))
	h := &hall{
		Evening: e, engine: engine, seater: newSeater(e, coach, run),
		rooms: make([]room, most), accounts: make([]Account, most*players),
	}
	for first := nights.First; first < nights.End; first += kernel.Batch {
		h.rooms = h.rooms[:min(nights.End-first, kernel.Batch)]
		if err := h.play(first); err != nil {
			return err
		}
		for accounts := range slices.Chunk(h.accounts[:len(h.rooms)*players], players) {
			visit(accounts)
		}
	}
	return nil
}

func (h *hall) play(firstNight uint64) error {
	clear(h.accounts)
	full := h.circle(h.everyone())
	for i := range h.rooms {
		h.rooms[i] = room{full, h.opening(h.engine.Seed(), firstNight+uint64(i))}
	}
	// Where all play alike and nobody leaves, one queue serves all night.
	steady := h.Bankroll == 0 && slices.Max(h.kinds) == 0
	for game := range h.Games {
		if steady && game > 0 {
			h.queued[0].advance()
		} else if err := h.enqueue(h.firstGame(firstNight) + uint64(game)); err != nil {
			return err
		}
		if len(h.queued) == 0 {
			break
		}
		for _, q := range h.queued {
			if err := h.settle(q); err != nil {
				return err
			}
		}
		if h.Bankroll > 0 {
			h.seeOff(game + 1)
		}
	}
	for i, r := range h.rooms {
		if r.circle != nil {
			h.closeAll(i, h.Games)
		}
	}
	return nil
}

// enqueue sorts every room's next game by its lineup, given the first room's game.
func (h *hall) enqueue(game uint64) (err error) {
	for _, q := range h.queued {
		q.games, q.rooms = q.games[:0], q.rooms[:0]
	}
	h.queued = h.queued[:0]
	h.tidy(h.rooms)
	for i, r := range h.rooms {
		if r.circle == nil {
			continue
		}
		q := r.circle.queues[r.starter]
		if q == nil {
			if q, err = h.seat(r); err != nil {
				return err
			}
		}
		if len(q.games) == 0 {
			h.queued = append(h.queued, q)
		}
		q.games, q.rooms = append(q.games, game+uint64(i*h.Games)), append(q.rooms, i)
	}
	return nil
}

// settle plays a queue's games, pays the pots, and has each winner start the next.
func (h *hall) settle(q *queue) error {
	played, err := h.engine.Threes(q.lineup, q.games)
	if err != nil {
		return err
	}
	for i := range played.Overtime {
		o := &played.Overtime[i]
		h.settleTies(q.rooms[o.Game], o, int(played.Winners[o.Game]))
	}
	rooms, accounts, players := h.rooms, h.accounts, h.Rules.Players
	for game, seat := range played.Winners {
		i := q.rooms[game]
		r := &rooms[i]
		won := r.circle.twice[r.starter+int(seat)]
		r.starter = int(won.position)
		winner := &accounts[i*players+int(won.chair)]
		winner.Wins++
		winner.Taken += q.size
	}
	return nil
}

// settleTies books what a game's ties added to the first antes.
func (h *hall) settleTies(i int, o *kernel.Overtime, winner int) {
	accounts, seats := h.accountsOf(i), h.rooms[i].seats()
	for seat, p := range seats {
		accounts[p.chair].Paid += o.Antes(seat) - 1
	}
	won := &accounts[seats[winner].chair]
	won.Taken += o.Pot - len(seats)
	won.Returned += o.Antes(winner) - 1
}

// seeOff sends home those who are broke after that many games.
func (h *hall) seeOff(games int) {
	for i := range h.rooms {
		r := &h.rooms[i]
		if r.circle == nil {
			continue
		}
		accounts, staying := h.accountsOf(i), r.circle.chairs
		for _, p := range r.seats() {
			if a := &accounts[p.chair]; h.Bankroll+a.Net()-games < 1 {
				a.close(games)
				staying &^= 1 << p.chair
			}
		}
		if staying == r.circle.chairs {
			continue
		}
		*r = h.circle(staying).startedBy(r.seats()[0].chair)
		if len(r.seats()) == 1 {
			h.closeAll(i, games)
		}
	}
}

func (h *hall) accountsOf(room int) []Account {
	return h.accounts[room*h.Rules.Players:][:h.Rules.Players]
}

// closeAll ends a room's night.
func (h *hall) closeAll(room, games int) {
	for _, p := range h.rooms[room].seats() {
		h.accountsOf(room)[p.chair].close(games)
	}
	h.rooms[room].circle = nil
}

func (a *Account) close(games int) {
	a.Played, a.Paid, a.Returned = games, a.Paid+games, a.Returned+a.Wins
}
