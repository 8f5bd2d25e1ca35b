// Package script turns a strategy written in Starlark into pages of keeps.
//
// Starlark cannot be stopped inside a built-in function, and one large list
// ends the process that makes it. So a script runs in a child process, a second
// copy of this program, which returns whole pages. That guards against
// mistakes; it is not a defence against a hostile script.
package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"dice.example/pipwise.git/internal/files"
)

const maxSource = 1 << 20 // bytes

var dialect = syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}

// Read returns the text of a strategy file, the same however it was saved.
func Read(path string) (source string, err error) { return files.ReadText(path, maxSource) }

// Check finds the mistakes that show without running a script. Its error starts
// with the name.
func Check(name, source string) error {
	if err := check(source); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func check(source string) error {
	if len(source) > maxSource {
		return fmt.Errorf("is larger than the limit of %d MiB", maxSource>>20)
	}
	lines := strings.Split(source, "\n")
	file, err := dialect.Parse("", source, 0)
	if err != nil {
		return explainSyntax(err, lines)
	}
	if err := checkStatements(file, lines); err != nil {
		return err
	}
	if err := resolve.File(file, builtins.Has, starlark.Universe.Has); err != nil {
		return explainSyntax(err, lines)
	}
	isKeep := func(global *resolve.Binding) bool { return global.First.Name == "keep" }
	if !slices.ContainsFunc(file.Module.(*resolve.Module).Globals, isKeep) {
		return errNoKeep
	}
	return nil
}

var errNoKeep = errors.New(`has no function named keep: a strategy needs "def keep(turn):", which returns the faces to keep`)

// checkStatements refuses load, and indentation whose meaning depends on the
// width of a tab: Starlark takes it as eight, and most editors show it as four.
func checkStatements(file *syntax.File, lines []string) (err error) {
	above := ""
	eachStatement(file.Stmts, func(statement syntax.Stmt) bool {
		start := syntax.Start(statement)
		if err != nil || int(start.Line) > len(lines) {
			return false
		}
		line := lines[start.Line-1]
		indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
		if _, loads := statement.(*syntax.LoadStmt); loads {
			err = atLine(start.Line, "load is not available: "+standsAlone)
		} else if int(start.Col) == len(indent)+1 {
			if !strings.HasPrefix(indent, above) && !strings.HasPrefix(above, indent) {
				err = atLine(start.Line, "the indentation mixes tabs and spaces: use one or the other")
			}
			above = indent
		}
		return true
	})
	return err
}

// eachStatement visits statements from the top down, and those inside one for
// which visit returns true.
func eachStatement(block []syntax.Stmt, visit func(syntax.Stmt) bool) {
	for _, statement := range block {
		if !visit(statement) {
			continue
		}
		switch s := statement.(type) {
		case *syntax.DefStmt:
			eachStatement(s.Body, visit)
		case *syntax.ForStmt:
			eachStatement(s.Body, visit)
		case *syntax.WhileStmt:
			eachStatement(s.Body, visit)
		case *syntax.IfStmt:
			eachStatement(s.True, visit)
			eachStatement(s.False, visit)
		}
	}
}
