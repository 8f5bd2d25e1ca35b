package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// A turnValue is the argument of keep. It notes which parts of the standing
// the script looks at, since the answer holds whatever the others are.
type turnValue struct {
	turn  threes.Turn
	reads playbook.Reads
	roll  *starlark.List // the script's own copy
}

var (
	usualFields = []string{"roll", "points", "to_beat", "tied", "after", "must_keep", "may_reroll"}
	turnFields  = slices.Concat(usualFields, []string{"thrown_off", "unscored"})
)

func (*turnValue) Type() string          { return "turn" }
func (*turnValue) Freeze()               {}
func (*turnValue) Truth() starlark.Bool  { return starlark.True }
func (*turnValue) Hash() (uint32, error) { return 0, errors.New("unhashable type: turn") }
func (*turnValue) AttrNames() []string   { return append([]string(nil), turnFields...) }

// String leaves out the other fields at zero. A script may hash the text, and
// rules that are not played must not change its keeps.
func (t *turnValue) String() string {
	var fields []string
	for _, name := range turnFields {
		if value := t.field(name); slices.Contains(usualFields, name) || bool(value.Truth()) {
			fields = append(fields, name+"="+value.String())
		}
	}
	return "turn(" + strings.Join(fields, ", ") + ")"
}

func (t *turnValue) Attr(name string) (starlark.Value, error) {
	if value := t.field(name); value != nil {
		return value, nil
	}
	return nil, starlark.NoSuchAttrError(fmt.Sprintf("turn has no .%s, only %s", name, words.And(turnFields)))
}

func (t *turnValue) field(name string) starlark.Value {
	switch name {
	case "roll":
		if t.roll == nil {
			faces := make([]starlark.Value, t.turn.Roll.Len())
			for i := range faces {
				faces[i] = starlark.MakeInt(int(t.turn.Roll.Face(i)))
			}
			t.roll = starlark.NewList(faces)
		}
		return t.roll
	case "points":
		return starlark.MakeInt(t.turn.Points)
	case "to_beat":
		t.reads |= playbook.ReadsToBeat
		if t.turn.ToBeat == threes.NoScore {
			return starlark.None
		}
		return starlark.MakeInt(int(t.turn.ToBeat))
	case "tied":
		t.reads |= playbook.ReadsTied
		return starlark.MakeInt(t.turn.Tied)
	case "after":
		t.reads |= playbook.ReadsAfter
		return starlark.MakeInt(t.turn.After)
	case "must_keep":
		return starlark.MakeInt(t.turn.MustKeep)
	case "may_reroll":
		return starlark.Bool(t.turn.MayReroll)
	case "thrown_off":
		return starlark.MakeInt(t.turn.ThrownOff)
	case "unscored":
		t.reads |= playbook.ReadsToBeat
		return starlark.MakeInt(t.turn.Unscored)
	default:
		return nil
	}
}

// asKeep finds the faces that a script returned among the dice rolled.
func asKeep(answer starlark.Value, turn threes.Turn) (threes.Keep, error) {
	var faces starlark.Indexable
	switch answer := answer.(type) {
	case *starlark.List:
		faces = answer
	case starlark.Tuple:
		faces = answer
	default:
		return 0, fmt.Errorf("keep must return a list of faces, such as [3, 1], but returns %s", describe(answer))
	}
	var keep threes.Keep
	for i := range faces.Len() {
		face, ok := asFace(faces.Index(i))
		if !ok {
			return 0, fmt.Errorf("keep must return faces from 1 to 6, but its list holds %s", describe(faces.Index(i)))
		}
		rolled := turn.Roll.Where(func(f dice.Face) bool { return f == face })
		free := rolled &^ keep
		switch {
		case rolled == 0:
			return 0, fmt.Errorf("keeps a %d that was not rolled", face)
		case free == 0:
			return 0, fmt.Errorf("keeps more %ds than the %s rolled", face, words.Cardinal(rolled.Len()))
		}
		keep |= free & -free
	}
	return keep, turn.Check(keep)
}
