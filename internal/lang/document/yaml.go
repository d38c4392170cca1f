package document

import (
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/loaderlimits"
	"go.yaml.in/yaml/v4/plugin/tabindent"
)

// yamlReader holds what reading YAML adds to a builder.
type yamlReader struct {
	*builder
	// asParsed is the file with the parser's idea of lines, where that differs:
	// it ends one at three characters that editors do not.
	asParsed *File
}

var unicodeBreaks = strings.NewReplacer("\u0085", "\r", "\u2028", "\r", "\u2029", "\r", "\n", "\r", "\r\n", " \r")

func (b *builder) parseYAML() *Node {
	text := b.file.Text
	if b.yamlOverflows() {
		return nil
	}
	// The YAML parser holds every token of a bracket that might be a key, which
	// for a large file written as JSON takes a gigabyte.
	if strings.IndexAny(strings.TrimSpace(text), "[{") == 0 && json.Valid([]byte(text)) {
		return b.parseJSON([]byte(text))
	}
	r := yamlReader{builder: b}
	if strings.ContainsAny(text, "\u0085\u2028\u2029") {
		r.asParsed = NewFile("", unicodeBreaks.Replace(text))
	}
	return r.read()
}

func (b *yamlReader) read() *Node {
	deep := false
	limits := loaderlimits.New(loaderlimits.DepthFunc(func(depth int, _ *yaml.DepthContext) error {
		deep = depth > MaxDepth
		if deep {
			return errors.New("too deep")
		}
		return nil
	}))
	c := yamlConverter{yamlReader: b, anchors: map[*yaml.Node]converted{}}
	var documents []*Node
	values := 0
	loader, err := yaml.NewLoader(strings.NewReader(asVersion11(b.file.Text)), yaml.WithPlugin(limits, tabindent.New()))
	for err == nil && !c.failed {
		var doc yaml.Node
		err = loader.Load(&doc)
		if err != nil || len(doc.Content) == 0 || isLeftOut(doc.Content[0]) {
			continue
		}
		if len(documents) == 1 {
			b.report.Error(b.yamlPos(&doc), "Syntax", "a second document starts here").Hint("give each its own file")
		}
		root := c.convert(doc.Content[0])
		documents, values = append(documents, root.node), values+root.values
		if values > MaxValues && !c.failed {
			b.tooMany(root.node.Pos)
			return nil
		}
	}
	switch {
	case c.failed:
		return nil
	case !errors.Is(err, io.EOF):
		b.yamlError(err, deep)
		return nil
	case len(documents) == 0:
		return &Node{Pos: Pos{File: b.file, Line: 1, Column: 1}}
	}
	b.documents = documents
	if c.misread {
		return nil
	}
	return documents[0]
}

var versionDirective = regexp.MustCompile(`(?m)^(%YAML[ \t]+1\.)\d\b`)

// asVersion11 changes a directive such as %YAML 1.2 to the only one that the parser takes. The
// parser reads values by the rules of 1.2 either way.
func asVersion11(text string) string {
	if !strings.Contains(text, "%YAML") {
		return text
	}
	return versionDirective.ReplaceAllString(text, "${1}1")
}

// yamlTraps are texts that need quotes because YAML gives them another meaning.
var yamlTraps = []struct {
	pattern *regexp.Regexp
	fix     string
}{
	{regexp.MustCompile(`(^|[:\-\[,])\s*!`), quoteNegation},
	{regexp.MustCompile(`:\s+\*\s*($|[,}#])`), `YAML reads a bare * as an alias: quote it, as in from: "*"`},
	{regexp.MustCompile(`[\[{].*[:,\[]\s*\$\{`), `inside brackets, quote a param: "${name}"`},
	{regexp.MustCompile("^```"), removeFence},
}

const quoteNegation = `YAML reads a leading ! as a tag: quote the expression, as in "!has_valid_target"`

// unquotedTag finds a ! that starts a value, on a line with no quotes before it.
var unquotedTag = regexp.MustCompile(`^[^"'#!]*[:\-\[,]\s+!`)

func (b *yamlReader) yamlError(err error, deep bool) {
	pos, cause := Pos{File: b.file, Line: 1, Column: 1}, err.Error()
	var lines []int32
	if e, ok := errors.AsType[*yaml.LoadError](err); ok {
		cause = strings.TrimSpace(e.Message + " " + e.ContextMsg)
		pos = b.place(e.Mark.Line, e.Mark.Column)
		if e.Mark.Line == 0 {
			pos = b.at(min(e.Mark.Index, len(b.file.Text))) // a character that YAML forbids has only an offset
		}
		lines = []int32{pos.Line, b.place(e.ContextMark.Line, 1).Line}
		if e.ContextMark.Line == 0 {
			lines = lines[:1]
		}
	}
	if deep {
		b.tooDeep(pos)
		return
	}
	before, _ := pos.Split()
	if match := unquotedTag.FindString(before); match != "" {
		pos.Column, cause = int32(utf8.RuneCountInString(match)), "an expression starts with !"
	}
	f := b.report.Error(pos, "Syntax", "%.200s", cause)
	if strings.Contains(cause, "indentation style") {
		f.Hint("indent with spaces or with tabs, not both")
		return
	}
	for _, line := range []int32{pos.Line - 1, pos.Line} { // the parser often stumbles a line later
		if before, _, found := strings.Cut(b.file.Line(int(line)), ":\u00a0"); found {
			f.Pos = Pos{File: b.file, Line: line, Column: int32(utf8.RuneCountInString(before) + 2)}
			f.Message, f.Fix = "a no-break space follows the colon", "replace it with a plain space"
			return
		}
	}
	for _, line := range lines {
		for _, trap := range yamlTraps {
			if trap.pattern.MatchString(b.file.Line(int(line))) {
				f.Fix = trap.fix
				return
			}
		}
	}
}

func (b *yamlReader) yamlPos(y *yaml.Node) Pos { return b.place(y.Line, y.Column) }

// place turns the parser's line and column into an editor's.
func (b *yamlReader) place(line, column int) Pos {
	line, column = max(line, 1), max(column, 1)
	if b.asParsed == nil && line <= len(b.file.lineStarts) {
		return Pos{File: b.file, Line: int32(line), Column: int32(column)}
	}
	if b.asParsed == nil || line > len(b.asParsed.lineStarts) {
		return b.at(len(b.file.Text))
	}
	return b.at(b.file.offset(b.asParsed.index(line, column)))
}
