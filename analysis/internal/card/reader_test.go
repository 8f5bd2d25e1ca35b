package card_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/threes"
)

// A printedClause is what some words on a card mean, given the number in them.
type printedClause struct {
	words string
	holds func(t threes.Turn, kept threes.Roll, n int) bool
}

func pointsWith(t threes.Turn, kept threes.Roll) threes.Score {
	return threes.Score(t.Points + kept.Points())
}

var printedClauses = []printedClause{
	{`you roll last`, func(t threes.Turn, _ threes.Roll, _ int) bool { return t.After == 0 }},
	{`at most one player follows`, func(t threes.Turn, _ threes.Roll, _ int) bool { return t.After <= 1 }},
	{`at most two players follow`, func(t threes.Turn, _ threes.Roll, _ int) bool { return t.After <= 2 }},
	{`that ends your turn`, func(t threes.Turn, kept threes.Roll, _ int) bool { return kept == t.Roll }},
	{`that leaves at most one die`, func(t threes.Turn, kept threes.Roll, _ int) bool { return t.Roll.Len()-kept.Len() <= 1 }},
	{`that leaves at most two dice`, func(t threes.Turn, kept threes.Roll, _ int) bool { return t.Roll.Len()-kept.Len() <= 2 }},
	{`you stay ahead of a score already set`, func(t threes.Turn, kept threes.Roll, _ int) bool { return t.Tied > 0 && pointsWith(t, kept) < t.ToBeat }},
	{`you stay ahead or level`, func(t threes.Turn, kept threes.Roll, _ int) bool { return pointsWith(t, kept) <= t.ToBeat }},
	{`you stay ahead`, func(t threes.Turn, kept threes.Roll, _ int) bool { return pointsWith(t, kept) < t.ToBeat }},
	{`(?:your total is then|you have kept) (\d+)(?: or less)?`, func(t threes.Turn, kept threes.Roll, n int) bool { return t.Points+kept.Points() <= n }},
	{`(?:all but the lowest|they) add up to (\d+)(?: or less)?(?:, not counting the lowest)?`, func(_ threes.Turn, kept threes.Roll, n int) bool {
		return kept.Points()-threes.Points(kept.Face(0)) <= n
	}},
	{`you began this roll within (\d+) points? of the score to beat`, func(t threes.Turn, _ threes.Roll, n int) bool {
		return t.Tied > 0 && int(t.ToBeat) <= t.Points+n
	}},
	{`you rolled no (?:\d, )*(?:\d or )?(\d)`, func(t threes.Turn, _ threes.Roll, n int) bool {
		return threes.Points(t.Roll.Face(0)) > threes.Points(dice.Face(n))
	}},
	{`the roll adds up to (\d+) or more`, func(t threes.Turn, _ threes.Roll, n int) bool { return t.Roll.Points() >= n }},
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
	order, rest, _ := strings.Cut(" "+tip, " if ")
	order += words.Either(heading == "Stop and keep them all", "them all", "")
	var tests []func(threes.Turn, threes.Roll) bool
	for _, clause := range printedClauses {
		if found := regexp.MustCompile(clause.words).FindStringSubmatch(rest); found != nil {
			n, _ := strconv.Atoi(found[len(found)-1])
			tests = append(tests, func(turn threes.Turn, kept threes.Roll) bool { return clause.holds(turn, kept, n) })
			rest = strings.Replace(rest, found[0], "", 1)
		}
	}
	if strings.Trim(strings.ReplaceAll(rest, "and", ""), ", ") != "" {
		t.Fatalf("cannot read %q in %q", rest, tip)
	}
	inHand := map[string]int{"With five dice": 5, "With four dice": 4, "With three dice": 3, "With two dice": 2}[heading]
	return func(turn threes.Turn) (threes.Keep, bool) {
		keep := printedKeep(order, turn)
		fits := turn.Check(keep) == nil && (inHand == 0 || inHand == turn.Roll.Len())
		for _, test := range tests {
			fits = fits && test(turn, turn.Roll.Kept(keep))
		}
		return keep, fits
	}
}

func printedKeep(order string, turn threes.Turn) threes.Keep {
	least := turn.MustKeep
	switch {
	case strings.Contains(order, "re-roll"):
		return threes.Reroll
	case strings.Contains(order, "them all"):
		least = threes.Hand
	case strings.Contains(order, "lowest three"):
		least = 3
	case strings.Contains(order, "lowest two"):
		least = 2
	}
	named := turn.Roll.Where(func(face dice.Face) bool { return strings.ContainsRune(order, '0'+rune(face)) })
	return named | threes.Lowest(min(least, turn.Roll.Len()))
}
