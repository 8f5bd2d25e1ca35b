package chart

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

// An Annotation is a note with a line to the mark of a name.
type Annotation struct{ Name, Text string }

// A markID is a mark's indexes in its figure: a row; a row and a column; a table
// and a seat; or a panel, a series and a point.
type markID [3]int

// A naming is one thing that a user may call a mark.
type naming struct {
	name   string
	mark   markID
	direct bool // the name is the mark's own, not that of its row, panel or place
	accent bool
}

// rank says how surely the name means this mark, of all that go by it.
func (n naming) rank() (rank int) {
	if n.direct {
		rank += 2
	}
	if n.accent {
		rank++
	}
	return rank
}

type namings []naming

func (all *namings) add(like naming, names ...string) {
	for _, name := range names {
		like.name = clean(name)
		if like.name != "" {
			*all = append(*all, like)
		}
	}
}

func sameName(a, b string) bool { return words.Fold(clean(a)) == words.Fold(clean(b)) }

// attach finds the mark of each annotation.
func attach(annotations []Annotation, plot figure.Plot) (map[markID]string, error) {
	if len(annotations) == 0 {
		return map[markID]string{}, nil
	}
	all, notes := namingsOf(plot), map[markID]string{}
	for _, a := range annotations {
		matches := slices.DeleteFunc(slices.Clone(all), func(n naming) bool { return !sameName(n.name, a.Name) })
		if len(all) == 0 {
			return nil, option.Errorf("{annotate} %s: this chart has no marks to annotate", a.Name)
		}
		if len(matches) == 0 {
			return nil, option.Errorf("{annotate} %s: no mark of this chart has that name; choose %s", a.Name, all.list())
		}
		mark := slices.MaxFunc(matches, func(a, b naming) int { return cmp.Compare(a.rank(), b.rank()) }).mark
		notes[mark] = joined(" ", notes[mark], a.Text)
	}
	return notes, nil
}

// list writes each name once, and runs of numbers as ranges. It leaves out a
// variant's "chips=5", which NAME=TEXT would cut in two.
func (all namings) list() string {
	const most = 40
	var names []string
	var numbers []int
	seen := map[string]bool{}
	for _, n := range all {
		if number, err := strconv.Atoi(n.name); err == nil {
			numbers = append(numbers, number)
		} else if !seen[words.Fold(n.name)] && !strings.Contains(n.name, "=") {
			names, seen[words.Fold(n.name)] = append(names, strconv.Quote(n.name)), true
		}
	}
	slices.Sort(numbers)
	for numbers = slices.Compact(numbers); len(numbers) > 0; {
		run := 1
		for run < len(numbers) && numbers[run] == numbers[0]+run {
			run++
		}
		if run < 3 {
			names, numbers = append(names, strconv.Itoa(numbers[0])), numbers[1:]
		} else {
			names, numbers = append(names, fmt.Sprintf("%d to %d", numbers[0], numbers[run-1])), numbers[run:]
		}
	}
	if len(names) > most {
		names = append(names[:most], fmt.Sprintf("one of %d more", len(names)-most))
	}
	return words.Or(names)
}

func namingsOf(plot figure.Plot) (all namings) {
	switch plot := plot.(type) {
	case figure.Ranking:
		for i, row := range plot.Rows {
			all.add(naming{mark: markID{i}, direct: true, accent: row.Accent}, rowNames(row)...)
		}
	case figure.Panels:
		for i, panel := range plot.Panels {
			all.addPanel(i, panel)
		}
	case figure.Grid:
		for i, row := range plot.Cells {
			for j, cell := range row {
				if !cell.Blank {
					all.add(naming{mark: markID{i, j}, direct: true, accent: cell.Accent}, cell.Names...)
					all.add(naming{mark: markID{i, j}, accent: cell.Accent}, plot.Rows[i])
				}
			}
		}
	case figure.Ring:
		for i, table := range plot.Tables {
			for j, seat := range table.Seats {
				all.add(naming{mark: markID{i, j}, direct: true, accent: seat.Accent},
					slices.Concat(seat.Names, []string{seat.Name, strconv.Itoa(j + 1)})...)
			}
		}
	}
	return all
}

func rowNames(r figure.Row) []string { return slices.Concat(r.Names, []string{r.Key, r.Label}) }

func seriesNames(s figure.Series) []string { return slices.Concat(s.Names, []string{s.Key, s.Name}) }

func (all *namings) addPanel(i int, panel figure.Panel) {
	for j, s := range panel.Series {
		if len(s.Points) == 0 {
			continue
		}
		whole := naming{mark: markID{i, j, keyPoint(s)}, accent: !s.Muted}
		all.add(whole, panel.Title)
		whole.direct = true
		all.add(whole, seriesNames(s)...)
		for k, pt := range s.Points {
			all.add(naming{mark: markID{i, j, k}, direct: true, accent: pt.Accent}, pt.Names...)
			if panel.X.Unit == figure.Whole && !s.Muted {
				all.add(naming{mark: markID{i, j, k}, accent: pt.Accent}, strconv.FormatFloat(pt.X, 'f', -1, 64))
			}
		}
	}
}

// keyPoint is the point that stands for a series: its accent, its tallest column
// or its middle.
func keyPoint(s figure.Series) int {
	if i := slices.IndexFunc(s.Points, func(pt figure.Point) bool { return pt.Accent }); i >= 0 {
		return i
	}
	key := len(s.Points) / 2
	for i, pt := range s.Points {
		if s.Mark == figure.Columns && pt.Y.Value > s.Points[key].Y.Value {
			key = i
		}
	}
	return key
}

// highlights tells whether one of a mark's names is the user's highlight.
func (k *kit) highlights(names []string) bool {
	return k.highlight != "" && slices.ContainsFunc(names, func(name string) bool { return sameName(name, k.highlight) })
}
