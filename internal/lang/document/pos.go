package document

import (
	"fmt"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"
)

// File is the decoded text of one document.
type File struct {
	Name string // as shown to the user
	Text string

	lineStarts []int32 // byte offsets
	// marks are the byte offsets of every markEvery-th character, so that a
	// column on a very long line is found without counting from its start.
	marks []int32
}

const markEvery = 128

// NewFile indexes the lines of text.
func NewFile(name, text string) *File {
	f := &File{Name: name, Text: text, lineStarts: make([]int32, 1, strings.Count(text, "\n")+1)}
	count := 0
	for i, c := range text {
		if count%markEvery == 0 {
			f.marks = append(f.marks, int32(i))
		}
		count++
		if c == '\n' || c == '\r' && !strings.HasPrefix(text[i:], "\r\n") {
			f.lineStarts = append(f.lineStarts, int32(i+1))
		}
	}
	return f
}

// index counts the characters that come before a line and column of the file.
func (f *File) index(line, column int) int {
	start := f.lineStarts[min(line, len(f.lineStarts))-1]
	mark, exact := slices.BinarySearch(f.marks, start)
	count := mark * markEvery
	if !exact && mark > 0 {
		count += utf8.RuneCountInString(f.Text[f.marks[mark-1]:start]) - markEvery
	}
	return count + max(column, 1) - 1
}

// offset is the byte at which the character with that index starts.
func (f *File) offset(index int) int {
	if index/markEvery >= len(f.marks) {
		return len(f.Text)
	}
	start := int(f.marks[index/markEvery])
	return start + prefixBytes(f.Text[start:], index%markEvery)
}

// prefixBytes is the size of the first count characters of text.
func prefixBytes(text string, count int) int {
	for i := range text {
		count--
		if count < 0 {
			return i
		}
	}
	return len(text)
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
	if line == "" {
		return "", ""
	}
	offset := p.File.offset(p.File.index(int(p.Line), int(p.Column)))
	cut := min(offset-int(p.File.lineStarts[p.Line-1]), len(line))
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
	if i < 0 || i > utf8.RuneCountInString(n.Text) || written == "" || !strings.HasPrefix(written, n.Text[:prefixBytes(n.Text, i+1)]) {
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
