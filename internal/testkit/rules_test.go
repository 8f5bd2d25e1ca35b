package testkit

import (
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
)

func TestEveryFieldOfLCRRulesIsAnOption(t *testing.T) {
	checkTable(t, lcr.Options, func(t *rapid.T) lcr.Rules { return ForNights(t, lcr.Options, LCRRules(t, lcr.Standard(3))) })
}

func TestEveryFieldOfThreesRulesIsAnOption(t *testing.T) {
	checkTable(t, threes.Options, func(t *rapid.T) threes.Rules { return ForNights(t, threes.Options, WithMishaps(t, ThreesRules(t, 4))) })
}

// checkTable fails unless the generator changes every field of the rules, and
// the canonical line and the saved form each give all of them back.
func checkTable[R fmt.Stringer](t *testing.T, table option.Table[R], generate func(*rapid.T) R) {
	t.Helper()
	for _, rule := range table.Rules {
		if rule.Label == "" || rule.Help == "" || values(rule) == nil {
			t.Fatalf("%s needs a label, help, and choices or an entry in openValues", rule.Name)
		}
	}
	unchanged := map[string]bool{}
	for field := range reflect.TypeFor[R]().Fields() {
		unchanged[field.Name] = true
	}
	Check(t, func(t *rapid.T) {
		rules := generate(t)
		for name := range unchanged {
			field := func(r R) any { return reflect.ValueOf(r).FieldByName(name).Interface() }
			if !reflect.DeepEqual(field(rules), field(table.Standard(3))) {
				delete(unchanged, name)
			}
		}
		if read := readLine(t, table, rules); !reflect.DeepEqual(read, rules) {
			t.Errorf("%v reads back as %#v, not %#v", rules, read, rules)
		}
		var loaded R
		saved, err := json.Marshal(rules)
		if err != nil || json.Unmarshal(saved, &loaded) != nil || !reflect.DeepEqual(loaded, rules) {
			t.Errorf("%v was saved as %s (%v), and loaded as %v", rules, saved, err, loaded)
		}
	})
	for name := range unchanged {
		t.Errorf("no option of %s sets Rules.%s", table.Game, name)
	}
}

// readLine builds rules from only those settings that their line shows.
func readLine[R any](t *rapid.T, table option.Table[R], rules R) R {
	read := table.Standard(table.Players(rules))
	for i, setting := range table.Settings(rules) {
		if setting.Phrase == "" {
			t.Errorf("%s %s has no words for a reader", setting.Name, setting.Value)
		}
		if !setting.InLine {
			continue
		}
		if err := table.Rules[i].Parse(&read, setting.Value); err != nil {
			t.Errorf("%s %s: %v", setting.Name, setting.Value, err)
		}
	}
	return read
}
