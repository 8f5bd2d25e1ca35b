package seats

import (
	"fmt"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/option"
)

// Game asks who wins a Go program's own game from each seat.
type Game struct {
	Name    string
	Players []int
	Play    func(cup *dice.Cup, players int) (winner int)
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

// HasLeader lets a run stop once the best seat is known.
func (Game) HasLeader() {}

// Settings checks the question.
func (q Game) Settings() ([]run.Setting, error) {
	if words.Fold(q.Name) == "" {
		return nil, option.Errorf("the game needs a {name}")
	}
	table := option.Table[tableSize]{Game: words.Fold(q.Name), Title: q.Name, Players: func(n tableSize) int { return int(n) }}
	return run.Settings(table, list.Map(q.Players, func(n int) tableSize { return tableSize(n) }))
}

// Trials counts the winners.
func (q Game) Trials(table int) []run.Trial {
	players := q.Players[table]
	observe := func(engine *kernel.Engine, games sim.Range, into run.Tally) error {
		wins := into.Count(winner)
		for game := games.First; game < games.End; game++ {
			seat := q.Play(dice.NewCup(engine.Seed(), game), players)
			if seat < 0 || seat >= players {
				return fmt.Errorf("game %s of %s was won by seat %d, but a table of %d has seats 0 to %d", words.Count(game+1), q.Name, seat, players, players-1)
			}
			wins.Add(seat + 1)
		}
		return nil
	}
	return []run.Trial{{Unit: 1, Plays: 1, Prepare: func(tools *run.Tools) (run.Observer, error) {
		return observe, q.checkPlay(tools.Options.Seed, players)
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

// Seating reads one table's numbers.
func (Game) Seating(ev *answer.Evidence, table int) Seating {
	p := ev.Parts[table]
	return newSeating(ev, p, terms{stakes: slices.Repeat([]int{1}, p.Players)}, func(run.Method) odds { return countedOdds(ev, p.Samples[0], p.Players) })
}

// Answer writes the answer.
func (q Game) Answer(ev *answer.Evidence) *answer.Answer {
	return write(q, ev, game{stake: "ante", start: "Seat 1 plays first."})
}
