package study

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"dice.example/pipwise.git/internal/words"
)

// A table is the top of a study, one [[figure]] or one [[finding]].
type table struct {
	line    int
	options []Option
}

// The tables that a study has many of.
const (
	figureList  = "figure"
	findingList = "finding"
)

// A document is a study's keys, in order and with their lines.
type document struct {
	top   table
	lists map[string][]*table
}

// pairTables are the options whose values are NAME=VALUE, and so may be tables.
var pairTables = []string{"label", "annotate", "vary"}

// A scanner walks the syntax tree, since decoding forgets lines and order.
type scanner struct {
	parser unstable.Parser
	document

	into   *table
	prefix []string // the key of the [table] that is open, within into

	line, offset int // of the last key
}

func (s *Study) scan(text string) (document, error) {
	sc := &scanner{line: 1, document: document{lists: map[string][]*table{}}}
	sc.into = &sc.top
	sc.parser.Reset([]byte(text))
	for sc.parser.NextExpression() {
		if err := sc.read(sc.parser.Expression()); err != nil {
			return document{}, s.At(sc.line, err)
		}
	}
	// The decoder meets any mistake that stopped the parser, and knows of more.
	err := toml.Unmarshal([]byte(text), new(map[string]any))
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := bad.Position()
		lines := strings.Split(text, "\n")
		return document{}, s.At(line, explainSyntax(bad, lines[min(line, len(lines))-1]))
	} else if err != nil {
		return document{}, fmt.Errorf("%s: %w", s.File, err)
	}
	return sc.document, nil
}

var bareValue = regexp.MustCompile(`^\s*([\w-]+)\s*=\s*([^\s"'\[{][^"']{0,60}?)\s*(?:\s#.*)?$`)

const backslashHint = "between double quotes a backslash starts an escape, so write a path with / or between 'single quotes'"

func explainSyntax(bad error, line string) error {
	problem := strings.TrimPrefix(bad.Error(), "toml: ")
	switch bare := bareValue.FindStringSubmatch(line); {
	case strings.Contains(problem, "escape"):
		return fmt.Errorf("%s; %s", problem, backslashHint)
	case strings.ContainsAny(line, "“”‘’") && !strings.Contains(line, `"`):
		return errors.New(`curly quotes cannot enclose a text; type straight ones: "..."`)
	case strings.ContainsRune(line, '\u00a0'):
		return errors.New("this is not TOML, perhaps for its no-break space; type its spaces again")
	case strings.HasPrefix(line, "```"):
		return errors.New("a Markdown fence is no part of a study; delete the line")
	case bare != nil && !strings.Contains(problem, "already"):
		return fmt.Errorf("that value needs quotes: %s = %q", bare[1], bare[2])
	}
	return errors.New(problem)
}

// key returns the parts of a node's key, and moves on to its line.
func (sc *scanner) key(n *unstable.Node) (parts []string) {
	for it := n.Key(); it.Next(); {
		offset := max(sc.offset, int(it.Node().Raw.Offset))
		sc.line += strings.Count(string(sc.parser.Data()[sc.offset:offset]), "\n")
		sc.offset, parts = offset, append(parts, string(it.Node().Data))
	}
	return parts
}

func (sc *scanner) read(n *unstable.Node) error {
	key := sc.key(n)
	name, lists, figures := keyName(key[0]), []string{figureList, findingList}, sc.lists[figureList]
	isPairs := n.Kind == unstable.Table && slices.Contains(pairTables, keyName(key[len(key)-1]))
	switch hint := words.Suggest(name, append(lists, "labels")); {
	case n.Kind == unstable.KeyValue:
		return sc.add(slices.Concat(sc.prefix, key), n.Value())
	case n.Kind == unstable.ArrayTable && slices.Contains(lists, name) && len(key) == 1:
		sc.into, sc.prefix = &table{line: sc.line}, nil
		sc.lists[name] = append(sc.lists[name], sc.into)
	case isPairs && len(key) == 1:
		sc.into, sc.prefix = &sc.top, key
	case isPairs && name == figureList && len(key) == 2 && figures != nil:
		sc.into, sc.prefix = figures[len(figures)-1], key[1:]
	case slices.Contains(lists, name) && len(key) == 1:
		return fmt.Errorf("a %s starts with double brackets: [[%[1]s]]", name)
	default:
		if len(key) > 1 {
			hint = ""
		}
		return fmt.Errorf("a study has no table %q, only [[figure]], [[finding]], [labels] and [figure.labels]%s",
			strings.Join(key, "."), hint)
	}
	return nil
}

// add takes one key's value. The rest of a dotted key is a name, such as my.star.
func (sc *scanner) add(key []string, value *unstable.Node) error {
	name := keyName(key[0])
	isPairs := slices.Contains(pairTables, name)
	if !isPairs && (len(key) > 1 || value.Kind == unstable.InlineTable) {
		return fmt.Errorf("%s takes a value or a list, not a table", name)
	}
	if value.Kind == unstable.InlineTable {
		for it := value.Children(); it.Next(); {
			if err := sc.add(slices.Concat(key, sc.key(it.Node())), it.Node().Value()); err != nil {
				return err
			}
		}
		return nil
	}
	values, err := texts(value)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	o := Option{sc.line, name, values}
	if len(key) > 1 {
		o.Values = []string{strings.Join(key[1:], ".") + "=" + o.Joined()}
	}
	if i := slices.IndexFunc(sc.into.options, func(o Option) bool { return o.Name == name }); i >= 0 && !isPairs {
		return fmt.Errorf("%s is set at line %d already; drop one, or start a new [[figure]] between them", name,
			sc.into.options[i].Line)
	}
	sc.into.options = append(sc.into.options, o)
	return nil
}

func texts(n *unstable.Node) (values []string, err error) {
	if n.Kind != unstable.Array {
		return []string{scalar(n)}, nil
	}
	for it := n.Children(); it.Next(); {
		if kind := it.Node().Kind; kind == unstable.Array || kind == unstable.InlineTable {
			return nil, errors.New("a list here holds only texts and numbers")
		}
		values = append(values, scalar(it.Node()))
	}
	if values == nil {
		return nil, errors.New("the list is empty; fill it or leave the key out")
	}
	return values, nil
}

func scalar(n *unstable.Node) string {
	switch text := string(n.Data); n.Kind {
	case unstable.Bool:
		return map[string]string{"true": "on", "false": "off"}[text]
	case unstable.Integer:
		if n, ok := new(big.Int).SetString(text, 0); ok { // Go writes 0xFF, 0o17, 0b11 and 1_000 as TOML does
			return n.String()
		}
		return text
	case unstable.Float:
		return strings.ReplaceAll(strings.TrimPrefix(text, "+"), "_", "")
	default:
		return text
	}
}
