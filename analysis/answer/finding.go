package answer

import (
	"fmt"
	"math"
	"strings"

	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
)

// A Phrase is some words, with all that they assert. Words that compare come only
// from a Ranking, and bring their claims and marks along into whatever is written
// with them. So a sentence, its claim and its chart cannot disagree.
type Phrase struct {
	Text string
	// Claims must all hold together as often as one interval does. A number that is
	// printed with its margin is no claim: it states its own doubt.
	Claims []Claim
	// Marks are the subjects that the words are about, which take a chart's accent.
	Marks []Mark
	// Undecided says that the games played leave the matter open, as Text then does.
	Undecided bool

	asTyped bool // it starts with the name of a player or a strategy, which keeps its letter case
}

// A Mark is one subject at one table.
type Mark struct {
	Table   int
	Subject string
}

// A Quantity names one number of an answer, the same way under every method.
type Quantity struct {
	Mark
	Measure string
}

// A Claim is that a quantity, less another if there is one, lies from Low to High.
type Claim struct {
	Of, Less  Quantity
	Low, High float64
	Word      string // that says which way it goes, if one does
}

// clearly is a difference that rounding cannot make.
const clearly = 1e-9

func (q Quantity) within(less Quantity, e stats.Estimate) Claim {
	return Claim{Of: q, Less: less, Low: e.Low - clearly, High: e.High + clearly}
}

// beyond claims that q is above another quantity, or below it if side is negative.
func (q Quantity) beyond(other Quantity, side int, word string) Claim {
	if side < 0 {
		return Claim{q, other, math.Inf(-1), -clearly, word}
	}
	return Claim{q, other, clearly, math.Inf(1), word}
}

func (p Phrase) String() string { return p.Text }

// Write is fmt.Sprintf for phrases. The result asserts all that its parts do.
func Write(format string, args ...any) Phrase {
	whole := Phrase{Text: fmt.Sprintf(format, args...)}
	for i, arg := range args {
		if part, ok := arg.(Phrase); ok {
			whole.Claims = append(whole.Claims, part.Claims...)
			whole.Marks = append(whole.Marks, part.Marks...)
			whole.Undecided = whole.Undecided || part.Undecided
			whole.asTyped = whole.asTyped || i == 0 && part.asTyped && strings.HasPrefix(format, "%")
		}
	}
	return whole
}

// Open is Write for words that leave a matter undecided.
func Open(format string, args ...any) Phrase {
	p := Write(format, args...)
	p.Undecided = true
	return p
}

// Join runs phrases together, with a separator between them.
func Join(separator string, parts []Phrase) (whole Phrase) {
	for i, part := range parts {
		if i == 0 {
			whole = part
		} else {
			whole = Write("%v%s%v", whole, separator, part)
		}
	}
	return whole
}

// Capital raises the first letter, unless that is the writer's own.
func (p Phrase) Capital() Phrase {
	if !p.asTyped {
		rest, quoted := strings.CutPrefix(p.Text, "“")
		p.Text = words.Either(quoted, "“", "") + words.Capital(rest)
	}
	return p
}

// Sentence makes a sentence of a clause.
func (p Phrase) Sentence() Phrase { return Write("%v.", p.Capital()) }

// A Finding is a sentence or a title.
type Finding struct {
	Kind finding.Kind
	// Table names the table that it is about, such as "Four players". It is
	// empty if the finding is about all of them.
	Table string
	Phrase
	// Further says that it is not part of the verdict, and is told only when asked for.
	Further bool
}

// Say makes a finding of a clause, which it writes as a sentence.
func Say(kind finding.Kind, format string, args ...any) Finding {
	return Finding{Kind: kind, Phrase: Write(format, args...).Sentence()}
}

// Explain is Say for a further finding.
func Explain(kind finding.Kind, format string, args ...any) Finding {
	return Say(kind, format, args...).Later()
}

// Plain makes a finding of whole sentences, as they are.
func Plain(kind finding.Kind, format string, args ...any) Finding {
	return Finding{Kind: kind, Phrase: Write(format, args...)}
}

// Later returns the finding as a further one.
func (f Finding) Later() Finding {
	f.Further = true
	return f
}

func (f Finding) inVerdict() bool { return !f.Further }

// Title makes a chart's title of a clause.
func Title(kind finding.Kind, clause Phrase) Finding {
	return Finding{Kind: kind, Phrase: clause.Capital()}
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
