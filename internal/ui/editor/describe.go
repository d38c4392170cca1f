package editor

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"path/filepath"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/tool/check"
	"github.com/instinct/instinct/internal/tool/symbols"
)

// description is a file, with what its format says of each value. The page makes its forms and trees from this.
type description struct {
	File       string    `json:"file"`
	Shown      string    `json:"shown"` // its name in a frame's outline
	Kind       string    `json:"kind"`
	Version    string    `json:"version"`
	Text       string    `json:"text"`
	Vocabulary string    `json:"vocabulary"`
	Top        *value    `json:"top,omitempty"` // absent if the file cannot be read
	Findings   []finding `json:"findings"`
	// Forms are the shapes, each once. Everything else names one by its place here.
	Forms []form `json:"forms"`
	// Refs gives the form of each value that has its own decoder, while it is still empty.
	Refs    map[string]int `json:"refs"`
	Palette []offer        `json:"palette"`
}

type value struct {
	Kind     string   `json:"kind"` // scalar, list or object
	Key      *string  `json:"key,omitempty"`
	Scalar   any      `json:"scalar"`
	Parts    []*value `json:"parts,omitempty"`
	Form     int      `json:"form"` // that it has; 0 allows anything
	Ref      string   `json:"ref,omitempty"`
	Line     int32    `json:"line"`
	LastLine int32    `json:"last_line"`
	From     string   `json:"from,omitempty"`   // the file that it is inherited from
	Params   int      `json:"params,omitempty"` // the form of the params that it may override
}

// form is a shape.Shape.
type form struct {
	Type       string   `json:"type"`
	Range      string   `json:"range,omitempty"`
	Least      *float64 `json:"least,omitempty"` // a value in the range to start from
	Enum       []string `json:"enum,omitempty"`
	Elem       int      `json:"elem,omitempty"`
	Length     int      `json:"length,omitempty"`
	Fields     []field  `json:"fields,omitempty"`
	Options    []int    `json:"options,omitempty"`
	Ref        string   `json:"ref,omitempty"`
	Expression bool     `json:"expression,omitempty"`
	Names      string   `json:"names,omitempty"` // the kind of thing
	Declares   bool     `json:"declares,omitempty"`
}

type field struct {
	Name     string `json:"name"`
	Doc      string `json:"doc,omitempty"`
	Unit     string `json:"unit,omitempty"`
	Required bool   `json:"required,omitempty"`
	Default  any    `json:"default,omitempty"`
	Form     int    `json:"form"`
}

type finding struct {
	Severity document.Severity `json:"severity"`
	Code     string            `json:"code"`
	Message  string            `json:"message"`
	Line     int32             `json:"line"` // 0 for one in another file
	Path     path              `json:"path"` // of the smallest value round it
	Dead     [2]int32          `json:"dead"` // the first and last line that it proves dead
}

// offer is something that the palette has.
type offer struct {
	Group  string         `json:"group"` // node, action, sensor, predicate or subtree
	Name   string         `json:"name"`
	Doc    string         `json:"doc,omitempty"`
	Note   string         `json:"note,omitempty"`
	Family program.Family `json:"family"`
	Form   int            `json:"form"`
}

type describer struct {
	description
	pack   *pack.Pack
	index  *symbols.Index
	source *document.File
	places map[string]int // of forms, by their JSON
	known  map[*shape.Shape]int
	paths  map[document.Pos]path
}

func kindOf(file *pack.File) string {
	if file.Format == pack.Behavior {
		return program.ProgramName
	}
	return filepath.Base(string(cmp.Or(file.Format, "unreadable")))
}

// indexed returns what is known of a file as it is shown.
func indexed(p *pack.Pack, file *pack.File) (*symbols.Index, *symbols.File) {
	whole := *file
	whole.Root = shown(p, file)
	index := symbols.New(p.With(&whole))
	return index, index.File(&whole)
}

