package report

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/sim/lcr"
)

func seatsReport(t *testing.T, seed uint64) Report {
	t.Helper()
	question := analysis.LCRSeats{Tables: []lcr.Rules{lcr.Standard(3), lcr.Standard(4)}}
	result, err := analysis.Ask(t.Context(), question, analysis.Options{Games: 500, Seed: seed})
	must(t, err)
	return Report{Figures: []Figure{{Name: "seats", Result: result}}}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestMarksForgiveOnlyTheLastDigits(t *testing.T) {
	csv := func(wins, losses int, rate, rest float64) string {
		return fmt.Sprintf("wins,losses,rate,rest,seed\n%d,%d,%v,%v,18446744073709551615\n", wins, losses, rate, rest)
	}
	const dot = `<circle cx="10.25" cy="7" fill="#0072B2"/><text x="3">24.1%</text>`
	for _, c := range []struct {
		name, before, after string
		same                bool
	}{
		{"a.csv", csv(2500, 2499, 0.25, 0), csv(2500, 2499, 0.25-1e-12, -1e-17), true},
		{"a.csv", csv(2500, 2499, 0.25, 0), csv(2499, 2500, 0.25, 0), false},
		{"a.csv", csv(2500, 2499, 0.25, 0), csv(2500, 2499, 0.250001, 0), false},
		{"a.svg", dot, strings.Replace(dot, "10.25", "10.26", 1), true},
		{"a.svg", dot, strings.Replace(dot, "10.25", "11", 1), false},
		{"a.svg", dot, strings.Replace(dot, "24.1", "24.2", 1), false},
		{"a.svg", dot, strings.Replace(dot, "0072", "0073", 1), false},
		{"a.md", "wins 24.1%", "wins 24.2%", false},
	} {
		take := func(text string) Fingerprint { return Fingerprint{c.name: markOf(c.name, []byte(text))} }
		if same := len(take(c.before).differences(take(c.after))) == 0; same != c.same {
			t.Errorf("%q and %q: alike is %v", c.before, c.after, same)
		}
	}
}

func TestVerifyNoticesOtherDice(t *testing.T) {
	dir, r := t.TempDir(), seatsReport(t, 1)
	sample, err := r.Fingerprint(t.Context())
	must(t, err)
	_, err = r.Write(t.Context(), dir, sample)
	must(t, err)
	must(t, Verify(dir, sample))
	other, err := seatsReport(t, 2).Fingerprint(t.Context())
	must(t, err)
	if err := Verify(dir, other); err == nil || !strings.Contains(err.Error(), "seats.csv") {
		t.Errorf("got %v", err)
	}
}

func TestWriteRecoversFromACrash(t *testing.T) {
	dir, r := t.TempDir(), seatsReport(t, 1)
	_, err := r.Write(t.Context(), dir, nil)
	must(t, err)
	f, err := openFolder(dir)
	must(t, err)
	// A second report got as far as its article.
	must(t, f.save(manifestName, manifest{Files: f.Files, Incoming: map[string]string{"article.md": digest([]byte("next"))}}))
	must(t, os.WriteFile(f.path("article.md"), []byte("next"), 0o666))
	_, err = r.Write(t.Context(), dir, nil)
	must(t, err)
	must(t, Verify(dir, nil))
}

func TestAFailedMoveIsTakenBack(t *testing.T) {
	dir := t.TempDir()
	at := func(name string) string { return filepath.Join(dir, name) }
	must(t, os.WriteFile(at("old"), nil, 0o666))
	must(t, os.Mkdir(at("folder"), 0o777))
	must(t, os.WriteFile(at("folder/new"), nil, 0o666))
	if moveAll([]move{{at("old"), at("aside")}, {at("folder/new"), at("folder")}}) == nil {
		t.Error("a file replaced a folder")
	}
	_, err := os.Stat(at("old"))
	must(t, err)
}

func TestLineEndsFromWindowsAreNoEdit(t *testing.T) {
	dir := t.TempDir()
	_, err := seatsReport(t, 1).Write(t.Context(), dir, nil)
	must(t, err)
	for _, name := range []string{manifestName, "article.md", "figures/seats.csv", "figures/seats.svg"} {
		data, err := os.ReadFile(filepath.Join(dir, name))
		must(t, err)
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(strings.ReplaceAll(string(data), "\n", "\r\n")), 0o666))
	}
	must(t, Verify(dir, nil))
	_, err = seatsReport(t, 2).Write(t.Context(), dir, nil)
	must(t, err)
}

func TestNothingOutsideTheFolderIsTouched(t *testing.T) {
	parent, r := t.TempDir(), seatsReport(t, 1)
	f, outside := folder{dir: filepath.Join(parent, "out")}, filepath.Join(parent, "mine")
	must(t, os.Mkdir(f.dir, 0o777))
	must(t, os.WriteFile(outside, nil, 0o666))
	must(t, f.save(manifestName, manifest{Files: map[string]string{"figures/../../mine": digest(nil)}}))
	if _, err := r.Write(t.Context(), f.dir, nil); err == nil {
		t.Error("a manifest that lists a file outside was trusted")
	}
	r.Figures[0].Name = "../../mine"
	if _, err := r.Write(t.Context(), filepath.Join(parent, "new"), nil); err == nil {
		t.Error("a name that leads outside was taken")
	}
	_, err := os.Stat(outside)
	must(t, err)
}

func TestAQuoteThatFitsNothingGivesTheHeadline(t *testing.T) {
	r := seatsReport(t, 1)
	r.Findings = []Finding{{"Worth?", "seats", nil, []string{"four players: the first seat wins"}}, {"Why?", "seats", nil, []string{"zebra"}}}
	k, err := r.build(t.Context(), r.writes)
	must(t, err)
	worth, why, _ := strings.Cut(string(k.files["article.md"]), "### Why?\n\n")
	if !strings.Contains(worth, "\nFour players: ") || strings.Contains(worth, "Three players") {
		t.Errorf("the quote gave %s", worth)
	}
	caption, err := r.Figures[0].Chart.Caption(r.Figures[0].Result)
	must(t, err)
	if title := caption.Title; !strings.HasPrefix(why, title) || len(k.warnings) != 1 {
		t.Errorf("got %.100q and warnings %q, want %q and one warning", why, k.warnings, title)
	}
}

func TestNothingIsDrawnTwice(t *testing.T) {
	dir, r := t.TempDir(), seatsReport(t, 1)
	drawings := 0
	for _, step := range []struct {
		change func(*Figure)
		want   int
	}{
		{func(*Figure) {}, 1},
		{func(f *Figure) { f.Text = "New words" }, 1},
		{func(f *Figure) { f.Chart.Title = "A new title" }, 2},
		{func(f *Figure) { f.Key = "another question" }, 3},
	} {
		store, err := OpenStore(dir, nil)
		must(t, err)
		step.change(&r.Figures[0])
		got, err := remember(store, "chart", r.Figures, func() (int, error) {
			drawings++
			return drawings, nil
		})
		store.Close()
		if got != step.want || drawings != step.want || err != nil {
			t.Errorf("got drawing %d of %d and %v, want %d", got, drawings, err, step.want)
		}
	}
}
