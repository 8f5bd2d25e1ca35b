package answer

import (
	"fmt"
	"math"

	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
)

// A Quantity names one number of an answer, the same way under every method.
type Quantity struct {
	Table int
	Name  string
}

// Quantity names one of the table's numbers, as in "seat 2's win rate".
func (p Part) Quantity(format string, args ...any) Quantity {
	return Quantity{p.Index, fmt.Sprintf(format, args...)}
}

// A Claim is that a quantity, less another if there is one, lies from Low to High.
type Claim struct {
	Of, Less  Quantity
	Low, High float64
}

// clearly is a difference that rounding cannot make.
const clearly = 1e-9

// Exceeds claims that q is greater than another quantity.
func (q Quantity) Exceeds(other Quantity) Claim { return Claim{q, other, clearly, math.Inf(1)} }

// Above claims that q is greater than x.
func (q Quantity) Above(x float64) Claim { return Claim{Of: q, Low: x + clearly, High: math.Inf(1)} }

// Below claims that q is less than x.
func (q Quantity) Below(x float64) Claim { return Claim{Of: q, Low: math.Inf(-1), High: x - clearly} }

// Within is what a number claims when it is printed without its margin.
func (q Quantity) Within(e stats.Estimate) Claim {
	return Claim{Of: q, Low: e.Low - clearly, High: e.High + clearly}
}

// Over is Within for how far q is above another quantity.
func (q Quantity) Over(other Quantity, e stats.Estimate) Claim {
	claim := q.Within(e)
	claim.Less = other
	return claim
}

// Sided claims that q is on the side of x that its distance from x clearly is, if either.
func Sided(q Quantity, distance stats.Estimate, x float64) []Claim {
	switch verdict.Sign(distance) {
	case 1:
		return []Claim{q.Above(x)}
	case -1:
		return []Claim{q.Below(x)}
	default:
		return nil
	}
}

// Ranked is what naming a ranking's Best claims: that the leader beats all the rest.
func Ranked(r verdict.Ranking, quantity func(i int) Quantity) (claims []Claim) {
	for _, i := range r.Order {
		if r.Apart(r.Order[0], i) {
			claims = append(claims, quantity(r.Order[0]).Exceeds(quantity(i)))
		}
	}
	return claims
}
