package catalog

import (
	"errors"
	"slices"
	"strings"

	"al.essio.dev/pkg/shellescape"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/sim/option"
)

// A Setting is one use of an option, with its value as the user wrote it.
type Setting struct {
	Name option.Name
	Text string
}

// A Request is a question as a front end took it down.
type Request struct {
	Question  *Question
	Arguments []string
	Settings  []Setting
}

// ArgumentsName is the option that an error about a Request's Arguments blames.
const ArgumentsName option.Name = "arguments"

// A Job is a request, understood.
type Job struct {
	Question analysis.Question
	Tables   int // that the question is about
	Options  analysis.Options
	Resume   string // the path of the result to go on from
	Output   Output
}

// Job reads a request. An error that is about some option is an *option.Error.
func (r Request) Job(files Files) (Job, error) {
	in := newInput(r.Question.Options(), r.Settings, files)
	in.question, in.arguments = r.Question, r.Arguments
	if r.Question.Arguments == nil && len(r.Arguments) > 0 {
		in.refuseArguments("%s takes no arguments, but was given %q", r.Question.Command(), r.Arguments[0])
	}
	j := Job{Options: in.runOptions(), Resume: in.path(resume), Output: in.output()}
	j.Question = r.Question.ask(in)
	j.Tables = in.tables
	return j, in.err
}

// Args returns the command line that asks the same, without "pipwise".
func (r Request) Args() []string {
	args := slices.Concat(strings.Fields(r.Question.Command()), r.Arguments)
	for _, s := range r.Settings {
		if o, _ := r.Question.Option(s.Name); o.Kind != Switch {
			args = append(args, Flag(s.Name), s.Text)
		} else if isOn(s.Text) {
			args = append(args, Flag(s.Name))
		}
	}
	return args
}

// CommandLine returns Args as a command for a POSIX shell.
func (r Request) CommandLine() string { return "pipwise " + shellescape.QuoteCommand(r.Args()) }

// Flag spells an option as the command line does.
func Flag(name option.Name) string { return "--" + string(name) }

// Blamed lists the options that an error is about, the one most at fault first.
func Blamed(err error) (names []option.Name) {
	for {
		bad, found := errors.AsType[*option.Error](err)
		if !found {
			return names
		}
		names, err = append(names, bad.Names...), bad.Unwrap()
	}
}
