// Package catalog declares every question that pipwise can be asked: its name,
// options, help and plots. The command line, studies, Slurm and the explorer
// each fill in a Request, and the catalog turns that into a Job.
package catalog

import (
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/sim/option"
)

// Questions returns every question, by game, with the most asked first.
func Questions() []*Question {
	return []*Question{
		&lcrSeats, &lcrCompare, &lcrNight, &lcrLength, &lcrReplay, &lcrConverge,
		&threesSeats, &threesCompare, &threesAdvise, &threesOdds, &threesCard, &threesNight, &threesLength,
		&threesScores, &threesStrategies, &threesTournament, &threesReview, &threesTune, &threesReplay, &threesCalls,
	}
}

// Find returns the question with a command such as "lcr seats", or nil.
func Find(command string) *Question {
	for _, q := range Questions() {
		if q.Command() == command {
			return q
		}
	}
	return nil
}

// A Game is the first word of a question's command.
type Game string

// The games.
const (
	LCR    Game = "lcr"
	Threes Game = "threes"
)

// A Question is one of package analysis's questions, as people ask it.
type Question struct {
	Game Game
	Name string
	// Summary is one line. Examples has a command on each of its lines.
	Summary, Help, Examples string
	// Plots names the charts that the option plot chooses from.
	Plots []string
	// Arguments, if set, is what follows the command, such as strategies. Its Help
	// is how a usage line shows it.
	Arguments *Option

	options []Option      // its own: every question also takes RunOptions and OutputOptions
	hidden  []option.Name // the options that it has no use for
	common  []option.Name // those that most people want, besides the Common ones
	endgame bool          // it takes that method too
	ask     func(*input) analysis.Question
}

// Command returns the words that ask the question, such as "lcr seats".
func (q *Question) Command() string { return string(q.Game) + " " + q.Name }

// Options returns all that the question takes, in the order that help lists them.
func (q *Question) Options() []Option {
	all := slices.Concat(q.options, RunOptions(), OutputOptions(q.Plots))
	for i, o := range all {
		all[i].Hidden = o.Hidden || slices.Contains(q.hidden, o.Name) ||
			o.Name == cross.Name && slices.Contains(q.hidden, vary.Name)
		all[i].Common = o.Common || slices.Contains(q.common, o.Name)
		if o.Name == method.Name && q.endgame {
			all[i] = withEndgame(all[i])
		}
	}
	return all
}

// Option returns the option of that name, if the question takes it.
func (q *Question) Option(name option.Name) (Option, bool) { return find(q.Options(), name) }

func find(options []Option, name option.Name) (Option, bool) {
	i := slices.IndexFunc(options, func(o Option) bool { return o.Name == name })
	if i < 0 {
		return Option{}, false
	}
	return options[i], true
}

// An Option is something that a question can be told.
type Option struct {
	Name option.Name
	// Label names it in a form, in a player's words.
	Label string
	// Help is one line for the command line, in which `WORD` names the value.
	Help string
	Kind Kind
	Role Role
	// Choices are all the values of a Choice, and suggestions for any other kind.
	Choices []string
	// Phrases, if set, says each of Choices in a player's words.
	Phrases []string
	// Least and Most bound a Number or a Count.
	Least, Most uint64
	// Default is read if the option is not given.
	Default string
	// Usual is what a form shows for an option with no Default: what comes of
	// leaving it out, as Help tells.
	Usual string

	OfTable bool // it says who plays, or by what rules
	Common  bool // most people want it, so a form shows it unfolded
	Repeats bool // each use adds to the last, and does not replace it
	Hidden  bool // it is accepted, but means nothing to this question
}

// Heading is what help lists the option under.
func (o Option) Heading() string {
	if o.OfTable {
		return "The table"
	}
	return [...]string{Asks: "The question", Plays: "The run", Speeds: "The run", Divides: "The run", Styles: "The chart", Delivers: "The output"}[o.Role]
}

// Describe returns Help as plain text.
func (o Option) Describe() string { return strings.ReplaceAll(o.Help, "`", "") }

// A Kind is the sort of value that an option takes.
type Kind uint8

// The kinds.
const (
	Text       Kind = iota // in a form that Help gives
	Switch                 // on or off; as a flag it takes no value
	Choice                 // one of Choices
	Number                 // a small whole number
	Count                  // a whole number, which may be written 10M or 1e9
	Strategy               // a keep strategy's name, or a script's
	Strategies             // several, with commas between them
	Dice                   // the faces of a roll
	Theme                  // one of Choices or of Files.Themes, or else a Path
	Path                   // a file or a folder, which only Files with a Dir may name
)

// A Role is what an option has a say in.
type Role uint8

// The roles.
const (
	Asks     Role = iota // the question
	Plays                // how the numbers are reached
	Speeds               // how fast, and never the result
	Divides              // which part of a run this is
	Styles               // how the result looks
	Delivers             // where the result goes, and in what format
)
