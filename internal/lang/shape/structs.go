package shape

import (
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"sync"

	"github.com/instinct/instinct/internal/lang/document"
)

var (
	shapes   sync.Map // reflect.Type to *Shape
	nodeType = reflect.TypeFor[*document.Node]()
)

// Custom is a type that a file may write in several forms. A pointer to it implements this.
type Custom interface {
	// Shape describes the forms. The bounds are those of the field's tags, or nil.
	Shape(bounds *Range) *Shape
	// Set takes a value that fits the shape.
	Set(n *document.Node)
}

// Of describes a Go type. Struct fields count if they have a json tag, and
// may have these as well:
//
//	doc:"hover text" unit:"m" required:"true" default:"1" (as YAML)
//	min:"0" above:"0" max:"1" enum:"a,b"   (on a list or map: for its values)
//	synonyms:"aggro=pull evade=reset"   what others call some words of enum
//	shape:"span"    a [2]float64 that may be written as one number
//	ref:"program"   what a *document.Node holds; see Shape.Ref
//	names:"phase" words:"a,b"   what a text or a map's keys name; see Role
//
// Embedded structs are flattened. The field _ struct{} `shape:"open"` makes
// a struct pass over unknown keys. Types must not contain themselves.
func Of(t reflect.Type) *Shape {
	s, ok := shapes.Load(t)
	if !ok {
		s, _ = shapes.LoadOrStore(t, describe(t, ""))
	}
	return s.(*Shape)
}

func describe(t reflect.Type, tag reflect.StructTag) *Shape {
	if custom, ok := reflect.New(t).Interface().(Custom); ok {
		return custom.Shape(rangeOf(tag, math.Inf(-1)))
	}
	zero := reflect.Zero(t)
	switch kind := t.Kind(); {
	case t == nodeType || kind == reflect.Interface:
		return &Shape{Ref: tag.Get("ref"), Naming: namingOf(tag)}
	case kind == reflect.Pointer:
		return describe(t.Elem(), tag)
	case kind == reflect.Bool:
		return &Shape{Type: Bool}
	case kind == reflect.String:
		return &Shape{Type: Text, Enum: words(tag.Get("enum")), Synonyms: pairs(tag.Get("synonyms")), Naming: namingOf(tag)}
	case zero.CanFloat():
		return &Shape{Type: Number, Range: rangeOf(tag, math.Inf(-1))}
	case zero.CanInt():
		return &Shape{Type: Integer, Range: rangeOf(tag, math.Inf(-1))}
	case zero.CanUint():
		return &Shape{Type: Integer, Range: rangeOf(tag, 0)}
	case kind == reflect.Slice:
		return &Shape{Type: List, Elem: describe(t.Elem(), tag)}
	case kind == reflect.Array:
		list := &Shape{Type: List, Elem: describe(t.Elem(), tag), Length: t.Len()}
		if tag.Get("shape") == "span" {
			return &Shape{Type: OneOf, Options: []*Shape{list.Elem, list}}
		}
		return list
	case kind == reflect.Map:
		elem := *describe(t.Elem(), tag)
		elem.Naming = Naming{} // the tag is about the keys
		return &Shape{Type: Map, Elem: &elem, Naming: namingOf(tag)}
	case kind == reflect.Struct:
		return describeStruct(t)
	}
	panic(fmt.Sprintf("shape: cannot describe %s", t))
}

func words(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' })
}

func describeStruct(t reflect.Type) *Shape {
	s := &Shape{Type: Object}
	for f := range t.Fields() {
		s.Open = s.Open || f.Tag.Get("shape") == "open"
	}
	for _, f := range reflect.VisibleFields(t) {
		name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		if name == "" || name == "-" {
			continue
		}
		field := Field{
			Name: name, Doc: f.Tag.Get("doc"), Unit: f.Tag.Get("unit"),
			Required: f.Tag.Get("required") == "true", Shape: describe(f.Type, f.Tag), index: f.Index,
		}
		if text, ok := f.Tag.Lookup("default"); ok {
			field.Default, _ = document.Parse("default.yaml", []byte(text))
			if field.Shape.Type == Text {
				field.Default = document.FromValue(text, document.Pos{})
			}
		}
		s.Fields = append(s.Fields, field)
	}
	return s
}

func rangeOf(tag reflect.StructTag, lowest float64) *Range {
	r := Range{Min: lowest, Max: math.Inf(1)}
	for key, bound := range map[string]*float64{"min": &r.Min, "above": &r.Min, "max": &r.Max} {
		if x, err := strconv.ParseFloat(tag.Get(key), 64); err == nil {
			*bound = x
		}
	}
	r.AboveMin = tag.Get("above") != ""
	if math.IsInf(r.Min, 0) && math.IsInf(r.Max, 0) {
		return nil
	}
	return &r
}

// Decode checks n against the shape of *target, fills in what is usable and
// the defaults of the rest, and reports whether there was no error. The
// defaults of a nested struct apply also when the whole struct is left out.
func Decode(n *document.Node, target any, report *document.Report) bool {
	v := reflect.ValueOf(target).Elem()
	s, before := Of(v.Type()), report.Errors()
	if n != nil {
		n = Checker{Report: report}.Check(n, s, nameOf(n))
	}
	fill(v, s, n)
	return report.Errors() == before
}

// fill sets v from n, which has passed its check or is nil.
func fill(v reflect.Value, s *Shape, n *document.Node) {
	if custom, ok := v.Addr().Interface().(Custom); ok {
		if n != nil {
			custom.Set(n)
		}
		return
	}
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for _, field := range s.Fields {
			value, target := n.Get(field.Name), v.FieldByIndex(field.index)
			if value == nil && target.IsZero() {
				value = field.Default
			}
			fill(target, field.Shape, value)
		}
	case n == nil:
	case v.Type() == nodeType:
		v.Set(reflect.ValueOf(n))
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), s, n)
	case kind == reflect.Slice, kind == reflect.Array:
		fillList(v, s, n)
	case kind == reflect.Map:
		v.Set(reflect.MakeMapWithSize(v.Type(), len(n.Members)))
		for _, m := range n.Members {
			item := reflect.New(v.Type().Elem()).Elem()
			fill(item, s.Elem, m.Value)
			v.SetMapIndex(reflect.ValueOf(m.Key).Convert(v.Type().Key()), item)
		}
	case n.Kind != document.Null:
		v.Set(reflect.ValueOf(n.Value()).Convert(v.Type()))
	}
}

func fillList(v reflect.Value, s *Shape, n *document.Node) {
	if v.Kind() == reflect.Slice {
		v.Set(reflect.MakeSlice(v.Type(), len(n.Items), len(n.Items)))
	}
	if s.Type == OneOf {
		s = s.Options[1]
	}
	for i := range v.Len() {
		item := n // a span written as one number
		if n.Kind == document.List {
			item = n.Items[i]
		}
		fill(v.Index(i), s.Elem, item)
	}
}
