// Package strategy holds the keep strategies of Threes: the built-in ones, those
// read from a script, and a Go program's own. A Plan names a strategy, and a
// Coach fits a lineup of plans to a table.
package strategy

import (
	"fmt"
	"path"
	"strings"

	"dice.example/pipwise.git/sim/threes"
)

// A Plan is a strategy that is not yet fitted to a table. The zero Plan is no
// strategy, and cannot be seated.
type Plan struct {
	kind   kind
	rungs  rungs
	name   string // of a script or a Go strategy
	source string
	// code is behind a pointer because a Strategy need not be comparable. It is
	// nil in a Go plan that was loaded from JSON.
	code *threes.Strategy
}

// New returns a plan for a strategy written in Go, which must be a pure function
// of the turn. Results show it under that name.
func New(name string, s threes.Strategy) Plan {
	p := Plan{kind: own, name: name}
	if s != nil {
		p.code = &s
	}
	return p
}

// MinScore returns the plan with the lowest mean score.
func MinScore() Plan { return Plan{kind: minScore} }

// Optimal returns the plan that wins most when every seat plays it.
func Optimal() Plan { return Plan{kind: optimal} }

// BestResponse returns the plan that wins most against the rest of its lineup.
func BestResponse() Plan { return Plan{kind: bestResponse} }

// Name returns what Parse and the command line take.
func (p Plan) Name() string {
	switch p.kind {
	case threshold:
		return fmt.Sprintf("threshold:%d", p.rungs[0])
	case ladder:
		return "ladder:" + p.rungs.String()
	case scripted, own:
		return p.name
	default:
		return builtIns[p.kind].Name
	}
}

// String returns the plan's Name.
func (p Plan) String() string { return p.Name() }

func (r rungs) String() string { return fmt.Sprintf("%d/%d/%d/%d", r[0], r[1], r[2], r[3]) }

// Label returns a name for a reader, such as "Keep 3s and 1s".
func (p Plan) Label() string {
	switch p.kind {
	case threshold:
		return thresholdLabels[p.rungs[0]]
	case ladder:
		return "Ladder " + p.rungs.String()
	case scripted:
		// A result may be read on another system than the one that wrote it.
		file := path.Base(strings.ReplaceAll(p.name, `\`, "/"))
		if isScript(file) && len(file) > len(scriptEnding) {
			return file[:len(file)-len(scriptEnding)]
		}
		return file
	case own:
		return p.name
	default:
		return builtIns[p.kind].Label
	}
}

// Source returns a script's text, and nothing for any other plan.
func (p Plan) Source() string { return p.source }

// Equal reports whether two plans have the same name and, if they are scripts,
// the same text. Go strategies are told apart by name alone, since that is all
// that a saved result knows of them.
func (p Plan) Equal(q Plan) bool {
	p.code, q.code = nil, nil
	return p == q
}

// Solved reports whether the plan's keeps come from a solver.
func (p Plan) Solved() bool { return p.kind >= minScore && p.kind <= bestResponse }
