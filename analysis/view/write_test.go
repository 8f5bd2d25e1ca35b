package view_test

import (
	"bytes"
	"encoding/csv"
	"io"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func TestAUsersNameStaysText(t *testing.T) {
	const name = "=HYPERLINK(\"x\")|<b>*a*\x1b[2J,\nz"
	plan := strategy.New(name, threes.StrategyFunc(func(threes.Turn) threes.Keep { return threes.Lowest(1) }))
	result, err := analysis.Ask(t.Context(), analysis.Compare{
		Tables: []threes.Rules{threes.Classic(2)}, Candidates: []strategy.Plan{plan}, Against: strategy.MinScore(),
	}, analysis.Options{Games: 100})
	if err != nil {
		t.Fatal(err)
	}
	write := func(format view.Format) string {
		var out bytes.Buffer
		if err := view.Write(&out, result, format); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	records, err := csv.NewReader(strings.NewReader(write(view.CSV))).ReadAll()
	if err != nil || records[1][2] != "'"+name || !strings.HasPrefix(records[1][8], "-0.") {
		t.Errorf("CSV should quote the name and leave the negative net alone: %q, %v", records, err)
	}
	if text := write(view.Text); strings.Contains(text, "\x1b") {
		t.Errorf("text holds an escape code: %q", text)
	}
	if page := write(view.Markdown); !strings.Contains(page, `| =HYPERLINK("x")\|\<b\>\*a\* \[2J, z |`) {
		t.Errorf("Markdown is not escaped:\n%s", page)
	}
}

func TestNamesReachPeopleAndNotPrograms(t *testing.T) {
	c, result := view.Chart{Names: []string{"Ann", "Bo", "Cy"}, Highlight: "bo"}, seats(t, 3)
	for format, named := range map[view.Format]bool{view.Text: true, view.Markdown: true, view.CSV: false, view.JSON: false} {
		var out strings.Builder
		if err := c.WriteAnswer(&out, result, format); err != nil || strings.Contains(out.String(), "Ann") != named {
			t.Errorf("%v: %v\n%s", format, err, &out)
		}
	}
	c.Highlight = "Eve"
	if err := c.WriteAnswer(io.Discard, result, view.Text); err == nil || !strings.Contains(err.Error(), "Cy") {
		t.Errorf("got %v, want the names that would match", err)
	}
}
