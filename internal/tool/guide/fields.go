package guide

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// maxColumns is the most keys that a list of objects may have to be a table, and not cards.
const maxColumns = 6

// value is a part of a record, ready to show: a text, fields, a table or cards.
type value struct {
	link
	Unit    string
	Origin  string // "default", or the template that it comes from
	Fields  []field
	Columns []field
	Rows    [][]value
	Cards   []field
}

type field struct {
	Key, Doc string
	Value    value
}

type section struct {
	Anchor, Title string
	Value         value
}

// shownElsewhere are the keys of any record that its page has above, or that say nothing about it.
var shownElsewhere = []string{"$schema", "format", "format_version", "schema_version", "id", "name", "description"}

func (b *recordPage) hides(path string) bool {
	layout := &b.Group.Page
	return slices.Contains(shownElsewhere, path) || slices.Contains(layout.Hidden, path) || path == layout.Seasons && b.Seasons != nil
}

// Sections is the rest of the record: one for each part that has parts, and one for all the others.
func (b *recordPage) Sections() []section {
	var sections []section
	var others []field
	for _, f := range b.fields(b.root, b.Group.Shape, "") {
		switch {
		case f.Key == "extends" && b.Extends != nil:
		case f.Value.Text != "":
			others = append(others, f)
		case f.Key == b.Group.Page.Lead && len(f.Value.Fields) == 1:
			sections = slices.Insert(sections, 0, section{f.Key, heading(f.Key), f.Value.Fields[0].Value})
		case f.Value.Fields != nil || f.Value.Rows != nil || f.Value.Cards != nil:
			sections = append(sections, section{fmt.Sprint("part-", len(sections)), heading(f.Key), f.Value})
		}
	}
	if others != nil {
		sections = append(sections, section{"other", "Other fields", value{Fields: others}})
	}
	return sections
}

func heading(key string) string {
	if key == "ai" {
		return "AI"
	}
	words := []rune(cmp.Or(strings.ReplaceAll(key, "_", " "), `""`))
	return strings.ToUpper(string(words[0])) + string(words[1:])
}

// fields describes an object at a path. Its shape, where the format has one, adds meanings and units.
func (b *recordPage) fields(n *document.Node, s *shape.Shape, path string) []field {
	var fields []field
	for _, m := range n.Entries() {
		if m.Value.Is(document.Null) || b.hides(path+m.Key) {
			continue
		}
		known := cmp.Or(s.Field(m.Key), &shape.Field{Shape: s.Elem})
		v := b.value(m.Value, cmp.Or(known.Shape, &shape.Shape{}), path+m.Key+".")
		v.Unit = known.Unit
		if b.Group.Templates != nil && (m.Key == b.Group.Noun() || path+m.Key == "extends") {
			v.Href = b.Group.linkTo(v.Text).Href
		}
		fields = append(fields, field{m.Key, known.Doc, v})
	}
	if b.Abstract {
		return fields
	}
	return b.withDefaults(fields, n, s, path)
}

// withDefaults adds the fields that an object leaves out, where the layout asks for them.
func (b *recordPage) withDefaults(fields []field, n *document.Node, s *shape.Shape, path string) []field {
	for _, key := range b.Group.Page.Defaults {
		if path == "" && n.Get(key) == nil && !s.Field(key).Required {
			fields = slices.Insert(fields, 0, field{Key: key, Value: value{Fields: b.fields(nil, s.Field(key).Shape, key+".")}})
		}
		for _, f := range s.Fields {
			if path == key+"." && f.Default != nil && n.Get(f.Name) == nil {
				fields = append(fields, field{f.Name, f.Doc, value{link: link{Text: valueText(f.Default)}, Unit: f.Unit, Origin: "default"}})
			}
		}
	}
	return fields
}

func (b *recordPage) value(n *document.Node, s *shape.Shape, path string) value {
	isObject := func(item *document.Node) bool { return item.Is(document.Object) }
	switch {
	case isObject(n) && s.Ref != "condition":
		return value{Fields: b.fields(n, s, path)}
	case slices.ContainsFunc(n.Items, isObject):
		return b.list(n, cmp.Or(s.Elem, &shape.Shape{}), path+"*.")
	}
	v := value{link: link{Text: valueText(n)}}
	if len(n.Items) > 0 {
		texts := make([]string, len(n.Items))
		for i, item := range n.Items {
			texts[i] = valueText(item)
		}
		v.Text = strings.Join(texts, ", ")
		if len(texts) == 2 && slices.ContainsFunc(s.Options, func(o *shape.Shape) bool { return o.Type == shape.Number }) { // [low, high]
			v.Text = strings.Join(texts, " – ")
		}
	}
	if n.Pos.File != b.root.Pos.File {
		v.Origin = b.author(n.Pos).Text
	}
	return v
}

// list makes a table of objects that are flat and alike, and else a card of each.
func (b *recordPage) list(n *document.Node, s *shape.Shape, path string) value {
	var cards, columns []field
	isLead := strings.HasPrefix(path, b.Group.Page.Lead+".") && strings.Count(path, ".") == 3 // as in phases.phase_list.*.
	flat := !isLead
	for i, item := range n.Items {
		card := field{Key: cmp.Or(item.GetText("id"), item.GetText("name"), fmt.Sprint(i+1)), Value: b.value(item, s, path)}
		flat = flat && card.Value.Fields != nil
		for _, f := range card.Value.Fields {
			if flat && keyIndex(columns, f.Key) < 0 {
				columns = append(columns, f)
			}
			flat = flat && f.Value.Text != "" && len(columns) <= maxColumns
		}
		cards = append(cards, card)
	}
	if !flat {
		for i, card := range cards {
			cards[i].Value.Fields = slices.DeleteFunc(card.Value.Fields, func(f field) bool { return f.Key == "id" && f.Value.Text == card.Key })
		}
		return value{Cards: cards}
	}
	table := value{Columns: columns}
	for _, card := range cards {
		row := make([]value, len(columns))
		for _, f := range card.Value.Fields {
			row[keyIndex(columns, f.Key)] = f.Value
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func keyIndex(fields []field, key string) int {
	return slices.IndexFunc(fields, func(f field) bool { return f.Key == key })
}
