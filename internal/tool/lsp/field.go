package lsp

import (
	"go.lsp.dev/protocol"

	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/tool/symbols"
)

// Choice is something that may be written in a field of a form.
type Choice struct {
	Label  string `json:"label"`
	Detail string `json:"detail,omitempty"`
	Doc    string `json:"doc,omitempty"` // in Markdown
	From   uint32 `json:"from"`          // it replaces what was typed from here on, in UTF-16 units
}

// CompleteField is completion for a text or a key that is typed outside its file. The function write
// returns the file with a given text in that place, or nil.
func CompleteField(p *pack.Pack, typed string, write func(text string) *pack.File) []Choice {
	choices := []Choice{}
	file := write(typed + mark)
	if file == nil || file.Root == nil {
		return choices
	}
	c := completer{typing: &typing{before: typed, isJSON: true, quote: '"'}, index: symbols.New(p.With(file))}
	c.at.Character = utf16Length(typed)
	c.complete(c.index.File(file).Top)
	for _, item := range c.items {
		edit := item.TextEdit.(*protocol.TextEdit)
		choice := Choice{Label: edit.NewText, From: edit.Range.Start.Character}
		choice.Detail, _ = item.Detail.Get()
		if doc, has := item.Documentation.(*protocol.MarkupContent); has {
			choice.Doc = doc.Value
		}
		choices = append(choices, choice)
	}
	return choices
}
