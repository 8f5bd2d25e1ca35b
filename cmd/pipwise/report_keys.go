package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"dice.example/pipwise.git/cmd/pipwise/internal/study"
	"dice.example/pipwise.git/internal/words"
)

// notInStudy are the options that say where a result goes or what machine makes it.
var notInStudy = []string{"chart", "save", "format", "resume", "shard", "write", "workers", "kernel"}

// A catalogue holds the commands that a figure can have, by names such as "lcr seats".
type catalogue map[string]*cobra.Command

func questionCommands() catalogue {
	commands := catalogue{}
	for _, group := range newRoot(console{}, nil).Commands() {
		for _, cmd := range group.Commands() {
			if cmd.Flags().Lookup("chart") != nil {
				commands[group.Name()+" "+cmd.Name()] = cmd
			}
		}
	}
	return commands
}

func (c catalogue) find(text string) (*cobra.Command, error) {
	parts := strings.Fields(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), "pipwise "))
	name, names := strings.Join(parts[:min(len(parts), 2)], " "), slices.Sorted(maps.Keys(c))
	switch hint := words.Suggest(name, names); {
	case c[name] == nil && hint == "":
		return nil, fmt.Errorf("a figure has no command %q; choose %s", text, words.Or(names))
	case c[name] == nil:
		return nil, fmt.Errorf("a figure has no command %q%s", text, hint)
	case len(parts) > 2:
		return nil, fmt.Errorf(`write command = %q, and the rest on lines of their own: players = "3-8", arguments = ["optimal"]`, name)
	}
	return c[name], nil
}

// optionNames lists what a study may set of those commands.
func optionNames(commands ...*cobra.Command) (names []string) {
	for _, cmd := range commands {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return slices.Contains(notInStudy, name) })
}

func (c catalogue) checkShared(o study.Option) error {
	names := optionNames(slices.Collect(maps.Values(c))...)
	switch {
	case slices.Contains(names, o.Name):
		return nil
	case slices.Contains(study.FigureKeys, o.Name):
		return fmt.Errorf("%s belongs to a figure: put [[figure]] on a line above it", o.Name)
	}
	return unknownKey("a study", o.Name, append(names, study.Keys...))
}

func unknownKey(owner, name string, names []string) error {
	switch hint := words.Suggest(name, names); {
	case name == "workers" || name == "kernel":
		return fmt.Errorf("%s changes no result, so it goes on the command line: pipwise report --%[1]s", name)
	case slices.Contains(notInStudy, name):
		return fmt.Errorf("a study cannot set %s: the report makes each figure whole, and writes the files listed in formats", name)
	case hint != "":
		return fmt.Errorf("%s has no key %q%s", owner, name, hint)
	default:
		return fmt.Errorf("%s has no key %q; it takes %s", owner, name, words.Or(names))
	}
}

// checkKeys finds the figure's command, and refuses what that does not take.
func (f *studyFigure) checkKeys(s *study.Study, commands catalogue) (err error) {
	if f.command, err = commands.find(f.Command.Joined()); err != nil {
		return s.At(f.Command.Line, err)
	}
	var errs []error
	for _, argument := range f.Arguments.Values {
		if strings.HasPrefix(argument, "-") {
			errs = append(errs, s.At(f.Arguments.Line, fmt.Errorf(`%q is an option: give it a line of its own, such as players = 4`, argument)))
		}
	}
	names := optionNames(f.command)
	for _, o := range f.Options {
		if slices.Contains(study.Keys, o.Name) && o.Name != "title" {
			errs = append(errs, s.At(o.Line, fmt.Errorf("%s is for the whole study: move it above the first [[figure]]", o.Name)))
		} else if !slices.Contains(names, o.Name) {
			errs = append(errs, s.At(o.Line, unknownKey("a figure of "+f.Command.Joined(), o.Name, append(names, study.FigureKeys...))))
		}
	}
	for _, o := range slices.Concat(f.inherited(s.Shared), f.Options) {
		if slices.Contains(names, o.Name) && f.isSwitch(o) && o.Joined() != "on" && o.Joined() != "off" {
			errs = append(errs, s.At(o.Line, fmt.Errorf("%s is true or false, without quotes", o.Name)))
		}
	}
	return errors.Join(errs...)
}
