package worlds

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// itemNames lists the keys that can name an item of a list. The first that an item has counts.
func itemNames() []string {
	keys := []string{"id"}
	for _, kind := range RecordKinds() {
		keys = append(keys, kind.Noun())
	}
	return append(keys, "name", "call_id", "tag", "ability")
}

// editor applies one override to a document. Nodes are shared, so it copies those along the path.
type editor struct {
	Override
	report *document.Report
	old    func(*document.Node) // if set, it hears each value that is replaced, or nil where there was none
}

func (e editor) fail(format string, args ...any) *document.Finding {
	return e.report.Error(e.value.Pos, "BadPath", format, args...)
}

// set returns n, which the first depth keys of the path lead to, with the override applied. Its
// shape s, nil if unknown, tells a key that was left out of the file from one that is misspelt.
func (e editor) set(n *document.Node, s *shape.Shape, depth int) *document.Node {
	if depth == len(e.path) {
		if e.old != nil {
			e.old(n)
		}
		wantsText := s != nil && s.Type == shape.Text
		if wantsText && e.text != "" && (e.value.Kind == document.Number || e.value.Kind == document.Bool) {
			return document.FromValue(e.text, e.value.Pos)
		}
		return e.value
	}
	if n == nil || n.Kind == document.Null {
		n = &document.Node{Kind: document.Object, Pos: e.value.Pos}
		if s != nil && s.Type == shape.List {
			n.Kind = document.List
		}
	}
	switch n.Kind {
	case document.Object:
		return e.setMember(n, s, depth)
	case document.List:
		return e.setItem(n, s, depth)
	default:
		e.fail("%s is %s, which has no %q", e.pathTo(depth), n.Describe(), e.path[depth])
		return n
	}
}

func (e editor) setMember(n *document.Node, s *shape.Shape, depth int) *document.Node {
	key := e.path[depth]
	old, inner := n.Get(key), elementOf(s)
	if s != nil && s.Type == shape.Object {
		if field := s.Field(key); field != nil {
			old, inner = cmp.Or(old, field.Default), field.Shape
		} else if old == nil {
			e.fail("%s has no %q", e.pathTo(depth), key).Suggest(key, s.Names())
			return n
		}
	}
	return n.With(key, e.set(old, inner, depth+1))
}

func (e editor) setItem(n *document.Node, s *shape.Shape, depth int) *document.Node {
	key := e.path[depth]
	if key == "*" && len(n.Items) > 0 {
		return e.setAll(n, s, depth)
	}
	names, keys := make([]string, len(n.Items)), itemNames()
	for i, item := range n.Items {
		names[i] = itemName(item, keys, i)
	}
	i := slices.Index(names, key)
	if i >= 0 && slices.Contains(names[i+1:], key) {
		e.fail("%s has several items called %q", e.pathTo(depth), key).Hint("name one by its position from 0, such as %s.%d", e.pathTo(depth), i)
		return n
	}
	if position, err := strconv.Atoi(key); i < 0 && err == nil {
		i = position
	}
	if n.Index(i) == nil {
		e.fail("%s has no item %q", e.pathTo(depth), key).Suggest(key, names)
		return n
	}
	changed := *n
	changed.Items = slices.Clone(n.Items)
	changed.Items[i] = e.set(n.Items[i], elementOf(s), depth+1)
	return &changed
}

// setAll applies the override to every item of a list. It stops at the first error.
func (e editor) setAll(n *document.Node, s *shape.Shape, depth int) *document.Node {
	changed, before := *n, e.report.Errors()
	changed.Items = slices.Clone(n.Items)
	for i := 0; i < len(n.Items) && e.report.Errors() == before; i++ {
		changed.Items[i] = e.set(n.Items[i], elementOf(s), depth+1)
	}
	return &changed
}

func (e editor) pathTo(depth int) string { return strings.Join(e.path[:depth], ".") }

func elementOf(s *shape.Shape) *shape.Shape {
	if s == nil {
		return nil
	}
	return s.Elem
}

func itemName(item *document.Node, keys []string, position int) string {
	for _, key := range keys {
		if name := item.GetText(key); name != "" {
			return name
		}
	}
	return strconv.Itoa(position)
}
