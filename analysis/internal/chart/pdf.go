package chart

import (
	"bytes"
	"slices"
	"time"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-pdf/fpdf"
)

const (
	pointsPerPixel = 0.75
	pdfFont        = "LiberationSans"
)

// pdf writes one page with the fonts embedded, so its text can be searched.
func (s *scene) pdf() ([]byte, error) {
	k := s.zoom * pointsPerPixel
	doc := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: s.width * k, Ht: s.height * k}})
	// Fixed dates and a sorted catalogue make the bytes repeat.
	doc.SetCreationDate(time.Unix(0, 0).UTC())
	doc.SetModificationDate(time.Unix(0, 0).UTC())
	doc.SetCatalogSort(true)
	doc.SetTitle(regularFace().drawable(s.title), true)
	doc.SetSubject(regularFace().drawable(s.alt), true)
	// fpdf may write to the bytes of a font as it cuts out a subset.
	doc.AddUTF8FontFromBytes(pdfFont, "", slices.Clone(liberationsansregular.TTF))
	doc.AddUTF8FontFromBytes(pdfFont, "B", slices.Clone(liberationsansbold.TTF))
	doc.AddPage()
	doc.SetLineJoinStyle("bevel")
	doc.SetLineCapStyle("butt")
	shape{ink: ink{color: white}, box: box{0, 0, s.width, s.height}}.print(doc, k)
	for _, sh := range s.shapes {
		sh.print(doc, k)
	}
	doc.SetAlpha(1, "Normal")
	for _, t := range s.texts {
		t.print(doc, k)
	}
	var b bytes.Buffer
	err := doc.Output(&b)
	return b.Bytes(), err
}

// print draws the shape at k points to the unit.
func (sh shape) print(doc *fpdf.Fpdf, k float64) {
	if alpha, _ := doc.GetAlpha(); alpha != 1-sh.clear {
		doc.SetAlpha(1-sh.clear, "Normal")
	}
	op := "F"
	doc.SetFillColor(int(sh.color.R), int(sh.color.G), int(sh.color.B))
	if sh.width > 0 {
		op = "D"
		doc.SetDrawColor(int(sh.color.R), int(sh.color.G), int(sh.color.B))
		doc.SetLineWidth(sh.width * k)
		doc.SetDashPattern(sh.dashes(k), 0)
	}
	switch b := sh.box; {
	case sh.path != nil:
		doc.MoveTo(sh.path[0].x*k, sh.path[0].y*k)
		for _, p := range sh.path[1:] {
			doc.LineTo(p.x*k, p.y*k)
		}
		doc.DrawPath(op)
	case sh.radius > 0:
		doc.RoundedRect(b.left*k, b.top*k, b.width()*k, b.height()*k, sh.radius*k, "1234", op)
	default:
		doc.Rect(b.left*k, b.top*k, b.width()*k, b.height()*k, op)
	}
}

func (t text) print(doc *fpdf.Fpdf, k float64) {
	weight := ""
	if t.bold {
		weight = "B"
	}
	t.words = t.face().drawable(t.words)
	doc.SetFont(pdfFont, weight, t.size*k)
	doc.SetFillColor(int(t.color.R), int(t.color.G), int(t.color.B))
	doc.SetTextColor(int(t.color.R), int(t.color.G), int(t.color.B))
	doc.Text(t.box().left*k, t.at.y*k, t.words)
}
