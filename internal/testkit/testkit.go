// Package testkit holds what the tests of several packages share.
package testkit

import (
	"flag"
	"math"
	"testing"

	"pgregory.net/rapid"
)

// Check runs a property on the same cases every time, unless -rapid.seed asks
// for others.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		if err := flag.Set("rapid.seed", "1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

// Sigmas is how many standard errors a sample may lie from the truth. An honest
// one strays further once in 1.7 million checks.
const Sigmas = 5

// Reporter is the part of testing.T and rapid.T that checks need.
type Reporter interface {
	Helper()
	Errorf(format string, args ...any)
}

// Near fails the test unless got is within tolerance of want.
func Near(t Reporter, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %.12g, want %.12g within %.3g", what, got, want, tolerance)
	}
}

// Rate fails the test unless hits in n trials are a likely sample of p.
func Rate[N ~int | ~uint64](t Reporter, what string, hits, n N, p float64) {
	t.Helper()
	Near(t, what, float64(hits)/float64(n), p, Sigmas*math.Sqrt(p*(1-p)/float64(n)))
}
