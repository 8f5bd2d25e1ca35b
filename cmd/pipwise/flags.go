package main

import (
	"encoding"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"dice.example/pipwise.git/internal/words"
)

// A parsedFlag hands its text to a function.
type parsedFlag struct {
	shown string
	parse func(string) error
}

func (f *parsedFlag) String() string { return f.shown }
func (f *parsedFlag) Type() string   { return "text" }

func (f *parsedFlag) Set(text string) error { return f.parse(text) }

// addFlag adds a flag that parse reads. The default, if any, is parsed at once.
// choices are offered by shell completion. In usage, `WORD` names the value.
func addFlag(cmd *cobra.Command, name, byDefault, usage string, parse func(string) error, choices ...string) {
	if byDefault != "" {
		if err := parse(byDefault); err != nil {
			panic(err)
		}
	}
	cmd.Flags().Var(&parsedFlag{byDefault, parse}, name, usage)
	if choices != nil {
		completeFlag(cmd, name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
	}
}

func completeFlag(cmd *cobra.Command, name string, complete cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(name, complete); err != nil {
		panic(err)
	}
}

// into makes a flag's parser of a function that returns the value.
func into[T any](value *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*value, err = parse(text)
		return err
	}
}

// between fixes the limits of one of package typed's parsers.
func between[T, Limit any](parse func(string, Limit, Limit) (T, error), least, most Limit) func(string) (T, error) {
	return func(text string) (T, error) { return parse(text, least, most) }
}

// named makes a flag's parser for a value that reads its own name.
func named(value encoding.TextUnmarshaler) func(string) error {
	return func(text string) error { return value.UnmarshalText([]byte(text)) }
}

// oneOf makes a parser that takes one of some names.
func oneOf(names ...string) func(string) (string, error) {
	return func(text string) (string, error) {
		var index uint8
		err := words.Choose(&index, []byte(text), names)
		return names[index], err
	}
}

func explainFlagError(cmd *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return fmt.Errorf("--%s: %w", invalid.GetFlag().Name, invalid.Unwrap())
	}
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return fmt.Errorf("--%s needs a value: %s", missing.GetFlag().Name, strings.ReplaceAll(missing.GetFlag().Usage, "`", ""))
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
		return fmt.Errorf("%w%s", err, words.Suggest(unknown.GetSpecifiedName(), names))
	}
	return err
}
