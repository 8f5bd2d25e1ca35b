package analysis_test

import (
	"encoding"
	"errors"
	"fmt"
	"reflect"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/analysis/view"
)

// The first release declared four types by way of internal packages, so apidiff
// reports them as changed. These are all the uses that a program could make of them.
func TestReleasedUsesOfMovedTypes(t *testing.T) {
	const comeback analysis.GameKind = "comeback"
	typed := "tie"
	lcrReplay, threesReplay := analysis.LCRReplay{Find: "comeback"}, analysis.ThreesReplay{Find: analysis.GameKind(typed)}
	if lcrReplay.Find != comeback || string(threesReplay.Find) != typed {
		t.Error("a GameKind is no longer a string")
	}

	sizes := [...]view.Size{view.Article: 0, view.Social: 1, view.Phone: 2}
	c := view.Chart{Size: sizes[uint8(view.Social)], Colors: []view.Color{{R: 1, G: 2, B: 3}, struct{ R, G, B uint8 }{4, 5, 6}}}
	var size view.Size
	var color view.Color
	for want, value := range map[string]interface {
		fmt.Stringer
		encoding.TextMarshaler
	}{"social": c.Size, "#010203": c.Colors[0]} {
		if text, err := value.MarshalText(); err != nil || string(text) != want || value.String() != want {
			t.Errorf("%v is written %s, want %s", value, text, want)
		}
	}
	if err := errors.Join(size.UnmarshalText([]byte("phone")), color.UnmarshalText([]byte("#040506"))); err != nil || size != view.Phone || color != c.Colors[1] {
		t.Errorf("read %v and %v: %v", size, color, err)
	}

	plot := asktest.Ask(t, analysis.LCRSeats{Tables: asktest.LCRTables(2)}, analysis.Options{Games: 10}).Answer(nil).Plots[0]
	if copied := (analysis.Plot{Name: plot.Name, Figure: plot.Figure}); !reflect.DeepEqual(copied, plot) {
		t.Error("a plot cannot be copied")
	}
}
