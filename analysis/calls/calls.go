// Package calls knows what is called out at a table under the Atlas rules, and
// how often.
package calls

import (
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/threes"
)

// A Call is something that the table says.
type Call uint8

// The calls. Their order is part of the saved format.
const (
	UneBalloon Call = iota
	DubSesh
	NameOfTheGame
	Sevsbo
	HalleBerry
	Halliburton
	Hallelujah
	ThatsOne
	ThatsTwo
	ThatsThree
	SadnessRule
	Push
	// None is silence, and also the number of calls.
	None
)

var phrases = [None + 1]struct{ said, when string }{
	UneBalloon:    {"Une Balloon", "a final score of 1"},
	DubSesh:       {"Dub Sesh", "a final score of 2"},
	NameOfTheGame: {"The Name of the Game", "a final score of 3"},
	Sevsbo:        {"Sevsbo", "a final score of 7"},
	HalleBerry:    {"Halle Berry", "two 3s in a roll"},
	Halliburton:   {"Halliburton", "three 3s in a roll"},
	Hallelujah:    {"Hallelujah!", "four 3s in a roll"},
	ThatsOne:      {"That's one!", "a throw off the table"},
	ThatsTwo:      {"That's two!", "a second in the turn"},
	ThatsThree:    {"That's three!", "a third in the turn"},
	SadnessRule:   {"Sadness Rule", "a forfeit"},
	Push:          {"Push", "a tied round"},
}

// String returns the words that are said, which for None is nothing.
func (c Call) String() string { return phrases[c].said }

// When says what prompts the call.
func (c Call) When() string { return phrases[c].when }

// Key returns the call as a plain name, such as "halle-berry".
func (c Call) Key() string {
	var letters []rune
	for _, r := range c.String() {
		if r != '\'' && r != '!' {
			letters = append(letters, r)
		}
	}
	return words.Fold(string(letters))
}

// Possible lists the calls that the rules leave room for.
func Possible(rules threes.Rules) (possible []Call) {
	for c := range None {
		switch {
		case c >= ThatsOne && c <= ThatsThree && rules.OffTable == 0:
		case c == SadnessRule && rules.Sadness == 0:
		case c == Push && rules.Tie != threes.Push:
		default:
			possible = append(possible, c)
		}
	}
	return possible
}

// ForScore returns the call at the end of a turn.
func ForScore(score threes.Score) Call {
	switch score {
	case 1:
		return UneBalloon
	case 2:
		return DubSesh
	case 3:
		return NameOfTheGame
	case 7:
		return Sevsbo
	case threes.Forfeit:
		return SadnessRule
	default:
		return None
	}
}

// ForRoll returns the call as dice land. Five threes have none.
func ForRoll(roll threes.Roll) Call {
	n := roll.Where(func(face dice.Face) bool { return face == 3 }).Len()
	return [...]Call{None, None, HalleBerry, Halliburton, Hallelujah, None}[n]
}

// ForThrowOff returns the call for a turn's nth throw off the table, from 1 to 3.
func ForThrowOff(n int) Call { return ThatsOne + Call(n-1) }

// ForEvent returns the call that an event prompts.
func ForEvent(e threes.Event, tie threes.TieRule) Call {
	switch {
	case e.Kind == threes.Rolled:
		return ForRoll(e.Roll)
	case e.Kind == threes.TurnEnded:
		return ForScore(e.Score)
	case e.Kind == threes.ThrownOff:
		return ForThrowOff(e.Count)
	case e.Kind == threes.Tied && tie == threes.Push:
		return Push
	default:
		return None
	}
}
