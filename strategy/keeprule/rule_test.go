package keeprule_test

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
	"dice.example/pipwise.git/strategy/keeprule"
)

func anyRule(t *rapid.T) (rule keeprule.Rule) {
	rule.Ladder = keeprule.Ladder(rapid.SliceOfN(rapid.SampledFrom(keeprule.Limits()), 4, 4).Draw(t, "ladder"))
	for _, clause := range keeprule.Clauses() {
		clause.Forms[rapid.IntRange(0, len(clause.Forms)-1).Draw(t, clause.Name)].Set(&rule)
	}
	return rule
}

func TestAScriptMakesItsRulesVeryKeeps(t *testing.T) {
	testkit.Check(t, func(rt *rapid.T) {
		rules, rule := testkit.ThreesRules(rt, 6), anyRule(rt)
		rules.Players = 6
		plan, err := strategy.Script("rule.star", rule.Script())
		if err != nil {
			rt.Fatal(err)
		}
		coach := strategy.NewCoach(t.Context(), nil)
		defer coach.Close()
		players, err := coach.Seat(rules, slices.Repeat([]strategy.Plan{plan}, rules.Players))
		if err != nil {
			rt.Fatal(err)
		}
		script, book := players[0].(*playbook.Book), rule.Book(rules)
		toBeat := threes.Score(rapid.IntRange(0, 12).Draw(rt, "to beat"))
		for _, table := range []threes.Standing{
			{ToBeat: threes.NoScore, After: 5},
			{ToBeat: toBeat, Tied: 2},
			{ToBeat: toBeat, Tied: 1, After: rapid.IntRange(1, 4).Draw(rt, "after")},
		} {
			got, err := script.Page(table)
			want, other := book.Page(table)
			if err = errors.Join(err, other); err != nil || got != want {
				rt.Fatalf("%+v: the script plays otherwise (%v):\n%s", table, err, rule.Script())
			}
		}
	})
}

func TestTheFirstSentenceThatFitsGivesTheRulesKeep(t *testing.T) {
	testkit.Check(t, func(rt *rapid.T) {
		rule := anyRule(rt)
		table := threes.Standing{ToBeat: threes.NoScore, After: 5}
		if toBeat := rapid.IntRange(-1, 12).Draw(rt, "to beat"); toBeat >= 0 {
			table = threes.Standing{ToBeat: threes.Score(toBeat), Tied: 1, After: rapid.IntRange(0, 4).Draw(rt, "after")}
		}
		sentences, points, rerolled := rule.Sentences(), rapid.IntRange(0, 6).Draw(rt, "points"), rapid.Bool().Draw(rt, "re-rolled")
		for _, outcome := range playbook.Outcomes(rapid.IntRange(2, threes.Hand).Draw(rt, "dice")) {
			turn := threes.Atlas(6).Turn(table, outcome.Roll, points, rerolled)
			if got, want := follow(sentences, turn), rule.Keep(turn); got != want {
				rt.Fatalf("on the %v, %q keep %d dice and the rule %d", turn, sentences, got.Len(), want.Len())
			}
		}
	})
}

var (
	lastToRoll = regexp.MustCompile(`^When (?:last|among the last (\w+)) to roll`)
	within     = regexp.MustCompile(`^Within (\d+)`)
	wellUnder  = regexp.MustCompile(`^While (\d+) or more under`)
	inHand     = regexp.MustCompile(`[Ww]ith ([a-z, ]+) dice`)
	seeNo      = regexp.MustCompile(`^If you see no (.*?)(?: among (\w+) or more dice)?, re-roll`)
	nothingBut = regexp.MustCompile(`nothing but (.*), keep`)
	numerals   = map[string]int{"": 1, "two": 2, "three": 3, "four": 4}
)

// follow plays a rule from its words alone, as a person would.
func follow(sentences []string, turn threes.Turn) threes.Keep {
	spare := int(threes.WorstScore)
	for _, s := range sentences {
		_, kept, _ := strings.Cut(strings.ToLower(s), "keep ")
		switch {
		case !fits(s, turn):
		case strings.Contains(s, "never keep"):
			spare = int(turn.ToBeat) - turn.Points - strings.Count(s, "to or past")
		case strings.Contains(s, "re-roll"):
			return threes.Reroll
		default:
			n := named(kept, turn.Roll)
			for n > 0 && turn.Roll.Face(n-1) != 3 && turn.Roll.Kept(threes.Lowest(n)).Points() > spare {
				n--
			}
			return threes.Lowest(max(n, turn.MustKeep))
		}
	}
	return threes.Lowest(0)
}

func fits(sentence string, turn threes.Turn) bool {
	room, n := int(turn.ToBeat)-turn.Points, turn.Roll.Len()
	unless := func(clause *regexp.Regexp, holds func(found []string, number int) bool) bool {
		found := clause.FindStringSubmatch(sentence)
		if found == nil {
			return true
		}
		number, _ := strconv.Atoi(found[1])
		return holds(found, number)
	}
	return (turn.ToBeat != threes.NoScore || !strings.Contains(sentence, "the score")) &&
		(turn.Roll.Points() < room || !strings.Contains(sentence, "beats the score")) &&
		unless(lastToRoll, func(found []string, _ int) bool { return turn.After < numerals[found[1]] }) &&
		unless(within, func(_ []string, most int) bool { return room <= most }) &&
		unless(wellUnder, func(_ []string, least int) bool { return room >= least }) &&
		unless(inHand, func(found []string, _ int) bool { return strings.Contains(found[1], words.Cardinal(n)) }) &&
		unless(nothingBut, func(found []string, _ int) bool { return named(found[1], turn.Roll) == n }) &&
		unless(seeNo, func(found []string, _ int) bool {
			return turn.MayReroll && named(found[1], turn.Roll) == 0 && n >= numerals[found[2]]
		})
}

// named counts the dice of a roll that some words name.
func named(text string, roll threes.Roll) int {
	all := strings.HasPrefix(text, "them all") || strings.HasPrefix(text, "everything")
	return roll.Where(func(face dice.Face) bool { return all || strings.ContainsRune(text, '0'+rune(face)) }).Len()
}
