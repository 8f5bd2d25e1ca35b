package night

import (
	"slices"

	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/strategy"
)

// A batch plays many nights side by side, one game of each at a time.
//
// To keep a game cheap, an account is left open while its player is at the table:
// it lacks the games played and their first antes, which close adds at the end.
type batch struct {
	Evening
	engine *kernel.Engine
	seater

	sittings []sitting
	accounts []Account // by sitting, then chair
	queued   []*queue  // those with games to play
}

// A sitting is a night in progress.
type sitting struct {
	circle  *circle // nil once the night is over
	starter int     // a position in the circle
}

// Simulate plays a range of nights on the kernels, and shows each one's accounts
// to visit, in order. The nights are those of Play.
func (e Evening) Simulate(coach *strategy.Coach, run *kernel.Run, engine *kernel.Engine, nights sim.Range, visit func([]Account)) error {
	if e.covered("a batch") != nil {
		return e.playEach(coach, engine.Seed(), nights, visit)
	}
	players, most := e.Rules.Players, int(min(nights.Len(), kernel.Batch))
	b := &batch{
		Evening: e, engine: engine, seater: newSeater(e, coach, run),
		sittings: make([]sitting, most), accounts: make([]Account, most*players),
	}
	for first := nights.First; first < nights.End; first += kernel.Batch {
		b.sittings = b.sittings[:min(nights.End-first, kernel.Batch)]
		if err := b.play(first); err != nil {
			return err
		}
		for accounts := range slices.Chunk(b.accounts[:len(b.sittings)*players], players) {
			visit(accounts)
		}
	}
	return nil
}

func (b *batch) play(firstNight uint64) error {
	clear(b.accounts)
	full := b.circle(b.everyone())
	for i := range b.sittings {
		b.sittings[i] = sitting{circle: full, starter: b.opening(b.engine.Seed(), firstNight+uint64(i))}
	}
	// Where all play alike and nobody leaves, one queue serves all night.
	steady := b.Bankroll == 0 && slices.Max(b.kinds) == 0
	for game := range b.Games {
		if steady && game > 0 {
			b.queued[0].advance()
		} else if err := b.enqueue(b.firstGame(firstNight) + uint64(game)); err != nil {
			return err
		}
		if len(b.queued) == 0 {
			break
		}
		for _, q := range b.queued {
			if err := b.settle(q); err != nil {
				return err
			}
		}
		if b.Bankroll > 0 {
			b.dropBroke(game + 1)
		}
	}
	for i, s := range b.sittings {
		if s.circle != nil {
			b.closeAll(i, b.Games)
		}
	}
	return nil
}

// enqueue sorts every sitting's next game by its lineup, given the first sitting's game.
func (b *batch) enqueue(game uint64) (err error) {
	for _, q := range b.queued {
		q.games, q.sittings = q.games[:0], q.sittings[:0]
	}
	b.queued = b.queued[:0]
	b.tidy(b.sittings)
	for i, s := range b.sittings {
		if s.circle == nil {
			continue
		}
		q := s.circle.queues[s.starter]
		if q == nil {
			if q, err = b.seat(s); err != nil {
				return err
			}
		}
		if len(q.games) == 0 {
			b.queued = append(b.queued, q)
		}
		q.games, q.sittings = append(q.games, game+uint64(i*b.Games)), append(q.sittings, i)
	}
	return nil
}

// settle plays a queue's games, pays the pots, and says who starts the next.
func (b *batch) settle(q *queue) error {
	played, err := b.engine.Threes(q.lineup, q.games)
	if err != nil {
		return err
	}
	for i := range played.Overtime {
		o := &played.Overtime[i]
		b.settleTies(q.sittings[o.Game], o, int(played.Winners[o.Game]))
	}
	sittings, accounts, players, timed := b.sittings, b.accounts, b.Rules.Players, b.Timed
	passed, perSeat := b.Rules.NextStarter.Seat(0), b.Rules.NextStarter.Seat(1)-b.Rules.NextStarter.Seat(0) // so as not to branch
	for game, seat := range played.Winners {
		i := q.sittings[game]
		s := &sittings[i]
		won := s.circle.twice[s.starter+int(seat)]
		s.starter = int(s.circle.twice[s.starter+passed+perSeat*int(seat)].position)
		winner := &accounts[i*players+int(won.chair)]
		winner.Wins++
		winner.Taken += q.size
		if timed {
			winner.Rolls += played.Rolls[game]
		}
	}
	return nil
}

// settleTies books what a game's ties added to the first antes.
func (b *batch) settleTies(i int, o *kernel.Overtime, winner int) {
	accounts, seats := b.accountsOf(i), b.sittings[i].seats()
	for seat, p := range seats {
		accounts[p.chair].Paid += o.Antes(seat) - 1
	}
	won := &accounts[seats[winner].chair]
	won.Taken += o.Pot - len(seats)
	won.Returned += o.Antes(winner) - 1
}

// dropBroke takes from the table those who are broke after that many games.
func (b *batch) dropBroke(games int) {
	for i := range b.sittings {
		s := &b.sittings[i]
		if s.circle == nil {
			continue
		}
		accounts, staying := b.accountsOf(i), s.circle.chairs
		for _, p := range s.seats() {
			if a := &accounts[p.chair]; b.Bankroll+a.Net()-games < 1 {
				a.close(games)
				staying &^= 1 << p.chair
			}
		}
		if staying == s.circle.chairs {
			continue
		}
		*s = b.circle(staying).startedBy(s.seats()[0].chair)
		if len(s.seats()) == 1 {
			b.closeAll(i, games)
		}
	}
}

func (b *batch) accountsOf(i int) []Account {
	return b.accounts[i*b.Rules.Players:][:b.Rules.Players]
}

// closeAll ends a sitting's night.
func (b *batch) closeAll(i, games int) {
	for _, p := range b.sittings[i].seats() {
		b.accountsOf(i)[p.chair].close(games)
	}
	b.sittings[i].circle = nil
}

func (a *Account) close(games int) {
	a.Played, a.Paid, a.Returned = games, a.Paid+games, a.Returned+a.Wins
}
