package document

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/tailscale/hujson"
)

func (b *builder) parseJSON(text []byte) *Node {
	b.isJSON = true
	if strings.TrimSpace(b.file.Text) == "" {
		b.report.Error(b.at(0), "Syntax", "the file is empty")
		return nil
	}
	if !b.jsonWithinLimits() {
		return nil
	}
	// The parser wants a line comment to end in a newline, also the last one.
	value, err := hujson.Parse(append(text, '\n'))
	if err != nil {
		b.jsonError(err)
		return nil
	}
	return b.fromJSON(&value)
}

// jsonWithinLimits counts depth and values before the parser runs, since that
// recurses without bound and takes a hundred times the file's size in memory.
func (b *builder) jsonWithinLimits() bool {
	text := b.file.Text
	depth, values := 0, 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			i += quotedLength(text[i:])
		case '/':
			i += commentLength(text[i:])
		case '[', '{':
			values++
			depth++
			if depth > MaxDepth {
				b.tooDeep(b.at(i))
				return false
			}
		case ']', '}':
			depth--
		case ',':
			values++
		}
		if values > MaxValues {
			b.tooMany(b.at(i))
			return false
		}
	}
	return true
}

// commentLength is the offset of the last byte of the comment that starts
// text, or 0 if none does.
func commentLength(text string) int {
	for _, marks := range [][2]string{{"//", "\n"}, {"/*", "*/"}} {
		if body, ok := strings.CutPrefix(text, marks[0]); ok {
			inside, _, _ := strings.Cut(body, marks[1])
			return len(marks[0]) + len(inside) + len(marks[1]) - 1
		}
	}
	return 0
}

var (
	endsInNumberComma = regexp.MustCompile(`:\s*-?\d+,\d+\s*$`)
	startsValue       = regexp.MustCompile(`^["{\[]`)
)

func (b *builder) jsonError(err error) {
	var line, byteColumn int
	_, _ = fmt.Sscanf(err.Error(), "hujson: line %d, column %d:", &line, &byteColumn) // its errors carry no other place
	if errors.Is(err, io.ErrUnexpectedEOF) {
		if b.reportOpenQuote(len(b.file.Text)) {
			return
		}
		f := b.report.Error(b.at(len(strings.TrimRight(b.file.Text, " \t\r\n"))), "Syntax", "the file ends too early")
		f.Hint("look for a bracket, quote or comment that is not closed")
		return
	}
	offset := 0
	for range line - 1 {
		offset += strings.IndexByte(b.file.Text[offset:], '\n') + 1
	}
	offset = min(max(offset+byteColumn-1, 0), len(b.file.Text))
	if b.reportOpenQuote(offset) {
		return
	}
	cause := errors.Unwrap(err).Error()
	before, after := b.file.Text[max(offset-80, 0):offset], b.file.Text[offset:]
	f := b.report.Error(b.at(offset), "Syntax", "%.100s", cause)
	switch comma := strings.LastIndexByte(before, ','); {
	case comma >= 0 && endsInNumberComma.MatchString(before+leadingDigits(after)):
		f.Message = "a number is written with a comma"
		f.Pos = b.at(offset - len(before) + comma)
		_, f.Fix = CommaFix(before[strings.LastIndexByte(before, ':'):] + after[:min(len(after), 80)])
	case strings.Contains(cause, "after") && strings.Contains(cause, "expecting ','") && startsValue.MatchString(after):
		f.Hint("a comma is probably missing before this")
	case strings.HasPrefix(after, "'"), strings.HasPrefix(after, "“"), strings.HasPrefix(after, "”"):
		f.Hint(`JSON takes only straight double quotes (")`)
	case strings.HasPrefix(after, "```"):
		f.Fix = removeFence
	case strings.HasPrefix(after, "#"):
		f.Hint("in JSON, a comment starts with //")
	case strings.HasPrefix(cause, "invalid literal") && strings.HasPrefix(after, `"`):
		f.Hint(`inside a text, write a backslash as \\ and a tab as \t`)
	case strings.HasPrefix(cause, "invalid literal"):
		f.Hint("keys and texts need double quotes; true, false and null are lower case; numbers look like 0.5")
	}
}

// reportOpenQuote reports the first text, up to the offset end, that runs past
// its line. The parser notices that only much later.
func (b *builder) reportOpenQuote(end int) bool {
	text := b.file.Text
	for i := 0; i <= end && i < len(text); i++ {
		switch text[i] {
		case '/':
			i += commentLength(text[i:])
		case '"':
			start := i
			i += quotedLength(text[i:])
			if i >= len(text) || strings.Contains(text[start:i], "\n") {
				b.report.Error(b.at(start), "Syntax", "this text is not closed on its line").Hint(`add the closing quote; write a line break as \n`)
				return true
			}
		}
	}
	return false
}

// quotedLength is the offset of the quote that closes the one that starts
// text, or the length of text if none does.
func quotedLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch {
		case text[i] == text[0]:
			return i
		case text[i] == '\\' && text[0] == '"':
			i++
		}
	}
	return len(text)
}

func leadingDigits(text string) string {
	return text[:len(text)-len(strings.TrimLeft(text, "0123456789"))]
}

func (b *builder) fromJSON(v *hujson.Value) *Node {
	n := &Node{Pos: b.span(v.StartOffset, v.EndOffset)}
	switch value := v.Value.(type) {
	case *hujson.Object:
		n.Kind, n.Members = Object, make([]Member, 0, len(value.Members))
		seen := map[string]Pos{}
		for i := range value.Members {
			m := &value.Members[i]
			key, _ := m.Name.Value.(hujson.Literal)
			b.addMember(n, seen, Member{jsonText(key), b.span(m.Name.StartOffset, m.Name.EndOffset), b.fromJSON(&m.Value)})
		}
	case *hujson.Array:
		n.Kind, n.Items = List, make([]*Node, len(value.Elements))
		for i := range value.Elements {
			n.Items[i] = b.fromJSON(&value.Elements[i])
		}
	case hujson.Literal:
		b.fromLiteral(n, value)
	}
	v.Value = nil // the parser's tree is freed as ours grows
	return n
}

func (b *builder) fromLiteral(n *Node, literal hujson.Literal) {
	switch literal.Kind() {
	case 't', 'f':
		n.Kind, n.Bool = Bool, literal.Bool()
	case '"':
		n.Kind, n.Text = String, jsonText(literal)
	case '0':
		var err error
		n.Kind = Number
		n.Number, err = strconv.ParseFloat(string(literal), 64)
		if err != nil {
			n.Number = 0
			b.report.Error(n.Pos, "Syntax", "the number %.40s is too large", literal)
		}
	}
}

func jsonText(literal hujson.Literal) string {
	if text := string(literal); !strings.Contains(text, `\`) {
		return text[1 : len(text)-1]
	}
	return literal.String()
}
