package scripted

import (
	"reflect"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/vocab"
)

// recordKinds lists the kinds of record that a case can name.
func recordKinds() []*sim.RecordKind {
	var kinds []*sim.RecordKind
	for _, world := range worlds.ByName() {
		if world.Records != nil && world.Records.TestKeys != nil {
			kinds = append(kinds, world.Records)
		}
	}
	return kinds
}

// FileShape is the shape of File, in which a case also has the keys of every kind of record.
func FileShape() *shape.Shape {
	var added []shape.Field
	for _, kind := range recordKinds() {
		added = append(added, kind.TestKeys.Fields...)
	}
	// Shapes are shared, so those that change are copies.
	item := *shape.Of(reflect.TypeFor[Case]())
	item.Fields = slices.Insert(slices.Clone(item.Fields), slices.Index(item.Names(), "params"), added...)
	file := *shape.Of(reflect.TypeFor[File]())
	file.Fields = slices.Clone(file.Fields)
	file.Field("cases").Shape = &shape.Shape{Type: shape.List, Elem: &item}
	return &file
}

// decode checks a test file, and reports whether it has no error.
func decode(root *document.Node, file *File, report *document.Report) bool {
	before := report.Errors()
	shape.Checker{Report: report}.Check(root, FileShape(), "the test file")
	if report.Errors() > before {
		return false
	}
	// The worlds read their keys themselves, so those are left out of what is decoded.
	own := &document.Node{Kind: document.List}
	caseShape := shape.Of(reflect.TypeFor[Case]())
	for _, c := range root.Get("cases").Each() {
		trimmed := *c
		trimmed.Members = slices.DeleteFunc(slices.Clone(c.Members), func(m document.Member) bool { return caseShape.Field(m.Key) == nil })
		own.Items = append(own.Items, &trimmed)
	}
	return shape.Decode(root.With("cases", own), file, &document.Report{})
}

// recordUse finds the program of the record that the case names. After an error the use has no Program.
func (l loader) recordUse(kind *sim.RecordKind) (*vocab.Set, pack.Use) {
	p, use := kind.TestProgram(sim.TestCase{
		Node: l.doc, Pack: l.set.Pack, Builtin: l.builtin, Report: l.report,
		Catalog: func() *program.Catalog { return l.set.Catalog(kind.Vocabulary, l.doc.At(kind.Noun()).Pos, l.report) },
	})
	if p != l.set.Pack {
		return vocab.Of(p), use
	}
	return l.set, use
}
