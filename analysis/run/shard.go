package run

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim"
)

// A Shard is part Part of Parts, from 1. The zero Shard is the whole run.
type Shard struct{ Part, Parts int }

func (s Shard) String() string {
	if s == (Shard{}) {
		return ""
	}
	return fmt.Sprintf("%d/%d", s.Part, s.Parts)
}

// MarshalText writes the shard as "3/8".
func (s Shard) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads "3/8".
func (s *Shard) UnmarshalText(text []byte) error {
	part, parts, _ := strings.Cut(string(text), "/")
	// What is not a number reads as zero, which is never valid.
	s.Part, _ = strconv.Atoi(strings.TrimSpace(part))
	s.Parts, _ = strconv.Atoi(strings.TrimSpace(parts))
	return s.validate()
}

func (s Shard) validate() error {
	if s.Part < 1 || s.Part > s.Parts || s.Parts > MaxShards {
		return fmt.Errorf("a shard is I/N, with I from 1 to N and N at most %s", words.Count(MaxShards))
	}
	return nil
}

// of returns the shard's part of that many games.
func (s Shard) of(games uint64) sim.Range {
	if s == (Shard{}) {
		return sim.Range{End: games}
	}
	edge := func(part int) uint64 {
		high, low := bits.Mul64(games, uint64(part))
		edge, _ := bits.Div64(high, low, uint64(s.Parts))
		return edge
	}
	return sim.Range{First: edge(s.Part - 1), End: edge(s.Part)}
}
