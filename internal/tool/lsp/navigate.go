package lsp

import (
	"cmp"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/tool/symbols"
)

// cursor is a place in a file. It has no file if that could not be parsed.
type cursor struct {
	index  *symbols.Index
	file   *symbols.File
	pos    document.Pos
	symbol *symbols.Symbol // the name there, or nil
}

// indexed returns what is known of an open file. Both are nil if it is not ours, and the second if it cannot be parsed.
func (s *server) indexed(u uri.URI) (*symbols.Index, *symbols.File) {
	b := s.buffers[pathOf(u)]
	if b == nil || s.projectOf(b) == nil {
		return nil, nil
	}
	p := s.projectOf(b)
	file := p.pack.File(p.pathIn(b.path))
	if file == nil || !seemsOurs(b.path, file) {
		return nil, nil
	}
	index := symbols.New(p.pack)
	return index, index.File(file)
}

func (s *server) cursorAt(at protocol.TextDocumentPositionParams) cursor {
	index, file := s.indexed(at.TextDocument.URI)
	if file == nil {
		return cursor{index: index}
	}
	_, offset := s.buffers[file.Shown].content(at.Position)
	pos := file.Root.Pos.File.Span(offset, offset)
	return cursor{index, file, pos, index.SymbolAt(file, pos)}
}

// whyUnread is the refusal for a file of a pack that cannot be parsed, and nil for any other.
func (c cursor) whyUnread() error {
	if c.index == nil || c.file != nil {
		return nil
	}
	return refusal("this file cannot be read; mend its syntax first")
}

// locations leaves out what is built in, which has no file to open.
func (s *server) locations(found []*symbols.Symbol, withDeclarations bool) []protocol.Location {
	locations, seen := []protocol.Location{}, map[document.Pos]bool{}
	for _, symbol := range found {
		if !symbol.Spot.Scope.File.BuiltIn && !seen[symbol.Pos] && (withDeclarations || symbol.Role != shape.Declares) {
			seen[symbol.Pos] = true
			locations = append(locations, protocol.Location{URI: s.uriOf(symbol.Pos.FileName()), Range: s.rangeOf(symbol.Pos)})
		}
	}
	return locations
}

func (s *server) definition(params *protocol.DefinitionParams) []protocol.Location {
	c := s.cursorAt(params.TextDocumentPositionParams)
	if c.symbol == nil {
		return nil
	}
	return s.locations(c.index.Declarations(c.symbol), true)
}

func (s *server) references(params *protocol.ReferenceParams) []protocol.Location {
	c := s.cursorAt(params.TextDocumentPositionParams)
	if c.symbol == nil {
		return nil
	}
	return s.locations(c.index.Same(c.symbol), params.Context.IncludeDeclaration)
}

func (s *server) prepareRename(params *protocol.PrepareRenameParams) (*protocol.PrepareRenamePlaceholder, error) {
	c := s.cursorAt(params.TextDocumentPositionParams)
	if c.symbol == nil {
		return nil, c.whyUnread()
	}
	if err := c.index.CanRename(c.symbol); err != nil {
		return nil, refusal(err.Error())
	}
	return &protocol.PrepareRenamePlaceholder{Range: s.rangeOf(c.symbol.Pos), Placeholder: c.symbol.Name}, nil
}

func (s *server) rename(params *protocol.RenameParams) (*protocol.WorkspaceEdit, error) {
	s.changedOnDisk(pathOf(params.TextDocument.URI)) // an edit of a file that has changed unseen would spoil it
	c := s.cursorAt(params.TextDocumentPositionParams)
	if c.symbol == nil {
		return nil, cmp.Or(c.whyUnread(), refusal("there is no name here"))
	}
	splices, err := c.index.Rename(c.symbol, params.NewName)
	if err != nil {
		return nil, refusal(err.Error())
	}
	return s.workspaceEdit(splices), nil
}

func refusal(cause string) error {
	return jsonrpc2.NewError(jsonrpc2.Code(protocol.LSPErrorCodesRequestFailed), "Cannot rename: "+cause+".")
}
