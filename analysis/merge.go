package analysis

import (
	"errors"
	"fmt"
	"strconv"

	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

// Merge joins the shards of a run, saved in these files in any order, into the
// result that one run would have given. It reads one file at a time.
func Merge(paths ...string) (*Result, error) {
	if len(paths) == 0 {
		return nil, errors.New("there are no shards to merge")
	}
	var m merger
	for _, path := range paths {
		shard, err := Read(path)
		if err != nil {
			return nil, err
		}
		if err := m.add(shard, path); err != nil {
			return nil, err
		}
	}
	if missing := m.missing(); missing != nil {
		return nil, fmt.Errorf("of %d shards, %s %s missing", len(m.paths), words.And(missing), either(len(missing) == 1, "is", "are"))
	}
	return m.whole, nil
}

type merger struct {
	whole *Result
	// The first shard, which the others must match but for their number.
	first     *Result
	firstPath string
	paths     []string // by part
}

func (m *merger) add(r *Result, path string) (err error) {
	shard, finished := r.Shard()
	switch {
	case shard == Shard{}:
		return option.Errorf("%s is a whole run, not a shard: only results made with {shard} can be merged", path)
	case !finished:
		return option.Errorf("%s: shard %v is unfinished; run it again with {resume}", path, shard)
	case m.first == nil:
		how := r.recipe
		how.Shard, how.WholeRun = Shard{}, 0
		m.first, m.firstPath, m.paths = r, path, make([]string, shard.Parts)
		if m.whole, err = newResult(r.question, how); err != nil {
			return err
		}
	}
	like := *r
	if shard.Parts == len(m.paths) {
		like.recipe.Shard = m.first.recipe.Shard
	}
	if err := sameRequest(&like, m.first, "in "+m.firstPath); err != nil {
		return fmt.Errorf("%s is from another run: %w", path, err)
	}
	if other := m.paths[shard.Part-1]; other != "" {
		return fmt.Errorf("%s and %s overlap: both are shard %v", other, path, shard)
	}
	m.paths[shard.Part-1] = path
	m.whole.absorb(r)
	m.whole.played.End = uint64(r.recipe.WholeRun)
	return nil
}

func (m *merger) missing() (names []string) {
	const most = 10
	gaps := 0
	for i, path := range m.paths {
		if path != "" {
			continue
		}
		if gaps++; gaps <= most {
			names = append(names, Shard{i + 1, len(m.paths)}.String())
		}
	}
	if gaps > most {
		names = append(names, strconv.Itoa(gaps-most)+" more")
	}
	return names
}
