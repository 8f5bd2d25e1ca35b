package stats

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
	"pgregory.net/rapid"

	"dice.example/pipwise.git/internal/testkit"
)

// From Newcombe, "Two-sided confidence intervals for the single proportion"
// (Statistics in Medicine, 1998), table II, method 3.
func TestWilsonMatchesThePublishedExamples(t *testing.T) {
	for _, c := range []struct {
		hits, n   uint64
		low, high float64
	}{{81, 263, 0.2553, 0.3662}, {15, 148, 0.0624, 0.1605}, {0, 20, 0, 0.1611}, {1, 29, 0.0061, 0.1718}} {
		rate := Once.Rate(c.hits, c.n)
		testkit.Near(t, "low", rate.Low, c.low, 5e-5)
		testkit.Near(t, "high", rate.High, c.high, 5e-5)
	}
}

// Coverage is summed over the binomial, not sampled. Counts are discrete, so it
// swings about 95% where few hits are expected.
func TestRatesCoverAsClaimed(t *testing.T) {
	const n = 10_000
	for p, swing := range map[float64]float64{0.25: 0.003, 1.0 / 30: 0.003, 1.0 / 7776: 0.02} {
		wilson, asMean := 0.0, 0.0
		for hits := range uint64(n / 2) {
			chance := distuv.Binomial{N: n, P: p}.Prob(float64(hits))
			if chance < 1e-9 {
				continue
			}
			if Once.Rate(hits, n).Contains(p) {
				wilson += chance
			}
			var h Histogram
			h.AddMany(1, hits)
			h.AddMany(0, n-hits)
			if Once.Mean(&h).Contains(p) {
				asMean += chance
			}
		}
		testkit.Near(t, "Wilson's coverage", wilson, 1-Alpha, swing)
		if asMean < 1-Alpha-0.003 {
			t.Errorf("the mean of an event of chance %v is covered %v of the time", p, asMean)
		}
	}
}

func TestMeansSharesAndQuantilesCoverAsClaimed(t *testing.T) {
	const samples, size = 3000, 400
	random := rand.New(rand.NewPCG(1, 1))
	var means, shares, quantiles int
	count := func(n *int, e Estimate, truth float64) {
		if e.Contains(truth) {
			*n++
		}
	}
	for range samples {
		var part, rest, whole Histogram
		for range size {
			// Given whole, part is even from 0 to it, so its share is a half.
			all := random.IntN(1000)
			some := random.IntN(all + 1)
			part.Add(some)
			rest.Add(all - some)
			whole.Add(all)
		}
		count(&means, Once.Mean(&whole), 499.5)
		count(&shares, Once.Share(&part, &rest, &whole), 0.5)
		p90, enough := Once.Quantile(&whole, 0.9)
		if _, enoughFarOut := Once.Quantile(&whole, 0.999); !enough || enoughFarOut {
			t.Fatal("400 observations bound the 90th percentile, but not the 99.9th")
		}
		count(&quantiles, p90, 899)
	}
	testkit.Rate(t, "the coverage of means", means, samples, 1-Alpha)
	testkit.Rate(t, "the coverage of shares", shares, samples, 1-Alpha)
	// Ranks are rounded outwards, so this one errs on the safe side.
	if float64(quantiles) < (1-Alpha)*samples || quantiles == samples {
		t.Errorf("%d of %d quantiles were covered", quantiles, samples)
	}
}

func TestAnyTimeIntervalsAndTestsAgree(t *testing.T) {
	for _, n := range []uint64{100, 1e4, 1e6, 1e12} {
		testkit.Near(t, "the p-value at an interval's end", AnyTime.PValue(AnyTime.critical(float64(n)), n), Alpha, 1e-9)
	}
}

func TestASampleThatNeverVariedClaimsNoCertainty(t *testing.T) {
	for _, n := range []uint64{0, 1, 2, 1e15} {
		var h Histogram
		h.AddMany(1, n)
		for _, looks := range []Stopping{Once, AnyTime} {
			if margin := looks.Mean(&h).Margin(); !(margin > 0) || math.IsInf(margin, 0) {
				t.Errorf("%d equal observations give a margin of %v", n, margin)
			}
		}
	}
}

func TestHistogramsMergeInAnyOrder(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		values := rapid.SliceOf(rapid.OneOf(rapid.IntRange(-5, 5), rapid.IntRange(-9000, 9000), rapid.Int())).Draw(t, "values")
		cut := rapid.IntRange(0, len(values)).Draw(t, "cut")
		var halves [2]Histogram
		want := map[int]uint64{}
		for i, value := range values {
			halves[min(i/max(cut, 1), 1)].Add(value)
			want[value]++
		}
		halves[1].Merge(&halves[0])
		var order []int
		for value := range halves[1].All() {
			order = append(order, value)
		}
		if !maps.Equal(maps.Collect(halves[1].All()), want) || !slices.IsSorted(order) || halves[1].Total() != uint64(len(values)) {
			t.Errorf("got %v, want %v", maps.Collect(halves[1].All()), want)
		}
	})
}

func TestANilHistogramReadsAsEmpty(t *testing.T) {
	var none *Histogram
	var merged Histogram
	merged.Merge(none)
	if none.Count(0) != 0 || none.Total() != 0 || none.Mean() != 0 || merged.Total() != 0 {
		t.Errorf("a nil histogram holds %v", maps.Collect(none.All()))
	}
}
