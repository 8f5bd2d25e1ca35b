package finding

import "testing"

func TestEveryKindHasItsName(t *testing.T) {
	for kind, name := range map[Kind]string{
		Other: "other", Convergence: "convergence", Highlight: "highlight", Sips: "sips", WinningScore: "winning-score", Outcome: "outcome",
	} {
		var read Kind
		if err := read.UnmarshalText([]byte(name)); err != nil || read != kind || kind.String() != name {
			t.Errorf("%s reads as %v, and %d is written %v: %v", name, read, kind, kind, err)
		}
	}
}
