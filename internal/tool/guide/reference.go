package guide

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/tool/check"
)

type vocabularyPage struct {
	entry
	Predicates, Sensors, Actions []term
	Programs                     []link

	catalog *program.Catalog // nil if its file is at fault
}

// term is a sensor, a predicate, an action, a kind of node, or an argument of one of those.
type term struct {
	Name, Doc string
	Form      string // its type, unit, range and default, or how long an action lasts
	Args      []term
}

func (g *Guide) addVocabularies() {
	files := map[string]*pack.File{}
	for _, file := range slices.Backward(g.pack.Files(pack.Vocabulary)) {
		files[file.Root.GetText("id")] = file
	}
	for _, name := range g.set.Names() {
		page := &vocabularyPage{entry: g.newEntry("vocabularies", name, name, files[name])}
		g.Vocabularies, g.byCatalog[name] = append(g.Vocabularies, page), page
		page.catalog = g.set.Catalog(name, document.Pos{}, &document.Report{})
		if page.catalog == nil {
			continue
		}
		page.Description = page.catalog.Doc
		for _, predicate := range page.catalog.Predicates {
			page.Predicates = append(page.Predicates, markedTerm(predicate.Fields))
		}
		for _, sensor := range page.catalog.VisibleSensors() {
			page.Sensors = append(page.Sensors, sensorTerm(sensor))
		}
		for _, action := range page.catalog.VisibleActions() {
			page.Actions = append(page.Actions, actionTerm(action))
		}
	}
}

func sensorTerm(s *program.Sensor) term {
	t := term{Name: s.Name, Doc: s.Doc, Form: listed(typeName(s.Type.Shape()), s.Unit, rangeText(s.Range))}
	if s.Arg != program.None {
		t.Name += "(" + typeName(s.Arg.Shape()) + ")"
	}
	return t
}

func actionTerm(a *program.Action) term {
	t := term{Name: a.Name, Doc: a.Doc, Form: a.Kind.String()}
	if a.NeverFails {
		t.Form += ", never fails"
	}
	if a.Channel != "" {
		t.Form += ", channel " + a.Channel
	}
	for _, arg := range a.Args {
		if arg.Doc == program.NoEffect {
			continue
		}
		s := *arg.Default.Type.Shape()
		s.Enum = arg.Choices
		given := fieldTerm(shape.Field{Name: arg.Name, Doc: arg.Doc, Unit: arg.Unit, Required: arg.Required, Shape: cmp.Or(arg.Shape, &s)})
		// A zero default mostly stands for "not given", which the argument's own text explains.
		if !arg.Required && arg.Default != (program.Value{Type: arg.Default.Type}) {
			given.Form += ", default " + arg.Default.String()
		}
		t.Args = append(t.Args, given)
	}
	return t
}

// markedTerm describes an object whose first key gives it its name.
func markedTerm(fields []shape.Field) term {
	first := fields[0]
	first.Required = false
	t := fieldTerm(first)
	t.Args = fieldTerms(fields[1:])
	return t
}

func fieldTerms(fields []shape.Field) []term {
	var terms []term
	for _, f := range fields {
		terms = append(terms, fieldTerm(f))
	}
	return terms
}

func fieldTerm(f shape.Field) term {
	bounded := f.Shape
	if bounded.Type == shape.OneOf {
		bounded = bounded.Options[0]
	}
	if bounded.Elem != nil {
		bounded = bounded.Elem
	}
	t := term{Name: f.Name, Doc: f.Doc, Form: listed(typeName(f.Shape), f.Unit, rangeText(bounded.Range))}
	if f.Required {
		t.Form += ", required"
	}
	return t
}

func typeName(s *shape.Shape) string {
	switch {
	case s.Ref != "" && program.OptionFields[s.Ref] != nil:
		return s.Ref + " child"
	case s.Ref != "":
		return s.Ref
	case s.Type == shape.Bool:
		return "boolean"
	case len(s.Enum) > 0:
		return strings.Join(s.Enum, " / ")
	case s.Type == shape.List:
		return strings.TrimPrefix(s.String(), "a ") + " (" + typeName(s.Elem) + ")"
	case s.Type == shape.OneOf:
		names := make([]string, len(s.Options))
		for i, option := range s.Options {
			names[i] = typeName(option)
		}
		return strings.Join(names, " or ")
	}
	return strings.TrimPrefix(strings.TrimPrefix(s.String(), "a "), "an ")
}

func rangeText(r *shape.Range) string {
	if r == nil || math.IsInf(r.Min, -1) && math.IsInf(r.Max, 1) {
		return ""
	}
	return r.String()
}

func listed(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

// nodeTerms describes the parts of which programs are made.
type nodeTerms struct{ Tree, State, Transition []term }

func describeNodes() nodeTerms {
	nodes := nodeTerms{State: fieldTerms(program.StateFields), Transition: fieldTerms(program.TransitionFields)}
	for _, form := range program.NodeForms {
		t := markedTerm(form.Fields)
		if child := form.Fields[0].Shape.Elem; child != nil {
			t.Args = append(fieldTerms(program.OptionFields[child.Ref]), t.Args...)
		}
		nodes.Tree = append(nodes.Tree, t)
	}
	return nodes
}

type ruleFamily struct {
	Name  string
	Rules []check.Rule
}

func ruleFamilies() []ruleFamily {
	var families []ruleFamily
	for _, rule := range check.Rules() {
		if len(families) == 0 || families[len(families)-1].Name != rule.Family {
			families = append(families, ruleFamily{Name: rule.Family})
		}
		last := &families[len(families)-1]
		last.Rules = append(last.Rules, rule)
	}
	return families
}
