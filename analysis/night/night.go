// Package night plays evenings of Threes and of Left, Center, Right. Players keep
// their chairs, and the rules say who starts each next game. Chairs, nights and
// games count from zero.
package night

import (
	"cmp"
	"fmt"
	"slices"

	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// The limits of an evening.
const (
	MaxGames    = 100_000
	MaxBankroll = 1_000_000
)

// An Evening is the terms on which every night of Threes is played. Night n owns
// the games from n*Games to n*Games+Games-1, whether or not it gets to them.
type Evening struct {
	Rules    threes.Rules
	Lineup   []strategy.Plan // by chair
	Games    int
	Bankroll int  // the antes that each player brings; zero for no limit
	Timed    bool // the accounts count the rolls
}

// Validate says why the evening cannot be played, if it cannot.
func (e Evening) Validate() error {
	switch {
	case e.Bankroll < 0 || e.Bankroll > MaxBankroll:
		return option.Errorf("{bankroll} must be from 1 to %s antes, not %d", words.Count(MaxBankroll), e.Bankroll)
	case len(e.Lineup) != e.Rules.Players:
		return fmt.Errorf("a table of %d needs %d strategies, not %d", e.Rules.Players, e.Rules.Players, len(e.Lineup))
	case e.Bankroll > 0 && slices.Contains(e.Lineup, strategy.BestResponse()):
		return option.Errorf("best-response cannot play with {bankroll}, since the table that it answers changes as players leave; use optimal")
	}
	return cmp.Or(checkGames(e.Games), e.Rules.Validate())
}

func checkGames(games int) error {
	if games < 1 || games > MaxGames {
		return option.Errorf("{games-per-night} must be from 1 to %s, not %d", words.Count(MaxGames), games)
	}
	return nil
}

// covered refuses any option that was not known when the batch and the exact
// method were written, be it of a game or of what happens between games.
func (e Evening) covered(who string) error {
	options := threes.Options
	options.Rules = slices.Clone(options.Rules)
	for i := range options.Rules {
		options.Rules[i].NightsOnly = false // or Only would pass over it
	}
	return options.Only(who, e.Rules, append(threes.Solvable(), "next-starter")...)
}

// Table seats some chairs, given in playing order. Solved strategies play for a
// table of that size.
func (e Evening) Table(coach *strategy.Coach, chairs []int) (threes.Table, error) {
	rules, plans := e.Rules, make([]strategy.Plan, len(chairs))
	rules.Players = len(chairs)
	for seat, chair := range chairs {
		plans[seat] = e.Lineup[chair]
	}
	players, err := coach.Seat(rules, plans)
	return threes.Table{Rules: rules, Players: players}, err
}

func (e Evening) firstGame(night uint64) uint64 { return night * uint64(e.Games) }

// opening returns the chair that starts a night.
func (e Evening) opening(seed, night uint64) int {
	return threes.Table{Rules: e.Rules}.Opening(threes.Seeded(seed, e.firstGame(night)))
}

// everyone returns all the chairs.
func (e Evening) everyone() threes.Seats { return 1<<e.Rules.Players - 1 }

// Broke reports whether a player cannot pay another ante.
func (e Evening) Broke(a Account) bool { return e.Bankroll > 0 && e.Bankroll+a.Net() < 1 }

// An Account is one player's night.
type Account struct {
	Played, Wins int
	Taken        int // the antes in the pots that the player won
	Paid         int // in all games, owed antes included
	Returned     int // the player's own antes among those taken
	Rolls        int // by everyone, in the games that the player won
}

// Net returns the antes won, less those paid.
func (a Account) Net() int { return a.Taken - a.Paid }

// Drunk returns the sips that the player drank at Sippy Dice.
func (a Account) Drunk(stakes threes.Stakes) int {
	if stakes == threes.Cup {
		return a.Taken
	}
	return a.Taken - a.Returned
}
