package catalog

import (
	"encoding"
	"errors"
	"fmt"
	"slices"

	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

// An input is a request being read. It keeps the first error and reads on, so a
// question can be written as one expression.
type input struct {
	question  *Question // nil for a command that only takes options
	arguments []string
	options   []Option
	settings  []Setting
	files     Files
	tables    int // that the question has been given
	err       error
}

func newInput(options []Option, settings []Setting, files Files) *input {
	in := &input{options: options, settings: settings, files: files}
	for _, s := range settings {
		if !in.takes(s.Name) {
			in.refuse(blame(s.Name, fmt.Errorf("there is no option %q here", s.Name)))
		}
	}
	return in
}

func (in *input) refuse(err error) {
	if in.err == nil {
		in.err = err
	}
}

// refuseValue puts an option's name before an error, if there is one.
func (in *input) refuseValue(name option.Name, err error) {
	if err != nil {
		in.refuse(unreadable(name, err))
	}
}

// An Unreadable error is about a value that makes no sense, whatever else is asked.
type Unreadable struct{ error }

func (u Unreadable) Unwrap() error { return u.error }

func unreadable(name option.Name, err error) error {
	return option.Errorf(braced(name)+": %w", Unreadable{err})
}

// braced writes a name as option.Errorf takes it.
func braced(name option.Name) string { return "{" + string(name) + "}" }

func (in *input) refuseArguments(format string, args ...any) {
	in.refuse(blame(ArgumentsName, fmt.Errorf(format, args...)))
}

// blame lays an error on an option that its message need not name.
func blame(name option.Name, err error) error {
	blamed, _ := errors.AsType[*option.Error](option.Errorf("%w", err))
	blamed.Names = []option.Name{name}
	return blamed
}

func (in *input) takes(name option.Name) bool {
	_, found := find(in.options, name)
	return found
}

func (in *input) given(o Option) bool {
	return slices.ContainsFunc(in.settings, func(s Setting) bool { return s.Name == o.Name })
}

// texts returns each value that an option was given, or else its default, if any.
// That is the question's own, which may differ from o's.
func (in *input) texts(o Option) (texts []string) {
	for _, s := range in.settings {
		if s.Name == o.Name {
			texts = append(texts, s.Text)
		}
	}
	if declared, _ := find(in.options, o.Name); texts == nil && declared.Default != "" {
		return []string{declared.Default}
	}
	return texts
}

// each hands every value of an option to a function, and names the option in its error.
func (in *input) each(o Option, take func(text string) error) {
	for _, text := range in.texts(o) {
		in.refuseValue(o.Name, take(text))
	}
}

// read returns an option's last value, or zero if it has none.
func read[T any](in *input, o Option, parse func(string) (T, error)) (value T) {
	in.each(o, func(text string) (err error) {
		value, err = parse(text)
		return err
	})
	return value
}

// readInto is read for a value that reads its own name.
func (in *input) readInto(value encoding.TextUnmarshaler, o Option) {
	in.each(o, func(text string) error { return value.UnmarshalText([]byte(text)) })
}

func (in *input) text(o Option) string {
	return read(in, o, func(text string) (string, error) { return text, nil })
}

func (in *input) on(o Option) bool { return read(in, o, typed.Switch) }

func isOn(text string) bool {
	on, _ := typed.Switch(text)
	return on
}

func (in *input) choice(o Option) string {
	return read(in, o, func(text string) (string, error) { return oneOf(o.Choices, text) })
}

func oneOf(names []string, text string) (string, error) {
	var index uint8
	err := words.Choose(&index, []byte(text), names)
	return names[index], err
}

func (in *input) number(o Option) int {
	return read(in, o, func(text string) (int, error) { return typed.Int(text, int(o.Least), int(o.Most)) })
}

func (in *input) count(o Option) uint64 {
	return read(in, o, func(text string) (uint64, error) { return typed.Count(text, o.Least, o.Most) })
}

func (in *input) path(o Option) string { return read(in, o, in.files.path) }

// with returns an option as one question words it.
func (o Option) with(byDefault, help string) Option {
	o.Default, o.Help = byDefault, help
	return o
}
