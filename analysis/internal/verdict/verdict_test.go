package verdict

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/testkit"
)

// deal draws the wins of n games between seats with those chances.
func deal(source rand.Source, chances []float64, n uint64) []uint64 {
	wins, left := make([]uint64, len(chances)), 1.0
	for seat, p := range chances[:len(chances)-1] {
		wins[seat] = uint64(distuv.Binomial{N: float64(n), P: p / left, Src: source}.Rand())
		n, left = n-wins[seat], left-p
	}
	wins[len(wins)-1] = n
	return wins
}

func atMostAlpha(t *testing.T, what string, alarms, runs int) {
	t.Helper()
	t.Logf("%s: %d in %d", what, alarms, runs)
	if limit := stats.Alpha + testkit.Sigmas*math.Sqrt(stats.Alpha*(1-stats.Alpha)/float64(runs)); float64(alarms) > limit*float64(runs) {
		t.Errorf("%s: %d false alarms in %d runs", what, alarms, runs)
	}
}

func TestFairTablesRarelyRaiseAnAlarm(t *testing.T) {
	const runs, games = 4000, 100_000
	source := rand.NewPCG(1, 1)
	var pairs, tables, unfair, missed int
	for range runs {
		if len(Seats(deal(source, []float64{0.5, 0.5}, games), games, stats.Once).Best()) == 1 {
			pairs++
		}
		wins := deal(source, []float64{0.2, 0.2, 0.2, 0.2, 0.2}, games)
		if len(Seats(wins, games, stats.Once).Best()) < len(wins) {
			tables++
		}
		if p, _ := Fairness(wins, games); p <= stats.Alpha {
			unfair++
		}
		var rates []stats.Estimate
		for _, won := range wins {
			rates = append(rates, stats.Once.Rate(won, games))
		}
		if !Spread(rates).Contains(0) {
			missed++
		}
	}
	testkit.Rate(t, "false alarms between two seats", pairs, runs, stats.Alpha)
	testkit.Rate(t, "false alarms of the chi-square test", unfair, runs, stats.Alpha)
	atMostAlpha(t, "some seat called behind", tables, runs)
	atMostAlpha(t, "a gap claimed", missed, runs)
}

func TestHolmStepsDown(t *testing.T) {
	// Three pairs are held to 0.05/3, 0.05/2 and 0.05, and the first to fail stops the rest.
	for _, c := range []struct {
		p     [3]float64
		apart [3]bool
	}{
		{[3]float64{0.04, 0.016, 0.024}, [3]bool{true, true, true}},
		{[3]float64{0.04, 0.016, 0.026}, [3]bool{false, true, false}},
		{[3]float64{0.02, 0.018, 0.019}, [3]bool{}},
	} {
		r := Sampled([]float64{3, 2, 1}, func(i, j int) float64 { return c.p[i+j-1] })
		if got := [3]bool{r.Apart(0, 1), r.Apart(0, 2), r.Apart(1, 2)}; got != c.apart {
			t.Errorf("p-values %v set apart %v, want %v", c.p, got, c.apart)
		}
	}
}

func TestExactRankingAdmitsTies(t *testing.T) {
	r := Exact([]float64{0.1, 0.3, 0.3 + 1e-15, 0.2})
	if !slices.Equal(r.Order, []int{1, 2, 3, 0}) || !slices.Equal(r.Best(), []int{1, 2}) || r.Place(2) != 1 || r.Place(3) != 3 {
		t.Errorf("got %+v", r)
	}
}

func TestDisagree(t *testing.T) {
	rate := stats.Once.Rate(250_000, 1_000_000) // a standard error is 0.00043
	if Disagree(rate, 0.2512, 4) || !Disagree(rate, 0.2522, 4) {
		t.Error("2.8 standard errors should pass, and 5.1 should not")
	}
}
