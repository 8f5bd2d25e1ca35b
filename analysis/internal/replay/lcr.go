package replay

import (
	"slices"

	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/lcr"
)

const (
	// endRolls is how many rolls an abridged game of LCR keeps at each end.
	endRolls = 100
	// glimpses is about how many times it looks at the chips in between.
	glimpses = 300
)

// An LCRStory is one game of Left, Center, Right.
type LCRStory struct {
	Opening []Try `json:"opening"`
	Chairs  []int `json:"chairs"` // by seat
	Chips   []int `json:"chips"`  // at the start, by seat
	// Told are all the rolls, or in an abridged game the first and last.
	Told []LCRRoll `json:"told"`
	// Glimpses are evenly spaced rolls from the part that was left out.
	Glimpses []LCRRoll `json:"glimpses,omitempty"`
	Winner   int       `json:"winner"`
	Rolls    int       `json:"rolls"`
	Turns    int       `json:"turns"`
	Pot      int       `json:"pot"`
	Comeback bool      `json:"comeback"`
}

// An LCRRoll is a turn in which dice were thrown, and the table after it.
type LCRRoll struct {
	Roll  int    `json:"roll"` // from 1
	Turn  int    `json:"turn"` // from 1, counting empty seats too
	Seat  int    `json:"seat"`
	Marks string `json:"marks"` // L, C, R or a dot for each die
	Chips []int  `json:"chips"`
	Pot   int    `json:"pot"`
}

// LCR plays one game of a run again.
func LCR(at kernel.LCRTable, seed, game uint64) (story LCRStory, err error) {
	d := lcr.Seeded(seed, game)
	table := lcr.Table{Rules: at.Rules, WatchOpening: func(try, chair int, faces [3]dice.Face, dots int) {
		story.Opening = addThrow(story.Opening, try, chair, dots, faces[:])
	}}
	first := table.Opening(d)
	if at.ByChair {
		table.Rules = at.Rules.StartingAt(first)
	}
	// A first, silent play tells how long the game is, and so what to keep.
	outcome, err := table.Play(d)
	if err != nil {
		return story, err
	}
	story.Chairs, story.Chips = clockwise(first, at.Rules.Players()), table.Rules.Chips
	story.Winner, story.Rolls, story.Turns = outcome.Winner, outcome.Rolls, outcome.Turns
	story.Pot, story.Comeback = outcome.Pot, outcome.Comeback
	table.Watch = story.recorder()
	_, err = table.Play(d)
	return story, err
}

func (s *LCRStory) recorder() func(lcr.Turn) {
	rolls, turns := 0, 0
	return func(turn lcr.Turn) {
		if turns++; len(turn.Marks) == 0 {
			return
		}
		rolls++
		switch {
		case s.Rolls <= MostRolls || rolls <= endRolls || rolls > s.Rolls-endRolls:
			s.Told = append(s.Told, newLCRRoll(rolls, turns, turn))
		case rolls%(s.Rolls/glimpses) == 0:
			s.Glimpses = append(s.Glimpses, newLCRRoll(rolls, turns, turn))
		}
	}
}

func newLCRRoll(rolls, turns int, turn lcr.Turn) LCRRoll {
	marks := make([]byte, len(turn.Marks))
	for i, mark := range turn.Marks {
		marks[i] = mark.Letter()
	}
	return LCRRoll{rolls, turns, turn.Seat, string(marks), slices.Clone(turn.Chips), turn.Pot}
}
