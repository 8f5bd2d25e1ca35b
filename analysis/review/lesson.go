package review

import (
	"fmt"

	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/threes"
)

// A Lesson is the mistakes that one piece of advice would mend.
type Lesson struct {
	Fault   Fault   `json:"habit"`
	PerGame float64 `json:"per_game"` // how many are made in a mean game
	Loss    float64 `json:"loss"`     // the win rate that they cost together
	Worst   Mistake `json:"worst"`    // the one with the greatest loss
}

// A Fault is what the mistakes of a lesson have in common.
type Fault struct {
	Dice   int       `json:"dice,omitempty"` // in hand; zero if the advice is not about that
	Change Change    `json:"change"`
	Face   dice.Face `json:"face,omitempty"` // the highest to add, or the lowest to let go
	// Tactical says that only the state of the table makes the better keep better:
	// the one made has as low a mean score.
	Tactical bool `json:"tactical"`
}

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
	Roll      threes.Roll  `json:"roll"`
	Points    int          `json:"points"`
	Rerolled  bool         `json:"rerolled"`
	ThrownOff int          `json:"thrown_off,omitzero"`
	ToBeat    threes.Score `json:"to_beat"`
	Tied      int          `json:"tied"`
	After     int          `json:"after"`
	Unscored  int          `json:"unscored,omitzero"`
	Keep      threes.Keep  `json:"keep"`
	Better    threes.Keep  `json:"better"`
	PerGame   float64      `json:"per_game"`
	Cost      float64      `json:"cost"` // in the chance to win, each time
}

// Loss is the win rate that the mistake costs.
func (m Mistake) Loss() float64 { return m.PerGame * m.Cost }

func (m Mistake) fault(tactical bool) Fault {
	h := Fault{Tactical: tactical}
	added, dropped := m.Roll.Kept(m.Better&^m.Keep), m.Roll.Kept(m.Keep&^m.Better)
	switch {
	case m.Better == threes.Reroll:
		h.Change = Reroll
	case m.Keep == threes.Reroll:
		h.Change = NoReroll
	case m.Better.Len() == m.Roll.Len() && tactical:
		h.Change = Stand
	case m.Better.Len() == m.Roll.Len():
		h.Change, h.Face = Stand, added.Face(added.Len()-1)
	case dropped.Len() == 0:
		h.Change, h.Face = KeepMore, added.Face(added.Len()-1)
	case added.Len() == 0:
		h.Change, h.Face = KeepFewer, dropped.Face(0)
	default:
		h.Change = KeepOthers
	}
	if !tactical && h.Change != Stand {
		h.Dice = m.Roll.Len()
	}
	return h
}

// String names the fault: "Giving up 1s with four dice".
func (h Fault) String() string {
	var fault, despite string
	switch h.Change {
	case KeepMore:
		fault, despite = fmt.Sprintf("giving up %ds", h.Face), "when the table makes them good enough"
	case KeepFewer:
		fault, despite = fmt.Sprintf("keeping %ds", h.Face), "when the table calls for a gamble"
	case Stand:
		fault, despite = "rolling on", "when the table says to stand"
		if h.Face == 3 {
			fault += " with nothing but 3s"
		} else if h.Face != 0 {
			fault += fmt.Sprintf(" with nothing worse than a %d", h.Face)
		}
	case Reroll:
		fault, despite = "missing the re-roll", "when the table calls for it"
	case NoReroll:
		fault, despite = "wasting a re-roll", "when the table says to keep"
	default:
		fault, despite = "choosing badly", "for the state of the table"
	}
	if h.Tactical {
		fault += " " + despite
	} else if h.Dice > 0 {
		fault += " with " + words.Cardinal(h.Dice) + " dice"
	}
	return words.Capital(fault)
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
	if m.ThrownOff > 0 {
		facts = append(facts, words.Plural(m.ThrownOff, "throw")+" off the table")
	}
	switch {
	case m.Unscored > 0:
		facts = append(facts, "no score to beat after "+words.Plural(m.Unscored, "turn"))
	case m.ToBeat == threes.NoScore:
		facts = append(facts, "no score to beat")
	case m.Tied > 1:
		facts = append(facts, fmt.Sprintf("%v to beat (held by %d)", m.ToBeat, m.Tied))
	default:
		facts = append(facts, fmt.Sprintf("%v to beat", m.ToBeat))
	}
	facts = append(facts, words.Either(m.After == 0, "nobody", words.Cardinal(m.After))+" still to roll")
	return fmt.Sprintf("With %s you %s; %s.", words.And(facts), m.doing(m.Keep), m.doing(m.Better))
}

func (m Mistake) doing(keep threes.Keep) string {
	if keep == threes.Reroll {
		return "take the re-roll"
	}
	return "keep " + m.Roll.Kept(keep).String()
}
