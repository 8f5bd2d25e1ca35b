package tune

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/threes"
)

// Fallback is the part of every rule that its sentences leave unsaid.
const Fallback = "If that leaves nothing to keep, keep the lowest die."

// Sentences says the rule in plain words, one for each unit of its Length. The
// ladder comes first, and then its exceptions.
func (r Rule) Sentences() []string {
	said := r.Ladder.sentences()
	if r.Sweep != (Sweep{}) {
		said = append(said, fmt.Sprintf("If you roll nothing but %s, keep them all.", faces(r.Sweep.Limit)))
	}
	if r.Loose != (Loose{}) {
		said = append(said, fmt.Sprintf("While %d or more under the score to beat, always keep %s.", r.Loose.Room, faces(r.Loose.Limit)))
	}
	if r.Tight != (Tight{}) {
		said = append(said, fmt.Sprintf("Within %s of the score to beat, keep only 3s.", words.Plural(r.Tight.Room, "point")))
	}
	switch r.Brake {
	case StayUnder:
		said = append(said, "Except for 3s, leave any die that takes you to the score to beat or past it.")
	case StayLevel:
		said = append(said, "Except for 3s, leave any die that takes you past the score to beat.")
	}
	if r.Reroll != (Reroll{}) {
		said = append(said, r.Reroll.sentence())
	}
	if r.Stand != (Stand{}) {
		said = append(said, r.Stand.sentence())
	}
	return said
}

func (l Ladder) sentences() (said []string) {
	if slices.Min(l[:]) == slices.Max(l[:]) {
		return []string{"Keep " + faces(l[0]) + "."}
	}
	var hands []string
	for i, limit := range l {
		hands = append(hands, words.Cardinal(threes.Hand-i))
		if i+1 == len(l) || l[i+1] != limit {
			said, hands = append(said, fmt.Sprintf("With %s dice, keep %s.", words.Or(hands), faces(limit))), nil
		}
	}
	return said
}

func (r Reroll) sentence() string {
	hand := ""
	if r.Dice > 2 {
		hand = " with " + words.Cardinal(r.Dice) + " or more dice"
	}
	return fmt.Sprintf("Re-roll%s if you see no %s, then keep at least the lowest two.", hand, words.Or(worthUpTo(r.Points-1, "")))
}

func (s Stand) sentence() string {
	const stand = "eep everything if that beats the score."
	switch s.Last {
	case 1:
		return "When last to roll, k" + stand
	case threes.MaxPlayers:
		return "K" + stand
	default:
		return "When among the last " + words.Cardinal(s.Last) + " to roll, k" + stand
	}
}

func faces(limit int) string {
	if limit == limits[len(limits)-1] {
		return "everything"
	}
	return words.And(worthUpTo(limit, "s"))
}

func worthUpTo(limit int, ending string) (names []string) {
	for _, face := range []dice.Face{3, 1, 2, 4, 5, 6} {
		if threes.Points(face) <= limit {
			names = append(names, fmt.Sprint(face, ending))
		}
	}
	return names
}

// Script writes the rule as a strategy file that makes the very same keeps.
func (r Rule) Script() string {
	var b strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&b, format+"\n", args...) }
	for _, sentence := range append(r.Sentences(), Fallback) {
		line("# %s", sentence)
	}
	line("\n# By dice in hand, the most points that a die may be worth.")
	line("LIMIT = {5: %d, 4: %d, 3: %d, 2: %d, 1: 6}\n", r.Ladder[0], r.Ladder[1], r.Ladder[2], r.Ladder[3])
	line("def keep(turn):")
	if r.Clauses() > 0 {
		line("    chasing = turn.to_beat != None")
		line("    room = turn.to_beat - turn.points if chasing else None")
	}
	if r.Stand != (Stand{}) {
		late := ""
		if r.Stand.Last < threes.MaxPlayers {
			late = fmt.Sprintf(" and turn.after < %d", r.Stand.Last)
		}
		line("    if chasing%s and sum([points(face) for face in turn.roll]) < room:\n        return turn.roll", late)
	}
	if r.Reroll != (Reroll{}) {
		line("    if turn.may_reroll and len(turn.roll) >= %d and points(turn.roll[0]) >= %d:\n        return []", r.Reroll.Dice, r.Reroll.Points)
	}
	line("    limit = LIMIT[len(turn.roll)]")
	if r.Sweep != (Sweep{}) {
		line("    if points(turn.roll[-1]) <= %[1]d:\n        limit = max(limit, %[1]d)", r.Sweep.Limit)
	}
	if r.Loose != (Loose{}) {
		line("    if chasing and room >= %d:\n        limit = max(limit, %d)", r.Loose.Room, r.Loose.Limit)
	}
	if r.Tight != (Tight{}) {
		line("    if chasing and room <= %d:\n        limit = 0", r.Tight.Room)
	}
	line("    kept = [face for face in turn.roll if points(face) <= limit]")
	if r.Brake != "" {
		line("    while chasing and kept and kept[-1] != 3 and sum([points(face) for face in kept]) %s room:\n        kept.pop()",
			map[Brake]string{StayUnder: ">=", StayLevel: ">"}[r.Brake])
	}
	line("    return turn.roll[:max(len(kept), turn.must_keep)]")
	return b.String()
}
