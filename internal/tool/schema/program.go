package schema

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
)

const idPattern = `^[a-z0-9_-]+$`

// named describes a value that has a decoder of its own; see shape.Shape.Ref.
// Any other name allows any value.
func (g generator) named(ref string) object {
	g.paramRefs = true // for the parts of a program's body
	switch ref {
	case "node":
		return g.definePart(ref, g.node)
	case "condition":
		return g.definePart(ref, g.condition)
	case "action":
		return g.definePart(ref, g.action)
	case "subjects":
		if g.catalog != nil && g.catalog.Loop != nil {
			return g.value(g.catalog.Loop.Fields()[1].Shape)
		}
	case "state":
		return needingOneOf(g.fields(program.StateFields), "action", "tree")
	case "transition":
		return needingOneOf(g.fields(program.TransitionFields), "when", "after")
	case "weighted", "scored":
		return g.fields(program.OptionFields[ref])
	}
	g.paramRefs = false
	switch ref {
	case "id":
		return object{"type": "string"}
	case "param":
		return g.define(ref, func() object { return g.value(program.ParamShape) })
	case "params":
		return object{"type": "object", "additionalProperties": object{"type": []string{"number", "string", "boolean", "array", "null"}}} // null takes an inherited one away
	case "program": // a subtree, which takes the vocabulary of its user
		return g.program(nil)
	case "program_or_id":
		return object{"anyOf": []object{g.named("id"), g.program(g.catalogs[0])}}
	}
	return object{}
}

func needingOneOf(o object, usual, other string) object {
	o["if"], o["else"] = object{"required": []string{other}}, object{"required": []string{usual}}
	return o
}

func (g generator) paramRef() object {
	return g.define("param_reference", func() object {
		return object{"type": "string", "pattern": `^\$\{[^${} ]+\}$`, "patternErrorMessage": `A text here must be a param, as "${name}".`}
	})
}

var plainName = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

// definePart defines something that differs from one vocabulary to the next.
func (g generator) definePart(name string, build func() object) object {
	switch {
	case g.catalog == nil:
	case plainName.MatchString(g.catalog.Name):
		name = g.catalog.Name + "." + name
	default: // which a reference could not hold
		name = fmt.Sprintf("%x.hex.%s", g.catalog.Name, name)
	}
	return g.define(name, build)
}

// program describes a program of any vocabulary. Fallback is that of one that
// names none.
func (g generator) program(fallback *program.Catalog) object {
	g.catalog = nil
	o := g.header()
	otherwise := g.definePart("program", g.body)
	var names []string
	for _, g.catalog = range slices.Backward(g.catalogs) {
		values, required := []any{g.catalog.Name}, []string{"vocabulary"}
		if g.catalog == fallback {
			values, required = append(values, nil), []string{}
		}
		otherwise = object{
			"if":   object{"required": required, "properties": object{"vocabulary": object{"enum": values}}},
			"then": g.definePart("program", g.body), "else": otherwise,
		}
		names = slices.Insert(names, 0, g.catalog.Name)
	}
	at(o, "vocabulary")["examples"] = names
	maps.Copy(o, otherwise)
	return o
}

// header describes the keys of every kind of program.
func (g generator) header() object {
	o := g.fields(program.FileShape("").Fields)
	delete(o, "additionalProperties") // body says which others there may be
	at(o, "id")["pattern"] = idPattern
	pinVersion(o)
	return o
}

// body describes the keys that each kind of program adds.
func (g generator) body() object {
	var cases []object
	for _, kind := range slices.Sorted(maps.Keys(program.BodyFields)) {
		body := g.fields(program.BodyFields[kind])
		for _, name := range program.FileShape("").Names() {
			body["properties"].(object)[name] = object{}
		}
		cases = append(cases, when("kind", kind, body))
	}
	return object{"allOf": cases}
}

// form describes an object that its first key names. Editors offer it by its title.
func (g generator) form(fields []shape.Field) object {
	o := g.fields(fields)
	o["title"] = fields[0].Name
	return o
}

func (g generator) node() object {
	written := program.NodeForms
	if g.catalog != nil {
		written = g.catalog.NodeForms()
	}
	var forms []object
	for _, form := range written {
		forms = append(forms, g.form(form.Fields))
	}
	return object{"anyOf": append(forms, g.named("action"))}
}

func (g generator) condition() object {
	forms := []object{{"type": []string{"string", "boolean"}}}
	if g.catalog == nil {
		return object{"anyOf": append(forms, object{"type": "object", "minProperties": 1})}
	}
	for _, predicate := range g.catalog.Predicates {
		forms = append(forms, g.form(predicate.Fields))
	}
	return object{"anyOf": forms}
}

// action allows any arguments where a param names the action.
func (g generator) action() object {
	do := object{"type": "string", "description": "The action."}
	o := object{"type": "object", "required": []string{"do"}, "properties": object{"do": do}}
	if g.catalog == nil {
		return o
	}
	var cases []object
	var docs []string
	for _, action := range g.catalog.VisibleActions() {
		doc := strings.TrimSpace(fmt.Sprintf("%s It is %s.", action.Doc, action.Kind))
		use := g.fields(action.Fields())
		at(use, "do")["description"] = doc
		for _, arg := range action.Args {
			if arg.Doc == program.NoEffect {
				at(use, arg.Name)["doNotSuggest"] = true
			}
		}
		cases, docs = append(cases, when("do", action.Name, use)), append(docs, doc)
	}
	options := []object{g.paramRef()}
	if len(cases) > 0 { // JSON Schema has no empty enum
		names := g.literal(&shape.Shape{Type: shape.Text, Enum: g.catalog.ActionNames()})
		names["enumDescriptions"] = docs
		options, o["allOf"] = slices.Insert(options, 0, names), cases
	}
	do["anyOf"] = options
	return o
}
