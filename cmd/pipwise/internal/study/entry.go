package study

import (
	"strings"

	"github.com/pelletier/go-toml/v2"

	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/internal/typed"
)

// Entry writes the [[figure]] that asks and draws what a request does.
func Entry(name string, r catalog.Request) string {
	var entry strings.Builder
	entry.WriteString("[[figure]]\n")
	writeKey(&entry, "name", name)
	writeKey(&entry, "command", r.Question.Command())
	if len(r.Arguments) > 0 {
		writeKey(&entry, "arguments", r.Arguments)
	}
	for _, o := range r.Question.Options() {
		var texts []string
		for _, s := range r.Settings {
			if s.Name == o.Name {
				texts = append(texts, s.Text)
			}
		}
		switch {
		case texts == nil || !settable(o):
		case o.Repeats:
			writeKey(&entry, string(o.Name), texts)
		case o.Kind == catalog.Switch:
			on, _ := typed.Switch(texts[len(texts)-1])
			writeKey(&entry, string(o.Name), on)
		default:
			writeKey(&entry, string(o.Name), texts[len(texts)-1])
		}
	}
	return entry.String()
}

func writeKey[T string | []string | bool](entry *strings.Builder, key string, value T) {
	_ = toml.NewEncoder(entry).Encode(map[string]T{key: value}) // TOML has all of these types
}
