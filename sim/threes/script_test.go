package threes

import (
	"strings"
	"testing"

	"dice.example/pipwise.git/sim/dice"
)

// A script is both the dice and the players of a game, written as words:
//
//	31146/31  a roll and what is kept of it
//	31146     a roll that is kept whole
//	31146/    a roll of which nothing is kept
//	off       a throw that leaves the table
//	d5        a die rolled to settle who starts
//	low       the Atlas caller's choice, when it is not high
//
// It fails the test unless the game asks for just those, in that order.
type script struct {
	t     *testing.T
	words []string
	keep  string
	seen  []Turn
}

func newScript(t *testing.T, text string) *script {
	t.Helper()
	return &script{t: t, words: strings.Fields(text)}
}

func (s *script) table(rules Rules) Table {
	table := Table{Rules: rules}
	for range rules.Players {
		table.Players = append(table.Players, Always(s))
	}
	return table
}

func (s *script) finish() {
	if len(s.words) > 0 {
		s.t.Errorf("the game ended before %v", s.words)
	}
}

func (s *script) next() string {
	if len(s.words) == 0 {
		s.t.Fatal("the game goes on after the script")
	}
	word := s.words[0]
	s.words = s.words[1:]
	return word
}

func (s *script) take(word string) bool {
	return len(s.words) > 0 && s.words[0] == word && s.next() == word
}

func (s *script) Roll(at Place) Roll {
	faces, keep, chooses := strings.Cut(s.next(), "/")
	roll, err := ParseRoll(faces)
	if err != nil || roll.Len() != at.Dice {
		s.t.Fatalf("%d dice were rolled, but the script has %q", at.Dice, faces)
	}
	if s.keep = faces; chooses {
		s.keep = keep
	}
	return roll
}

func (s *script) Keep(turn Turn) Keep {
	s.seen = append(s.seen, turn)
	return turn.Roll.Where(func(face dice.Face) bool {
		before, after, wanted := strings.Cut(s.keep, string(rune('0'+face)))
		s.keep = before + after
		return wanted
	})
}

func (s *script) OrderDie(int, int, int) dice.Face {
	word := s.next()
	if word[0] != 'd' {
		s.t.Fatalf("a die was rolled for the order, but the script has %q", word)
	}
	return dice.Face(word[1] - '0')
}

func (s *script) OffTable(Place, int, float64) bool { return s.take("off") }
func (s *script) CallsLow() bool                    { return s.take("low") }
func (s *script) Choose(Place, int) int             { return 0 }
