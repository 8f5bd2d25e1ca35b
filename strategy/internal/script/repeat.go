package script

import (
	"errors"
	"math"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// Starlark fills a list such as [0] * 1000000000 with copies that Go cannot
// interrupt, so the guard may not run until gigabytes are gone. That one
// operator is therefore checked before it acts.

// asFactor is a name that no script can spell.
const asFactor = "<factor>"

// guardProducts rewrites "x * y" as "x * <factor>(y)", and "x *= y" likewise.
func guardProducts(file *syntax.File) {
	syntax.Walk(file, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.BinaryExpr:
			if n.Op == syntax.STAR {
				n.Y = call(asFactor, n.OpPos, n.Y)
			}
		case *syntax.AssignStmt:
			if n.Op == syntax.STAR_EQ {
				n.RHS = call(asFactor, n.OpPos, n.RHS)
			}
		}
		return true
	})
}

// A factor is the right side of a product. Starlark does not know its type, so
// hands it the multiplication.
type factor struct {
	starlark.Value
	guard *guard
}

func (g *guard) factor(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	return factor{args[0], g}, nil
}

func (f factor) Binary(op syntax.Token, left starlark.Value, _ starlark.Side) (starlark.Value, error) {
	if max(repeatedSize(left, f.Value), repeatedSize(f.Value, left)) > float64(f.guard.Memory) {
		f.guard.tripped.Store(true)
		return nil, errors.New(f.guard.tooMuchMemory())
	}
	return starlark.Binary(op, left, f.Value)
}

// repeatedSize returns the bytes that repeating a sequence takes, or zero for
// any other product.
func repeatedSize(sequence, times starlark.Value) float64 {
	n, ok := times.(starlark.Int)
	if !ok {
		return 0
	}
	const valueSize = 16
	size := 0
	switch s := sequence.(type) {
	case starlark.String, starlark.Bytes:
		size = starlark.Len(s)
	case *starlark.List, starlark.Tuple:
		size = starlark.Len(s) * valueSize
	}
	return float64(size) * min(float64(n.Float()), math.MaxInt64)
}
