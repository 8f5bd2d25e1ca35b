package card_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/card"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// A sight is what a reader has before them: a turn, and the keep that a line names.
type sight struct {
	threes.Turn
	kept threes.Roll
}

func (s sight) total() threes.Score { return threes.Score(s.Points + s.kept.Points()) }

func (s sight) left() int { return s.Roll.Len() - s.kept.Len() }

// showing picks the dice that some words name.
func (s sight) showing(faces string) threes.Keep {
	return s.Roll.Where(func(face dice.Face) bool { return strings.ContainsRune(faces, '0'+rune(face)) })
}

// number reads "no" as zero.
func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

const someFaces = `((?:\d, )*\d(?: (?:or|and) \d)?)`

// printedClauses are what the words on a card mean, given the number or the faces in them.
var printedClauses = []struct {
	words string
	holds func(s sight, given string) bool
}{
	{`last to roll`, func(s sight, _ string) bool { return s.After == 0 }},
	{`one of the last two to roll`, func(s sight, _ string) bool { return s.After <= 1 }},
	{`one of the last three to roll`, func(s sight, _ string) bool { return s.After <= 2 }},
	{`that ends your turn`, func(s sight, _ string) bool { return s.left() == 0 }},
	{`that leaves one die or none`, func(s sight, _ string) bool { return s.left() <= 1 }},
	{`that leaves two dice or fewer`, func(s sight, _ string) bool { return s.left() <= 2 }},
	{`you stay under a score already set`, func(s sight, _ string) bool { return s.Tied > 0 && s.total() < s.ToBeat }},
	{`you stay ahead or level`, func(s sight, _ string) bool { return s.total() <= s.ToBeat }},
	{`you stay ahead`, func(s sight, _ string) bool { return s.total() < s.ToBeat }},
	{`you then have (\w+) points?(?: or less)?`, func(s sight, n string) bool { return int(s.total()) <= number(n) }},
	{`(\w+) points?(?: or less)? kept so far`, func(s sight, n string) bool { return s.Points <= number(n) }},
	{`it costs (\w+) extra points?(?: or less)?`, func(s sight, n string) bool { return s.kept.Points()-threes.Points(s.kept.Face(0)) <= number(n) }},
	{`within (\d+) points? of the score to beat`, func(s sight, n string) bool { return s.Tied > 0 && int(s.ToBeat) <= s.Points+number(n) }},
	{`already at the score to beat, or past it`, func(s sight, _ string) bool { return s.Tied > 0 && int(s.ToBeat) <= s.Points }},
	{`(\d+) or more on the dice`, func(s sight, n string) bool { return s.Roll.Points() >= number(n) }},
	{`no ` + someFaces, func(s sight, faces string) bool { return s.showing(faces).Len() == 0 }},
	{`nothing but ` + someFaces, func(s sight, faces string) bool { return s.showing(faces).Len() == s.Roll.Len() }},
	{`at most one ` + someFaces, func(s sight, faces string) bool { return s.showing(faces).Len() <= 1 }},
	{`at most two dice showing ` + someFaces, func(s sight, faces string) bool { return s.showing(faces).Len() <= 2 }},
	{`at most one die besides ` + someFaces, func(s sight, faces string) bool { return s.Roll.Len()-s.showing(faces).Len() <= 1 }},
	{`at most two dice besides ` + someFaces, func(s sight, faces string) bool { return s.Roll.Len()-s.showing(faces).Len() <= 2 }},
}

// A printedLine returns its keep, if it fits the turn.
type printedLine func(threes.Turn) (threes.Keep, bool)

// readPrintedCard makes a strategy of a card's words alone, as a person would.
func readPrintedCard(t *testing.T, rows []analysis.Row) threes.StrategyFunc {
	t.Helper()
	var lines []printedLine
	for _, row := range rows {
		if row.Text("section") != "The basics" {
			lines = append(lines, readPrintedLine(t, row.Text("section"), row.Text("tip")))
		}
	}
	return follow(lines)
}

