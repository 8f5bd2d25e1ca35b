// Package typed reads numbers and lists as people type them.
package typed

import (
	"encoding/csv"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/internal/words"
)

var (
	countForm = regexp.MustCompile(`^(\d+|\d{1,3}(?:[,_' ]\d{3})+)(\.\d+)?(e\+?\d{1,2})? ?([kmbgt]?)$`)
	// Much of the world writes ten thousand so.
	dottedThousands = regexp.MustCompile(`^\d{1,3}\.\d{3}$`)
	suffixes        = map[string]int64{"": 1, "k": 1e3, "m": 1e6, "b": 1e9, "g": 1e9, "t": 1e12}
	plainMarks      = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "–", "-")
)

func ambiguous(text string) error {
	return fmt.Errorf("%q could be a fraction or thousands: leave out the point, or give fewer decimals", text)
}

func tidy(text string) string { return strings.ToLower(strings.TrimSpace(plainMarks.Replace(text))) }

// Count reads a whole number from least to most, such as 10M, 2.5m, 1e9, 1B,
// 10_000_000 or 10,000,000.
func Count(text string, least, most uint64) (uint64, error) {
	if dottedThousands.MatchString(tidy(text)) {
		return 0, ambiguous(text)
	}
	if parts := countForm.FindStringSubmatch(tidy(text)); parts != nil {
		whole := strings.NewReplacer(",", "", "_", "", "'", "", " ", "").Replace(parts[1])
		if n, ok := new(big.Rat).SetString(whole + parts[2] + parts[3]); ok {
			n.Mul(n, big.NewRat(suffixes[parts[4]], 1))
			if count := n.Num().Uint64(); n.IsInt() && n.Num().IsUint64() && count >= least && count <= most {
				return count, nil
			}
		}
	}
	return 0, fmt.Errorf("%q is not a whole number from %s to %s (10M, 2.5k, 1e9 and 10,000 all work)", text,
		words.Count(least), words.Count(most))
}

// Int reads a small whole number from least to most.
func Int(text string, least, most int) (int, error) {
	n, err := strconv.Atoi(tidy(text))
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%q is not a whole number from %d to %d", text, least, most)
	}
	return n, nil
}

// Ints reads a number, a list (4,6) or a range (3-8), or a list of those. It
// drops repeats and keeps the order.
func Ints(text string, least, most int) ([]int, error) {
	var all []int
	for item := range strings.SplitSeq(tidy(text), ",") {
		from, to, isRange := strings.Cut(item, "-")
		if !isRange {
			to = from
		}
		first, firstErr := Int(from, least, most)
		last, lastErr := Int(to, first, most)
		if firstErr != nil || lastErr != nil {
			return nil, fmt.Errorf("%q is not a number from %d to %d, a list of them (4,6) or a rising range (3-8)",
				text, least, most)
		}
		for n := first; n <= last; n++ {
			if !slices.Contains(all, n) {
				all = append(all, n)
			}
		}
	}
	return all, nil
}

// Fraction reads 0.0001 or 0.01%, from least to most.
func Fraction(text string, least, most float64) (float64, error) {
	number, percent := strings.CutSuffix(tidy(text), "%")
	x, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if percent && err == nil {
		// Moving the point in the text rounds once, as typing 0.0007 for 0.07% would.
		digits, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', -1, 64), "e")
		power, _ := strconv.Atoi(exponent)
		x, err = strconv.ParseFloat(fmt.Sprint(digits, "e", power-2), 64)
	}
	if err != nil || !(x >= least && x <= most) {
		return 0, fmt.Errorf("%q is not a fraction from %v to %v (0.001 and 0.1%% both work)", text, least, most)
	}
	return max(x, 0), nil // never a negative zero
}

// Switch reads on or off.
func Switch(text string) (bool, error) {
	switch words.Fold(text) {
	case "on", "true", "yes":
		return true, nil
	case "off", "false", "no":
		return false, nil
	default:
		return false, fmt.Errorf("%q is not on or off", text)
	}
}

// List splits at commas and trims the items. One that holds a comma goes in
// double quotes.
func List(text string) ([]string, error) {
	reader := csv.NewReader(strings.NewReader(strings.TrimSuffix(strings.TrimSpace(text), ",")))
	reader.TrimLeadingSpace, reader.LazyQuotes = true, true
	lines, err := reader.ReadAll()
	if err != nil || len(lines) != 1 {
		return nil, fmt.Errorf("%q is not a list on one line, with commas between its items", text)
	}
	items := lines[0]
	for i := range items {
		items[i] = strings.TrimSpace(items[i])
		if items[i] == "" {
			return nil, fmt.Errorf("item %d of %q is empty", i+1, text)
		}
	}
	return items, nil
}
