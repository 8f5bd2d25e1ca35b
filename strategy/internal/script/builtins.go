package script

import (
	"fmt"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/threes"
)

// builtins are what a script has besides Starlark's own.
var builtins = starlark.StringDict{
	"points": starlark.NewBuiltin("points", points),
	"sum":    starlark.NewBuiltin("sum", sum),
}

func points(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	if len(args) != 1 || len(kwargs) > 0 {
		return nil, fmt.Errorf("%s takes one face, as in points(4)", b.Name())
	}
	face, ok := asFace(args[0])
	if !ok {
		return nil, fmt.Errorf("%s takes a face from 1 to 6, not %s", b.Name(), describe(args[0]))
	}
	return starlark.MakeInt(threes.Points(face)), nil
}

// sum counts True as one, as Python's does.
func sum(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var terms starlark.Iterable
	var total starlark.Value = starlark.MakeInt(0)
	err := starlark.UnpackArgs(b.Name(), args, kwargs, "iterable", &terms, "start?", &total)
	if err != nil {
		return nil, err
	}
	for term := range starlark.Elements(terms) {
		switch term {
		case starlark.True:
			term = starlark.MakeInt(1)
		case starlark.False:
			term = starlark.MakeInt(0)
		}
		if total, err = starlark.Binary(syntax.PLUS, total, term); err != nil {
			return nil, fmt.Errorf("%s: %w", b.Name(), err)
		}
	}
	return total, nil
}

func asFace(value starlark.Value) (dice.Face, bool) {
	n, err := starlark.AsInt32(value)
	return dice.Face(n), err == nil && n >= 1 && n <= 6
}

// describe names a value for a message, without spelling out a large one.
func describe(value starlark.Value) string {
	switch value.(type) {
	case starlark.NoneType, starlark.Bool, starlark.Int, starlark.Float, starlark.String:
		return clip(value.String())
	default:
		return "a " + value.Type()
	}
}
