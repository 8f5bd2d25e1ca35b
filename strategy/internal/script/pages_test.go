package script

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

var (
	classic = threes.Classic(4)
	atlas   = threes.Atlas(4)
	opening = threes.Standing{ToBeat: threes.NoScore, After: 3}
	tables  = []threes.Standing{opening, {ToBeat: 2, Tied: 1, After: 2}, {ToBeat: 9, Tied: 2}}
)

func start(tb testing.TB, source string) *Runner {
	tb.Helper()
	r := Start(tb.Context(), "my.star", source, nil)
	tb.Cleanup(r.Close)
	return r
}

// keepThat makes a script of the lines of keep's body.
func keepThat(body ...string) string {
	return "def keep(turn):\n    " + strings.Join(body, "\n    ") + "\n"
}

func example(tb testing.TB, name string) string {
	tb.Helper()
	source, err := Read(filepath.Join("..", "..", "examples", name))
	if err != nil {
		tb.Fatal(err)
	}
	return source
}

func wantError(t *testing.T, err error, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("got error %v\nwant one with %q", err, phrase)
		}
	}
}

func upTo(limit int, turn threes.Turn) threes.Keep {
	return turn.Roll.Where(func(f dice.Face) bool { return threes.Points(f) <= limit }) | threes.Lowest(turn.MustKeep)
}

func threesAndOnes(turn threes.Turn) threes.Keep { return upTo(1, turn) }

// wantPages checks that a script writes the very pages of a rule in Go.
func wantPages(t *testing.T, r *Runner, rules threes.Rules, rule threes.StrategyFunc) {
	t.Helper()
	for _, table := range tables {
		want, _, err := playbook.Ask(rules, rule, playbook.ReadsAll)(table)
		if err != nil {
			t.Error(err)
		}
		if got, _, err := r.Author(rules)(table); err != nil || got != want {
			t.Errorf("the page for %+v under %v differs (%v)", table, rules, err)
		}
	}
}

func TestExamplesPlayAsTheSameRulesInGo(t *testing.T) {
	for name, rule := range map[string]threes.StrategyFunc{
		"threes-and-ones.star": threesAndOnes,
		"ladder.star": func(turn threes.Turn) threes.Keep {
			return upTo([]int{0, 1, 1, 2, 0}[threes.Hand-turn.Roll.Len()], turn)
		},
		"watch-the-score.star": func(turn threes.Turn) threes.Keep {
			switch room := int(turn.ToBeat) - turn.Points; {
			case turn.ToBeat == threes.NoScore:
			case turn.After == 0 && turn.Roll.Points() < room:
				return threes.Lowest(turn.Roll.Len())
			case room <= 2:
				return upTo(0, turn)
			}
			return upTo(1, turn)
		},
		"second-chance.star": func(turn threes.Turn) threes.Keep {
			if turn.MayReroll && turn.Roll.Face(0) >= 4 {
				return threes.Reroll
			}
			return upTo(1, turn)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, example(t, name))
			var books sync.WaitGroup
			for _, rules := range []threes.Rules{classic, atlas} {
				books.Go(func() { wantPages(t, r, rules, rule) })
			}
			books.Wait()
		})
	}
}

func TestTheWholeDialectWorks(t *testing.T) {
	wantPages(t, start(t, `
CHEAP = set()
face = 0
while face < 6:
    face += 1
    if points(face) <= 1:
        CHEAP.add(face)

def count(faces):
    return count(faces[1:]) + sum([faces[0] in CHEAP]) if faces else sum((), 0)

def keep(turn):
    n = max(2 * 3 - len([0] * 2 + 3 * [0]), count(turn.roll))
    n *= len("a" * 1)
    while len(turn.roll) > n:
        turn.roll.pop()
    return tuple(reversed(turn.roll))
`), classic, threesAndOnes)
}

func TestAFileWorksHoweverItIsSaved(t *testing.T) {
	path := filepath.Join(t.TempDir(), "règle de Zoë.star")
	saved := "\ufeff" + strings.NewReplacer("\n", "\r\n", "    ", "\t").Replace(example(t, "threes-and-ones.star"))
	if err := os.WriteFile(path, []byte(saved), 0o600); err != nil {
		t.Fatal(err)
	}
	source, err := Read(path)
	if err != nil {
		t.Fatal(err)
	}
	wantPages(t, start(t, source), classic, threesAndOnes)
}

func TestReadsAreWhatTheScriptLookedAt(t *testing.T) {
	for look, want := range map[string]playbook.Reads{
		"turn.points, turn.must_keep, turn.may_reroll, dir(turn)": playbook.ReadsNothing,
		"turn.to_beat":                       playbook.ReadsToBeat,
		"turn.to_beat != None and turn.tied": playbook.ReadsToBeat,
		"turn.tied":                          playbook.ReadsTied,
		"turn.roll == [6] and turn.points == 0 and getattr(turn, 'after')": playbook.ReadsAfter,
		"str(turn)":     playbook.ReadsAll,
		"'%s' % [turn]": playbook.ReadsAll,
	} {
		_, got, err := start(t, keepThat(look, "return turn.roll[:1]")).Author(classic)(opening)
		if err != nil || got != want {
			t.Errorf("%s reads %03b (%v), want %03b", look, got, err, want)
		}
	}
}

func TestPrintGoesToProgressWithinBounds(t *testing.T) {
	var notes []string
	source := keepThat(`print(turn, "\x1b\n" * 1000)`, "return turn.roll")
	r := Start(t.Context(), "my.star", source, func(note string) {
		if strings.Contains(note, "prints") {
			notes = append(notes, note)
		}
	})
	defer r.Close()
	wantPages(t, r, classic, func(turn threes.Turn) threes.Keep { return threes.Lowest(turn.Roll.Len()) })
	const first = "my.star prints: turn(roll=[3, 3, 3, 3, 3], points=0, to_beat=None, tied=0, after=3, must_keep=1, may_reroll=False)"
	if len(notes) != maxPrints+1 || !strings.HasPrefix(notes[0], first) || len(notes[0]) > 250 || strings.ContainsAny(notes[0], "\x1b\n") {
		t.Errorf("got %d notes: %q", len(notes), notes)
	}
}

func BenchmarkPage(b *testing.B) {
	author := start(b, example(b, "watch-the-score.star")).Author(classic)
	for b.Loop() {
		if _, _, err := author(tables[2]); err != nil {
			b.Fatal(err)
		}
	}
}
