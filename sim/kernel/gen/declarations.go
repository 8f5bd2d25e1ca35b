package main

import (
	"go/constant"
	"go/types"
	"log"
	"slices"

	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// declarations are package kernel's, so that no offset or constant is written twice.
type declarations struct{ scope *types.Scope }

var sizes = types.SizesFor("gc", "amd64")

func (d declarations) sizeOf(typeName string) int {
	return int(sizes.Sizeof(d.scope.Lookup(typeName).Type()))
}

func (d declarations) constant(name string) int {
	value, _ := constant.Int64Val(d.scope.Lookup(name).(*types.Const).Val())
	return int(value)
}

// fieldsAt returns a function that addresses the fields of the struct at base.
func (d declarations) fieldsAt(base reg.Register, typeName string) func(field string) operand.Mem {
	fields := slices.Collect(d.scope.Lookup(typeName).Type().Underlying().(*types.Struct).Fields())
	return func(name string) operand.Mem {
		i := slices.IndexFunc(fields, func(f *types.Var) bool { return f.Name() == name })
		if i < 0 {
			log.Fatalf("%s has no field %s", typeName, name)
		}
		return operand.Mem{Base: base, Disp: int(sizes.Offsetsof(fields)[i])}
	}
}
