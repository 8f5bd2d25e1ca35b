package answer

import (
	"slices"
	"strconv"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
)

// rank ranks some values at a table of that many, as if from a large sample.
func rank(values []stats.Estimate, paired func(i, j int) stats.Estimate) *Ranking {
	const games = 100_000
	ev := &Evidence{numbers: map[Quantity]float64{}}
	t := &Table{Table: run.Table{Players: len(values)}, Samples: []Sample{{N: games}}, ev: ev, reach: stats.Once.Around(0, 1, games).High}
	ev.Tables = Tables{t}
	subjects := list.Times(len(values), func(i int) Subject { return Subject{Name: strconv.Itoa(i), Who: "seat " + strconv.Itoa(i+1)} })
	return t.Rank(Ranking{Measure: WinRate, Subjects: subjects, Values: values, Paired: paired})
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
		r := rank(list.Map([]float64{0.5, 0.3, 0.2}, stats.Exact), func(i, j int) stats.Estimate {
			return stats.Once.Around(0.1, 0.1/distuv.UnitNormal.Quantile(1-c.p[i+j-1]/2), 100_000)
		})
		if got := [3]bool{r.Gap(0, 1, 1).Side > 0, r.Gap(0, 2, 1).Side > 0, r.Gap(1, 2, 1).Side > 0}; got != c.apart {
			t.Errorf("p-values %v set apart %v, want %v", c.p, got, c.apart)
		}
	}
}

func TestExactRankingAdmitsTies(t *testing.T) {
	r := rank(list.Map([]float64{0.1, 0.3, 0.3 + 1e-8, 0.2}, stats.Exact), nil)
	if !slices.Equal(r.Order, []int{1, 2, 3, 0}) || !slices.Equal(r.Top().Members, []int{1, 2}) || r.Place(2) != 1 || r.Place(3) != 3 {
		t.Errorf("got %+v", r)
	}
}

func TestWordsClaimsAndMarksComeTogether(t *testing.T) {
	r := rank(list.Map([]float64{0.2, 0.5, 0.3}, stats.Exact), nil)
	said := Comparison{r}.Versus(0, Fair)
	if want := "seat 1 wins less than a fair share: 20.0% of games, against 33.3%"; said.Text != want {
		t.Errorf("got %q, want %q", said.Text, want)
	}
	if claim := said.Claims[0]; claim.Word != "less" || claim.High >= 0 || claim.Of != r.quantity(0) || !r.Marked(Finding{Phrase: said}, 0) {
		t.Errorf("it claims %+v and marks %v", claim, said.Marks)
	}
}
