// Package lcr holds the rules of Left, Center, Right and plays it by the book.
// Seats count from zero here: seat 0 rolls first, and seat 1 is on its left.
package lcr

import (
	"cmp"
	"slices"

	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/opening"
	"dice.example/pipwise.git/sim/option"
)

// The limits of a table.
const (
	MaxPlayers = 200
	MaxChips   = 100 // at one seat, at the start
	MaxMissed  = 9   // turns, for OutAfter
	// A pot that three wilds give back can make a game all but endless, so a
	// table with a wild has limits of its own.
	MaxWildDice  = 3
	MaxWildChips = 150 // at the whole table
)

// Rules describe one table. Start from Standard or Wilds and change what differs.
type Rules struct {
	Chips   []int `json:"chips"` // at the start, one entry a seat
	MaxDice Cap   `json:"max_dice"`
	Faces   Faces `json:"faces"`

	// The house rules are off at their zero values.
	Finish   Finish   `json:"finish,omitzero"`
	KnockOut KnockOut `json:"knock_out,omitzero"`
	// ThreeWilds and Steal do nothing unless the die has a wild.
	ThreeWilds WildsRule `json:"three_wilds,omitzero"`
	Steal      Steals    `json:"steal,omitzero"`

	// NextStarter is for nights. It changes no single game.
	NextStarter opening.Rule `json:"next_starter,omitzero"`
}

// Standard returns the boxed game: three chips each and three dice.
func Standard(players int) Rules {
	return Rules{
		Chips:   slices.Repeat([]int{3}, max(players, 0)),
		MaxDice: 3,
		Faces:   Faces{Dot, Dot, Dot, Left, Center, Right},
	}
}

// Wilds returns LCR Wild: the standard game, with a wild in place of one dot.
func Wilds(players int) Rules {
	r := Standard(players)
	r.Faces = Faces{Dot, Dot, Left, Center, Right, Wild}
	return r
}

// StartingAt takes rules whose lists go by chair, and returns them by seat for a
// game that this chair starts.
func (r Rules) StartingAt(chair int) Rules {
	if chair <= 0 || chair >= r.Players() {
		return r
	}
	r.Chips = opening.From(r.Chips, chair)
	if len(r.Steal) == r.Players() {
		r.Steal = opening.From(r.Steal, chair)
	}
	return r
}

// ChairsAlike reports whether the game is the same whichever chair starts.
func (r Rules) ChairsAlike() bool {
	return len(slices.Compact(slices.Clone(r.Chips))) == 1 && (r.Steal.Alike() || !r.Faces.HasWild())
}

// Players returns the number of seats.
func (r Rules) Players() int { return len(r.Chips) }

// TotalChips returns the chips bought for one deal, all of which go to the winner.
func (r Rules) TotalChips() int {
	total := 0
	for _, chips := range r.Chips {
		total += chips
	}
	return total
}

// MayDealAgain reports whether a deal can die, so that the winner takes more chips
// than a game starts with. Any option not known to be harmless counts as if it could.
func (r Rules) MayDealAgain() bool {
	return Options.Only("one deal", r, option.Preset, "chips", "max-dice", "faces", "knock-out", "three-wilds",
		"steal") != nil
}

// Validate says why a game cannot be played under r, if it cannot.
func (r Rules) Validate() error {
	switch n := r.Players(); {
	case n < 2 || n > MaxPlayers:
		return option.Errorf("{players} must be from 2 to %d, not %d", MaxPlayers, n)
	case slices.Min(r.Chips) < 0 || slices.Max(r.Chips) > MaxChips:
		return option.Errorf("{chips} must be from 0 to %d at every seat", MaxChips)
	case holders(r.Chips) < 2:
		return option.Errorf("{chips} must be held by at least two seats")
	case r.MaxDice < 1 && r.MaxDice != NoCap && r.MaxDice != FirstLap:
		return option.Errorf("{max-dice} must be %s", capChoices)
	}
	if err := r.Faces.validate(); err != nil {
		return option.Errorf("{faces} %w", err)
	}
	return cmp.Or(r.validateHouseRules(), r.NextStarter.Validate())
}

func (r Rules) validateHouseRules() error {
	switch wild := r.Faces.HasWild(); {
	case r.Finish > AllDots:
		return option.Errorf("{finish} must be %s", words.Or(finishNames))
	case r.ThreeWilds > WildsWin:
		return option.Errorf("{three-wilds} must be %s", words.Or(wildsRuleNames))
	case r.KnockOut.missed < 0 || r.KnockOut.missed > MaxMissed:
		return option.Errorf("{knock-out} must be off or from 0 to %d missed turns, not %v", MaxMissed, r.KnockOut)
	case len(r.Steal) > 1 && len(r.Steal) != r.Players():
		return option.Errorf("{steal} must be one rule, or one for each of the %d seats, not %d", r.Players(), len(r.Steal))
	case r.Finish == AllDots && !slices.Contains(r.Faces[:], Dot):
		return option.Errorf("{finish} dots needs a dot among the {faces}, or no game would end")
	case wild && (r.MaxDice < 1 || r.MaxDice > MaxWildDice):
		return option.Errorf("{max-dice} must be from 1 to %d when the die has a wild, or a game may never end",
			MaxWildDice)
	case wild && r.TotalChips() > MaxWildChips:
		return option.Errorf("{chips} must come to at most %d at the table when the die has a wild, or a game may never end; "+
			"these %d seats have %d", MaxWildChips, r.Players(), r.TotalChips())
	}
	return nil
}

// String returns the rules in one canonical line.
func (r Rules) String() string { return Options.Line(r) }

func holders(chips []int) int {
	n := 0
	for _, held := range chips {
		if held > 0 {
			n++
		}
	}
	return n
}
