package guide

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
)

// setting is a param with its value, and where that comes from.
type setting struct {
	*program.Param
	Value    string
	Origin   link
	Place    string // where the value is written, if it is not the default
	Replaces string // the default, if the value is another's
	Changes  []change
}

// change is another value that a param has in a season, or in one use of a subtree.
type change struct{ Value, When string }

// settings says where each param of a program gets its value. The record is nil for a program alone.
func (g *Guide) settings(p *program.Program, record *recordPage) []setting {
	declarers, overrides := map[*program.Param]*program.Source{}, map[string]document.Pos{}
	for _, source := range slices.Concat(p.Subtrees, []*program.Source{p.Source}) {
		for _, param := range source.Params {
			declarers[param] = source
		}
	}
	for _, layer := range p.Overrides() {
		for _, m := range layer.Entries() {
			overrides[m.Key] = m.Value.Pos
		}
	}
	arguments := subtreeArguments(p)
	settings := make([]setting, len(p.Params))
	for i, param := range p.Params {
		s := setting{Param: param.Param, Value: valueText(param.Value)}
		switch declarer := g.bySource[declarers[param.Param]]; {
		case param.Value == nil:
		case param.Default != nil && param.Value.Pos == param.Default.Pos:
			s.Origin = link{"default", ""}
			if declarer != nil && declarer.Source != p.Source {
				s.Origin = link{"default of " + declarer.ID, declarer.Href}
			}
		case param.Value.Pos == overrides[param.Name]:
			s.Origin, s.Place, s.Replaces = record.author(param.Value.Pos), g.place(param.Value.Pos), valueText(param.Default)
		default:
			s.Origin, s.Place, s.Replaces = link{"a subtree's args", ""}, g.place(param.Value.Pos), valueText(param.Default)
		}
		for _, argument := range arguments[param.Name] {
			if argument.Value != s.Value && !slices.Contains(s.Changes, argument) {
				s.Changes = append(s.Changes, argument)
			}
		}
		settings[i] = s
	}
	return settings
}

func subtreeArguments(p *program.Program) map[string][]change {
	arguments := map[string][]change{}
	for _, n := range p.Nodes {
		if n.Kind != program.Subtree {
			continue
		}
		for _, m := range n.Doc.Get("args").Entries() {
			given := m.Value
			if name, isRef := program.ParamRef(given.Text); isRef && n.Source == p.Source {
				given = p.Param(name)
			}
			arguments[m.Key] = append(arguments[m.Key], change{valueText(given), "in a use of " + n.Doc.GetText("subtree")})
		}
	}
	return arguments
}

// author is whoever wrote a value of a record: itself, or one of its templates.
func (b *recordPage) author(pos document.Pos) link {
	if pos.File == b.root.Pos.File {
		return link{"this " + b.Group.Noun(), ""}
	}
	template := b.Group.linkTo(b.Group.idByFile[pos.FileName()])
	template.Text = "template " + template.Text
	return template
}

// use ties a record to its program, and returns that with its params, or nil.
func (g *Guide) use(record *recordPage, vocabulary string, use pack.Use) *program.Program {
	catalog := g.catalog(vocabulary)
	if catalog == nil || !use.Program.Is(document.String) {
		return nil
	}
	source := g.pack.Library(catalog, use.Beside).Find(use.Program.Text)
	record.Program, record.programs = g.bySource[source], g.pagesOf([]*program.Source{source})
	p := g.pack.Resolve(catalog, use, &document.Report{}) // lint has the findings
	if p != nil {
		record.programs = append(record.programs, g.pagesOf(p.Subtrees)...)
	}
	return p
}

func valueText(n *document.Node) string {
	switch {
	case n == nil:
		return "at fault"
	case n.Is(document.String) && n.Text != "":
		return n.Text
	}
	return n.String()
}

// paramColumns says which of a table's optional columns have anything to show.
type paramColumns struct{ Meaning, Unit, Range bool }

func columnsOf(settings []setting) (c paramColumns) {
	for _, s := range settings {
		c = paramColumns{c.Meaning || s.Description != "", c.Unit || s.Unit != "", c.Range || rangeText(s.Range) != ""}
	}
	return c
}
