package lsp

import (
	"cmp"
	"fmt"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/tool/symbols"
)

func (s *server) outline(params *protocol.DocumentSymbolParams) []protocol.DocumentSymbol {
	_, file := s.indexed(params.TextDocument.URI)
	if file == nil {
		return nil
	}
	return s.outlineUnder(file.Top)
}

// outlineUnder lists the parts of a value: tree nodes, declared names, objects in lists, and
// the sections of a file that hold any of those.
func (s *server) outlineUnder(parent *symbols.Spot) []protocol.DocumentSymbol {
	var entries []protocol.DocumentSymbol
	for _, spot := range parent.Children {
		whole, head := spot.Node.Pos, spot.Node.Pos
		if spot.Member != nil {
			head = spot.Member.KeyPos
			whole = head.Through(whole)
		}
		if spot.Ref == "condition" || !parent.Node.Pos.Contains(whole) { // the second is an alias
			continue
		}
		entry := protocol.DocumentSymbol{Range: s.rangeOf(whole), SelectionRange: s.rangeOf(head), Children: s.outlineUnder(spot)}
		isObject, detail := len(spot.Node.Members) > 0, ""
		switch {
		case spot.Ref == "node" && isObject:
			entry.Name, entry.Kind = cmp.Or(spot.Label(), summary(spot.Node)), protocol.SymbolKindFunction
			if spot.Label() != "" {
				detail = summary(spot.Node)
			}
		case spot.Ref == "transition" && isObject:
			entry.Name, entry.Kind = spot.Node.GetText("from")+" -> "+spot.Node.GetText("to"), protocol.SymbolKindEvent
		case parent.Shape.Type == shape.Map && parent.Shape.Naming.Role == shape.Declares:
			entry.Name, entry.Kind, detail = spot.Member.Key, protocol.SymbolKindVariable, parent.Shape.Naming.Kind
		case spot.Member == nil && isObject:
			entry.Name, entry.Kind = cmp.Or(spot.Label(), summary(spot.Node)), protocol.SymbolKindObject
		case spot.Member != nil && parent.Parent == nil && len(entry.Children) > 0:
			entry.Name, entry.Kind = spot.Member.Key, protocol.SymbolKindNamespace
		default:
			entries = append(entries, entry.Children...)
			continue
		}
		entry.Name = cmp.Or(strings.TrimSpace(document.Printable(fmt.Sprintf("%.100s", entry.Name))), "?") // editors refuse an empty one
		if detail != "" {
			entry.Detail = &detail
		}
		entries = append(entries, entry)
	}
	return entries
}

// summary is an object's first key and what that holds: "act flee", "cooldown_s 30", "selector".
func summary(n *document.Node) string {
	for _, m := range n.Members {
		switch {
		case m.Key == "name" && len(n.Members) > 1 || m.Key == "child":
		case m.Value.Kind == document.String:
			return m.Key + " " + m.Value.Text
		case m.Value.Get("do") != nil:
			return m.Key + " " + m.Value.GetText("do")
		case m.Value.Kind < document.List || m.Key == "cond":
			return m.Key + " " + m.Value.String()
		default:
			return m.Key
		}
	}
	return ""
}
