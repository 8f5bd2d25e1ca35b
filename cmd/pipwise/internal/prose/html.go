package prose

import (
	"bytes"
	"cmp"
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	markup "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// A Page says how to set Markdown as HTML.
type Page struct {
	// Ours says that we wrote the Markdown, and so that its HTML is obeyed. A writer's is shown as text.
	Ours bool
	// Pictures has the HTML for some images, and Links other addresses for some links, by their paths.
	Pictures, Links map[string]string
}

// HTML sets Markdown. It also returns the words of the first heading.
func (p Page) HTML(source string) (body, heading string, err error) {
	set, src := p.markdown(), []byte(source)
	document := set.Parser().Parse(text.NewReader(src))
	var pictures []*ast.Image
	visit(document, func(n ast.Node) {
		switch n := n.(type) {
		case *ast.Image:
			pictures = append(pictures, n)
		case *ast.Link:
			n.Destination = []byte(cmp.Or(p.Links[string(n.Destination)], string(n.Destination)))
		}
	})
	for _, n := range pictures {
		if picture, ours := p.Pictures[string(n.Destination)]; ours {
			raw := ast.NewString([]byte(picture))
			raw.SetCode(true) // which goldmark writes as it is
			n.Parent().ReplaceChild(n.Parent(), n, raw)
		}
	}
	var out strings.Builder
	err = set.Renderer().Render(&out, src, document)
	if found := firstHeading.FindStringSubmatch(out.String()); found != nil {
		heading = html.UnescapeString(tag.ReplaceAllString(found[1], ""))
	}
	return minusMoney.ReplaceAllString(out.String(), "−\u2060$1"), heading, err
}

var (
	firstHeading = regexp.MustCompile(`<h1[^>]*>(.*)</h1>`)
	minusMoney   = regexp.MustCompile(`−(\p{Sc})`) // a browser would break the line between the two
	tag          = regexp.MustCompile(`<[^>]*>`)
)

func (p Page) markdown() goldmark.Markdown {
	extensions := goldmark.WithExtensions(extension.Table, extension.Strikethrough, extension.Footnote)
	if p.Ours {
		return goldmark.New(extensions, goldmark.WithRendererOptions(markup.WithUnsafe()))
	}
	// Without the parser of HTML blocks, every tag is inline, and the Markdown after it still counts.
	blocks := slices.DeleteFunc(parser.DefaultBlockParsers(), func(v util.PrioritizedValue) bool {
		return v.Value == parser.NewHTMLBlockParser()
	})
	reader := parser.NewParser(parser.WithBlockParsers(blocks...), parser.WithInlineParsers(parser.DefaultInlineParsers()...),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...), parser.WithAutoHeadingID())
	tags := renderer.WithNodeRenderers(util.Prioritized(tagsAsText{}, 0))
	return goldmark.New(goldmark.WithParser(reader), extensions, goldmark.WithRendererOptions(tags))
}

// tagsAsText shows a writer's HTML, but for comments.
type tagsAsText struct{}

func (tagsAsText) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(ast.KindRawHTML, func(w util.BufWriter, source []byte, n ast.Node, entering bool) (_ ast.WalkStatus, err error) {
		if raw := n.(*ast.RawHTML).Segments.Value(source); entering && !bytes.HasPrefix(raw, []byte("<!--")) {
			_, err = w.Write(util.EscapeHTML(raw))
		}
		return ast.WalkSkipChildren, err
	})
}

// codeIn returns the parts of a writer's Markdown in which a backslash escapes nothing.
func codeIn(source string) (code []text.Segment) {
	visit(Page{}.markdown().Parser().Parse(text.NewReader([]byte(source))), func(n ast.Node) {
		if words, ok := n.(*ast.Text); ok && n.Parent().Kind() == ast.KindCodeSpan {
			code = append(code, words.Segment)
		} else if n.Type() == ast.TypeBlock && n.IsRaw() {
			code = append(code, n.Lines().Sliced(0, n.Lines().Len())...)
		}
	})
	return code
}

func visit(n ast.Node, do func(ast.Node)) {
	do(n)
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		visit(child, do)
	}
}
