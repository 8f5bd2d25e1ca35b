package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/strategy"
)

// A parsedFlag hands its text to a function.
type parsedFlag struct {
	shown, kind string
	parse       func(string) error
}

func (f *parsedFlag) String() string        { return f.shown }
func (f *parsedFlag) Type() string          { return f.kind }
func (f *parsedFlag) Set(text string) error { return f.parse(text) }

// addOptions adds a flag for each option, which only takes down what is typed.
func addOptions(cmd *cobra.Command, options []catalog.Option, settings *[]catalog.Setting) {
	cmd.Flags().SortFlags = false
	for _, o := range options {
		value := &parsedFlag{o.Default, "text", func(text string) error {
			// "--reroll --games 1k" has taken the next flag for its value.
			if o.Role == catalog.Asks && strings.HasPrefix(text, "--") && !catalog.IsScript(text) {
				return errors.New("it needs a value: " + o.Describe())
			}
			*settings = append(*settings, catalog.Setting{Name: o.Name, Text: text})
			return nil
		}}
		flag := cmd.Flags().VarPF(value, string(o.Name), "", o.Help)
		flag.Hidden, flag.Annotations = o.Hidden, map[string][]string{heading: {o.Heading()}}
		if o.Kind == catalog.Switch {
			take := value.parse
			value.kind, flag.NoOptDefVal = "bool", "true"
			value.parse = func(text string) error {
				if on, err := strconv.ParseBool(text); err == nil { // as any Go program's flags, it takes =1 and =f
					text = strconv.FormatBool(on)
				}
				return take(text)
			}
		}
		if complete := completion(o); complete != nil {
			if err := cmd.RegisterFlagCompletionFunc(flag.Name, complete); err != nil {
				panic(err)
			}
		}
	}
}

// completion returns what the shell offers for an option, or nil for files.
func completion(o catalog.Option) cobra.CompletionFunc {
	switch {
	case o.Kind == catalog.Strategy || o.Kind == catalog.Strategies:
		return completeStrategies
	case o.Kind == catalog.Theme:
		return cobra.FixedCompletions(o.Choices, cobra.ShellCompDirectiveDefault)
	case o.Choices != nil:
		return cobra.FixedCompletions(o.Choices, cobra.ShellCompDirectiveNoFileComp)
	}
	return nil
}

// completeStrategies offers the built-ins for the last item of a list. If none
// fits, the shell offers files.
func completeStrategies(_ *cobra.Command, _ []string, typed string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
	before := typed[:strings.LastIndex(typed, ",")+1]
	for _, info := range strategy.BuiltIns() {
		name := before + strings.TrimRight(info.Name, "KABCD/")
		if strings.HasPrefix(name, typed) {
			names = append(names, cobra.CompletionWithDesc(name, info.Label))
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}

// addFlag adds a tool's own flag, which parse reads. In usage, `WORD` names the value.
func addFlag(cmd *cobra.Command, name, shownDefault, usage string, parse func(string) error) {
	cmd.Flags().Var(&parsedFlag{shownDefault, "text", parse}, name, usage)
}

// addPathFlag refuses the empty path that an unset shell variable leaves behind.
func addPathFlag(cmd *cobra.Command, path *string, name, usage string) {
	addFlag(cmd, name, *path, usage, func(text string) error {
		*path = text
		if text == "" {
			return errors.New("the file's name is empty")
		}
		return nil
	})
}

func explainFlagError(cmd *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return fmt.Errorf("--%s: %w", invalid.GetFlag().Name, invalid.Unwrap())
	}
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return fmt.Errorf("--%s needs a value: %s", missing.GetFlag().Name,
			strings.ReplaceAll(missing.GetFlag().Usage, "`", ""))
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
		return fmt.Errorf("%w%s", err, words.Suggest(unknown.GetSpecifiedName(), names))
	}
	return err
}

// heading is the annotation that says what help lists a flag under.
const heading = "heading"

// groupFlags makes a program's help list each command's flags under headings.
func groupFlags(root *cobra.Command) {
	cobra.AddTemplateFunc("flagGroups", flagGroups)
	const usual = "Flags:\n{{.LocalFlags.FlagUsages | trimTrailingWhitespaces}}"
	root.SetUsageTemplate(strings.Replace(root.UsageTemplate(), usual, "{{flagGroups .LocalFlags}}", 1))
}

func flagGroups(flags *pflag.FlagSet) string {
	var headings []string
	groups := map[string]*pflag.FlagSet{}
	flags.VisitAll(func(f *pflag.Flag) {
		name := append(slices.Clone(f.Annotations[heading]), "Flags")[0]
		if !f.Hidden && groups[name] == nil {
			headings, groups[name] = append(headings, name), &pflag.FlagSet{}
		}
		if !f.Hidden {
			groups[name].AddFlag(f)
		}
	})
	return strings.TrimSpace(strings.Join(list.Map(headings, func(name string) string {
		return name + ":\n" + groups[name].FlagUsages()
	}), "\n"))
}
