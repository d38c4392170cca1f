package lsp

import (
	"path/filepath"
	"strings"
	"unicode/utf16"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/instinct/instinct/internal/lang/document"
)

const byteOrderMark = "\ufeff"

// buffer is a file that is open in the editor.
type buffer struct {
	uri     uri.URI
	path    string
	version int32
	text    string
	// lastRead is the last version that could be parsed.
	lastRead *document.Node
}

// pathOf is the file that a URI names, or "" if it names none.
func pathOf(u uri.URI) string {
	if !u.IsFile() {
		return ""
	}
	return filepath.Clean(u.FsPath())
}

// offsetOf finds the byte at a position, whose column counts UTF-16 units. Past the end of a line or
// of the text, it gives that end.
func offsetOf(text string, at protocol.Position) int {
	offset := 0
	for range at.Line {
		end := strings.IndexAny(text[offset:], "\r\n")
		if end < 0 {
			return len(text)
		}
		offset += end + 1
		if strings.HasPrefix(text[offset-1:], "\r\n") {
			offset++
		}
	}
	units := 0
	for i, r := range text[offset:] {
		units += utf16.RuneLen(r)
		if units > int(at.Character) || r == '\r' || r == '\n' {
			return offset + i
		}
	}
	return len(text)
}

func utf16Length(text string) uint32 {
	units := 0
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return uint32(units)
}

// content is the text as the parser sees it, without a byte-order mark, and a position's offset in that.
func (b *buffer) content(at protocol.Position) (text string, offset int) {
	text = strings.TrimPrefix(b.text, byteOrderMark)
	return text, max(offsetOf(b.text, at)-len(b.text)+len(text), 0)
}

func (s *server) position(pos document.Pos) protocol.Position {
	before, _ := pos.Split()
	at := protocol.Position{Line: uint32(max(pos.Line, 1) - 1), Character: uint32(len(before))}
	if len(before) != int(pos.Column)-1 { // else it is all ASCII, and a very long line need not be counted
		at.Character = utf16Length(before)
	}
	if b := s.buffers[pos.FileName()]; at.Line == 0 && b != nil && strings.HasPrefix(b.text, byteOrderMark) {
		at.Character++
	}
	return at
}

func (s *server) rangeOf(pos document.Pos) protocol.Range {
	return protocol.Range{Start: s.position(pos), End: s.position(pos.End())}
}

// uriOf spells a file as the editor does, if that has it open.
func (s *server) uriOf(path string) uri.URI {
	if b := s.buffers[path]; b != nil {
		return b.uri
	}
	return uri.File(path)
}

func (s *server) workspaceEdit(splices []document.Splice) *protocol.WorkspaceEdit {
	changes := map[uri.URI][]protocol.TextEdit{}
	for _, splice := range splices {
		file := s.uriOf(splice.Pos.FileName())
		changes[file] = append(changes[file], protocol.TextEdit{Range: s.rangeOf(splice.Pos), NewText: splice.Text})
	}
	return &protocol.WorkspaceEdit{Changes: changes}
}
