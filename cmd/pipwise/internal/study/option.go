package study

import (
	"encoding"
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

// An Option is a key and its value, as the command line would have them.
type Option struct {
	Line int
	Name string
	// Values has one item for a plain value, and those of a list. A table's
	// items are NAME=VALUE, and true and false are "on" and "off".
	Values []string
}

// synonyms are the other ways that people write some keys.
var synonyms = map[string]string{
	"labels": "label", "annotations": "annotate", "colours": "colors", "colour-order": "color-order", "size": "sizes",
	"args": "arguments",
}

func keyName(key string) string {
	name := words.Fold(key)
	if usual, ok := synonyms[name]; ok {
		return usual
	}
	return name
}

// Joined writes the values as one flag takes them.
func (o Option) Joined() string {
	if len(o.Values) == 1 {
		return o.Values[0]
	}
	return join(o.Values)
}

// declared returns what the catalog says of a key, in the first question that takes it.
func (o Option) declared() (declared catalog.Option, known bool) {
	for _, q := range catalog.Questions() {
		declared, known = q.Option(option.Name(o.Name))
		if known {
			break
		}
	}
	return declared, known
}

// namesFiles reports whether the value may hold paths.
func (o Option) namesFiles() bool {
	declared, _ := o.declared()
	return slices.Contains([]catalog.Kind{catalog.Strategy, catalog.Strategies, catalog.Theme}, declared.Kind) ||
		slices.Contains([]string{"prose", "arguments", "against", "color-order", "highlight"}, o.Name)
}

// settings returns the key as a request takes it.
func (o Option) settings() (settings []catalog.Setting) {
	values := []string{o.Joined()}
	if declared, _ := o.declared(); declared.Repeats {
		values = o.Values
	} else if o.namesFiles() {
		values[0] = withSlashes(values[0])
	}
	for _, value := range values {
		settings = append(settings, catalog.Setting{Name: option.Name(o.Name), Text: value})
	}
	return settings
}

// withSlashes lets a path that was written on Windows work everywhere.
func withSlashes(path string) string { return strings.ReplaceAll(path, `\`, "/") }

// join writes a list as the command line takes it.
func join(items []string) string {
	quoted := slices.Clone(items)
	for i, item := range items {
		if strings.ContainsAny(item, `,"`) {
			quoted[i] = `"` + strings.ReplaceAll(item, `"`, `""`) + `"`
		}
	}
	return strings.Join(quoted, ",")
}

func (o Option) text() (string, error) {
	if len(o.Values) != 1 {
		return "", fmt.Errorf(`%s takes one text, such as %[1]s = "..."`, o.Name)
	}
	return strings.TrimSpace(o.Values[0]), nil
}

// choices reads a list of names, and drops repeats.
func choices[T comparable, Reader interface {
	*T
	encoding.TextUnmarshaler
}](o Option) (chosen []T, err error) {
	names, err := typed.List(o.Joined())
	for i := 0; i < len(names) && err == nil; i++ {
		var value T
		if err = Reader(&value).UnmarshalText([]byte(names[i])); !slices.Contains(chosen, value) {
			chosen = append(chosen, value)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", o.Name, err)
	}
	return chosen, nil
}
