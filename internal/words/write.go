package words

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/exp/constraints"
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
func Count[T constraints.Integer](n T) string {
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
func Plural[T constraints.Integer](n T, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Count(n) + " " + noun
}

var cardinals = strings.Fields("zero one two three four five six seven eight nine ten")

// Cardinal spells numbers up to ten and writes larger ones in digits.
func Cardinal(n int) string {
	if n >= 0 && n < len(cardinals) {
		return cardinals[n]
	}
	return Count(n)
}

// Capital raises the first letter of a sentence.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}

// Either picks one of two wordings.
func Either(test bool, yes, no string) string {
	if test {
		return yes
	}
	return no
}

// Large writes "10 million" if that is exact, and is otherwise Count.
func Large(n uint64) string {
	size := uint64(1e12)
	for _, name := range []string{"trillion", "billion", "million"} {
		if n > 0 && n%size == 0 {
			return Count(n/size) + "\u00a0" + name
		}
		size /= 1000
	}
	return Count(n)
}

// Spelled is Plural with small numbers in words: "no thefts", "one line" or "12 chips".
func Spelled(n int, noun string) string {
	return Either(n == 0, "no", Cardinal(n)) + " " + noun + Either(n == 1, "", "s")
}

// Runs lists rising numbers as "2, 4 to 7 and 9".
func Runs(numbers []int) string {
	var runs []string
	for i := 0; i < len(numbers); i++ {
		length := 1
		for i+length < len(numbers) && numbers[i+length] == numbers[i]+length {
			length++
		}
		text := strconv.Itoa(numbers[i])
		if length > 2 {
			i += length - 1
			text += " to " + strconv.Itoa(numbers[i])
		}
		runs = append(runs, text)
	}
	return And(runs)
}

// Quoted puts a name in a reader's quotation marks.
func Quoted(name string) string { return "“" + name + "”" }
