package seats

import (
	"fmt"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/option"
)

// Game asks who wins a game of your own from each seat. Its nets are for a game
// in which everyone antes one and the winner takes all.
type Game struct {
	Name    string `json:"name"`    // of the game, for titles
	Players []int  `json:"players"` // the size of each table, from 2 to 200
	// Play plays one game, ties and all, and returns the seat that wins it, from
	// zero. It is called on several goroutines at once, and must take all its
	// chance from the cup. A saved result does not hold it.
	Play func(cup *dice.Cup, players int) (winner int) `json:"-"`
}

// mostPlayers is the largest table that the charts are made for.
const mostPlayers = lcr.MaxPlayers

// A tableSize is all that we know of the rules of such a game.
type tableSize int

func (n tableSize) Validate() error {
	if n < 2 || n > mostPlayers {
		return option.Errorf("{players} must be from 2 to %d, not %d", mostPlayers, n)
	}
	return nil
}

// Traits makes it a run.Question.
func (Game) Traits() run.Traits { return run.Traits{Command: "game seats", HasLeader: true} }

// Check checks the question.
func (q Game) Check() ([]run.Table, error) {
	if words.Fold(q.Name) == "" {
		return nil, option.Errorf("the game needs a {name}")
	}
	table := option.Table[tableSize]{
		Game: words.Fold(q.Name), Title: q.Name, Players: func(n tableSize) int { return int(n) },
	}
	return run.Tables(table, list.Map(q.Players, func(n int) tableSize { return tableSize(n) }))
}

// Trials counts the winners.
func (q Game) Trials(table int) []run.Trial {
	players := q.Players[table]
	observe := func(engine *kernel.Engine, games sim.Range, into run.Tally) error {
		wins := into.Count(winner)
		for game := games.First; game < games.End; game++ {
			seat := q.Play(dice.NewCup(engine.Seed(), game), players)
			if seat < 0 || seat >= players {
				return fmt.Errorf("game %s of %s was won by seat %d, but a table of %d has seats 0 to %d",
					words.Count(game+1), q.Name, seat, players, players-1)
			}
			wins.Add(seat + 1)
		}
		return nil
	}
	return []run.Trial{{Unit: 1, Plays: 1, Prepare: func(w *run.Run) (run.Observer, error) {
		return observe, q.checkPlay(w.Seed, players)
	}}}
}

// checkPlay refuses a game that has chance of its own, since no seed would give it again.
func (q Game) checkPlay(seed uint64, players int) error {
	const tries = 64
	if q.Play == nil {
		return fmt.Errorf("%s has no Play function; a saved result holds only the game's name", q.Name)
	}
	for game := range uint64(tries) {
		first := q.Play(dice.NewCup(seed, game), players)
		if again := q.Play(dice.NewCup(seed, game), players); again != first {
			return fmt.Errorf("game %d of %s had another winner when it was played again: Play must take all its chance from the cup", game+1, q.Name)
		}
	}
	return nil
}

func (Game) table(ev *answer.Evidence, t *answer.Table) table {
	on := terms{paid: slices.Repeat([]int{1}, t.Players), stake: setup.Stake{Noun: "ante"}}
	return newTable(ev, t, on, func(run.Method) odds { return countedOdds(ev, t) })
}

// Answer says who wins.
func (q Game) Answer(ev *answer.Evidence) *answer.Answer {
	return write(q, ev, game{start: "Seat 1 plays first."})
}
