// Package advice weighs the keeps of one roll of Threes, and the chance that a
// finished score holds up. docs/advice.md explains the method.
package advice

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// checkTurn says why no game under rules can come to a turn, if none can.
func checkTurn(rules threes.Rules, turn threes.Turn) error {
	if err := checkHand(rules, turn); err != nil {
		return err
	}
	if err := checkStanding(rules, turn.Standing); err != nil {
		return err
	}
	if rules.Forfeits(turn.First(), turn.Points) {
		return option.Errorf("with {sadness} %d the first roller has already forfeited on %s kept", rules.Sadness,
			words.Plural(turn.Points, "point"))
	}
	return nil
}

// noScoreYet returns the standing with no score to beat and that many still to
// roll. The rest of the table have had their turns, as many as the rules can
// leave without a score. If that is not all of them, the round is a roll-off.
func noScoreYet(rules threes.Rules, after int) threes.Standing {
	unscored := min(max(rules.Players-1-after, 0), mostUnscored(rules))
	return threes.Standing{ToBeat: threes.NoScore, After: after, Unscored: unscored}
}

func mostUnscored(rules threes.Rules) int {
	switch {
	case rules.OffTable > 0:
		return rules.Players
	case rules.Sadness > 0:
		return 1
	default:
		return 0
	}
}

func checkHand(rules threes.Rules, turn threes.Turn) error {
	switch {
	case turn.Roll.Len() == 0:
		return errors.New("give the dice that you rolled, such as 3 1 1 4 6")
	case turn.MustKeep != 1 && turn.MustKeep != 2:
		return option.Errorf("{must-keep} is 1, or 2 after a re-roll, not %d", turn.MustKeep)
	case turn.MustKeep == 2 && !rules.Reroll:
		return option.Errorf("{must-keep} 2 follows a re-roll, and these rules have none: add {reroll} on or {rules} atlas")
	case turn.MustKeep == 2 && turn.Roll.Len() == 1:
		return option.Errorf("{must-keep} 2 follows a re-roll, and a single die cannot be re-rolled")
	case turn.ThrownOff < 0 || turn.ThrownOff > threes.MaxThrownOff:
		return option.Errorf("{thrown-off} must be from 0 to %d: one more disqualifies", threes.MaxThrownOff)
	case turn.ThrownOff > 0 && rules.OffTable == 0:
		return option.Errorf("{thrown-off} counts throws off the table, and these rules have none: add {off-table}")
	}
	return checkPoints(threes.Hand-turn.Roll.Len(), turn.Points)
}

func checkPoints(kept, points int) error {
	var totals []int
	for _, outcome := range playbook.Outcomes(kept) {
		totals = append(totals, outcome.Roll.Points())
	}
	switch {
	case slices.Contains(totals, points):
		return nil
	case kept == 0:
		return option.Errorf("{points} %d: with all five dice rolled, none has been kept yet", points)
	case kept == 1:
		var faces []string
		for _, total := range totals {
			faces = append(faces, strconv.Itoa(total))
		}
		return option.Errorf("{points} %d: one kept die counts %s, since a three counts nothing", points, words.Or(faces))
	default:
		return option.Errorf("{points} %d: %s kept dice count from 0 to %d", points, words.Cardinal(kept),
			slices.Max(totals))
	}
}

// Standings lists all that a round can come to, those with no score first.
func Standings(rules threes.Rules) (all []threes.Standing) {
	for after := range rules.Players {
		most := noScoreYet(rules, after).Unscored
		for unscored := range most + 1 {
			alone := after+unscored == 0
			if !alone && (rules.Tie == threes.RollOff || unscored == most) {
				all = append(all, threes.Standing{ToBeat: threes.NoScore, After: after, Unscored: unscored})
			}
		}
	}
	for toBeat := range threes.NoScore {
		for tied := 1; tied < rules.Players; tied++ {
			for after := range rules.Players - tied {
				all = append(all, threes.Standing{ToBeat: toBeat, Tied: tied, After: after})
			}
		}
	}
	return slices.DeleteFunc(all, func(table threes.Standing) bool { return checkStanding(rules, table) != nil })
}

// checkStanding says why no round under rules can stand like that, if none can.
func checkStanding(rules threes.Rules, table threes.Standing) error {
	scored := table.ToBeat != threes.NoScore
	switch {
	case table.ToBeat < 0 || table.ToBeat > threes.NoScore:
		return option.Errorf("{to-beat} must be a score from 0 to %v", threes.WorstScore)
	case table.After < 0 || table.Tied < 0:
		return option.Errorf("{after} and {tied} count players, so they cannot be negative")
	case !scored && table.Tied > 0:
		return option.Errorf("{tied} counts the players who hold the score to beat, so it needs {to-beat}")
	case scored && table.Tied == 0:
		return option.Errorf("somebody holds the score to beat, so {tied} is at least 1")
	case scored && table.Tied >= rules.Players-table.After:
		return fmt.Errorf("you, %d with the score to beat and %d still to roll are too many for a table of %d",
			table.Tied, table.After, rules.Players)
	case table.After >= rules.Players:
		return fmt.Errorf("you and %d still to roll are too many for a table of %d", table.After, rules.Players)
	case rules.Final(int(table.ToBeat)) == threes.InstantWin:
		return option.Errorf("{to-beat} 30 is five sixes, which under sixes-kept have already won the game")
	case !scored:
		return checkNoScore(rules, table.After)
	}
	return nil
}

// checkNoScore refuses a round in which players have rolled and yet left no score.
func checkNoScore(rules threes.Rules, after int) error {
	before := rules.Players - 1 - after
	if rules.Tie == threes.RollOff {
		before = max(0, 1-after) // a roll-off may be as small as two
	}
	if before <= mostUnscored(rules) {
		return nil
	}
	return option.Errorf("with {after} %d at a table of %d somebody has rolled before you: give the lowest score so far with {to-beat}", after, rules.Players)
}
