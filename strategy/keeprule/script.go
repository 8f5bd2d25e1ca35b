package keeprule

import (
	"fmt"
	"strings"

	"dice.example/pipwise.git/sim/threes"
)

// Script writes the rule as a strategy file that makes the very same keeps.
func (r Rule) Script() string {
	var b strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&b, format+"\n", args...) }
	for _, sentence := range r.Instructions() {
		line("# %s", sentence)
	}
	line("\n# By dice in hand, the most points that a die may be worth.")
	line("LIMIT = {5: %d, 4: %d, 3: %d, 2: %d, 1: 6}\n", r.Ladder[0], r.Ladder[1], r.Ladder[2], r.Ladder[3])
	line("def keep(turn):")
	if r.ScoreClauses() > 0 {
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
		line("    if turn.may_reroll and len(turn.roll) >= %d and points(turn.roll[0]) >= %d:\n        return []",
			r.Reroll.Dice, r.Reroll.Points)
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
