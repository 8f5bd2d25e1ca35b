package advice

import (
	"cmp"
	"fmt"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
)

func diceInWords(n int) string { return words.Cardinal(n) + words.Either(n == 1, " die", " dice") }

func playersInWords(n int) string {
	return words.Either(n == 0, "nobody", words.Cardinal(n)+words.Either(n == 1, " player", " players"))
}

func (a advice) winsAtOnce() bool { return a.rules.WinsAtOnce(a.turn.Roll, a.turn.MustKeep > 1) }

// move says how to take an option: "keep 3 1 and roll the other three dice".
func (a advice) move(o Option) string {
	left, total := a.turn.Roll.Len()-o.Kept.Len(), a.turn.Points+o.Kept.Points()
	switch {
	case o.Kept.Len() == 0:
		return "keep nothing and take the re-roll"
	case a.forfeits(o):
		return fmt.Sprintf("keep %v and forfeit", o.Kept)
	case left == 0 && a.rules.Final(total) == threes.InstantWin:
		return fmt.Sprintf("keep %v to complete five sixes", o.Kept)
	case left == 0:
		return fmt.Sprintf("keep %v and finish on %d", o.Kept, total)
	default:
		return fmt.Sprintf("keep %v and roll the other %s", o.Kept, words.Either(left == 1, "die", diceInWords(left)))
	}
}

// settled says why nothing rides on the keep, or is empty if something does.
func (a advice) settled() string {
	best, worst := a.options[0], a.options[len(a.options)-1]
	switch {
	case a.winsAtOnce():
		return "this roll wins the game at once"
	case best.Win == 0:
		return "the game is lost whatever you keep"
	case worst.Win == 1:
		return "the game is yours whatever you keep"
	case worst.asGood(best) && beaten(a.rules, a.turn):
		return "this round is lost whatever you keep"
	default:
		return ""
	}
}

// inBrief is the advice without its chance, which other tables may share.
func (a advice) inBrief() string { return cmp.Or(a.settled(), a.move(a.options[0])) }

// headline is the advice with its chance.
func (a advice) headline() string {
	switch best := a.options[0]; {
	case a.settled() != "":
		return a.settled()
	case best.Win == 1:
		return a.move(best) + ": that wins for certain"
	default:
		return a.move(best) + ": your chance to win is then " + chance(best.Win)
	}
}

func (a advice) findings() []answer.Finding {
	best := a.options[0]
	if a.winsAtOnce() {
		return []answer.Finding{answer.Say(finding.BestKeep, "%s: there is nothing to choose", a.headline())}
	}
	found := []answer.Finding{answer.Say(finding.BestKeep, "%s", a.headline())}
	if a.settled() == "" {
		return append(found, answer.Explain(finding.NextBestKeep, "%s", a.runnerUp()))
	}
	if best.Win > 0 && best.Win < 1 {
		found = append(found, answer.Say(finding.BestKeep,
			"a tie among the others would bring you back in, which leaves your chance of the game at %s", chance(best.Win)))
	}
	why := words.Either(len(a.options) == 1, "all that is left is to", "for the lowest average score,")
	return append(found, answer.Say(finding.BestKeep, "%s %s", why, a.move(best)))
}

func (a advice) runnerUp() string {
	switch {
	case len(a.options) == 1 && a.unweighed == nil:
		return "the rules allow no other keep"
	case len(a.options) == 1:
		return "any other keep forfeits"
	case a.options[1].asGood(a.options[0]):
		return "you win just as often if you " + a.move(a.options[1])
	}
	return fmt.Sprintf("the next best is to %s, which gives up %s wins in 100",
		a.move(a.options[1]), stats.Points.Unsigned().Exact(a.givesUp(a.options[1])))
}

// chance writes an exact chance to one decimal place.
func chance(p float64) string {
	if p == 0 || p == 1 {
		return stats.Share(p)
	}
	return stats.Percent.Fixed(min(max(p, 1e-9), 1-1e-9), 1)
}

// assumed is the whole situation, for a note.
func (a advice) assumed() string {
	said := fmt.Sprintf("a table of %s; %s.", words.Cardinal(a.Players), a.situation())
	if a.turn.ToBeat != threes.NoScore {
		return said
	}
	if size := a.turn.Unscored + 1 + a.turn.After; size < a.Players {
		stage := words.Either(a.turn.First(), "the start", "part")
		said += fmt.Sprintf(" With no score yet, that is %s of a roll-off among %[2]s, or of a game of %[2]s.",
			stage, words.Cardinal(size))
	}
	if a.turn.Unscored > 0 {
		said += fmt.Sprintf(" Before you, %s forfeited or %s disqualified.",
			playersInWords(a.turn.Unscored), words.Either(a.turn.Unscored == 1, "was", "were"))
	}
	return said
}

func (a advice) situation() string {
	t := a.turn
	kept, score := "nothing kept yet", "no score to beat"
	if dice := threes.Hand - t.Roll.Len(); dice > 0 {
		kept = words.Plural(t.Points, "point") + " kept on " + diceInWords(dice)
	}
	if t.ToBeat != threes.NoScore {
		score = fmt.Sprintf("%v to beat, held by %s", t.ToBeat, playersInWords(t.Tied))
	}
	facts := []string{kept, score, playersInWords(t.After) + " still to roll"}
	if t.MustKeep > 1 {
		facts = append(facts, "a re-roll, so at least two dice must be kept")
	}
	if a.rules.OffTable > 0 {
		facts = append(facts, words.Plural(t.ThrownOff, "throw")+" off the table")
	}
	return strings.Join(facts, "; ")
}
