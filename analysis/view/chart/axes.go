package chart

import (
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"dice.example/pipwise.git/analysis/view/chart/canvas"
)

const (
	tickLength = 4
	tickRow    = tickLength + 14 // the height of a horizontal axis without its label
	tickGap    = 6               // between a vertical axis's numbers and the data
)

// newPlot returns a plot in the kit's type and colours, with both axes hidden.
func (k *kit) newPlot() *plot.Plot {
	p := plot.New()
	p.BackgroundColor, p.TextHandler = nil, k.labelPen.handler
	restyle := func(style *text.Style, with pen) {
		own := with.style()
		style.Color, style.Font, style.Handler = own.Color, own.Font, own.Handler
	}
	restyle(&p.Title.TextStyle, k.headPen)
	restyle(&p.Legend.TextStyle, k.labelPen)
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		restyle(&axis.Label.TextStyle, k.tickPen)
		restyle(&axis.Tick.Label, k.tickPen)
		axis.Min, axis.Max, axis.Padding, axis.LineStyle, axis.Tick.LineStyle = 0, 1, 0, k.axisLine, k.axisLine
	}
	p.HideAxes()
	return p
}

// show gives an axis the scale's range and ticks.
func (s scale) show(axis *plot.Axis) {
	axis.Min, axis.Max, axis.Scale, axis.Tick.Marker = s.low, s.high, s.normalizer, s
}

// showAcross is show for a horizontal axis, with a line, tick marks and a label.
func (s scale) showAcross(p *plot.Plot, label block) {
	s.show(&p.X)
	// The padding puts the line on the edge of the data, not beside it.
	p.X.Width, p.X.Padding, p.X.Tick.Length, p.X.Label.Text = 1, -0.5, tickLength, label.text()
}

// padLabels sets the labels of a vertical axis off from the data.
func padLabels(p *plot.Plot) { p.Y.Padding = tickGap - p.Y.Label.TextStyle.Width(" ") }

// A content is the plotter that holds all that we put in a plot. It arranges its
// scene each time that it is drawn, so that marks and labels follow the axes when
// a user changes them or adds to them.
type content struct {
	name    string // before those of its groups
	margins box    // what its labels need on each side of the data
	arrange func(area box, p *plot.Plot) *scene
	owner   *plot.Plot // a page draws a copy of it
}

func (k content) Plot(c draw.Canvas, p *plot.Plot) {
	k.arrange(boxOf(c.Rectangle), p).paint(c, k.name)
	canvas.Group(c, k.name+" added")
	if p != k.owner {
		straighten(&p.X)
		straighten(&p.Y)
	}
}

// straighten restates an even scale as a plot.LinearScale, for the plotters that a user
// has added. On any other, plotter.Image warps its picture, mostly to a sliver.
func straighten(axis *plot.Axis) {
	span := (axis.Max - axis.Min) / (axis.Norm(axis.Max) - axis.Norm(axis.Min))
	low := axis.Min - axis.Norm(axis.Min)*span
	const samples = 64
	for i := range samples {
		v := axis.Min + (axis.Max-axis.Min)*float64(i)/samples
		if math.Abs(axis.Norm(v)-(v-low)/span) > 1e-6 {
			return
		}
	}
	axis.Tick.Marker = plot.ConstantTicks(axis.Tick.Marker.Ticks(axis.Min, axis.Max))
	axis.Scale, axis.Min, axis.Max = plot.LinearScale{}, low, low+span
}

// GlyphBoxes has the plot keep the margins clear.
func (k content) GlyphBoxes(*plot.Plot) []plot.GlyphBox {
	return []plot.GlyphBox{
		{X: 0, Y: 0, Rectangle: vg.Rectangle{Min: point{-k.margins.left, k.margins.bottom}.vg()}},
		{X: 1, Y: 1, Rectangle: vg.Rectangle{Max: point{k.margins.right, -k.margins.top}.vg()}},
	}
}

// place adds a plot to the scene, with its data in just the given area.
func (s *scene) place(p *plot.Plot, area box, k content) {
	// gonum/plot pads for whichever label sticks out furthest, by an amount that
	// depends on the size. With margins wider than any, the padding is fixed.
	k.margins.top = max(k.margins.top, 8)
	for _, t := range p.X.Tick.Marker.Ticks(p.X.Min, p.X.Max) {
		k.margins.right = max(k.margins.right, float64(p.X.Tick.Label.Width(t.Label))/2+1)
	}
	labelAt := p.X.Norm((p.X.Min + p.X.Max) / 2)
	k.margins.right = max(k.margins.right, float64(p.X.Label.TextStyle.Width(p.X.Label.Text))/2-(1-labelAt)*area.width()+1)
	k.owner = p
	p.Add(k)
	p.Legend.Top, p.Legend.XOffs, p.Legend.YOffs = true, vg.Length(-k.margins.right), vg.Length(-k.margins.top)

	roomy := area.grow(1000, 1000)
	data := boxOf(p.DataCanvas(draw.Canvas{Rectangle: roomy.vg()}).Rectangle)
	whole := box{
		area.left - (data.left - roomy.left), area.top - (data.top - roomy.top),
		area.right + (roomy.right - data.right), area.bottom + (roomy.bottom - data.bottom),
	}
	s.group = k.name + " axes"
	s.add(func(c draw.Canvas) {
		drawn := *p
		drawn.Draw(draw.Canvas{Canvas: c.Canvas, Rectangle: whole.vg()})
	})
	s.plots = append(s.plots, p)
}
