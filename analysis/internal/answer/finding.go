package answer

import (
	"fmt"
	"math"
	"strings"

	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/stats"
)

// A Finding is a sentence or a title, with what it asserts of the true numbers.
// Writers print it as their own, so its claims must all hold together as often
// as one interval does. A number printed with its margin is no claim: it states
// its own doubt.
type Finding struct {
	finding.Finding
	Claims []Claim
}

// Say makes a finding that is decided, or that has nothing to decide.
func Say(kind finding.Kind, format string, args ...any) Finding {
	return Finding{Finding: finding.Finding{Kind: kind, Text: fmt.Sprintf(format, args...), Decided: true}}
}

// Undecided makes a finding that says the games played leave the matter open.
func Undecided(kind finding.Kind, format string, args ...any) Finding {
	return Finding{Finding: finding.Finding{Kind: kind, Text: fmt.Sprintf(format, args...)}}
}

// Claiming adds to what a finding asserts.
func (f Finding) Claiming(claims ...Claim) Finding {
	f.Claims = append(f.Claims[:len(f.Claims):len(f.Claims)], claims...)
	return f
}

// Join runs findings together, for an alt text or a lead. It claims all that they do.
func Join(kind finding.Kind, findings ...Finding) Finding {
	joined := Say(kind, "%s", strings.Join(Sentences(findings), " "))
	for _, f := range findings {
		joined.Decided, joined.Claims = joined.Decided && f.Decided, append(joined.Claims, f.Claims...)
	}
	return joined
}

// Sentences returns the text of findings. Those that name a table follow its name.
func Sentences(findings []Finding) (sentences []string) {
	for i, f := range findings {
		switch {
		case f.Table == "":
			sentences = append(sentences, f.Text)
		case i > 0 && findings[i-1].Table == f.Table:
			sentences[len(sentences)-1] += " " + f.Text
		default:
			sentences = append(sentences, f.Table+": "+f.Text)
		}
	}
	return sentences
}

// Unsorted makes findings of sentences whose kinds are yet to be given.
func Unsorted(sentences ...string) (findings []Finding) {
	for _, sentence := range sentences {
		findings = append(findings, Say(finding.Other, "%s", sentence))
	}
	return findings
}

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
