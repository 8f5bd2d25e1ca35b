package run

import (
	"errors"
	"fmt"
	"strconv"

	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

// A Merger joins the shards of a run, one at a time and in any order.
type Merger struct {
	whole *Record
	// The first shard, which the others must match but for their number.
	first     *Record
	firstPath string
	paths     []string // by part
}

// Add takes one shard. Errors call it by its path.
func (m *Merger) Add(r *Record, path string) (err error) {
	shard, finished := r.Shard()
	switch {
	case shard == Shard{}:
		return option.Errorf("%s is a whole run, not a shard: only results made with {shard} can be merged", path)
	case !finished:
		return option.Errorf("%s: shard %v is unfinished; run it again with {resume}", path, shard)
	case m.first == nil:
		how := r.Recipe
		how.Shard, how.WholeRun = Shard{}, 0
		m.first, m.firstPath, m.paths = r, path, make([]string, shard.Parts)
		if m.whole, err = newRecord(r.Question, how); err != nil {
			return err
		}
	}
	like := *r
	if shard.Parts == len(m.paths) {
		like.Recipe.Shard = m.first.Recipe.Shard
	}
	if err := sameRequest(&like, m.first, "in "+m.firstPath); err != nil {
		return fmt.Errorf("%s is from another run: %w", path, err)
	}
	if r.Recipe.Edition != m.first.Recipe.Edition {
		old, current := path, m.firstPath
		if r.Recipe.Edition > m.first.Recipe.Edition {
			old, current = current, old
		}
		return fmt.Errorf("%s %s, so it cannot be merged with %s: play that shard again", old, OutdatedBecause, current)
	}
	if other := m.paths[shard.Part-1]; other != "" {
		return fmt.Errorf("%s and %s overlap: both are shard %v", other, path, shard)
	}
	m.paths[shard.Part-1] = path
	m.whole.absorb(r)
	m.whole.Played.End = 0
	if m.whole.Simulates() {
		m.whole.Played.End = uint64(r.Recipe.WholeRun)
	}
	return nil
}

// Whole returns the result that one run would have given.
func (m *Merger) Whole() (*Record, error) {
	missing := m.missing()
	switch {
	case m.whole == nil:
		return nil, errors.New("there are no shards to merge")
	case len(missing) == 1:
		return nil, fmt.Errorf("of %d shards, %s is missing", len(m.paths), missing[0])
	case missing != nil:
		return nil, fmt.Errorf("of %d shards, %s are missing", len(m.paths), words.And(missing))
	}
	return m.whole, nil
}

func (m *Merger) missing() (names []string) {
	const most = 10
	gaps := 0
	for i, path := range m.paths {
		if path != "" {
			continue
		}
		gaps++
		if gaps <= most {
			names = append(names, Shard{i + 1, len(m.paths)}.String())
		}
	}
	if gaps > most {
		names = append(names, strconv.Itoa(gaps-most)+" more")
	}
	return names
}
