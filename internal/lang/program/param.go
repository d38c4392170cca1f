package program

import (
	"math"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/shape"
)

// Param is a value that a program declares and others may override.
type Param struct {
	Name              string
	Pos               document.Pos
	Default           *document.Node // nil if its declaration is at fault
	Description, Unit string
	Range             *shape.Range // nil without min and max
}

var paramValueShape = &shape.Shape{Type: shape.OneOf, Options: append(slices.Clone(scalarShape.Options), &shape.Shape{Type: shape.List, Elem: scalarShape})}

// ParamShape describes a declaration: a bare value, or one with its meaning.
var ParamShape = &shape.Shape{Type: shape.OneOf, Options: append(slices.Clone(paramValueShape.Options), &shape.Shape{
	Type: shape.Object,
	Fields: []shape.Field{
		{Name: "default", Doc: "Its value unless overridden. Overrides must have the same type.", Required: true, Shape: paramValueShape},
		{Name: "description", Doc: "What it means.", Shape: textShape},
		{Name: "unit", Doc: "Its unit, such as m or s.", Shape: textShape},
		{Name: "min", Doc: "The lowest value allowed.", Shape: numberShape},
		{Name: "max", Doc: "The highest value allowed.", Shape: numberShape},
	},
})}

func readParam(m document.Member, report *document.Report) *Param {
	p := &Param{Name: m.Key, Pos: m.KeyPos}
	p.Default = shape.Checker{Report: report}.Check(m.Value, ParamShape, "the param "+m.Key)
	if declared := p.Default; declared.Is(document.Object) {
		p.Default, p.Description, p.Unit = declared.Get("default"), declared.GetText("description"), declared.GetText("unit")
		if declared.Get("min") != nil || declared.Get("max") != nil {
			p.Range = &shape.Range{Min: numberOr(declared.Get("min"), math.Inf(-1)), Max: numberOr(declared.Get("max"), math.Inf(1))}
		}
	}
	return p
}

func numberOr(n *document.Node, fallback float64) float64 {
	if n == nil {
		return fallback
	}
	return n.Number
}

// admits checks a value that is about to stand for the param.
func (p *Param) admits(value *document.Node, report *document.Report) bool {
	if p.Default == nil {
		return false
	}
	items, model := []*document.Node{value}, p.Default
	if value.Kind == document.List && model.Kind == document.List {
		items, model = value.Items, model.Index(0)
	}
	before := report.Errors()
	for _, item := range items {
		switch {
		case model != nil && item.Kind != model.Kind && value != p.Default:
			f := report.Error(item.Pos, "ParamTypeMismatch", "the param %.60q takes %s here, not %s", p.Name, model.Kind, item.Describe())
			shape.SuggestType(f, item, model.Kind)
		case item.Kind == document.Number && p.Range != nil && !p.Range.Contains(item.Number):
			report.Error(item.Pos, "ParamOutOfRange", "the param %.60q is %s", p.Name, item).Hint("it must be %s", p.Range)
		}
	}
	return report.Errors() == before
}

// scope is one use of a program: the outermost, or an inlined subtree.
type scope struct {
	source *Source
	parent *scope
	index  int // in paramUses.scopes
	r      *resolver
	values map[string]*document.Node // those looked up so far; nil for a bad one
	args   map[string]*document.Node // of the subtree node that began it
	// reached holds the params declared in it and below it, if it has args.
	reached map[string]bool
	// outside is set while reading what sees the source's params but is no part of its file.
	outside bool
}

// seesHidden reports whether names mean what they did before a host hid them.
func (s *scope) seesHidden() bool {
	return !s.outside && slices.Contains(s.r.catalog.ownBuiltins, s.source)
}

// value is what one of the scope's own params stands for, or nil if that is
// at fault and has been reported.
func (s *scope) value(name string) *document.Node {
	value, known := s.values[name]
	if !known {
		value = s.given(name)
		if value != nil && !s.source.Param(name).admits(value, s.r.report) {
			value = nil
		}
		s.values[name] = value
	}
	return value
}

// given picks among the layers: the innermost argument, else an override, else
// the outermost default.
func (s *scope) given(name string) *document.Node {
	for outer := s; outer != nil; outer = outer.parent {
		if arg := outer.args[name]; arg != nil {
			return arg
		}
	}
	if override := s.r.overrides[name]; override != nil {
		return override
	}
	var value *document.Node
	for outer := s; outer != nil; outer = outer.parent {
		if param := outer.source.Param(name); param != nil {
			value = param.Default
		}
	}
	return value
}

// ParamRef returns the name in a text that is exactly ${name}.
func ParamRef(text string) (string, bool) {
	name, opened := strings.CutPrefix(text, "${")
	name, closed := strings.CutSuffix(name, "}")
	return name, opened && closed && name != "" && !strings.ContainsAny(name, "${} ")
}

// substitute returns the value that n stands for: a param's, if it is ${name},
// and nil if that is at fault. The value keeps the place where it was given,
// so a finding about it points at the default or the override.
func (r *resolver) substitute(n *document.Node) *document.Node {
	if !n.Is(document.String) || !strings.Contains(n.Text, "${") {
		return n
	}
	name, exact := ParamRef(n.Text)
	source := r.scope.source
	switch {
	case !exact:
		r.report.Error(n.Pos, "BadParamRef", "%.80q is not exactly one ${name}", n.Text).
			Hint("a reference must be the whole text; inside an expression, write self.name")
		return nil
	case source.Param(name) == nil:
		r.report.Error(n.Pos, "UndeclaredParamRef", "the program declares no param %.60q", name).
			Hint("add it to params").SuggestFrom(name, func() []string { return names(source.Params, func(p *Param) string { return p.Name }) })
		return nil
	}
	r.noteUse(name)
	value := r.scope.value(name)
	if value == nil {
		return nil
	}
	use := *value
	r.labels[&use] = n.Text
	return &use
}

// substituteAll is substitute for every value within n.
func (r *resolver) substituteAll(n *document.Node) *document.Node {
	if !n.Is(document.List) && !n.Is(document.Object) {
		return r.substitute(n)
	}
	if !r.spendOperands(len(n.Items)+len(n.Members), n.Pos) {
		return nil
	}
	filled, whole := &document.Node{Kind: n.Kind, Pos: n.Pos}, true
	for _, item := range n.Items {
		item = r.substituteAll(item)
		filled.Items, whole = append(filled.Items, item), whole && item != nil
	}
	for _, m := range n.Members {
		m.Value = r.substituteAll(m.Value)
		filled.Members, whole = append(filled.Members, m), whole && m.Value != nil
	}
	if !whole {
		return nil
	}
	return filled
}

// constant is the Expr for a scalar that has been through substitute.
func (r *resolver) constant(n *document.Node) *Expr {
	value := ValueOf(n)
	return &Expr{Op: OpConst, Type: value.Type, Value: value, Label: r.labels[n], Pos: n.Pos}
}
