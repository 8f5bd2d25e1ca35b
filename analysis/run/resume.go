package run

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

// resume starts r from an earlier result, if going on from there ends where one
// unbroken run would.
func (r *Record) resume(earlier *Record, games uint64) error {
	if earlier.Question == nil {
		return errors.New("cannot resume: the result is empty")
	}
	like, now := *earlier, r.Recipe
	if now.Precision < like.Recipe.Precision && now.Precision > 0 || !now.stopsEarly() {
		// These rules would not have stopped the earlier run any sooner.
		like.Recipe.Precision = now.Precision
		like.Recipe.UntilDecided = like.Recipe.UntilDecided && now.stopsEarly()
	}
	if err := sameRequest(&like, r, "now"); err != nil {
		return fmt.Errorf("cannot resume: the saved result is from another run: %w", err)
	}
	if earlier.Outdated() {
		return option.Errorf("cannot resume: the saved result %s: ask again without {resume}", OutdatedBecause)
	}
	if earlier.Played.End > games {
		return option.Errorf("cannot resume: the saved result already holds %s, more than {games}",
			words.Plural(earlier.Played.End, "game"))
	}
	r.absorb(earlier)
	return nil
}

// sameRequest names the first thing that a was asked differently from b. where
// says where b is.
func sameRequest(a, b *Record, where string) error {
	var requests [2]map[string]any
	for i, r := range []*Record{a, b} {
		data, err := json.Marshal(r.savedRequest())
		if err := cmp.Or(err, json.Unmarshal(data, &requests[i])); err != nil {
			return err
		}
		delete(requests[i], "edition") // nobody asks for one
		// The canonical line says it better than the fields of the rules do.
		requests[i]["number of tables"] = len(r.Tables)
		requests[i]["options"] = ruleOptions(r)
	}
	name, there, here := firstDifference("", requests[0], requests[1])
	switch name {
	case "":
		return nil
	case "script":
		return fmt.Errorf("the text of a strategy script is not the same as %s", where)
	case "whole_run":
		name = "games"
	}
	return fmt.Errorf("%s is %s there, but %s %s", strings.ReplaceAll(name, "_", "-"), show(there), show(here), where)
}

func ruleOptions(r *Record) (tables []any) {
	for _, t := range r.Tables {
		options := map[string]any{"players": t.Players}
		for _, o := range t.Options {
			options[string(o.Name)] = o.Value
		}
		tables = append(tables, options)
	}
	return tables
}

// firstDifference walks two JSON values, and returns no name if they are equal.
func firstDifference(name string, a, b any) (differs string, inA, inB any) {
	if reflect.DeepEqual(a, b) {
		return "", nil, nil
	}
	objectA, _ := a.(map[string]any)
	objectB, _ := b.(map[string]any)
	if objectA != nil && objectB != nil {
		keys := slices.AppendSeq(slices.Collect(maps.Keys(objectA)), maps.Keys(objectB))
		slices.Sort(keys)
		for _, key := range keys {
			called := words.Either(key == "name", "strategy", key)
			differs, inA, inB = firstDifference(called, objectA[key], objectB[key])
			if differs != "" {
				return differs, inA, inB
			}
		}
	}
	listA, _ := a.([]any)
	listB, _ := b.([]any)
	if len(listA) != len(listB) {
		return "number of " + name, len(listA), len(listB)
	}
	for i := range listA {
		differs, inA, inB = firstDifference(name, listA[i], listB[i])
		if differs != "" {
			return differs, inA, inB
		}
	}
	return name, a, b
}

func show(value any) string {
	if value == nil {
		return "not set"
	}
	return fmt.Sprint(value)
}
