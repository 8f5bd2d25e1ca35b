package chart

import (
	"errors"
	"fmt"
	"math"

	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
)

var errEmpty = errors.New("it has no data")

// largest bounds the numbers that a chart takes, and so the width of a tick.
const largest = 1e15

func validate(plot figure.Plot) error {
	switch plot := plot.(type) {
	case figure.Ranking:
		return validateRanking(plot)
	case figure.Panels:
		return validatePanels(plot)
	case figure.Grid:
		return validateGrid(plot)
	case figure.Ring:
		return validateRing(plot)
	case figure.Card:
		return validateCard(plot)
	}
	return errEmpty
}

func validateNumbers(axis figure.Axis, values ...float64) error {
	for _, v := range values {
		if math.IsNaN(v) || math.Abs(v) > largest {
			return fmt.Errorf("%v has no place on an axis", v)
		}
		if axis.Log && v <= 0 {
			return fmt.Errorf("%v has no place on a logarithmic axis", v)
		}
	}
	return nil
}

// validateSpan lets an interval reach zero on a log axis: it is cut at the edge.
func validateSpan(axis figure.Axis, s stats.Estimate) error {
	if err := errors.Join(validateNumbers(axis, s.Value), validateNumbers(figure.Axis{}, s.Low, s.High)); err != nil {
		return err
	}
	if s.Low > s.High {
		return fmt.Errorf("the interval from %v to %v runs backwards", s.Low, s.High)
	}
	return nil
}

func validateRanking(r figure.Ranking) error {
	if len(r.Rows) == 0 {
		return errEmpty
	}
	if r.Bars && r.Axis.Log {
		return errors.New("bars start at zero, which a logarithmic axis lacks")
	}
	for _, row := range r.Rows {
		if err := validateSpan(r.Axis, row.Estimate); err != nil {
			return fmt.Errorf("row %q: %w", row.Label, err)
		}
	}
	return validateNumbers(r.Axis, guideValues(r.Guides)...)
}

func validatePanels(ps figure.Panels) error {
	if len(ps.Panels) == 0 {
		return errEmpty
	}
	for i, p := range ps.Panels {
		if first := ps.Panels[0].Y; ps.SharedY && (p.Y.Log != first.Log || p.Y.Unit != first.Unit) {
			return errors.New("panels that share a y axis must agree on its unit and scale")
		}
		if err := validatePanel(p); err != nil {
			return fmt.Errorf("panel %d: %w", i+1, err)
		}
	}
	return nil
}

func validatePanel(p figure.Panel) error {
	points := 0
	for _, s := range p.Series {
		points += len(s.Points)
		for _, pt := range s.Points {
			if err := errors.Join(validateNumbers(p.X, pt.X), validateSpan(p.Y, pt.Y)); err != nil {
				return err
			}
		}
	}
	if points == 0 {
		return errEmpty
	}
	return errors.Join(validateNumbers(p.X, guideValues(p.XGuides)...), validateNumbers(p.Y, guideValues(p.YGuides)...))
}

func validateGrid(g figure.Grid) error {
	if len(g.Cells) != len(g.Rows) {
		return fmt.Errorf("%d rows of cells have %d labels", len(g.Cells), len(g.Rows))
	}
	for i, row := range g.Cells {
		if len(row) != len(g.Columns) {
			return fmt.Errorf("row %q has %d cells for %d columns", g.Rows[i], len(row), len(g.Columns))
		}
	}
	values := cellValues(g)
	if len(values) == 0 {
		return errEmpty
	}
	return validateNumbers(figure.Axis{}, append(values, g.Middle)...)
}

func validateRing(r figure.Ring) error {
	if len(r.Tables) == 0 {
		return errEmpty
	}
	for _, table := range r.Tables {
		if len(table.Seats) == 0 {
			return errEmpty
		}
		for i, seat := range table.Seats {
			if err := validateSpan(figure.Axis{}, seat.Estimate); err != nil {
				return fmt.Errorf("seat %d: %w", i+1, err)
			}
		}
		if !(table.Fair.At > 0 && table.Fair.At <= 1) {
			return fmt.Errorf("%v is no fair share", table.Fair.At)
		}
	}
	return nil
}

func validateCard(c figure.Card) error {
	if list.All(c.Sections, func(s figure.Section) bool { return len(s.Lines) == 0 }) {
		return errEmpty
	}
	return nil
}