func describe(p *pack.Pack, file *pack.File) description {
	d := describer{pack: p, places: map[string]int{}, known: map[*shape.Shape]int{}, paths: map[document.Pos]path{}}
	d.description = description{
		File: file.Path, Shown: file.Shown, Kind: kindOf(file), Version: versionOf(file), Text: string(file.Data),
		Findings: []finding{}, Refs: map[string]int{}, Palette: []offer{},
	}
	d.form(&shape.Shape{})
	if file.Root != nil {
		index, whole := indexed(p, file)
		d.index, d.source, d.Text = index, file.Root.Pos.File, file.Root.Pos.File.Text
		d.Top = d.value(whole.Top, path{})
		d.vocabulary(whole.Top.Scope)
	}
	for _, f := range check.Files(p, []*pack.File{file}) {
		d.finding(f)
	}
	return d.description
}

func (d *describer) value(spot *symbols.Spot, at path) *value {
	n := spot.Node
	v := &value{Kind: "scalar", Ref: spot.Ref, Form: d.form(spot.Shape), Line: n.Pos.Line, LastLine: n.Pos.End().Line}
	d.paths[n.Pos] = at
	if m := spot.Member; m != nil {
		v.Key, d.paths[m.KeyPos] = &m.Key, at
		if spot.Parent.Shape != nil && spot.Parent.Shape.Type == shape.Map { // it is known by its key
			v.Line = m.KeyPos.Line
		}
	}
	if n.Pos.File != d.source {
		v.From = filepath.Base(n.Pos.FileName())
	}
	if spot.Shape != nil && slices.ContainsFunc(spot.Shape.Fields, func(f shape.Field) bool { return f.Shape.Ref == "params" }) {
		v.Params = d.params(spot)
	}
	switch n.Kind {
	case document.List:
		v.Kind = "list"
	case document.Object:
		v.Kind = "object"
	default:
		v.Scalar = plain(n)
	}
	for i, child := range childrenOf(spot) {
		var step any = i
		if child.Member != nil {
			step = child.Member.Key
		}
		v.Parts = append(v.Parts, d.value(child, at.then(step)))
	}
	return v
}

// childrenOf also gives the parts of a value that the format says nothing about.
func childrenOf(spot *symbols.Spot) []*symbols.Spot {
	if spot.Children != nil {
		return spot.Children
	}
	var children []*symbols.Spot
	for _, item := range spot.Node.Items {
		children = append(children, &symbols.Spot{Node: item, Parent: spot})
	}
	for i, m := range spot.Node.Members {
		children = append(children, &symbols.Spot{Node: m.Value, Member: &spot.Node.Members[i], Parent: spot})
	}
	return children
}

// plain is a value that JSON can hold.
func plain(n *document.Node) any {
	if _, err := json.Marshal(n.Value()); err != nil {
		return n.String()
	}
	return n.Value()
}

var typeNames = [...]string{
	shape.Any: "any", shape.Bool: "bool", shape.Number: "number", shape.Integer: "integer", shape.Text: "text",
	shape.List: "list", shape.Map: "map", shape.Object: "object", shape.OneOf: "oneof",
}

func (d *describer) form(s *shape.Shape) int {
	if place, known := d.known[s]; known || s == nil {
		return place
	}
	f := form{
		Type: typeNames[s.Type], Enum: s.Enum, Elem: d.form(s.Elem), Length: s.Length, Ref: s.Ref,
		Expression: s.Expression, Names: cmp.Or(s.Naming.Kind, s.Naming.By), Declares: s.Naming.Role == shape.Declares,
	}
	if r := s.Range; r != nil && (!math.IsInf(r.Min, 0) || !math.IsInf(r.Max, 0)) {
		f.Range, f.Least = r.String(), new(min(max(1, r.Min), r.Max))
	}
	for _, option := range s.Options {
		f.Options = append(f.Options, d.form(option))
	}
	for _, given := range s.Fields {
		if given.Doc != program.NoEffect {
			f.Fields = append(f.Fields, field{given.Name, given.Doc, given.Unit, given.Required, plain(given.Default), d.form(given.Shape)})
		}
	}
	text, _ := json.Marshal(f) // its numbers are finite
	if _, known := d.places[string(text)]; !known {
		d.places[string(text)], d.Forms = len(d.Forms), append(d.Forms, f)
	}
	d.known[s] = d.places[string(text)]
	return d.known[s]
}

