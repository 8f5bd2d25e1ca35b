// Package finding says what the sentences of an answer are about. Their wording
// may improve from one release to the next; their kinds stay.
package finding

import "dice.example/pipwise.git/internal/words"

// A Kind is the matter that a finding speaks of.
type Kind uint8

// The kinds. Later releases add to the end.
const (
	Other Kind = iota // introduces a table, or tells part of a story

	FirstSeat       // what the first seat wins, beside a fair share
	FirstSeatBySize // the same, from the smallest table to the largest
	BestSeat        // the best and the worst seat of a table
	BestSeatBySize  // where the best seat is at each size of table
	EqualSeats      // whether the seats differ at all
	SeatGap         // how far apart the best and the worst seat are
	FairPrice       // what each seat should pay to play
	GamesToNotice   // how long it takes to notice the first seat's edge
	FairestRules    // the variant with the least gap between seats
	BiggestRule     // the variant that moves the first seat most
	Convergence     // an estimate beside the exact value

	Leader       // the strategy or player that does best
	LeaderMargin // how far ahead of the next it is
	PlayedAlike  // strategies that the games never told apart
	GivesUp      // what a strategy loses beside the best play
	Mistakes     // where it loses that
	Money        // what a seat or a strategy is worth at an ante
	Highlight    // the strategy, variant or seat that the writer picked

	ChanceAhead // of going home ahead after a night
	GamesNeeded // to be ahead nineteen nights in twenty
	GoingBroke
	Sips

	Length // of a game
	Deals
	Pot
	Comebacks
	Ties
	TimeSaved // by the Sadness Rule
	WinningScore

	TurnScore // how one turn ends
	Calls     // how often the Atlas calls are heard
	BestKeep
	NextBestKeep
	ScoreHolds // the chance that a score wins
	CardCost   // what a cheat sheet loses
	BestRule   // that a person can remember
	ShortestRule
	Outcome // of a replayed game

	NightSpread // how good and how bad a night usually gets
	NoWin       // the chance of a night without one
	GamesWon    // the chance of so few in a night, and of so many
	Minutes     // that a game or a night takes
)

var kindNames = []string{
	"other",
	"first-seat", "first-seat-by-size", "best-seat", "best-seat-by-size", "equal-seats", "seat-gap",
	"fair-price", "games-to-notice", "fairest-rules", "biggest-rule", "convergence",
	"leader", "leader-margin", "played-alike", "gives-up", "mistakes", "money", "highlight",
	"chance-ahead", "games-needed", "going-broke", "sips",
	"length", "deals", "pot", "comebacks", "ties", "time-saved", "winning-score",
	"turn-score", "calls", "best-keep", "next-best-keep", "score-holds", "card-cost", "best-rule", "shortest-rule",
	"outcome",
	"night-spread", "no-win", "games-won", "minutes",
}

func (k Kind) String() string { return words.Name(k, kindNames) }

// MarshalText writes the name that a study takes.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a name in any letter case.
func (k *Kind) UnmarshalText(text []byte) error { return words.Choose(k, text, kindNames) }
