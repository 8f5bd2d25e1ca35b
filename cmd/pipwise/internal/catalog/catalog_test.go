package catalog

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/sim/option"
)

const keepTwo = "def keep(turn):\n    return turn.roll[:2]\n"

// request reads "threes compare optimal players=3".
func request(t *testing.T, line string) Request {
	t.Helper()
	words := strings.Fields(line)
	r := Request{Question: Find(words[0] + " " + words[1])}
	for _, word := range words[2:] {
		if name, text, found := strings.Cut(word, "="); found {
			r.Settings = append(r.Settings, Setting{option.Name(name), text})
		} else {
			r.Arguments = append(r.Arguments, word)
		}
	}
	return r
}

// plainest returns a request with nothing but the arguments that it needs.
func plainest(q *Question) Request {
	r := Request{Question: q}
	if q.Arguments != nil && q.Arguments.Default == "" {
		r.Arguments = []string{map[Kind]string{Dice: "31146", Strategy: "keep-one"}[q.Arguments.Kind]}
	}
	return r
}

func TestAFormCanBeMadeOfEveryOption(t *testing.T) {
	for _, q := range Questions() {
		if q.Summary == "" || q.Help == "" || q.Examples == "" || len(q.Plots) == 0 {
			t.Errorf("%s lacks a summary, help, examples or plots", q.Command())
		}
		seen := map[option.Name]bool{}
		for _, o := range q.Options() {
			if o.Label == "" || o.Help == "" || seen[o.Name] || o.Kind == Choice && o.Choices == nil || (o.Kind == Number || o.Kind == Count) && o.Most == 0 {
				t.Errorf("%s: %s is there twice, or lacks a label, help, choices or limits", q.Command(), o.Name)
			}
			seen[o.Name] = true
		}
		for _, name := range q.hidden {
			if !seen[name] {
				t.Errorf("%s hides %s, which it does not take", q.Command(), name)
			}
		}
	}
}

// An option that a question declares but never reads would take any value.
func TestNoOptionIsIgnored(t *testing.T) {
	const nonsense = "?,"
	for _, q := range Questions() {
		plain, err := plainest(q).Job(Files{})
		if err != nil {
			t.Fatalf("%s: %v", q.Command(), err)
		}
		for _, o := range q.Options() {
			r := plainest(q)
			r.Settings = []Setting{{o.Name, nonsense}}
			j, err := r.Job(Files{})
			if err == nil && reflect.DeepEqual(j, plain) {
				t.Errorf("%s ignores %s", q.Command(), o.Name)
			} else if err != nil && !slices.Contains(Blamed(err), o.Name) {
				t.Errorf("%s does not blame %s for: %v", q.Command(), o.Name, err)
			}
		}
	}
}

func TestErrorsBlameAnOptionAndNameNoFlag(t *testing.T) {
	for line, want := range map[string]option.Name{
		"lcr seats colour=red":            "colour",
		"lcr seats chips=1,2,3 players=4": "chips",
		"lcr seats chips=0,0,3":           "chips",
		"lcr seats vary=players=1":        "vary",
		"lcr seats cross=on":              "cross",
		"lcr seats vary=chips=1-100 vary=max-dice=1-100 vary=finish=dots,last-holder cross=on": "cross",
		"lcr seats steal=richest":                    "steal",
		"lcr seats names=Ann":                        "names",
		"lcr seats theme=drak":                       "theme",
		"lcr seats size=1x1":                         "size",
		"lcr seats 4":                                ArgumentsName,
		"threes seats vary=tie=pull":                 "vary",
		"threes seats tie=push vary=tie=push":        "tie",
		"threes seats strategy=optimal,keep-one":     "strategy",
		"threes seats strategy=random lineup=random": "strategy",
		"threes compare optimle":                     ArgumentsName,
		"threes card optimal keep-one":               ArgumentsName,
		"threes advise 7":                            ArgumentsName,
	} {
		_, err := request(t, line).Job(Files{})
		if blamed := Blamed(err); len(blamed) == 0 || blamed[0] != want || strings.Contains(err.Error(), "--") {
			t.Errorf("%s: %v blames %v, want %s", line, err, blamed, want)
		}
	}
}

func TestAScriptKeepsItsNameWhereverItIs(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "my.star"), []byte(keepTwo), 0o666); err != nil {
		t.Fatal(err)
	}
	r := request(t, "threes compare my.star")
	onDisk, err := r.Job(Files{Dir: dir})
	if err != nil {
		t.Fatal(err)
	}
	asText, err := r.Job(Files{Scripts: map[string]string{"my.star": keepTwo}})
	if name := onDisk.Question.(analysis.Compare).Candidates[0].Name(); err != nil || name != "my.star" || !reflect.DeepEqual(onDisk, asText) {
		t.Errorf("the script is %q, or the two jobs differ: %v", name, err)
	}

	t.Chdir(dir)
	for _, line := range []string{"threes compare my.star", "lcr seats save=a.json", "lcr seats chart=a.svg", "lcr seats resume=a.json", "threes tune write=a", "lcr seats theme=a.toml"} {
		if _, err := request(t, line).Job(Files{}); err == nil || !strings.Contains(err.Error(), "no file can be named") {
			t.Errorf("%s without a folder: %v", line, err)
		}
	}
}

func TestCommandLine(t *testing.T) {
	got := request(t, "threes scores optimal until-decided=on title=$5 until-decided=off").CommandLine()
	if want := "pipwise threes scores optimal --until-decided --title '$5'"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestALabelKnowsWhereItsNameEnds(t *testing.T) {
	for pair, want := range map[string][2]string{
		"a=b.star=X": {"a=b.star", "X"}, "my.star=E=mc²": {"my.star", "E=mc²"},
		"Keep One = as b.star=1": {"keep-one", "as b.star=1"}, "2 chips each=a=b": {"2 chips each", "a=b"},
	} {
		if name, text := splitPair(pair); [2]string{name, text} != want {
			t.Errorf("%s gives %q and %q", pair, name, text)
		}
	}
}

func TestWhichTablesAreAskedAbout(t *testing.T) {
	for line, want := range map[string]string{
		"vary=chips=2,5 vary=max-dice=1,2":                      "4/2/3 4/5/3 4/3/1 4/3/2",
		"vary=chips=2,5 vary=max-dice=1,2 cross=on":             "4/2/1 4/2/2 4/5/1 4/5/2",
		"vary=chips=2 vary=players=2,3 vary=chips=2,5 cross=on": "2/2/3 2/5/3 3/2/3 3/5/3",
		"names=Ann,Bo,Cy":             "3/3/3",
		"names=Ann,Bo,Cy players=2,3": "2/3/3 3/3/3",
	} {
		j, err := request(t, "lcr seats "+line).Job(Files{})
		var tables []string
		for _, rules := range j.Question.(analysis.LCRSeats).Tables {
			tables = append(tables, fmt.Sprint(rules.Players(), "/", rules.Chips[0], "/", rules.MaxDice))
		}
		if got := strings.Join(tables, " "); err != nil || got != want {
			t.Errorf("%s gives %s (%v), want %s", line, got, err, want)
		}
	}
}