// params describes those of the program that a value uses, as an object.
func (d *describer) params(user *symbols.Spot) int {
	object, given := &shape.Shape{Type: shape.Object}, d.recordsParams(user)
	for _, s := range d.index.Choices(user.Scope, shape.Names, program.ParamName) {
		source := s.Spot.Scope.File.Program
		if source == nil || source.Param(s.Name) == nil || source.Param(s.Name).Default == nil {
			continue
		}
		param := source.Param(s.Name)
		own := program.ValueOf(param.Default).Type.Shape()
		own.Range = param.Range
		object.Fields = append(object.Fields, shape.Field{Name: s.Name, Doc: param.Description, Unit: param.Unit, Default: cmp.Or(given.Get(s.Name), param.Default), Shape: own})
	}
	return d.form(object)
}

// recordsParams returns the params that lie under those of a value: for a spawn those of its record,
// and for a part of a record, such as a season, the record's own. It may be nil.
func (d *describer) recordsParams(user *symbols.Spot) *document.Node {
	var record *document.Node
	if file := user.Scope.File; recordKind(kindOf(file.File)) != nil && user.Parent != file.Top {
		record = file.Root
	}
	for _, s := range user.Scope.File.Symbols {
		if s.Role != shape.Uses || s.Spot.Parent != user || recordKind(s.Kind) == nil {
			continue
		}
		if target := d.index.Target(s); target != nil {
			record = shown(d.index.Pack, target.File.File)
		}
	}
	for _, part := range record.Entries() {
		if params := part.Value.Get("params"); params != nil {
			return params
		}
	}
	return nil
}

func (d *describer) vocabulary(scope *symbols.Scope) {
	catalog := scope.Catalog
	d.Vocabulary = catalog.Name
	for _, ref := range []string{"id", "param", "params", "state", "transition", "weighted", "scored", "action", "condition", "subjects"} {
		d.Refs[ref] = d.form(catalog.ShapeOf(ref, &document.Node{}))
	}
	object := func(fields []shape.Field) int { return d.form(&shape.Shape{Type: shape.Object, Fields: fields}) }
	for _, node := range catalog.NodeForms() {
		d.Palette = append(d.Palette, offer{"node", string(node.Kind()), node.Fields[0].Doc, "", node.Kind().Traits().Family, object(node.Fields)})
	}
	for _, action := range catalog.VisibleActions() {
		d.Palette = append(d.Palette, offer{"action", action.Name, action.Doc, action.Kind.String(), program.Work, object(action.Fields())})
	}
	for _, sensor := range catalog.VisibleSensors() {
		if sensor.Type == program.Bool && sensor.Arg == program.None {
			d.Palette = append(d.Palette, offer{"sensor", sensor.Name, sensor.Doc, "", program.Test, 0})
		}
	}
	for _, predicate := range catalog.Predicates {
		d.Palette = append(d.Palette, offer{"predicate", predicate.Name(), predicate.Fields[0].Doc, "", program.Test, object(predicate.Fields)})
	}
	library := d.index.Pack.Library(catalog, d.File)
	for _, id := range library.IDs() {
		source := library.Find(id)
		if source != nil && source.Kind == "bt" && source.Doc.Pos.File != d.source && cmp.Or(source.Vocabulary, program.DefaultVocabulary) == catalog.Name {
			d.Palette = append(d.Palette, offer{"subtree", id, source.Description, "", program.Decorator, 0})
		}
	}
}

// placeOf names a place as the page names files: by its path in the pack.
func (d *describer) placeOf(pos document.Pos) string {
	for _, file := range d.pack.All() {
		if file.Shown == pos.FileName() {
			return fmt.Sprintf("%s:%d", file.Path, pos.Line)
		}
	}
	return pos.String()
}

func (d *describer) finding(f document.Finding) {
	const most = 200
	if len(d.Findings) == most {
		return
	}
	out := finding{Severity: f.Severity, Code: f.Code, Message: f.Text(), Path: path{}}
	if f.Pos.FileName() == d.Shown {
		out.Line = f.Pos.Line
	} else {
		out.Message = d.placeOf(f.Pos) + ": " + out.Message
	}
	if f.Dead.Size > 0 && f.Dead.File == d.source {
		out.Dead = [2]int32{f.Dead.Line, f.Dead.End().Line}
	}
	for pos, at := range d.paths {
		if len(at) > len(out.Path) && pos.Contains(f.Pos) {
			out.Path = at
		}
	}
	d.Findings = append(d.Findings, out)
}
