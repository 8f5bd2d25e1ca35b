package answer

import (
	"slices"

	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/internal/words"
)

// Picked returns the tables of the variant that the writer highlighted, if any.
func (ev *Evidence) Picked() (picked []Part) {
	for _, p := range ev.Parts {
		if ev.Highlights(p.VariantNames...) {
			picked = append(picked, p)
		}
	}
	return picked
}

// Subject returns the table for a title that has room for only one: the first,
// or the first of the variant that the writer highlighted.
func (ev *Evidence) Subject() (subject Part, picked bool) {
	if parts := ev.Picked(); parts != nil {
		return parts[0], true
	}
	return ev.Parts[0], false
}

// Sidelined reports whether the writer highlighted another variant than the table's.
func (ev *Evidence) Sidelined(p Part) bool {
	picked := ev.Picked()
	return picked != nil && !slices.ContainsFunc(picked, func(other Part) bool { return other.Index == p.Index })
}

// At makes a title of a clause that holds for one table, and names the table if there are others.
func (ev *Evidence) At(p Part, clause string) string {
	switch {
	case len(ev.Parts) == 1:
		return words.Capital(clause)
	case len(ev.Variants()) == 1:
		return "With " + words.Cardinal(p.Players) + " players, " + clause
	default:
		return ev.Caption(p) + ": " + clause
	}
}

// OfPicked makes a title of a clause that holds for all the tables that are not
// sidelined, and names their variant if the writer highlighted one.
func (ev *Evidence) OfPicked(clause string) string {
	if subject, picked := ev.Subject(); picked {
		clause = subject.Variant + ": " + clause
	}
	return words.Capital(clause)
}

// Open starts the answer with a title that is about what the writer
// highlighted. Without a highlight it does nothing.
func (a *Answer) Open(ev *Evidence, title Finding) {
	if ev.highlighted {
		title.Kind, title.Text = finding.Highlight, title.Text+"."
		a.Findings = slices.Insert(a.Findings, 0, title)
	}
}
