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
	ascii bool // each character is one byte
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
	f.ascii = count == len(text)
	return f
}

// index counts the characters that come before a line and column of the file.
func (f *File) index(line, column int) int {
	return f.charactersBefore(int(f.lineStarts[min(line, len(f.lineStarts))-1])) + max(column, 1) - 1
}

func (f *File) charactersBefore(offset int) int {
	if f.ascii {
		return offset
	}
	mark, exact := slices.BinarySearch(f.marks, int32(offset))
	count := mark * markEvery
	if !exact && mark > 0 {
		count += utf8.RuneCountInString(f.Text[f.marks[mark-1]:offset]) - markEvery
	}
	return count
}

// offset is the byte at which the character with that index starts.
func (f *File) offset(index int) int {
	if f.ascii {
		return min(index, len(f.Text))
	}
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

// Pos is a place in a file: where it starts, and how far it reaches. Lines and columns
// count from 1, columns in characters. A value that came from no file has line 0.
type Pos struct {
	File         *File
	Line, Column int32
	Size         int32 // in bytes; 0 for a point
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

// Offset is the byte of the file's text at which the place starts.
func (p Pos) Offset() int {
	if p.Line == 0 || len(p.File.lineStarts) == 0 {
		return 0
	}
	return p.File.offset(p.File.index(int(p.Line), int(p.Column)))
}

// Text is what is written in the place.
func (p Pos) Text() string {
	if p.Size == 0 {
		return ""
	}
	start := p.Offset()
	return p.File.Text[start:min(start+int(p.Size), len(p.File.Text))]
}

// End is the place just after this one.
func (p Pos) End() Pos {
	if p.Size == 0 {
		return p
	}
	end := p.Offset() + int(p.Size)
	return p.File.Span(end, end)
}

// Through is the place from the start of p to the end of last, or p if last does not follow it in its file.
func (p Pos) Through(last Pos) Pos {
	if last.File == p.File && p.Line > 0 {
		p.Size = max(p.Size, int32(last.Offset()-p.Offset())+last.Size)
	}
	return p
}

// Contains reports whether inner lies within p. Both ends count.
func (p Pos) Contains(inner Pos) bool {
	if p.File != inner.File || p.Line == 0 || inner.Line < p.Line {
		return false
	}
	gap := inner.Offset() - p.Offset()
	return gap >= 0 && gap+int(inner.Size) <= int(p.Size)
}

// Span is the place of the bytes from start up to end.
func (f *File) Span(start, end int) Pos {
	start, end = min(start, len(f.Text)), min(end, len(f.Text))
	line := f.lineAt(start)
	column := f.charactersBefore(start) - f.charactersBefore(int(f.lineStarts[line-1])) + 1
	return Pos{f, line, int32(column), int32(end - start)}
}

func (f *File) lineAt(offset int) int32 {
	return int32(sort.Search(len(f.lineStarts), func(i int) bool { return int(f.lineStarts[i]) > offset }))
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
	line := c.file.lineAt(offset)
	if line != c.pos.Line || offset < c.offset {
		c.offset, c.pos = int(starts[line-1]), Pos{File: c.file, Line: line, Column: 1}
	}
	c.pos.Column += int32(utf8.RuneCountInString(c.file.Text[c.offset:offset]))
	c.offset = offset
	return c.pos
}

func (c *cursor) span(start, end int) Pos {
	pos := c.at(start)
	pos.Size = int32(end - start)
	return pos
}
