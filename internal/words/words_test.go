package words

import "testing"

func TestWords(t *testing.T) {
	names := []string{"keep-all", "keep-one", "min-score", "optimal"}
	for _, c := range [][2]string{
		{Fold(" Roll  Off "), "roll-off"},
		{Fold("FIVE_of-a kind"), "five-of-a-kind"},
		{Suggest("MinScore", names), `; did you mean "min-score"?`},
		{Suggest("optiaml", names), `; did you mean "optimal"?`},
		{Suggest("banana", names), ""},
		{Or(names[:3]), "keep-all, keep-one or min-score"},
		{Count(-1234567), "-1,234,567"},
		{Plural(1, "game") + Plural(0, "game"), "1 game0 games"},
		{Capital("élan"), "Élan"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
