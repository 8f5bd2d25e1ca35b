package report

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"path"
	"regexp"
	"slices"
	"strconv"
)

// A Fingerprint stands for a report's text files, by path. Taken of the same
// figures with few games, it tells cheaply whether the code still gives them.
type Fingerprint map[string]mark

// A mark stands for one file. Floats differ in their last digits between
// processors, so they are taken out of the digest and summed instead.
type mark struct {
	Digest string  `json:"digest"`
	Sum    float64 `json:"sum,omitzero"`
}

// How far sums may differ. A CSV has thousands of numbers, each good to 1e-12;
// an SVG's lengths are rounded to 0.01, and a few may round the other way.
var tolerances = map[string]float64{".csv": 1e-7, ".svg": 0.2}

var (
	numberPattern   = regexp.MustCompile(`-?\d+(\.\d+)?(e[-+]\d+)?`)
	geometryPattern = regexp.MustCompile(` (c?[xy]|rx?|width|height|d|transform)="[^"<>]*"`)
)

func markOf(name string, data []byte) (m mark) {
	count := 0
	takeNumbers := func(text []byte, scale func(float64) float64) []byte {
		return numberPattern.ReplaceAllFunc(text, func(number []byte) []byte {
			x, _ := strconv.ParseFloat(string(number), 64)
			// Uneven weights keep a gain here from hiding a loss there.
			count++
			_, weight := math.Modf(float64(count) * math.Phi)
			m.Sum += (1 + weight) * scale(max(-1e20, min(x, 1e20)))
			return []byte("#")
		})
	}
	switch path.Ext(name) {
	case ".csv":
		data = takeNumbers(data, math.Asinh) // so that large counts do not drown small rates
	case ".svg":
		data = geometryPattern.ReplaceAllFunc(data, func(attribute []byte) []byte {
			return takeNumbers(attribute, func(x float64) float64 { return x })
		})
	}
	m.Digest = digest(data)
	return m
}

// Fingerprint draws the report without writing it.
func (r Report) Fingerprint(ctx context.Context) (Fingerprint, error) {
	k, err := r.build(ctx, func(f Format) bool { return f == SVG || f == CSV })
	if err != nil {
		return nil, err
	}
	marks := Fingerprint{}
	if r.hasProse() { // its assertions leave no trace in the files
		marks["the prose"] = mark{Digest: digest([]byte(r.Prose.Body))}
	}
	for name, data := range k.files {
		marks[name] = markOf(name, data)
	}
	return marks, nil
}

// differences lists the files whose marks differ, or that only one side has.
func (f Fingerprint) differences(other Fingerprint) []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(f)), maps.Keys(other))
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool {
		return f[name].Digest == other[name].Digest && math.Abs(f[name].Sum-other[name].Sum) <= tolerances[path.Ext(name)]
	})
}

// ErrStale is in Verify's error when a report needs writing again.
var ErrStale = errors.New("out of date")

// Verify checks that the report in a folder is as it was written, and that it
// was written with that sample.
func Verify(dir string, sample Fingerprint) error {
	f, err := openFolder(dir)
	if err != nil {
		return err
	}
	if f.Version == 0 {
		return fmt.Errorf("there is no report in %s to check", dir)
	}
	if touched := slices.DeleteFunc(f.listed(), func(name string) bool { return f.owned(name) != "" }); len(touched) > 0 {
		return fmt.Errorf("the report in %s is %w, with files edited or missing: %s", dir, ErrStale, someOf(touched))
	}
	if changed := f.Sample.differences(sample); len(changed) > 0 {
		return fmt.Errorf("the report in %s is %w, since a small sample now comes out otherwise in %s", dir, ErrStale,
			someOf(changed))
	}
	return nil
}
