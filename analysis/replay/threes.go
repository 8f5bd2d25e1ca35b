package replay

import (
	"slices"

	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/threes"
)

// endRounds is how many rounds an abridged game of Threes keeps at each end.
const endRounds = 3

// A threesTable says who sits where in every game of a run.
type threesTable struct {
	Rules threes.Rules
	// Orders are the players by seat: one list, or if the lineup goes by chair,
	// one for each chair that can start.
	Orders [][]threes.Player
}

// order returns which of the Orders plays with some dice.
func (t threesTable) order(d threes.Dice) int {
	if len(t.Orders) == 1 {
		return 0
	}
	return threes.Table{Rules: t.Rules}.Opening(d)
}

// A threesStory is one game of Threes.
type threesStory struct {
	CalledLow bool  `json:"called_low,omitzero"` // for the opening roll, under Atlas
	Opening   []try `json:"opening,omitempty"`
	Chairs    []int `json:"chairs"` // by seat
	// Told are all the rounds, or in an abridged game the first and last.
	Told   []Round      `json:"told"`
	Winner int          `json:"winner"`
	Score  threes.Score `json:"score"`
	Rounds int          `json:"rounds"`
	Ties   int          `json:"ties"`
	Rolls  int          `json:"rolls"`
	Antes  []int        `json:"antes"` // paid, by seat
}

// A Round gives a turn to each player who is still in.
type Round struct {
	Number int    `json:"number"` // from 1
	Pot    int    `json:"pot"`    // as it begins
	Turns  []Turn `json:"turns"`
	// After a tie: who shared which score, who paid, and who starts a roll-off.
	Tied     []int        `json:"tied,omitempty"`
	TiedOn   threes.Score `json:"tied_on,omitzero"`
	Anted    []int        `json:"anted,omitempty"`
	Ordering []try        `json:"ordering,omitempty"`
}

// A Turn is one player's go.
type Turn struct {
	Seat  int          `json:"seat"`
	Steps []Step       `json:"steps"`
	Score threes.Score `json:"score"`
}

// A Step is a throw: off the table, or landed and kept from.
type Step struct {
	Off    int         `json:"off,omitzero"` // the turn's first, second or third such throw
	Roll   threes.Roll `json:"roll,omitzero"`
	Kept   threes.Roll `json:"kept,omitzero"` // nothing for a re-roll or an instant win
	Points int         `json:"points"`        // kept so far
}

// fits reports whether a story that was read from a file can be told.
func (s *threesStory) fits(players int) bool {
	seats := clockwise(0, max(len(s.Chairs), 1))
	turnFits := func(t Turn) bool {
		endsOnARoll := len(t.Steps) > 0 && (t.Score != threes.InstantWin || list.Last(t.Steps).Roll.Len() > 0)
		return seated(len(seats), t.Seat) && endsOnARoll && list.All(t.Steps, func(s Step) bool {
			return s.Off >= 0 && s.Off <= threes.MaxThrownOff+1
		})
	}
	roundFits := func(r Round) bool {
		return len(r.Turns) > 0 && list.All(r.Turns, turnFits) &&
			seated(len(seats), slices.Concat(r.Tied, r.Anted)...) && thrownBy(seats, r.Ordering)
	}
	whole := slices.Equal(slices.Sorted(slices.Values(s.Chairs)), clockwise(0, players))
	return len(s.Chairs) > 1 && len(s.Chairs) <= players && seated(players, s.Chairs...) && len(s.Antes) == len(s.Chairs) &&
		(s.Opening == nil || whole && len(s.Opening) > 0 && thrownBy(s.Chairs, s.Opening)) &&
		seated(len(seats), s.Winner) &&
		len(s.Told) > 0 && list.All(s.Told, roundFits)
}

// replayThrees plays one game of a run again, with its opening roll.
func replayThrees(at threesTable, seed, game uint64) (threesStory, error) {
	d := threes.Seeded(seed, game)
	var r threesRecorder
	first := threes.Table{Rules: at.Rules, Watch: r.watch}.Opening(d)
	r.Chairs = clockwise(first, at.Rules.Players)
	return r.play(threes.Table{Rules: at.Rules, Players: at.Orders[at.order(d)]}, d)
}

// A threesRecorder makes a story of events.
type threesRecorder struct {
	threesStory
	pot   int
	steps []Step // of the turn being played
}

func (r *threesRecorder) play(table threes.Table, d threes.Dice) (threesStory, error) {
	r.pot, table.Watch = table.Rules.Players, r.watch
	outcome, err := table.Play(d)
	r.Winner, r.Score, r.Ties, r.Antes = outcome.Winner, outcome.Score, outcome.Ties, outcome.Antes
	r.abridge(endRounds)
	return r.threesStory, err
}

func (r *threesRecorder) watch(e threes.Event) {
	switch e.Kind {
	case threes.CalledLow:
		r.CalledLow = true
	case threes.OrderThrown:
		tries := &r.Opening
		if r.Rounds > 0 {
			tries = &r.round().Ordering
		}
		*tries = addThrow(*tries, e.Count-1, e.Seat, 0, e.Roll.Faces())
	case threes.RoundBegan:
		r.abridge(endRounds - 1)
		r.Rounds++
		r.Told = append(r.Told, Round{Number: r.Rounds, Pot: r.pot})
	case threes.ThrownOff:
		r.steps = append(r.steps, Step{Off: e.Count})
	case threes.Rolled:
		r.Rolls++
		r.steps = append(r.steps, Step{Roll: e.Roll, Kept: e.Kept, Points: e.Points})
	case threes.TurnEnded:
		r.round().Turns = append(r.round().Turns, Turn{Seat: e.Seat, Steps: r.steps, Score: e.Score})
		r.steps = nil
	case threes.Tied:
		r.round().Tied, r.round().TiedOn = e.Seats.List(), e.Score
	case threes.Anted:
		r.round().Anted = e.Seats.List()
		r.pot += len(r.round().Anted)
	case threes.CalledHigh, threes.NobodyScored: // both follow from the rest
	}
}

func (r *threesRecorder) round() *Round { return &r.Told[len(r.Told)-1] }

// abridge keeps the first rounds and the last few, once the game is too long.
func (r *threesRecorder) abridge(last int) {
	if r.Rolls > MostRolls && len(r.Told) > endRounds+last {
		r.Told = slices.Delete(r.Told, endRounds, len(r.Told)-last)
	}
}
