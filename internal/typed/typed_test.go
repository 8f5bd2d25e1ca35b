package typed

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestCount(t *testing.T) {
	for text, want := range map[string]uint64{
		"10M": 1e7, "2.5m": 25e5, "1e9": 1e9, "1B": 1e9, "10_000_000": 1e7, "10,000,000": 1e7, " 10 000 ": 1e4,
		"1.5E+3": 1500, "1 k": 1e3, "1T": 1e12, "1e15": 1e15, "999999999999999": 1e15 - 1, "010": 10, "1.001k": 1001,
		// Refused.
		"": 0, "0": 0, "-5": 0, "1.5": 0, "1,5M": 0, "10.000": 0, "1e16": 0, "1e99": 0, "NaN": 0, "inf": 0, "0x10": 0, "1/2": 0, "ten": 0,
	} {
		if got, err := Count(text, 1, 1e15); got != want || (err == nil) != (want > 0) {
			t.Errorf("Count(%q) = %d, %v; want %d", text, got, err, want)
		}
	}
}

func TestInts(t *testing.T) {
	for text, want := range map[string][]int{
		"4": {4}, "6, 4": {6, 4}, "3-5": {3, 4, 5}, "3 – 4,8,4": {3, 4, 8},
		"": nil, "1": nil, "8-3": nil, "3-": nil, "-3": nil, "2-99999999999": nil, "4,": nil, "4.5": nil,
	} {
		if got, err := Ints(text, 2, 64); !slices.Equal(got, want) || (err == nil) != (want != nil) {
			t.Errorf("Ints(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestFraction(t *testing.T) {
	for text, want := range map[string]float64{
		"0.0001": 1e-4, "0.01%": 1e-4, "0.07 %": 0.0007, "1e-7": 1e-7, "0.00001%": 1e-7, ".5": 0.5,
		"NaN": 0, "NaN%": 0, "Inf": 0, "0.6": 0, "1e-8": 0, "0,1": 0, "%": 0,
	} {
		if got, err := Fraction(text, 1e-7, 0.5); got != want || (err == nil) != (want > 0) {
			t.Errorf("Fraction(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestList(t *testing.T) {
	for text, want := range map[string][]string{
		"a, b ,c d": {"a", "b", "c d"}, `"a,b.star",c`: {"a,b.star", "c"}, "": nil, "a,,b": nil, "a\nb": nil,
	} {
		if got, err := List(text); !slices.Equal(got, want) || (err == nil) != (want != nil) {
			t.Errorf("List(%q) = %q, %v; want %q", text, got, err, want)
		}
	}
}

func FuzzNumbers(f *testing.F) {
	for _, seed := range []string{"10M", "2.5e3k", "1,000", "3-8,12", "0.01%", "-0"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if n, err := Count(text, 1, 1e15); err == nil {
			if again, err := Count(strconv.FormatUint(n, 10), 1, 1e15); err != nil || again != n {
				t.Errorf("Count(%q) = %d, which reads back as %d, %v", text, n, again, err)
			}
		}
		if all, err := Ints(text, 2, 64); err == nil && (slices.Min(all) < 2 || slices.Max(all) > 64 || len(all) > 63) {
			t.Errorf("Ints(%q) = %v", text, all)
		}
		if x, err := Fraction(text, 0, 0.5); err == nil && !(x >= 0 && x <= 0.5) {
			t.Errorf("Fraction(%q) = %v", text, x)
		}
	})
}

func FuzzList(f *testing.F) {
	f.Add(`optimal, "a,b.star"`)
	f.Fuzz(func(t *testing.T, text string) {
		items, _ := List(text)
		if slices.ContainsFunc(items, func(item string) bool { return item == "" || item != strings.TrimSpace(item) }) {
			t.Errorf("List(%q) = %q", text, items)
		}
	})
}
