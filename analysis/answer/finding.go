package answer

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/finding"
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
	f.Claims = append(slices.Clip(f.Claims), claims...)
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
