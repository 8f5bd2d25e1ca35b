package keeprule

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/threes"
)

// A rule is read in the same way as a cheat sheet.
const (
	HowToRead = "After each roll, follow the first line that fits."
	Fallback  = "If a line leaves you nothing to keep, keep your lowest die."
	// HowATurnGoes stands at the top of a cheat sheet.
	HowATurnGoes = "Roll, keep at least your lowest die, and roll the rest until all five are kept. " +
		"A ⚂ counts nothing, and the lowest total wins."
)

// Instructions are the rule's Sentences, with all else that it takes to play them.
func (r Rule) Instructions() []string {
	if r.Length() == 1 {
		return append(r.Sentences(), Fallback)
	}
	return slices.Concat([]string{HowToRead}, r.Sentences(), []string{Fallback})
}

// InDigits writes the dice of a line as numbers.
var InDigits = strings.NewReplacer("⚀", "1", "⚁", "2", "⚂", "3", "⚃", "4", "⚄", "5", "⚅", "6").Replace

// Sentences are Lines in digits.
func (r Rule) Sentences() []string { return list.Map(r.Lines(), InDigits) }

// Lines says the rule in plain words, with its dice as ⚀ to ⚅: the exceptions, and then the ladder.
// There is one for each unit of its Length, unless a clause can change no keep.
func (r Rule) Lines() (said []string) {
	if r.Stand != (Stand{}) {
		said = append(said, r.Stand.sentence())
	}
	if r.Reroll != (Reroll{}) {
		said = append(said, r.Reroll.sentence())
	}
	if r.Tight != (Tight{}) {
		said = append(said, fmt.Sprintf("Within %s of the score to beat, keep only ⚂s.",
			words.Plural(r.Tight.Room, "point")))
	}
	otherwise := said != nil
	if r.Brake != "" {
		said, otherwise = append(said, r.Brake.sentence()), false // it keeps nothing by itself
	}
	if r.Sweep != (Sweep{}) {
		said, otherwise = append(said,
			fmt.Sprintf("If you roll nothing but %s, keep them all.", facesUpTo(r.Sweep.Limit))), true
	}
	if hands := r.Ladder.hands(Least, r.Loose.Limit); r.Loose != (Loose{}) && hands != nil {
		said, otherwise = append(said, r.Loose.sentence(hands)), true
	}
	return append(said, r.Ladder.sentences(otherwise)...)
}

func (l Ladder) sentences(otherwise bool) (said []string) {
	if slices.Min(l[:]) == slices.Max(l[:]) {
		return []string{words.Either(otherwise, "Otherwise keep ", "Keep ") + facesUpTo(l[0]) + "."}
	}
	for i, limit := range l {
		if slices.Index(l[:], limit) == i {
			said = append(said, fmt.Sprintf("With %s dice, keep %s.", words.Or(l.hands(limit, limit)), facesUpTo(limit)))
		}
	}
	return said
}

// hands spells the numbers of dice whose limits are from least to most.
func (l Ladder) hands(least, most int) (hands []string) {
	for i, limit := range l {
		if least <= limit && limit <= most {
			hands = append(hands, words.Cardinal(threes.Hand-i))
		}
	}
	return hands
}

// sentence leaves out the hands with which the ladder keeps still more.
func (l Loose) sentence(hands []string) string {
	with := ""
	if len(hands) < len(Ladder{}) {
		with = " with " + words.Or(hands) + " dice"
	}
	return fmt.Sprintf("While %d or more under the score to beat%s, keep %s.", l.Room, with, facesUpTo(l.Limit))
}

func (b Brake) sentence() string {
	return "Except for ⚂s, never keep a die that takes you " + words.Either(b == StayUnder, "to or past", "past") +
		" the score to beat."
}

func (r Reroll) sentence() string {
	hand := ""
	if r.Dice > 2 {
		hand = " among " + words.Cardinal(r.Dice) + " or more dice"
	}
	return fmt.Sprintf("If you see no %s%s, re-roll when you may, and keep at least the lowest two.",
		words.Or(worthUpTo(r.Points-1, "")), hand)
}

func (s Stand) sentence() string {
	const keep = "keep them all if that beats the score."
	switch s.Last {
	case 1:
		return "When last to roll, " + keep
	case threes.MaxPlayers:
		return words.Capital(keep)
	default:
		return "When among the last " + words.Cardinal(s.Last) + " to roll, " + keep
	}
}

// Faces names the dice that count at most limit points: "3s and 1s".
func Faces(limit int) string { return InDigits(facesUpTo(limit)) }

func facesUpTo(limit int) string {
	if limit == Least {
		return "only your lowest die"
	}
	return words.Either(limit >= threes.Points(6), "everything", words.And(worthUpTo(limit, "s")))
}

func worthUpTo(limit int, ending string) (names []string) {
	for _, face := range []dice.Face{3, 1, 2, 4, 5, 6} {
		if threes.Points(face) <= limit {
			names = append(names, string('⚀'+rune(face)-1)+ending)
		}
	}
	return names
}
