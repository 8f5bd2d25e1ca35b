// Package figure describes a chart as plain data. A question says what to
// show; package chart decides where it goes at each size.
package figure

import (
	"dice.example/pipwise.git/analysis/stats"
)

// A Figure is one chart with its words.
type Figure struct {
	Title    string   // the finding
	Subtitle string   // what is measured
	Footer   string   // one line: the rules, the games and their seed
	Notes    []string // what a reader needs besides, under the plot
	Alt      string
	Plot     Plot
	// Advisor, if set, works out what a web page shows in place of Plot.
	Advisor func() Advisor
}

// A Plot is a Ranking, Panels, a Grid, a Ring or a Card.
type Plot interface{ plot() }

func (Ranking) plot() {}
func (Panels) plot()  {}
func (Grid) plot()    {}
func (Ring) plot()    {}
func (Card) plot()    {}

// Names are what a user may call a mark in order to annotate it: a player's
// name, a seat's number, a variant. Its Key, and the Label of a row or the Name
// of a series or seat, serve without being listed.
type Names []string

// A Unit says how the numbers on an axis are written.
type Unit uint8

// The units. Percent, Points, Gap and Change take fractions.
const (
	Number   Unit = iota // 1,250 or 0.5
	Whole                // ticks at whole numbers only: seats, players, scores
	Percent              // 0.25 as 25%
	Points               // 0.012 as +1.2 pts
	Gap                  // 0.012 as 1.2 pts
	Signed               // +3 or −3
	Compact              // 10k, 1M
	Change               // 0.05 as +5%
	Money                // $5 or $2.50, in the axis's Currency
	Winnings             // +$5 or −$2.50, likewise
)

// An Axis is a scale. Its range follows from the data.
type Axis struct {
	Label    string
	Unit     Unit
	Currency string // the sign before Money and Winnings; may be empty
	Log      bool
	FromZero bool
}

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
	stats.Estimate
	Group  string // neighbouring rows of one group stand under this heading
	Label  string
	Key    string // rows and series with one key keep one colour across a report
	Text   string // the value as the reader should see it
	Accent bool   // the row that the title is about
	Names  Names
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
	Names  Names
}

// A Point is one observation of a series.
type Point struct {
	X      float64
	Y      stats.Estimate
	Label  string // written beside the point where there is room
	Accent bool   // if a series has accented points, its others are grey
	Text   string // the value for a reader who points at it; worked out from the axis if empty
	Names  Names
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
	Blank  bool
	Value  float64
	Text   string // written in the square where there is room
	Accent bool   // outlined, as the cell that the title is about
	Names  Names
}

// A Ring shows tables from above, side by side and on one scale. Play goes to
// the left, which is clockwise. More than MostTables are too small to read.
type Ring struct{ Tables []Table }

// MostTables is how many tables a Ring should hold.
const MostTables = 6

// A Table is one table of a Ring.
type Table struct {
	Title   string // tells it from the other tables; may be empty
	Seats   []Seat // in playing order
	ByChair bool   // nobody is the starter; otherwise the first seat is
	Fair    Guide  // the chance that seats are measured from, as in "Fair share: 25%"
}

// A Seat is a place at a Table. It is numbered from 1, and its number names it.
type Seat struct {
	stats.Estimate        // its chance of winning
	Text           string // the chance as the reader should see it
	Name           string // who sits there; may be empty
	Standing       Standing
	Accent         bool // the seat that the user asked about; if there is none, the best take the accent
	Names          Names
}

// A Standing singles out a seat. Best and Worst are for where the data decide it,
// or for each of a few seats that share it.
type Standing uint8

// The standings.
const (
	Middling Standing = iota
	Best
	Worst
	MayBeBest
	MayBeWorst
)

// A Card is a cheat sheet.
type Card struct{ Sections []Section }

// A Section of a Card is a heading over a few lines, in which ⚀ to ⚅ are drawn as dice.
type Section struct {
	Heading string
	Lines   []string
}
