package advise

import (
	"fmt"
	"strings"

	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
)

func diceInWords(n int) string { return words.Cardinal(n) + words.Either(n == 1, " die", " dice") }

func playersInWords(n int) string {
	return words.Either(n == 0, "nobody", words.Cardinal(n)+words.Either(n == 1, " player", " players"))
}

func (c counsel) winsAtOnce() bool { return c.table.WinsAtOnce(c.turn.Roll, c.turn.MustKeep > 1) }

// move says how to take an option: "keep 3 1 and roll the other three dice".
func (c counsel) move(o Option) string {
	left, total := c.turn.Roll.Len()-o.Kept.Len(), c.turn.Points+o.Kept.Points()
	switch {
	case o.Kept.Len() == 0:
		return "keep nothing and take the re-roll"
	case left == 0 && c.table.Final(total) == threes.InstantWin:
		return fmt.Sprintf("keep %v to complete five sixes", o.Kept)
	case left == 0:
		return fmt.Sprintf("keep %v and finish on %d", o.Kept, total)
	default:
		return fmt.Sprintf("keep %v and roll the other %s", o.Kept, words.Either(left == 1, "die", diceInWords(left)))
	}
}

// verdict is the advice in a few words, and settled whether nothing rides on it.
func (c counsel) verdict() (verdict string, settled bool) {
	best, worst := c.options[0], c.options[len(c.options)-1]
	switch {
	case c.winsAtOnce():
		return "This roll wins the game at once", true
	case best.Win == 0:
		return "The game is lost whatever you keep", true
	case worst.Win == 1:
		return "The game is yours whatever you keep", true
	case worst.AsGood(best) && Beaten(c.table, c.turn):
		return "This round is lost whatever you keep", true
	default:
		return words.Capital(c.move(best)), false
	}
}

func (c counsel) whatToDo() []string {
	best := c.options[0]
	verdict, settled := c.verdict()
	switch {
	case c.winsAtOnce():
		return []string{verdict + ": there is nothing to choose."}
	case settled:
		said := []string{verdict + "."}
		if best.Win > 0 && best.Win < 1 {
			said = append(said, fmt.Sprintf("A tie among the others would bring you back in, which leaves your chance of the game at %s.", digits.Chance(best.Win)))
		}
		return append(said, words.Either(len(c.options) == 1, "All that is left is to ", "For the lowest mean score, ")+c.move(best)+".")
	}
	outcome := words.Either(best.Win == 1, "that wins for certain", "your chance to win is then "+digits.Chance(best.Win))
	return []string{verdict + ": " + outcome + ".", c.runnerUp()}
}

func (c counsel) runnerUp() string {
	if len(c.options) == 1 {
		return words.Either(c.forfeiting == nil, "The rules allow no other keep.", "Any other keep forfeits.")
	}
	next := c.options[1]
	if next.AsGood(c.options[0]) {
		return "You win just as often if you " + c.move(next) + "."
	}
	return fmt.Sprintf("The next best is to %s, which gives up %s percentage points.", c.move(next), digits.Points.Unsigned().Rough(stats.Exact(c.givesUp(next))))
}

// assumed is the whole situation, for a note.
func (c counsel) assumed() string {
	said := fmt.Sprintf("a table of %s; %s.", words.Cardinal(c.Players), c.situation())
	before := c.Players - 1 - c.turn.After
	if c.turn.ToBeat != threes.NoScore || before == 0 {
		return said
	}
	if c.table.Tie == threes.Push || c.turn.After == 0 {
		return said + " Whoever rolled before you forfeited or was disqualified."
	}
	return said + fmt.Sprintf(" With no score yet, that is the start of a roll-off among %[1]s, or of a game of %[1]s.", words.Cardinal(c.turn.After+1))
}

func (c counsel) situation() string {
	t := c.turn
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
	return strings.Join(facts, "; ")
}
