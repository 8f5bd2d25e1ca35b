package study

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/sim/option"
)

const oneFigure = "[[figure]]\nname = 'a'\ncommand = 'lcr seats'\n"

func TestOptionsKeepTheirLinesAndOrder(t *testing.T) {
	s, err := Parse("s.toml", `Colours = ["#111", "#222"] # a comment
sizes = "phone, 800x500"
[labels]
my.star = "Mine"
`+oneFigure+`games = 0x27_10
max_dice = [
  3,
]
reroll = true
vary = { chips = [1, 2], faces = "LLCCRR" }
[figure.labels]
"threshold:1" = "Low, and slow"
`)
	if err != nil {
		t.Fatal(err)
	}
	got := [][]Option{s.Shared, s.Questions[0].Options}
	want := [][]Option{{{1, "colors", []string{"#111", "#222"}}, {4, "label", []string{"my.star=Mine"}}}, {
		{8, "games", []string{"10000"}},
		{9, "max-dice", []string{"3"}},
		{12, "reroll", []string{"on"}},
		{13, "vary", []string{"chips=1,2"}},
		{13, "vary", []string{"faces=LLCCRR"}},
		{15, "label", []string{"threshold:1=Low, and slow"}},
	}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v\nwant %v", got, want)
	}
	if sizes := s.Outline.Figures[0].Sizes; fmt.Sprint(sizes) != "[phone 800x500]" {
		t.Errorf("the sizes are %v", sizes)
	}
}

func TestMistakesNameTheLineAndTheFix(t *testing.T) {
	named := func(name string) string { return strings.Replace(oneFigure, "'a'", name, 1) }
	for _, c := range []struct{ text, line, fix string }{
		{"", "has no", "--init"},
		{oneFigure + "players = 3-8", "line 4", `players = "3-8"`},
		{oneFigure + "games = 10M # many", "line 4", `games = "10M"`},
		{oneFigure + "seed = 18446744073709551615", "line 4", `seed = "18446744073709551615"`},
		{oneFigure + "title = “Hello”", "line 4", "straight"},
		{oneFigure + `strategy = "C:\Users\my.star"`, "line 4", "single quotes"},
		{oneFigure + "name = 'b'", "line 4", "new [[figure]]"},
		{oneFigure + "players = []", "line 4", "empty"},
		{oneFigure + "players = {a = 1}", "line 4", "not a table"},
		{oneFigure + "size = 'fone'", "line 4", "phone"},
		{oneFigure + named("'A'"), "line 5", "line 1 is named"},
		{oneFigure + "[[finding]]\nfigure = 'b'", "line 5", `"a"`},
		{oneFigure + "[[finding]]\nfigure = 'a'\nqoute = 'x'", "line 6", `"quote"?`},
		{"seed =\u00a01", "line 1", "no-break"},
		{"```toml", "line 1", "fence"},
		{"[figure]", "line 1", "[[figure]]"},
		{"\n[[figures]]", "line 2", `"figure"?`},
		{"[[figure]]\nname = 'a'", "line 1", `command = "`},
		{"[[figure]]\nname = 'a'\ncomand = 'x'", "line 3", `"command"?`},
		{"formats = ['pgn']\n" + oneFigure, "line 1", "png"},
		{"article = '../x.md'\n" + oneFigure, "line 1", "README.md"},
		{named("'../a'"), "line 2", "letters"},
		{named(`'a\b'`), "line 2", "letters"},
		{named("''"), "line 2", "letters"},
		{named("'NUL'"), "line 2", "Windows"},
		{strings.Repeat(oneFigure, maxFigures+1), "line 1501", "at most 500"},
	} {
		if _, err := Parse("s.toml", c.text); err == nil || !strings.Contains(err.Error(), c.line) || !strings.Contains(err.Error(), c.fix) {
			t.Errorf("%.100q: got %v, want %s and %s", c.text, err, c.line, c.fix)
		}
	}
}

func FuzzParse(f *testing.F) {
	builtIn, _ := BuiltIn.Texts("prose.md")
	f.Add(builtIn)
	f.Add("labels = {a.b = [1]}\n" + oneFigure + "[figure.vary]\nchips = 2")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := Parse("s.toml", text)
		if err != nil && !strings.HasPrefix(err.Error(), "s.toml") {
			t.Errorf("%q does not name the file", err)
		} else if err == nil && len(s.Questions) != len(s.Outline.Figures) {
			t.Error("a figure has no question")
		}
	})
}

