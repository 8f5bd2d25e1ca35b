package night

import (
	"slices"

	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/opening"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// A Game is one game of a night. Its outcome goes by seat.
type Game struct {
	Number uint64
	Chairs []int // by seat: those still at the table, the first roller first
	threes.Outcome
}

// Play plays one night by the book, and returns the accounts by chair. It shows
// each game to watch, which may be nil, and stops early if that returns false.
func (e Evening) Play(coach *strategy.Coach, seed, night uint64, watch func(Game) bool) ([]Account, error) {
	if err := e.Validate(); err != nil {
		return nil, err
	}
	accounts := make([]Account, e.Rules.Players)
	chairs, starter := e.everyone().List(), e.opening(seed, night)
	for number := e.firstGame(night); number < e.firstGame(night+1) && len(chairs) > 1; number++ {
		// If the starter has left, the next player round the table starts.
		first, _ := slices.BinarySearch(chairs, starter)
		game := Game{Number: number, Chairs: opening.From(chairs, first%len(chairs))}
		table, err := e.Table(coach, game.Chairs)
		if err != nil {
			return nil, err
		}
		if game.Outcome, err = table.Play(threes.Seeded(seed, number)); err != nil {
			return nil, err
		}
		game.settle(accounts)
		if e.Timed {
			accounts[game.Chairs[game.Winner]].Rolls += game.Rolls
		}
		if watch != nil && !watch(game) {
			break
		}
		starter = game.Chairs[e.Rules.NextStarter.Seat(game.Winner)%len(chairs)]
		chairs = slices.DeleteFunc(chairs, func(chair int) bool { return e.Broke(accounts[chair]) })
	}
	return accounts, nil
}

// playEach is Simulate by the book.
func (e Evening) playEach(coach *strategy.Coach, seed uint64, nights sim.Range, visit func([]Account)) error {
	for night := nights.First; night < nights.End; night++ {
		accounts, err := e.Play(coach, seed, night, nil)
		if err != nil {
			return err
		}
		visit(accounts)
	}
	return nil
}

func (g Game) settle(accounts []Account) {
	winner := &accounts[g.Chairs[g.Winner]]
	winner.Wins++
	winner.Returned += g.Antes[g.Winner]
	for seat, chair := range g.Chairs {
		accounts[chair].Played++
		accounts[chair].Paid += g.Antes[seat]
		winner.Taken += g.Antes[seat]
	}
}

// Seating returns the chairs that played a game of a run, in playing order, or
// false if its night ended before it. It plays only that night.
func (e Evening) Seating(coach *strategy.Coach, seed, game uint64) (chairs []int, played bool, err error) {
	_, err = e.Play(coach, seed, game/uint64(max(e.Games, 1)), func(g Game) bool {
		if g.Number == game {
			chairs = g.Chairs
		}
		return g.Number < game
	})
	return chairs, chairs != nil, err
}
