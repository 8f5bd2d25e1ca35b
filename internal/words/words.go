// Package words reads names as people type them and writes numbers and lists
// as people read them.
package words

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Fold drops stray spaces and letter case, and joins words with hyphens, so
// that " Roll Off" and "roll_off" are both "roll-off".
func Fold(name string) string {
	parts := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return strings.ContainsRune("-_ \t\r\n\u00a0", r)
	})
	return strings.Join(parts, "-")
}

// Choose sets an enumerated value from its name. names lists the names in the
// order of the values, from zero.
func Choose[T ~uint8](value *T, text []byte, names []string) error {
	i := slices.Index(names, Fold(string(text)))
	if i < 0 {
		return fmt.Errorf("%q is not %s%s", text, Or(names), Suggest(string(text), names))
	}
	*value = T(i)
	return nil
}

// Name is the inverse of Choose.
func Name[T ~uint8](value T, names []string) string {
	if int(value) >= len(names) {
		return strconv.Itoa(int(value))
	}
	return names[value]
}

// Suggest returns `; did you mean "x"?` for the name nearest to a typo, or
// nothing if none is near.
func Suggest(typo string, names []string) string {
	typed := []rune(Fold(typo))
	const longestName = 64
	if len(typed) == 0 || len(typed) > longestName {
		return ""
	}
	nearest, least := "", len(typed)
	for _, name := range names {
		if d := distance(typed, []rune(name)); d < least && 5*d <= 2*max(len(typed), len(name)) {
			nearest, least = name, d
		}
	}
	if nearest == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", nearest)
}

// distance is Levenshtein's: the fewest letters to add, drop or change.
func distance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		corner := row[0]
		row[0] = i + 1
		for j := range b {
			if a[i] != b[j] {
				corner++
			}
			corner, row[j+1] = row[j+1], min(corner, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}

// Nearest is Suggest, but lists some of the names if none is near.
func Nearest(typo string, names []string) string {
	const most = 12
	if len(names) > most {
		return cmp.Or(Suggest(typo, names), "; choose from "+strings.Join(names[:most], ", ")+" and others")
	}
	return cmp.Or(Suggest(typo, names), "; choose "+Or(names))
}
