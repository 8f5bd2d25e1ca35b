package threes

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"dice.example/pipwise.git/sim/opening"
)

func TestParseRoll(t *testing.T) {
	for text, want := range map[string]string{"6 4 1 1 3": "3 1 1 4 6", "2,3": "3 2", "61345": "3 1 4 5 6", " 6-6\u00a06;1 ": "1 6 6 6"} {
		if got, err := ParseRoll(text); got.String() != want || err != nil {
			t.Errorf("%q reads as %v, %v; want %s", text, got, err, want)
		}
	}
	for _, text := range []string{"", " , ", "0", "1 7", "123456", "1.5", "three"} {
		if got, err := ParseRoll(text); err == nil {
			t.Errorf("%q reads as %v", text, got)
		}
	}
}

func TestRulesAreWrittenAndRead(t *testing.T) {
	house := Rules{64, AtlasPreset, SixesKept, RollOff, false, 0.25, 24, Sips, opening.Winner}
	for want, rules := range map[string]Rules{
		"threes players=4 rules=classic instant-win=sixes tie=roll-off reroll=off off-table=0 sadness=off stakes=money":      Classic(4),
		"threes players=2 rules=atlas instant-win=five-of-a-kind tie=push reroll=on off-table=0 sadness=off stakes=money":    Atlas(2),
		"threes players=64 rules=atlas instant-win=sixes-kept tie=roll-off reroll=off off-table=0.25 sadness=24 stakes=sips": house,
	} {
		if got := rules.String(); got != want || rules.Validate() != nil {
			t.Errorf("got %s (%v), want %s", got, rules.Validate(), want)
		}
		var read Rules
		if data, err := json.Marshal(rules); err != nil || json.Unmarshal(data, &read) != nil || read != rules {
			t.Errorf("%s comes back as %v", data, read)
		}
	}
}

func TestOptionsAreReadAsTyped(t *testing.T) {
	var got Rules
	err := json.Unmarshal([]byte(`{"preset": "Atlas", "instant_win": "five of a kind", "tie": " PUSH", "stakes": "Cup"}`), &got)
	if want := (Rules{Preset: AtlasPreset, InstantWin: FiveOfAKind, Tie: Push, Stakes: Cup}); got != want || err != nil {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	if err := new(TieRule).UnmarshalText([]byte("rolloff")); err == nil || !strings.Contains(err.Error(), `did you mean "roll-off"`) {
		t.Errorf("a typo gives %v", err)
	}
}

func TestBadTablesAreNotPlayed(t *testing.T) {
	for want, tables := range map[string][]Rules{
		"players must":   {Classic(1), Classic(MaxPlayers + 1)},
		"off-table":      {{Players: 2, OffTable: -0.1}, {Players: 2, OffTable: 0.51}, {Players: 2, OffTable: math.NaN()}},
		"sadness":        {{Players: 2, Sadness: -1}, {Players: 2, Sadness: MaxSadness + 1}},
		"does not exist": {{Players: 2, Tie: Push + 1}},
		"0 are seated":   {Classic(2)},
	} {
		for _, rules := range tables {
			if _, err := (Table{Rules: rules}).Play(Seeded(1, 0)); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%v: got %v, want %q", rules, err, want)
			}
		}
	}
}
