package script

import (
	"cmp"
	"errors"
	"maps"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// An interpreter runs one script, in the child process.
type interpreter struct {
	thread *starlark.Thread
	guard  *guard
	keep   *starlark.Function

	returnLine int32 // of the return statement that keep last ran
}

// load runs the script's top level, and freezes what that made so that keep is
// a pure function.
func (in *interpreter) load(source string) error {
	if err := check(source); err != nil {
		return err
	}
	program, predeclared, err := in.compile(source)
	if err != nil {
		return err
	}
	in.guard.begin(nil)
	defer in.guard.end()
	globals, err := program.Init(in.thread, predeclared)
	if err != nil {
		return explainRun(err)
	}
	globals.Freeze()
	switch keep := globals["keep"].(type) {
	case nil:
		return errNoKeep
	case *starlark.Function:
		in.keep = keep
		return nil
	default:
		return errors.New(`keep must be a function, "def keep(turn):", but is ` + describe(keep))
	}
}

func (in *interpreter) compile(source string) (*starlark.Program, starlark.StringDict, error) {
	file, err := dialect.Parse("", source, 0)
	if err != nil {
		return nil, nil, err
	}
	guardProducts(file)
	noteReturns(file)
	predeclared := maps.Clone(builtins)
	predeclared[asFactor] = starlark.NewBuiltin(asFactor, in.guard.factor)
	predeclared[noteReturn] = starlark.NewBuiltin(noteReturn, in.noteReturn)
	program, err := starlark.FileProgram(file, predeclared.Has)
	return program, predeclared, err
}

// noteReturn is a name that no script can spell.
const noteReturn = "<return>"

// noteReturns rewrites each "return x" in keep as "return <return>(x, line)". An
// illegal keep shows only after the call, when Starlark no longer knows the line.
func noteReturns(file *syntax.File) {
	eachStatement(file.Stmts, func(statement syntax.Stmt) bool {
		if s, ok := statement.(*syntax.ReturnStmt); ok && s.Result != nil {
			line := &syntax.Literal{Token: syntax.INT, TokenPos: s.Return, Value: int64(s.Return.Line)}
			s.Result = call(noteReturn, s.Return, s.Result, line)
		}
		def, ok := statement.(*syntax.DefStmt)
		return !ok || def.Name.Name == "keep"
	})
}

func call(name string, at syntax.Position, args ...syntax.Expr) syntax.Expr {
	return &syntax.CallExpr{Fn: &syntax.Ident{Name: name, NamePos: at}, Lparen: at, Args: args, Rparen: at}
}

func (in *interpreter) noteReturn(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	line, err := starlark.AsInt32(args[1])
	in.returnLine = int32(line)
	return args[0], err
}

// page asks the script about every situation under a standing.
func (in *interpreter) page(rules threes.Rules, table threes.Standing) (playbook.Page, playbook.Reads, error) {
	defer in.guard.end()
	reads := playbook.ReadsNothing
	page, err := playbook.Fill(rules, table, func(turn threes.Turn) (threes.Keep, error) {
		value := &turnValue{turn: turn}
		keep, err := in.ask(value)
		reads |= value.reads
		return keep, err
	})
	return page, reads, err
}

func (in *interpreter) ask(value *turnValue) (keep threes.Keep, err error) {
	in.guard.begin(&value.turn)
	in.returnLine = 0
	answer, err := starlark.Call(in.thread, in.keep, starlark.Tuple{value}, nil)
	if err != nil {
		return 0, explainRun(err)
	}
	if keep, err = asKeep(answer, value.turn); err != nil {
		return 0, atLine(cmp.Or(in.returnLine, in.keep.Position().Line), err.Error())
	}
	return keep, nil
}