func follow(lines []printedLine) threes.StrategyFunc {
	return func(turn threes.Turn) threes.Keep {
		for _, line := range lines {
			if keep, fits := line(turn); fits {
				return keep
			}
		}
		return threes.Lowest(1)
	}
}

func readPrintedLine(t *testing.T, heading, tip string) printedLine {
	t.Helper()
	tip, _, _ = strings.Cut(strings.ToLower(strings.TrimSuffix(tip, ".")), ", as with")
	questions, order, asks := strings.Cut(tip, "? ")
	if !asks {
		questions, order = "", tip
	}
	order, provisos, _ := strings.Cut(order, " if ")
	rest, named := questions+" "+provisos, ""
	var tests []func(sight) bool
	for _, clause := range printedClauses {
		if found := regexp.MustCompile(clause.words).FindStringSubmatch(rest); found != nil {
			named = found[len(found)-1] // the clauses with faces come last
			given := named
			tests = append(tests, func(s sight) bool { return clause.holds(s, given) })
			rest = strings.Replace(rest, found[0], "", 1)
		}
	}
	if strings.Trim(strings.ReplaceAll(rest, "and", ""), ", ") != "" {
		t.Fatalf("cannot read %q in %q", rest, tip)
	}
	inHand := map[string]int{"With five dice": 5, "With four dice": 4, "With three dice": 3, "With two dice": 2}[heading]
	return func(turn threes.Turn) (threes.Keep, bool) {
		keep := printedKeep(order, named, sight{Turn: turn})
		fits := turn.Check(keep) == nil && (inHand == 0 || inHand == turn.Roll.Len())
		for _, test := range tests {
			fits = fits && test(sight{turn, turn.Roll.Kept(keep)})
		}
		return keep, fits
	}
}

// printedKeep follows an order. "The rest" are the dice that the line has not named.
func printedKeep(order, named string, s sight) threes.Keep {
	least := s.MustKeep
	switch {
	case strings.Contains(order, "re-roll"):
		return threes.Reroll
	case order == "stop" || strings.Contains(order, "them all"):
		least = threes.Hand
	case strings.Contains(order, "the rest"):
		least = max(least, s.Roll.Len()-s.showing(named).Len())
	case strings.Contains(order, "lowest three"):
		least = 3
	case strings.Contains(order, "lowest two"):
		least = 2
	}
	return s.showing(order) | threes.Lowest(min(least, s.Roll.Len()))
}

// Fitted cards use few of the lines that there could be, so these are made up.
func TestAnyCardPlaysAsPrinted(t *testing.T) {
	testkit.Check(t, func(rt *rapid.T) {
		rules, c := testkit.ThreesRules(rt, 6), card.Draw(rt)
		var lines []printedLine
		for _, section := range card.Print(c, rules).Sections[1:] {
			for _, tip := range section.Tips {
				lines = append(lines, readPrintedLine(t, section.Heading, card.PlainText(tip)))
			}
		}
		table := threes.Standing{ToBeat: threes.NoScore, After: rapid.IntRange(0, 4).Draw(rt, "after")}
		if toBeat := rapid.IntRange(-1, 10).Draw(rt, "to beat"); toBeat >= 0 {
			table.ToBeat, table.Tied = threes.Score(toBeat), 1
		}
		points, rerolled := rapid.IntRange(0, 6).Draw(rt, "points"), rules.Reroll && rapid.Bool().Draw(rt, "re-rolled")
		for n := 2; n <= threes.Hand; n++ {
			for _, outcome := range playbook.Outcomes(n) {
				turn := rules.Turn(table, outcome.Roll, min(points, 6*(threes.Hand-n)), rerolled)
				if got, want := follow(lines)(turn), c.Keep(turn); got != want {
					rt.Fatalf("on the %v a reader keeps %d dice, and the card %d:\n%v", turn, got.Len(), want.Len(), card.Print(c, rules))
				}
			}
		}
	})
}
