package words

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// And lists items as "a, b and c".
func And(items []string) string { return list(items, " and ") }

// Or lists items as "a, b or c".
func Or(items []string) string { return list(items, " or ") }

func list(items []string, last string) string {
	n := len(items)
	if n < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:n-1], ", ") + last + items[n-1]
}

// Count writes 1234567 as "1,234,567".
func Count[T ~int | ~int64 | ~uint64](n T) string {
	if n < 0 {
		return "-" + Count(-n)
	}
	digits := strconv.FormatUint(uint64(n), 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Plural writes "1 game" or "2,000 games".
func Plural[T ~int | ~int64 | ~uint64](n T, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Count(n) + " " + noun
}

var (
	cardinals = strings.Fields("zero one two three four five six seven eight nine ten")
	ordinals  = strings.Fields("zeroth first second third fourth fifth sixth seventh eighth ninth tenth")
)

// Cardinal spells numbers up to ten and writes larger ones in digits.
func Cardinal(n int) string {
	if n >= 0 && n < len(cardinals) {
		return cardinals[n]
	}
	return Count(n)
}

// Ordinal writes "fifth" or "21st".
func Ordinal(n int) string {
	if n >= 0 && n < len(ordinals) {
		return ordinals[n]
	}
	suffix := "th"
	if units := n % 10; units >= 1 && units <= 3 && n%100/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[units-1]
	}
	return Count(n) + suffix
}

// Capital raises the first letter of a sentence.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}
