package canvas

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/png"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"dice.example/pipwise.git/internal/words"
)

const (
	density = 2
	// mostPixels bounds a bitmap's memory, of which vgimg takes 8 bytes a pixel.
	mostPixels = 40_000_000
)

// PNG writes a page at twice the density.
func PNG(p Page) ([]byte, error) {
	w, h := density*p.Width, density*p.Height
	if w*h > mostPixels {
		return nil, fmt.Errorf("the chart is %s pixels tall and a PNG of its width may be %s: use SVG or PDF",
			words.Count(h), words.Count(mostPixels/w))
	}
	background := cmp.Or[color.Color](p.Background, color.Transparent)
	p.Background = nil // vgimg lays it far faster than it fills a shape
	// At 72 dots to the inch, a point is a dot.
	bitmap := vgimg.NewWith(vgimg.UseWH(vg.Length(w), vg.Length(h)), vgimg.UseDPI(72), vgimg.UseBackgroundColor(background))
	if err := Draw(draw.New(bitmap), p); err != nil {
		return nil, err
	}
	var b bytes.Buffer
	// Harder compression would take longer than all the rest.
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&b, bitmap.Image()); err != nil {
		return nil, err
	}
	const afterHeader = 33 // the signature and the IHDR chunk
	return slices.Insert(b.Bytes(), afterHeader, densityChunk()...), nil
}

// densityChunk is PNG's pHYs, by which a page layout program sizes the image.
func densityChunk() []byte {
	const perMetre, inMetres = density * 96 * 10_000 / 254, 1
	chunk := []byte("\x00\x00\x00\x09pHYs")
	chunk = binary.BigEndian.AppendUint32(chunk, perMetre)
	chunk = binary.BigEndian.AppendUint32(chunk, perMetre)
	chunk = append(chunk, inMetres)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}

// plain gives an image 8 bits a channel, which all readers take.
func plain(img image.Image) *image.NRGBA {
	copied := image.NewNRGBA(img.Bounds())
	imagedraw.Draw(copied, copied.Rect, img, copied.Rect.Min, imagedraw.Src)
	return copied
}

// DataURL holds an image in an address.
func DataURL(img image.Image) (string, error) {
	var file bytes.Buffer
	err := png.Encode(&file, plain(img))
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes()), err
}