// plan returns each figure's command, and the warnings.
func plan(t *testing.T, text string) (commands, warnings []string, err error) {
	t.Helper()
	s, err := Parse("s.toml", text)
	if err != nil {
		t.Fatal(err)
	}
	figures, warnings, err := s.Plan(t.Context(), analysis.Options{})
	for _, f := range figures {
		commands = append(commands, strings.Join(f.request().Args(), " "))
	}
	return commands, warnings, err
}

func TestAStudyWideKeyReachesTheFiguresThatItFits(t *testing.T) {
	const both = oneFigure + "[[figure]]\nname = 'b'\ncommand = 'threes seats'\n"
	const wild = oneFigure + "[[figure]]\nname = 'b'\ncommand = 'lcr seats'\nrules = 'wild'\n"
	const compares = "[[figure]]\nname = 'a'\ncommand = 'lcr compare'\n[[figure]]\nname = 'b'\ncommand = 'threes compare'\n"
	for _, c := range []struct{ text, commands, said string }{
		{"against = 'keep-one'\n" + compares, "lcr compare|threes compare --against keep-one", "against is left out of a"},
		{"against = 'poorest'\n" + compares, "lcr compare --against poorest|threes compare", "against is left out of b"},
		{"against = 'keep-oen'\n" + compares, "", "line 1: against: "},
		{"ante = 5\n" + both + "stakes = 'sips'", "lcr seats --ante 5|threes seats --stakes sips", "ante is left out of b"},
		{"ante = 5\n[[figure]]\nname = 'b'\ncommand = 'threes seats'\nstakes = 'sips'", "threes seats --stakes sips", "ante is left out of b"},
		{"ante = 'lots'\n" + both, "", "line 1: ante: "},
		{"method = 'endgame'\n" + both, "lcr seats --method endgame|threes seats", "method is left out of b"},
		{"rules = 'atlas'\n" + both, "lcr seats|threes seats --rules atlas", ""},
		{"rules = 'Wild'\n" + both, "lcr seats --rules Wild|threes seats", ""},
		{"rules = 'atlas'\n" + oneFigure, "lcr seats", "line 1: rules applies to no figure"},
		{"rules = 'atlsa'\n" + both, "", `did you mean "atlas"`},
		{"steal = 'next'\n" + wild, "lcr seats|lcr seats --steal next --rules wild", "line 1: steal is left out of a"},
		{"steal = 'next'\n" + oneFigure, "lcr seats", "line 1: steal is left out of a"},
		{"cross = true\n" + both + "vary = 'tie=push'", "lcr seats|threes seats --cross --vary tie=push", "cross is left out of a"},
		{both + `strategy = "rules\new.star"`, "", "line 7: \"rules\\new.star\" is no file's name: between double quotes a backslash"},
		{"theme = 'none.toml'\n" + both, "", "line 1: theme: "},
	} {
		commands, warnings, err := plan(t, c.text)
		said := strings.Join(warnings, "\n")
		if err != nil {
			said = err.Error()
		}
		if got := strings.Join(commands, "|"); got != c.commands || !strings.Contains(said, c.said) || c.said == "" && said != "" {
			t.Errorf("%q gives %q and says %q, want %q and %q", c.text, got, said, c.commands, c.said)
		}
	}
}

func TestAnEntryAsksWhatItsRequestDoes(t *testing.T) {
	r := catalog.Request{Question: catalog.Find("threes compare"), Arguments: []string{"optimal", "threshold:1"}}
	for _, pair := range [][2]string{
		{"players", "9"},
		{"players", "3-4"},
		{"vary", "tie=push"},
		{"vary", "reroll=on,off"},
		{"cross", "true"},
		{"until-decided", "off"},
		{"title", "It's \"1\",\n2 \\ 3"},
		{"label", "optimal=A, B"},
		{"size", "800x500"},
		{"workers", "2"},
		{"format", "csv"},
	} {
		r.Settings = append(r.Settings, catalog.Setting{Name: option.Name(pair[0]), Text: pair[1]})
	}
	want, err := r.Job(catalog.Files{})
	if err != nil {
		t.Fatal(err)
	}
	s, err := Parse("s.toml", Entry("mine", r))
	if err != nil {
		t.Fatal(err)
	}
	figures, _, err := s.Plan(t.Context(), analysis.Options{Workers: 2})
	if err != nil {
		t.Fatal(err)
	}
	got := figures[0].Job
	got.Output.Format, got.Output.Chart.Size = view.CSV, s.Outline.Figures[0].Sizes[0]
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s\ngives %+v\nwant  %+v", Entry("mine", r), got, want)
	}
}
