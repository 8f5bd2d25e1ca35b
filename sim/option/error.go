// Package option names the choices that shape a game or a question, and says
// which of them an error is about.
package option

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// A Name is what the manual calls an option, such as "max-dice".
type Name string

// An Error refuses the value of an option, or several options together. It names
// no flag, since the value may have come from a study or a form.
type Error struct {
	// Names are the options that the message speaks of. The first is at fault.
	Names []Name

	format string
	args   []any
}

var braced = regexp.MustCompile(`\{[a-z-]+\}`)

// Errorf is fmt.Errorf for an Error. Options stand in braces in the format, as
// in "{shard} cannot go with {precision}".
func Errorf(format string, args ...any) error {
	e := &Error{format: format, args: args}
	_ = e.write(func(name Name) string {
		e.Names = append(e.Names, name)
		return ""
	})
	return e
}

func (e *Error) write(spell func(Name) string) error {
	if e == nil {
		e = new(Error)
	}
	return fmt.Errorf(braced.ReplaceAllStringFunc(e.format, func(found string) string {
		return strings.ReplaceAll(spell(Name(strings.Trim(found, "{}"))), "%", "%%")
	}), e.args...)
}

func bare(name Name) string { return string(name) }

func (e *Error) Error() string { return e.write(bare).Error() }

func (e *Error) Unwrap() error { return errors.Unwrap(e.write(bare)) }

// Explain returns an error's message with every option in it written as a front
// end spells it: "--players", say, or the label of a field.
func Explain(err error, spell func(Name) string) string {
	if err == nil {
		return ""
	}
	if spell == nil {
		spell = bare
	}
	text, causes := err.Error(), []error{errors.Unwrap(err)}
	switch err := err.(type) { //nolint:errorlint // this is the walk that errors.As makes
	case *Error:
		text = err.write(spell).Error()
	case interface{ Unwrap() []error }:
		causes = err.Unwrap()
	}
	done := ""
	for _, cause := range causes {
		if cause == nil {
			continue
		}
		if before, after, found := strings.Cut(text, cause.Error()); found {
			done, text = done+before+Explain(cause, spell), after
		}
	}
	return done + text
}
