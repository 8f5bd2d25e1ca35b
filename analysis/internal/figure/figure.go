// Package figure describes a chart as plain data. A question says what to
// show; package chart decides where it goes at each size.
package figure

import "dice.example/pipwise.git/sim/dice"

// A Figure is one chart with its words.
type Figure struct {
	Title    string   // the finding
	Subtitle string   // what is measured
	Notes    []string // the footer: rules, games and seed, what the whiskers mean
	Alt      string
	Lead     string // introduces it in an article, if the answer opens on something else
	Plot     Plot
}

// A Sealed figure can pass through a public type without joining the public API.
type Sealed struct{ figure Figure }

// Seal hides a figure from code outside this module.
func Seal(f Figure) Sealed { return Sealed{f} }

// Open is the inverse of Seal.
func Open(s Sealed) Figure { return s.figure }

// A Plot is a Ranking, Panels, a Grid or a Card.
type Plot interface{ plot() }

func (Ranking) plot() {}
func (Panels) plot()  {}
func (Grid) plot()    {}
func (Card) plot()    {}

// A Unit says how the numbers on an axis are written.
type Unit uint8

// The units. Percent, Points and Gap take fractions.
const (
	Number  Unit = iota // 1,250 or 0.5
	Whole               // ticks at whole numbers only: seats, players, scores
	Percent             // 0.25 as 25%
	Points              // 0.012 as +1.2 pts
	Gap                 // 0.012 as 1.2 pts
	Signed              // +3 or −3
	Compact             // 10k, 1M
)

// An Axis is a scale. Its range follows from the data.
type Axis struct {
	Label    string
	Unit     Unit
	Log      bool
	FromZero bool
}

// A Span is a value with the interval round it. An exact value has Low and
// High equal to it.
type Span struct{ Value, Low, High float64 }

// Exactly returns a span without an interval.
func Exactly(v float64) Span { return Span{v, v, v} }

// A Guide is a labelled reference line, such as the fair share or the median.
type Guide struct {
	At    float64
	Label string
}

// A Ranking has one named row per value, read against a horizontal axis.
type Ranking struct {
	Axis   Axis
	Rows   []Row
	Guides []Guide
	Bars   bool // bars from zero instead of dots
}

// A Row is one line of a Ranking.
type Row struct {
	Span
	Group  string // neighbouring rows of one group stand under this heading
	Label  string
	Key    string // rows and series with one key keep one colour across a report
	Text   string // the value as the reader should see it
	Accent bool   // the row that the title is about
}

// Panels are one or more x-y plots side by side.
type Panels struct {
	Panels  []Panel
	SharedY bool
}

// A Panel is one x-y plot.
type Panel struct {
	Title            string
	X, Y             Axis
	Series           []Series
	XGuides, YGuides []Guide // upright lines at an x; level lines at a y
}

// A Mark is the way a series is drawn.
type Mark uint8

// The marks.
const (
	Dots    Mark = iota // with whiskers
	Line                // with a band
	Steps               // each value holds until the next x
	Columns             // from zero
)

// A Series is a run of points with one name.
type Series struct {
	Name   string // written beside the series; may be empty
	Key    string // as in Row
	Mark   Mark
	Muted  bool // grey context for the others
	Points []Point
}

// A Point is one observation of a series.
type Point struct {
	X      float64
	Y      Span
	Label  string // written beside the point where there is room
	Accent bool   // if a series has accented points, its others are grey
}

// A Grid is a heat map whose colours diverge from Middle.
type Grid struct {
	RowTitle, ColumnTitle string
	Rows, Columns         []string
	Cells                 [][]Cell // by row, then column
	Middle                float64
	Scale                 Axis // of the colour key
}

// A Cell is one square of a Grid.
type Cell struct {
	Blank bool
	Value float64
	Text  string // written in the square where there is room
}

// A Card is a cheat sheet.
type Card struct{ Sections []Section }

// A Section of a Card is a heading over a few tips.
type Section struct {
	Heading string
	Tips    []Tip
}

// A Tip is one line of advice: words and dice in reading order.
type Tip []Phrase

// A Phrase is some words, then some dice. Either may be missing.
type Phrase struct {
	Text string
	Dice []dice.Face
}
