package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"

	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/internal/files"
	"dice.example/pipwise.git/internal/list"
)

// drawingFolder has what the last report drew, so that new words draw nothing again.
const drawingFolder = workFolder + "/drawn"

// remember returns what was made of some figures before, by this very program, or else makes it.
func remember[T any](s *Store, what string, of []Figure, create func() (T, error)) (made T, err error) {
	program, err := os.Executable()
	if s == nil || err != nil {
		return create()
	}
	key := fmt.Appendln(nil, what, s.digestOf(program))
	for _, f := range of {
		theme := f.Chart.Theme
		f.Chart.Theme = view.Theme{}
		key = fmt.Appendf(key, "%s %v %#v %v %s", f.Key, f.Result.Games(), f.Chart, theme, list.Map(theme.Files(), s.digestOf))
	}
	name := digest(key)
	s.wanted[name] = true
	path := s.path(drawingFolder + "/" + name)
	if kept, err := os.ReadFile(path); err == nil {
		sum, data, _ := bytes.Cut(kept, []byte("\n"))
		if string(sum) == digest(data) && json.NewDecoder(bytes.NewReader(data)).Decode(&made) == nil {
			return made, nil
		}
	}
	var data bytes.Buffer
	if made, err = create(); err == nil && json.NewEncoder(&data).Encode(made) == nil {
		_ = files.Write(path, fmt.Appendf(nil, "%s\n%s", digest(data.Bytes()), &data)) // without it, the next run draws again
	}
	return made, err
}

func (s *Store) digestOf(path string) string {
	if s.digests[path] == "" {
		data, _ := os.ReadFile(path) // it has been read already
		s.digests[path] = digest(data)
	}
	return s.digests[path]
}

// Sweep removes the drawings that this run had no use for.
func (s *Store) Sweep() {
	entries, _ := os.ReadDir(s.path(drawingFolder))
	for _, entry := range entries {
		if !s.wanted[entry.Name()] {
			_ = os.Remove(s.path(drawingFolder + "/" + entry.Name())) // it only takes room
		}
	}
}
