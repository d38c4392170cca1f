package document

import (
	"fmt"
	"sort"
	"strings"
	"unicode/utf8"
)

// File is the decoded text of one document.
type File struct {
	Name string // as shown to the user
	Text string

	lineStarts []int32 // byte offsets
	ascii      bool    // columns are then bytes, and need no counting
}

// NewFile indexes the lines of text.
func NewFile(name, text string) *File {
	f := &File{Name: name, Text: text, lineStarts: []int32{0}, ascii: true}
	for i := range len(text) {
		switch c := text[i]; {
		case c == '\n', c == '\r' && !strings.HasPrefix(text[i:], "\r\n"):
			f.lineStarts = append(f.lineStarts, int32(i+1))
		case c >= utf8.RuneSelf:
			f.ascii = false
		}
	}
	return f
}

// Line returns line n, counted from 1, without its ending.
func (f *File) Line(n int) string {
	if f == nil || n < 1 || n > len(f.lineStarts) {
		return ""
	}
	end := len(f.Text)
	if n < len(f.lineStarts) {
		end = int(f.lineStarts[n])
	}
	return strings.TrimRight(f.Text[f.lineStarts[n-1]:end], "\r\n")
}

// Pos is a place in a file. Lines and columns count from 1, columns in
// characters. A value that came from no file has line 0.
type Pos struct {
	File         *File
	Line, Column int32
}

// Origin is the place of a value that came from a flag or from Go code.
func Origin(name string) Pos { return Pos{File: &File{Name: name}} }

// FileName is the name of the place's file, or "" if it has none.
func (p Pos) FileName() string {
	if p.File == nil {
		return ""
	}
	return p.File.Name
}

// String gives file:line:column.
func (p Pos) String() string {
	if p.Line == 0 {
		return p.FileName()
	}
	return fmt.Sprintf("%s:%d:%d", p.FileName(), p.Line, p.Column)
}

// Split returns the place's line, cut in two at its column.
func (p Pos) Split() (before, after string) {
	line := p.File.Line(int(p.Line))
	cut := 0
	if line != "" && p.File.ascii {
		cut = min(max(int(p.Column)-1, 0), len(line))
	} else {
		for column := int32(1); column < p.Column && cut < len(line); column++ {
			_, size := utf8.DecodeRuneInString(line[cut:])
			cut += size
		}
	}
	return line[:cut], line[cut:]
}

// PosInText is the place of character i of a text. Where escapes or folded
// lines make the file differ from the text, it is the place of the whole text.
func (n *Node) PosInText(i int) Pos {
	pos := n.Pos
	_, written := pos.Split()
	if strings.HasPrefix(written, `"`) || strings.HasPrefix(written, `'`) {
		written = written[1:]
		pos.Column++
	}
	runes := []rune(n.Text)
	if i < 0 || i > len(runes) || written == "" || !strings.HasPrefix(written, string(runes[:min(i+1, len(runes))])) {
		return n.Pos
	}
	pos.Column += int32(i)
	return pos
}

// cursor turns byte offsets into places. It goes on counting from the last
// one, so that a file of one long line still costs a single pass.
type cursor struct {
	file   *File
	offset int
	pos    Pos
}

func (c *cursor) at(offset int) Pos {
	starts := c.file.lineStarts
	line := int32(sort.Search(len(starts), func(i int) bool { return int(starts[i]) > offset }))
	if line != c.pos.Line || offset < c.offset {
		c.offset, c.pos = int(starts[line-1]), Pos{c.file, line, 1}
	}
	c.pos.Column += int32(utf8.RuneCountInString(c.file.Text[c.offset:offset]))
	c.offset = offset
	return c.pos
}
