package typeface

import "testing"

func TestHebrewIsDrawnFromRightToLeft(t *testing.T) {
	for typed, want := range map[string]string{
		"plain (12)":           "plain (12)",
		"אבג":                  "גבא",
		"Seat 3: אב גד wins":   "Seat 3: דג בא wins",
		"אב 12.5% גד":          "דג 12.5% בא",
		"אב 12 wins":           "12 בא wins",
		"אב (34) beats גד, ok": "(34) בא beats דג, ok",
	} {
		got := ""
		for _, g := range Default().Regular.Glyphs(typed) {
			got += string(g.Rune)
		}
		if got != want {
			t.Errorf("%+q is drawn as %+q, want %+q", typed, got, want)
		}
	}
}
