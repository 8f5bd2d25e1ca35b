package lcr

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
)

func TestReadCap(t *testing.T) {
	for text, want := range map[string]Cap{"1": 1, " 12 ": 12, "None": NoCap, "first lap": FirstLap, "FIRST_LAP": FirstLap} {
		var got Cap
		if err := got.UnmarshalText([]byte(text)); got != want || err != nil {
			t.Errorf("%q reads as %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "0", "-1", "-2", "2.5", "all"} {
		if new(Cap).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestReadFaces(t *testing.T) {
	for text, want := range map[string]string{"LCR...": "LCR...", ".r.c.l": "LCR...", "LCR…": "LCR...", "R R C C L L": "LLCCRR"} {
		var got Faces
		if err := got.UnmarshalText([]byte(text)); got.String() != want || err != nil {
			t.Errorf("%q reads as %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "LCR..", "LCR....", "LCX...", "LCé..", "LLRR.."} {
		if new(Faces).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestBadRulesAreNotPlayed(t *testing.T) {
	for _, c := range []struct {
		rules Rules
		want  string
	}{
		{Standard(-1), "players"},
		{Standard(1), "players"},
		{Standard(MaxPlayers + 1), "players"},
		{withChips(3, 1, 1, -1), "chips must be from"},
		{withChips(3, 1, MaxChips+1), "chips must be from"},
		{withChips(3, 0, 5, 0), "two seats"},
		{withChips(0, 3, 3), "max-dice"},
		{Rules{Chips: []int{3, 3}, MaxDice: 3}, "include a C"},
		{Rules{Chips: []int{3, 3}, MaxDice: 3, Faces: Faces{Center, Wild + 1}}, "each be"},
	} {
		if _, err := (Table{Rules: c.rules}).Play(Seeded(1, 0)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v: got %v, want an error about %q", c.rules, err, c.want)
		}
	}
}

func TestRulesAreWrittenAndRead(t *testing.T) {
	for want, rules := range map[string]Rules{
		"lcr players=4 chips=3 max-dice=3 faces=LCR...":             Standard(4),
		"lcr players=3 chips=2,0,1 max-dice=first-lap faces=LCR...": withChips(FirstLap, 2, 0, 1),
	} {
		var read Rules
		data, err := json.Marshal(rules)
		if err == nil {
			err = json.Unmarshal(data, &read)
		}
		if err != nil || !reflect.DeepEqual(read, rules) || rules.String() != want {
			t.Errorf("%v comes back as %v, %v; want %s", rules, read, err, want)
		}
	}
}
