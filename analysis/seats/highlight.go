package seats

import (
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/internal/list"
)

// A highlight is what the writer picked: a seat, a variant, or nothing.
type highlight struct {
	seat   int       // the first of seats, or -1
	seats  []int     // several may share a strategy
	tables []Seating // those of the variant
}

func (h highlight) any() bool { return h.seats != nil || h.tables != nil }

func (h highlight) has(s Seating) bool {
	return slices.ContainsFunc(h.tables, func(t Seating) bool { return t.Index == s.Index })
}

func (w *writer) findHighlight() highlight {
	h := highlight{seat: -1}
	for _, p := range w.ev.Picked() {
		h.tables = append(h.tables, w.tables[p.Index])
	}
	for _, s := range w.tables {
		for seat := range s.Players {
			if w.ev.Highlights(s.aliases(seat)...) {
				h.seats = list.AppendNew(h.seats, seat)
			}
		}
	}
	if h.seats != nil {
		h.seat, h.tables = slices.Min(h.seats), nil
	}
	return h
}

func (w *writer) highlightSentence() answer.Finding {
	var f answer.Finding
	switch seat := w.picked.seat; {
	case seat < 0:
		f = w.picked.tables[0].gapTitle(1)
		f.Text += "."
	case len(w.having(seat)) == 1:
		s := w.having(seat)[0]
		f = s.share(finding.Highlight, s.subject(seat), seat)
	default:
		f = w.sidesTitle(seat)
		f.Text += "."
	}
	f.Kind = finding.Highlight
	return f
}

// titled returns the title of a chart of every seat, and whether that is about the best ones.
func (w *writer) titled(otherwise func() answer.Finding) (title answer.Finding, aboutBest bool) {
	switch {
	case w.picked.seat >= 0:
		return w.edgeTitle(w.picked.seat), false
	case w.picked.any():
		return w.picked.tables[0].title(), true
	case len(w.tables) == 1:
		return w.first().title(), true
	case w.all(Seating.symmetric):
		return answer.Say(finding.BestSeatBySize, "Every chair has the same chance %s", w.everywhere()), true
	case w.all(Seating.level):
		return w.levelTitle(), true
	}
	if title, found := w.bestSeatsTitle(); found {
		return title, true
	}
	return otherwise(), false
}

// accents reports whether a seat takes the accent under a title.
func (w *writer) accents(s Seating, seat int, aboutBest bool) bool {
	switch {
	case w.picked.seat >= 0:
		return slices.Contains(w.picked.seats, seat)
	case w.picked.any() && !w.picked.has(s):
		return false
	case aboutBest:
		return s.standing(seat) == figure.Best
	default:
		return seat == 0
	}
}
