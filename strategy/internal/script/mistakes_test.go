package script

import (
	"strings"
	"testing"

	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

func TestCheckNamesTheLineAndTheFix(t *testing.T) {
	for _, c := range []struct{ source, where, advice string }{
		{"", "my.star: has no function named keep", "def keep(turn):"},
		{"def Keep(turn):\n    pass", "my.star: has no function named keep", "def keep(turn):"},
		{"def keep(turn)\n    return []\n", "my.star: line 1: syntax error", "want ':'"},
		{"def keep(turn):\nreturn []\n", "line 2", "check the indentation"},
		{"# a rule\nimport random\n", "line 2", "no import"},
		{"load('other.star', 'keep')\n", "line 1", "load is not available"},
		{"def keep(turn: Turn):\n    pass", "line 1", "no type annotations"},
		{keepThat("return 2 ** 3"), "line 2", "no ** operator"},
		{keepThat(`print(f"it is {turn}")`), "line 2", "no f-strings"},
		{keepThat("return sum(d for d in turn.roll) # this is it"), "line 2", "no generator expressions"},
		{keepThat("if turn.to_beat is None:", "    pass"), "line 2", "write =="},
		{keepThat("if turn.to_beat is not None:", "    pass"), "line 2", "write !="},
		{keepThat("if turn.points = 0:", "    pass"), "line 2", "compare with =="},
		{keepThat("return 1 < turn.points < 3"), "line 2", "a < b and b < c"},
		{keepThat("pass", "print(“hello”)"), "line 3", "straight quotes"},
		{"def keep(turn):\n\u00a0\u00a0return []", "line 2", "invisible space"},
		{keepThat("if turn.points:", "    pass\n\treturn []"), "line 4", "mixes tabs and spaces"},
		{keepThat("return open('x')"), "line 2: undefined: open", "no files"},
		{keepThat("return true"), "line 2", "with a capital"},
		{strings.Repeat("#", maxSource+1), "my.star", "limit of 1 MiB"},
	} {
		wantError(t, Check("my.star", c.source), c.where, c.advice)
	}
}

func TestCheckRunsNothing(t *testing.T) {
	if err := Check("my.star", "fail('ran')\nkeep = lambda turn: turn.roll"); err != nil {
		t.Error(err)
	}
}

func TestAnIllegalKeepIsToldWhole(t *testing.T) {
	r := start(t, keepThat("if turn.roll == [1, 4] and turn.points == 2:", "    return [5]", "return turn.roll[:1]"))
	_, err := playbook.New("my.star", classic, r.Author(classic)).Page(threes.Standing{ToBeat: 7, Tied: 1, After: 2})
	wantError(t, err, "strategy my.star: line 3: keeps a 5 that was not rolled, "+
		"on the roll 1 4 with 2 points kept, 7 to beat (held by 1) and 2 players still to roll")
}

func TestMistakesThatShowOnlyWhenRun(t *testing.T) {
	for _, c := range []struct{ source, want string }{
		{keepThat("return turn.roll[:-1]"), "line 2: keeps nothing, but may not re-roll here"},
		{keepThat("return [] if turn.may_reroll else turn.roll[:1]"), "line 2: keeps 1 of the dice, but must keep at least two"},
		{keepThat("return turn.roll + turn.roll"), "line 2: keeps more 3s than the four rolled"},
		{keepThat("return turn.roll[0]"), "line 2: keep must return a list of faces, such as [3, 1], but returns 3"},
		{keepThat("return set(turn.roll)"), "but returns a set"},
		{keepThat("pass"), "line 1: keep must return a list of faces, such as [3, 1], but returns None"},
		{keepThat("return ['3']"), `line 2: keep must return faces from 1 to 6, but its list holds "3"`},
		{keepThat("return [0]"), "its list holds 0"},
		{keepThat("return [259]"), "its list holds 259"},
		{keepThat("return [True]"), "its list holds True"},
		{keepThat("return turn.dice"), "line 2: turn has no .dice, only roll, points,"},
		{keepThat("return turn.to_beat < 5"), "(turn.to_beat is None while nobody has a score), on the roll"},
		{keepThat("return turn.to_beat - 5"), "(turn.to_beat is None"},
		{keepThat("return turn.roll.count(3)"), "(count with len("},
		{keepThat("return None * 2"), "line 2: unknown binary op: NoneType * int"},
		{keepThat("return points(7)"), "line 2: points takes a face from 1 to 6, not 7"},
		{keepThat("return points(turn.roll)"), "not a list"},
		{keepThat("return sum(['a'])"), "line 2: sum: "},
		{"seen = []\n" + keepThat("seen.append(1)"), "line 3: append: cannot append to frozen list (keep cannot change"},
		{"def keep(turn, seen = {}):\n    seen[1] = 1", "line 2: cannot insert into frozen"},
		{"def keep():\n    pass", `(write "def keep(turn):")`},
		{"keep = 3", "keep must be a function"},
		{"if False:\n    keep = 3", "has no function named keep"},
		{"x = 1 // 0\n" + keepThat("pass"), "line 1: floored division by zero"},
		{"def keep(", "line 1: syntax error"},
	} {
		_, _, err := start(t, c.source).Author(atlas)(opening)
		wantError(t, err, c.want)
	}
}

func TestAMistakeUnderOneStandingSparesTheOthers(t *testing.T) {
	author := start(t, keepThat("return turn.roll if turn.to_beat > 0 else []")).Author(classic)
	_, _, err := author(opening)
	wantError(t, err, "line 2")
	if _, _, err := author(tables[1]); err != nil {
		t.Error(err)
	}
}
