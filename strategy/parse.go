package strategy

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/strategy/internal/script"
)

const scriptEnding = ".star"

func isScript(name string) bool { return strings.HasSuffix(strings.ToLower(name), scriptEnding) }

// Parse returns the built-in strategy of that name, in any letter case, or reads
// the script at a path that ends in ".star".
func Parse(name string) (Plan, error) {
	name = strings.TrimSpace(name)
	if !isScript(name) {
		return parseBuiltIn(name)
	}
	source, err := script.Read(name)
	if err != nil {
		return Plan{}, err
	}
	return Script(name, source)
}

// Script returns the plan for a Starlark script. It checks the syntax, and runs
// nothing until a Coach needs the script's keeps.
func Script(name, source string) (Plan, error) {
	if err := script.Check(name, source); err != nil {
		return Plan{}, err
	}
	return Plan{kind: scripted, name: name, source: source}, nil
}

func parseBuiltIn(name string) (Plan, error) {
	family, numbers, hasNumbers := strings.Cut(name, ":")
	family = words.Fold(family)
	var families, names []string
	for k := keepAll; k <= bestResponse; k++ {
		known, _, takesNumbers := strings.Cut(builtIns[k].Name, ":")
		switch {
		case known != family:
			families, names = append(families, known), append(names, builtIns[k].Name)
		case takesNumbers:
			return parseRungs(k, name, numbers)
		case hasNumbers:
			return Plan{}, fmt.Errorf("strategy %q: %s takes no number", name, known)
		default:
			return Plan{kind: k, rungs: fixedRungs[k]}, nil
		}
	}
	hint := words.Suggest(family, families)
	if hint == "" {
		hint = "; choose " + words.Or(append(names, "a file ending in "+scriptEnding))
	}
	return Plan{}, fmt.Errorf("there is no strategy %q%s", name, hint)
}

func parseRungs(k kind, name, numbers string) (Plan, error) {
	count, want, example := 1, "one number", "threshold:1"
	if k == ladder {
		count, want, example = len(rungs{}), "four numbers", "ladder:0/1/1/2"
	}
	bad := fmt.Errorf("strategy %q needs %s of points from 0 to %d, as in %s", name, want, maxPoints, example)
	fields := strings.Split(numbers, "/")
	if len(fields) != count {
		return Plan{}, bad
	}
	p := Plan{kind: k}
	for i := range p.rungs {
		limit, err := strconv.Atoi(strings.TrimSpace(fields[i%count]))
		if err != nil || limit < 0 || limit > maxPoints {
			return Plan{}, bad
		}
		p.rungs[i] = limit
	}
	return p, nil
}

// savedPlan is a plan as results hold it.
type savedPlan struct {
	Name   string `json:"name"`
	Script string `json:"script,omitempty"`
	Go     bool   `json:"go,omitempty"`
}

// MarshalJSON writes the plan's name, with a script's text. The zero Plan is null.
func (p Plan) MarshalJSON() ([]byte, error) {
	if p.kind == unset {
		return []byte("null"), nil
	}
	return json.Marshal(savedPlan{p.Name(), p.source, p.kind == own})
}

// UnmarshalJSON is the inverse of MarshalJSON. It reads no file and runs no
// script. A Go strategy comes back as a name, which cannot be seated.
func (p *Plan) UnmarshalJSON(data []byte) (err error) {
	var saved *savedPlan
	if err := json.Unmarshal(data, &saved); err != nil {
		return fmt.Errorf("reading a strategy: %w", err)
	}
	switch {
	case saved == nil:
	case saved.Go && saved.Script != "":
		err = errors.New("a saved strategy cannot be both Go code and a script")
	case saved.Go:
		*p = New(saved.Name, nil)
	case saved.Script != "":
		*p = Plan{kind: scripted, name: saved.Name, source: saved.Script}
	case isScript(saved.Name):
		err = fmt.Errorf("the saved strategy %q lacks its script's text", saved.Name)
	default:
		*p, err = parseBuiltIn(saved.Name)
	}
	return err
}
