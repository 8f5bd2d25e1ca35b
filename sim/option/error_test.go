package option_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"testing"

	"dice.example/pipwise.git/sim/option"
)

func TestEachFrontEndSpellsTheOptions(t *testing.T) {
	inner := option.Errorf("{shard} %q cannot go with {precision}: %w", "{games}", io.EOF)
	err := errors.Join(fmt.Errorf("line 3: %w", inner), option.Errorf("{vary}: %w", inner))
	flag := func(name option.Name) string { return "--" + string(name) }
	want := `line 3: --shard "{games}" cannot go with --precision: EOF` + "\n" + `--vary: --shard "{games}" cannot go with --precision: EOF`
	if got := option.Explain(err, flag); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
	if got, want := inner.Error(), `shard "{games}" cannot go with precision: EOF`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if bad, _ := errors.AsType[*option.Error](err); !slices.Equal(bad.Names, []option.Name{"shard", "precision"}) || !errors.Is(err, io.EOF) {
		t.Errorf("the error is about %v, or has lost its cause", bad.Names)
	}
}
