package mistakes

import (
	"fmt"
	"strings"

	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/threes"
)

// A Lesson is the mistakes that one piece of advice would mend.
type Lesson struct {
	Habit
	PerGame float64 `json:"per_game"` // how many are made in a mean game
	Loss    float64 `json:"loss"`     // the win rate that they cost together
	Worst   Mistake `json:"worst"`    // the one with the greatest loss
}

// A Habit is what the mistakes of a lesson have in common.
type Habit struct {
	Stage  Stage     `json:"stage"`
	Dice   int       `json:"dice"`
	Change Change    `json:"change"`
	Face   dice.Face `json:"face,omitempty"` // the highest to add, or the lowest to let go
}

// A Stage is how far a round has got.
type Stage string

// The stages.
const (
	NoScore Stage = "no-score"
	Middle  Stage = "middle"
	Last    Stage = "last"
)

// A Change is how a better keep differs from the one made.
type Change string

// The changes.
const (
	KeepMore   Change = "keep-more"
	KeepFewer  Change = "keep-fewer"
	KeepOthers Change = "keep-others"
	Stand      Change = "stand"
	Reroll     Change = "reroll"
	NoReroll   Change = "no-reroll"
)

// A Mistake is a keep that wins less often than another would.
type Mistake struct {
	Roll     threes.Roll  `json:"roll"`
	Points   int          `json:"points"`
	Rerolled bool         `json:"rerolled"`
	ToBeat   threes.Score `json:"to_beat"`
	Tied     int          `json:"tied"`
	After    int          `json:"after"`
	Keep     threes.Keep  `json:"keep"`
	Better   threes.Keep  `json:"better"`
	PerGame  float64      `json:"per_game"`
	Cost     float64      `json:"cost"` // in the chance to win, each time
}

// Loss is the win rate that the mistake costs.
func (m Mistake) Loss() float64 { return m.PerGame * m.Cost }

func (m Mistake) habit() Habit {
	h := Habit{Stage: Middle, Dice: m.Roll.Len()}
	if m.ToBeat == threes.NoScore {
		h.Stage = NoScore
	} else if m.After == 0 {
		h.Stage = Last
	}
	added, dropped := m.Roll.Kept(m.Better&^m.Keep), m.Roll.Kept(m.Keep&^m.Better)
	switch {
	case m.Better == threes.Reroll:
		h.Change = Reroll
	case m.Keep == threes.Reroll:
		h.Change = NoReroll
	case m.Better.Len() == h.Dice:
		h.Change = Stand
	case dropped.Len() == 0:
		h.Change, h.Face = KeepMore, added.Face(added.Len()-1)
	case added.Len() == 0:
		h.Change, h.Face = KeepFewer, dropped.Face(0)
	default:
		h.Change = KeepOthers
	}
	return h
}

// String names the fault: "Four dice, last to roll: giving up 1s".
func (h Habit) String() string {
	stage := map[Stage]string{NoScore: "no score to beat", Middle: "mid-round", Last: "last to roll"}[h.Stage]
	fault := map[Change]string{
		KeepMore:   fmt.Sprintf("giving up %ds", h.Face),
		KeepFewer:  fmt.Sprintf("keeping %ds too readily", h.Face),
		KeepOthers: "keeping the wrong dice",
		Stand:      "rolling on too long",
		Reroll:     "missing the re-roll",
		NoReroll:   "re-rolling too readily",
	}[h.Change]
	return fmt.Sprintf("%s dice, %s: %s", words.Capital(words.Cardinal(h.Dice)), stage, fault)
}

// String says what was done and what to do instead.
func (m Mistake) String() string {
	facts := []string{m.Roll.String()}
	if m.Rerolled {
		facts[0] += " on a re-roll"
	}
	if m.Roll.Len() < threes.Hand {
		facts = append(facts, words.Plural(m.Points, "point")+" kept")
	}
	switch {
	case m.ToBeat == threes.NoScore:
		facts = append(facts, "no score to beat")
	case m.Tied > 1:
		facts = append(facts, fmt.Sprintf("%v to beat (held by %d)", m.ToBeat, m.Tied))
	default:
		facts = append(facts, fmt.Sprintf("%v to beat", m.ToBeat))
	}
	facts = append(facts, strings.Replace(words.Cardinal(m.After), "zero", "nobody", 1)+" still to roll")
	return fmt.Sprintf("With %s you %s; %s.", words.And(facts), m.doing(m.Keep), m.doing(m.Better))
}

func (m Mistake) doing(keep threes.Keep) string {
	if keep == threes.Reroll {
		return "take the re-roll"
	}
	return "keep " + m.Roll.Kept(keep).String()
}
