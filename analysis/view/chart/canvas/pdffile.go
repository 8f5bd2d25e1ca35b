package canvas

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"unicode/utf16"
)

// A pdfFile is the numbered objects of a PDF.
type pdfFile struct {
	objects []string
	zip     *zlib.Writer
}

// add returns a reference to a new object.
func (f *pdfFile) add(format string, args ...any) string {
	f.objects = append(f.objects, fmt.Sprintf(format, args...))
	return fmt.Sprintf("%d 0 R", len(f.objects))
}

// addStream is add for data, with more entries for its dictionary.
func (f *pdfFile) addStream(entries string, data []byte) string {
	var packed bytes.Buffer
	f.zip.Reset(&packed)
	_, _ = f.zip.Write(data) // from memory to memory
	_ = f.zip.Close()
	return f.add("<<%s /Filter /FlateDecode /Length %d>>\nstream\n%s\nendstream", entries, packed.Len(), &packed)
}

// finish writes a file of one page, which has those entries.
func (f *pdfFile) finish(page, title, subject string) []byte {
	page = f.add("<</Type /Page /Parent %d 0 R %s>>", len(f.objects)+2, page)
	pages := f.add("<</Type /Pages /Kids [%s] /Count 1>>", page)
	root := f.add("<</Type /Catalog /Pages %s>>", pages)
	info := f.add("<</Title <FEFF%s> /Subject <FEFF%s>>>", hexUTF16(title), hexUTF16(subject))

	file := []byte("%PDF-1.4\n%\xE2\xE3\xCF\xD3\n") // the second line marks it as binary
	index := fmt.Appendf(nil, "xref\n0 %d\n0000000000 65535 f \n", len(f.objects)+1)
	for i, object := range f.objects {
		index = fmt.Appendf(index, "%010d 00000 n \n", len(file))
		file = fmt.Appendf(file, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Appendf(file, "%strailer\n<</Size %d /Root %s /Info %s>>\nstartxref\n%d\n%%%%EOF\n",
		index, len(f.objects)+1, root, info, len(file))
}

func hexUTF16(s string) (hex []byte) {
	for _, unit := range utf16.Encode([]rune(s)) {
		hex = fmt.Appendf(hex, "%04X", unit)
	}
	return hex
}
