package study

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

// stopOptions are alternatives: a figure that sets one takes neither from the study.
var stopOptions = []string{"games", "precision"}

// inherited returns the study's options that the figure takes and does not override.
func (f *Figure) inherited(shared []Option) []Option {
	return slices.DeleteFunc(slices.Clone(shared), func(o Option) bool {
		declared := f.declared(o)
		return declared.Name == "" || declared.Hidden || !settable(declared) || f.overrides(o) || isWording(o) ||
			f.isForOtherGame(o)
	})
}

func (f *Figure) overrides(o Option) bool {
	if slices.Contains(stopOptions, o.Name) {
		return f.sets(stopOptions...)
	}
	variesPlayers := func(own Option) bool {
		return own.Name == "vary" && strings.Contains(words.Fold(own.Joined()), "players=")
	}
	if o.Name == "players" && slices.ContainsFunc(f.entry.Options, variesPlayers) {
		return true
	}
	return f.sets(o.Name) && o.Name != "label" && o.Name != "annotate"
}

// isForOtherGame reports whether an option names a preset that only the other game has.
func (f *Figure) isForOtherGame(o Option) bool {
	has := func(q *catalog.Question) bool {
		preset, _ := q.Option(option.Preset)
		return slices.Contains(preset.Choices, words.Fold(o.Joined()))
	}
	return o.Name == string(option.Preset) && !has(f.question) && slices.ContainsFunc(catalog.Questions(), has)
}

// whereItFits reports whether a figure that cannot take a study-wide option goes
// without. These suit only some tables, or one game.
func whereItFits(o Option) bool {
	return slices.Contains([]string{"against", "ante", "cross", "steal", "three-wilds"}, o.Name) ||
		o.Name == "method" && words.Fold(o.Joined()) == "endgame"
}

// leftOut warns of the figures that go without a study-wide option. A value that
// no question at all could read is a mistake.
func (s *Study) leftOut(figures []*Figure) (warnings []string, err error) {
	for _, o := range s.Shared {
		without := list.Where(figures, func(f *Figure) bool { return f.refusals[o.Name] != nil })
		if len(without) == 0 {
			continue
		}
		why, names := without[0].refusals[o.Name], list.Map(without, func(f *Figure) string { return f.Name })
		if list.All(catalog.Questions(), func(q *catalog.Question) bool { return s.cannotRead(q, o) }) {
			err = errors.Join(err, s.At(o.Line, why))
		} else {
			warnings = append(warnings,
				s.At(o.Line, fmt.Errorf("%s is left out of %s: %w", o.Name, words.And(names), why)).Error())
		}
	}
	return warnings, err
}

func (s *Study) cannotRead(q *catalog.Question, o Option) bool {
	_, takes := q.Option(option.Name(o.Name))
	_, err := catalog.Request{Question: q, Settings: o.settings()}.Job(s.files)
	return !takes || errors.As(err, new(catalog.Unreadable))
}

func isTaken(o Option, figures []*Figure) bool {
	return slices.ContainsFunc(figures, func(f *Figure) bool {
		return slices.ContainsFunc(f.options, func(taken Option) bool { return taken.Line == o.Line })
	})
}

func (s *Study) idleOptions(figures []*Figure) (warnings []string) {
	for _, o := range s.Shared {
		refused := slices.ContainsFunc(figures, func(f *Figure) bool { return f.refusals[o.Name] != nil })
		if !isWording(o) && !isTaken(o, figures) && !refused {
			warnings = append(warnings, s.At(o.Line, fmt.Errorf("%s applies to no figure", o.Name)).Error())
		}
	}
	return warnings
}

// wordingKeys point at something in an answer, so only a figure's result can tell
// whether they fit it. Each may use those before it.
var wordingKeys = []string{"names", "highlight", "annotate", "show"}

func isWording(o Option) bool { return slices.Contains(wordingKeys, o.Name) }

// A wording is one study-wide setting of wordingKeys.
type wording struct {
	catalog.Setting
	key   Option
	alone view.Chart // with nothing else set
}

func (w wording) addTo(c view.Chart) view.Chart {
	c.Names, c.Annotations = slices.Concat(c.Names, w.alone.Names), slices.Concat(c.Annotations, w.alone.Annotations)
	c.Highlight, c.Show = cmp.Or(c.Highlight, w.alone.Highlight), cmp.Or(c.Show, w.alone.Show)
	return c
}

// share checks a study-wide option, and reads those that are not just handed to the figures.
func (s *Study) share(o Option) error {
	if err := checkShared(o); err != nil || o.Name != "theme" && !isWording(o) {
		return err
	}
	if err := checkEscapes(o); err != nil {
		return err
	}
	for _, setting := range o.settings() {
		output, err := catalog.ReadOutput([]catalog.Setting{setting}, s.files)
		switch {
		case err != nil:
			return err
		case isWording(o):
			s.wordings = append(s.wordings, wording{setting, o, output.Chart})
		default:
			s.Outline.Theme, s.files.Themes[setting.Text] = output.Chart.Theme, output.Chart.Theme
		}
	}
	slices.SortStableFunc(s.wordings, func(a, b wording) int {
		return slices.Index(wordingKeys, a.key.Name) - slices.Index(wordingKeys, b.key.Name)
	})
	return nil
}
