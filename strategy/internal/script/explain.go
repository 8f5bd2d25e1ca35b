package script

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

const standsAlone = "a strategy file stands alone"

// A hint is advice for a failure that matches a pattern.
type hint struct{ pattern, advice string }

// lineHints match the code of a line that does not parse.
var lineHints = []hint{
	{`[“”‘’„]`, `use straight quotes, " or ', in place of curly ones`},
	{`[\x{a0}\x{2000}-\x{200b}\x{202f}\x{feff}]`, "the line holds a non-breaking or invisible space: type it again"},
	{`[–—−]`, "use a plain minus sign in place of the dash"},
	{`^\{\\rtf`, "this is rich text: save the file as plain text"},
	{"^\\s*```", "remove the ``` lines around the code"},
	{`^\s*(import|from)\b`, "there is no import: " + standsAlone},
	{`\bis\s+not\b`, `write != in place of "is not"`},
	{`\bis\b`, `write == in place of "is"`},
	{`[\w)\]]\s*\*\*`, "there is no ** operator: multiply, or write the number out"},
	{`\b[fF]["']`, `there are no f-strings: write "%d points" % n`},
	{`^\s*(global|nonlocal)\b`, "keep cannot remember anything between calls"},
	{`^\s*(try|except|finally|raise|assert)\b`, `there are no exceptions: stop with fail("why")`},
	{`^\s*def\b.*(->|\(\s*\w+\s*:)`, "there are no type annotations"},
	{`^\s*else\s+if\b`, `write elif in place of "else if"`},
}

// messageHints match what Starlark says.
var messageHints = []hint{
	{`^got for,`, "there are no generator expressions: use square brackets, as in sum([d for d in turn.roll])"},
	{`does not associate with`, `write a < b < c as "a < b and b < c"`},
	{`^got '=', want ':'`, "compare with ==, not ="},
	{`^got (indent|outdent)|want indent`, "check the indentation"},
	{`^undefined: (true|false|none)\b`, "write True, False and None with a capital"},
	{`^undefined: (open|random|time|input)\b`, "a script has no files, clock or chance"},
	{`NoneType.*not implemented|unknown binary op.*NoneType`, "turn.to_beat is None while nobody has a score"},
	{`frozen`, "keep cannot change what was made outside it"},
	{`list has no \.count`, "count with len([d for d in turn.roll if d == 3])"},
	{`list has no \.sort`, "use sorted(...)"},
	{`^function keep (accepts|missing)`, `write "def keep(turn):"`},
}

// advise returns the first advice that fits, in brackets.
func advise(hints []hint, text string) string {
	for _, h := range hints {
		if regexp.MustCompile(h.pattern).MatchString(text) {
			return " (" + h.advice + ")"
		}
	}
	return ""
}

// bareCode empties a line's strings and drops its comment, so that their words
// earn no hint.
func bareCode(line string) string {
	line = regexp.MustCompile(`"[^"]*"|'[^']*'`).ReplaceAllString(line, `""`)
	code, _, _ := strings.Cut(line, "#")
	return code
}

func atLine(line int32, message string) error { return fmt.Errorf("line %d: %s", line, message) }

// explainSyntax rewords an error from the parser or the resolver.
func explainSyntax(err error, lines []string) error {
	if list, ok := errors.AsType[resolve.ErrorList](err); ok {
		return atLine(list[0].Pos.Line, clip(list[0].Msg)+advise(messageHints, list[0].Msg))
	}
	e, ok := errors.AsType[syntax.Error](err)
	if !ok {
		return err
	}
	line := e.Pos.Line
	if e.Pos.Col == 1 && strings.HasPrefix(e.Msg, "got newline") {
		line-- // the parser has stepped past the line's end
	}
	line = max(1, min(line, int32(len(lines))))
	advice := advise(lineHints, bareCode(lines[line-1]))
	if advice == "" {
		advice = advise(messageHints, e.Msg)
	}
	return atLine(line, "syntax error: "+clip(e.Msg)+advice)
}

// explainRun rewords an error from running a script, under the innermost line.
func explainRun(err error) error {
	e, ok := errors.AsType[*starlark.EvalError](err)
	if !ok {
		return err
	}
	message := clip(strings.TrimPrefix(e.Msg, "Starlark computation cancelled: ")) + advise(messageHints, e.Msg)
	for _, frame := range slices.Backward(e.CallStack) {
		if frame.Pos.Line > 0 {
			return atLine(frame.Pos.Line, message)
		}
	}
	return errors.New(message)
}

// clip makes one short line of a script's own text, safe for a terminal.
func clip(text string) string {
	const longest = 200
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "..."
	}
	return strings.Map(func(r rune) rune {
		if r < ' ' || r >= 0x7f && r < 0xa0 {
			return ' '
		}
		return r
	}, text)
}
