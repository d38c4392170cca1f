package schema

import (
	"math"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
)

// object is a schema, or a part of one.
type object = map[string]any

// generator turns shapes into schemas. It is passed by value, so that what a
// method sets holds only for the shapes inside its own.
type generator struct {
	catalogs    []*program.Catalog
	definitions object

	catalog     *program.Catalog // nil where the vocabulary is not known
	paramRefs   bool             // "${name}" may stand for a value
	nullEntries bool             // a map may hold nulls
}

var typeNames = map[shape.Type]string{
	shape.Bool: "boolean", shape.Number: "number", shape.Integer: "integer", shape.Text: "string",
	shape.List: "array", shape.Map: "object", shape.Object: "object",
}

// value describes all that may be written for a shape.
func (g generator) value(s *shape.Shape) object {
	if s.Type == shape.Any {
		return g.named(s.Ref)
	}
	shapes := s.Options
	if s.Type != shape.OneOf {
		shapes = []*shape.Shape{s}
	}
	var options []object
	for _, option := range shapes {
		options = append(options, g.literal(option))
	}
	anyText := slices.ContainsFunc(shapes, func(o *shape.Shape) bool { return o.Type == shape.Text && len(o.Enum) == 0 })
	if g.paramRefs && !anyText && typeNames[s.Type] != "object" { // no param holds an object
		options = append(options, g.paramRef())
	}
	if len(options) == 1 {
		return options[0]
	}
	return object{"anyOf": options}
}

// literal describes a value that is written out.
func (g generator) literal(s *shape.Shape) object {
	if s.Type == shape.Any || s.Type == shape.OneOf {
		return g.value(s)
	}
	o := object{"type": typeNames[s.Type]}
	switch s.Type {
	case shape.Number, shape.Integer:
		bound(o, s.Range)
	case shape.Text:
		if len(s.Enum) > 0 {
			o["enum"] = anys(s.Enum)
		}
	case shape.List:
		o["items"] = g.value(s.Elem)
		if s.Length > 0 {
			o["minItems"], o["maxItems"] = s.Length, s.Length
		}
	case shape.Map:
		entry := g.value(s.Elem)
		if g.nullEntries {
			entry = orNull(entry)
		}
		o["additionalProperties"] = entry
	case shape.Object:
		o = g.fields(s.Fields)
		o["additionalProperties"] = s.Open
	case shape.Any, shape.Bool, shape.OneOf: // there is nothing to add
	}
	return o
}

func bound(o object, r *shape.Range) {
	if r == nil {
		return
	}
	if r.AboveMin {
		o["exclusiveMinimum"] = r.Min
	} else if !math.IsInf(r.Min, 0) {
		o["minimum"] = r.Min
	}
	if !math.IsInf(r.Max, 0) {
		o["maximum"] = r.Max
	}
}

// fields describes an object with these keys and no others.
func (g generator) fields(fields []shape.Field) object {
	properties := object{}
	o := object{"type": "object", "properties": properties, "additionalProperties": false}
	var required []string
	for _, f := range fields {
		properties[f.Name] = g.field(f)
		if f.Required {
			required = append(required, f.Name)
		}
	}
	if required != nil {
		o["required"] = required
	}
	return o
}

func (g generator) field(f shape.Field) object {
	o := g.value(f.Shape)
	if !f.Required {
		o = orNull(o) // the decoder reads null as left out
	}
	hover := []string{f.Doc}
	if f.Unit != "" {
		hover = append(hover, "Unit: "+f.Unit+".")
	}
	if f.Default != nil {
		o["default"] = f.Default.Value()
		hover = append(hover, "Default: "+f.Default.String()+".")
	}
	if text := strings.TrimSpace(strings.Join(hover, " ")); text != "" {
		o["description"] = text
	}
	return o
}

func orNull(o object) object {
	null := object{"type": "null"}
	if name, ok := o["type"].(string); ok {
		o["type"] = []string{name, "null"}
		if values, ok := o["enum"].([]any); ok {
			o["enum"] = append(values, nil)
		}
	} else if options, ok := o["anyOf"].([]object); ok {
		o["anyOf"] = append(options, null)
	} else if len(o) > 0 {
		return object{"anyOf": []object{o, null}}
	}
	return o
}

// define returns a reference to a definition, which is built on first use and
// may refer to itself.
func (g generator) define(name string, build func() object) object {
	if g.definitions[name] == nil {
		g.definitions[name] = object{}
		g.definitions[name] = build()
	}
	return object{"$ref": "#/definitions/" + name}
}

// when applies a schema to the objects whose key has that value.
func when(key, value string, then object) object {
	return object{"if": object{"required": []string{key}, "properties": object{key: object{"const": value}}}, "then": then}
}

// at returns the schema of one of an object's keys.
func at(o object, key string) object { return o["properties"].(object)[key].(object) }

func anys(texts []string) []any {
	values := make([]any, len(texts))
	for i, text := range texts {
		values[i] = text
	}
	return values
}
