package study

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/internal/words"
)

func findQuestion(text string) (*catalog.Question, error) {
	parts := strings.Fields(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), "pipwise "))
	command := strings.Join(parts[:min(len(parts), 2)], " ")
	if q := catalog.Find(command); q != nil && len(parts) == 2 {
		return q, nil
	} else if q != nil {
		return nil, fmt.Errorf(`write command = %q, and the rest on lines of their own: players = "3-8", arguments = ["optimal"]`, command)
	}
	var commands []string
	for _, q := range catalog.Questions() {
		commands = append(commands, q.Command())
	}
	slices.Sort(commands)
	return nil, fmt.Errorf("a figure has no command %q%s", text,
		cmp.Or(words.Suggest(command, commands), "; choose "+words.Or(commands)))
}

// settable reports whether a study may set an option. The others say where a
// result goes, or what machine makes it.
func settable(o catalog.Option) bool {
	return o.Role == catalog.Asks || o.Role == catalog.Plays || o.Role == catalog.Styles
}

// optionNames lists what a study may set of those questions.
func optionNames(questions ...*catalog.Question) (names []string) {
	for _, q := range questions {
		for _, o := range q.Options() {
			if settable(o) {
				names = append(names, string(o.Name))
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func checkShared(o Option) error {
	names := optionNames(catalog.Questions()...)
	switch {
	case slices.Contains(names, o.Name):
		return nil
	case slices.Contains(figureKeys, o.Name):
		return fmt.Errorf("%s belongs to a figure: put [[figure]] on a line above it", o.Name)
	}
	return unknownKey("a study", o.Name, append(names, studyKeys...))
}

func unknownKey(owner, name string, names []string) error {
	if o, known := (Option{Name: name}).declared(); known && o.Role == catalog.Speeds {
		return fmt.Errorf("%s changes no result, so it goes on the command line: pipwise report --%[1]s", name)
	} else if known && !settable(o) {
		return fmt.Errorf("a study cannot set %s: the report makes each figure whole, and writes the files listed in formats", name)
	}
	return fmt.Errorf("%s has no key %q%s", owner, name, cmp.Or(words.Suggest(name, names), "; it takes "+words.Or(names)))
}

// checkKeys finds the figure's question, and refuses what that does not take.
func (s *Study) checkKeys(f *Figure) (err error) {
	e := f.entry
	if f.question, err = findQuestion(e.Command.Joined()); err != nil {
		return s.At(e.Command.Line, err)
	}
	var errs []error
	for _, argument := range e.Arguments.Values {
		if strings.HasPrefix(argument, "-") {
			errs = append(errs, s.At(e.Arguments.Line,
				fmt.Errorf(`%q is an option: give it a line of its own, such as players = 4`, argument)))
		}
	}
	errs = append(errs, s.At(e.Arguments.Line, checkEscapes(e.Arguments)))
	names := optionNames(f.question)
	for _, o := range e.Options {
		if slices.Contains(studyKeys, o.Name) && o.Name != "title" {
			errs = append(errs, s.At(o.Line,
				fmt.Errorf("%s is for the whole study: move it above the first [[figure]]", o.Name)))
		} else if !slices.Contains(names, o.Name) {
			errs = append(errs, s.At(o.Line,
				unknownKey("a figure of "+e.Command.Joined(), o.Name, append(names, figureKeys...))))
		}
	}
	for _, o := range slices.Concat(f.inherited(s.Shared), e.Options) {
		if f.declared(o).Kind == catalog.Switch && o.Joined() != "on" && o.Joined() != "off" {
			errs = append(errs, s.At(o.Line, fmt.Errorf("%s is true or false, without quotes", o.Name)))
		}
		errs = append(errs, s.At(o.Line, checkEscapes(o)))
	}
	return errors.Join(errs...)
}

// checkEscapes refuses "rules\new.star", in which TOML has read a line break.
func checkEscapes(o Option) error {
	if !o.namesFiles() {
		return nil
	}
	for _, value := range o.Values {
		for path := range strings.SplitSeq(value, ",") {
			if strings.ContainsFunc(strings.TrimSpace(path), unicode.IsControl) {
				return fmt.Errorf("%q is no file's name: %s", value, backslashHint)
			}
		}
	}
	return nil
}
