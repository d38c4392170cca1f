// Package symbols knows what may stand at each place of a file, and which names in a pack mean the same
// thing. It goes by the shapes of the formats alone, so it works on files with errors too.
package symbols

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/scripted"
)

// Spot is a value, with what its format says of it.
type Spot struct {
	Node     *document.Node
	Member   *document.Member // that holds it, unless it is an item or the root
	Field    *shape.Field     // of that member, if it is a known key
	Ref      string           // see shape.Shape.Ref
	Shapes   []*shape.Shape   // all that it may be
	Shape    *shape.Shape     // the one of those that fits it, or nil
	Parent   *Spot
	Children []*Spot
	Scope    *Scope

	key *Symbol // its member's key, if that is a name
}

// File is what is known of one file.
type File struct {
	*pack.File
	Top     *Spot
	Symbols []*Symbol
	BuiltIn bool

	scopes []*Scope
	// These wait for Index.noteIndirect.
	facts, routineUses []*Spot
}

// Scope is a part of a file with names of its own: the whole file, a program written inside it, or an
// item that uses a program or a record, such as a spawn.
type Scope struct {
	File    *File
	Catalog *program.Catalog

	spot    *Spot
	symbols []*Symbol
}

// option returns the shape of a type that may stand in the spot, or nil.
func (s *Spot) option(t shape.Type) *shape.Shape {
	if i := slices.IndexFunc(s.Shapes, func(o *shape.Shape) bool { return o.Type == t }); i >= 0 {
		return s.Shapes[i]
	}
	return nil
}

// Holder is the nearest object round the spot.
func (s *Spot) Holder() *document.Node {
	for above := s.Parent; above != nil; above = above.Parent {
		if above.Node.Kind == document.Object {
			return above.Node
		}
	}
	return nil
}

// Find returns the first spot, parents first, for which is holds.
func (s *Spot) Find(is func(*Spot) bool) *Spot {
	if is(s) {
		return s
	}
	for _, child := range s.Children {
		if found := child.Find(is); found != nil {
			return found
		}
	}
	return nil
}

func (x *Index) read(file *pack.File, builtIn bool) *File {
	f := &File{File: file, BuiltIn: builtIn}
	s, vocabulary := formatOf(file)
	f.Top = &Spot{Node: file.Root}
	f.Top.Scope = f.open(f.Top, x.catalog(vocabulary))
	x.visit(f.Top, s)
	return f
}

// formatOf gives the shape of a file, and the vocabulary of any conditions and steps in it.
func formatOf(file *pack.File) (s *shape.Shape, vocabulary string) {
	switch file.Format {
	case pack.Behavior:
		return &shape.Shape{Ref: "program"}, ""
	case pack.Test:
		return scripted.FileShape(), ""
	case pack.Vocabulary:
		return shape.Of(reflect.TypeFor[program.CatalogFile]()), ""
	case pack.Scenario:
		if world := worlds.Named(file.Root.GetText("world")); world != nil {
			return world.Scenario, vocabularyOf(world)
		}
		return shape.Of(reflect.TypeFor[sim.Scenario]()), ""
	default:
	}
	for _, world := range worlds.Known() {
		for _, format := range world.Formats() {
			if format.Format == file.Format {
				return format.Shape, cmp.Or(format.Vocabulary, vocabularyOf(world))
			}
		}
	}
	return &shape.Shape{Ref: "program"}, "" // only a program may leave out its format
}

func vocabularyOf(world *sim.Definition) string {
	if world.Records == nil {
		return ""
	}
	return world.Records.Vocabulary
}

func (f *File) open(spot *Spot, catalog *program.Catalog) *Scope {
	scope := &Scope{File: f, Catalog: catalog, spot: spot}
	f.scopes = append(f.scopes, scope)
	return scope
}

func (x *Index) visit(spot *Spot, s *shape.Shape) {
	n := spot.Node
	spot.Ref = s.Ref
	isProgram := (s.Ref == "program" || s.Ref == "program_or_id") && n.Is(document.Object)
	if isProgram && spot.Parent != nil {
		spot.Scope = spot.Scope.File.open(spot, nil)
	}
	if isProgram {
		spot.Scope.Catalog = x.catalog(cmp.Or(n.GetText("vocabulary"), program.DefaultVocabulary))
	}
	spot.Shapes = shapesFor(spot, s)
	if i := slices.IndexFunc(spot.Shapes, func(o *shape.Shape) bool { return o.Accepts(n.Kind) }); i >= 0 {
		spot.Shape = spot.Shapes[i]
	}
	if spot.Shape != nil && spot.Parent != nil && spot.Member == nil && s.Ref == "" && slices.ContainsFunc(spot.Shape.Fields, usesSomething) {
		spot.Scope = spot.Scope.File.open(spot, spot.Scope.Catalog)
	}
	if n.Kind == document.String {
		spot.noteText()
	}
	if spot.Shape == nil || spot.Shape.Type == shape.Any && !spot.Scope.IsProgram() {
		return // in a program, ${name} may stand anywhere
	}
	for _, item := range n.Items {
		x.visitChild(spot, &Spot{Node: item}, spot.Shape.Elem)
	}
	for i := range n.Members {
		m := &n.Members[i]
		child, valueShape := &Spot{Node: m.Value, Member: m, Field: spot.Shape.Field(m.Key)}, spot.Shape.Elem
		if child.Field != nil {
			valueShape = child.Field.Shape
		}
		x.visitChild(spot, child, valueShape)
	}
}

func (x *Index) visitChild(parent, child *Spot, s *shape.Shape) {
	child.Parent, child.Scope = parent, parent.Scope
	parent.Children = append(parent.Children, child)
	if child.Member != nil && parent.Shape.Type == shape.Map {
		child.noteKey(parent.Shape.Naming)
	}
	x.visit(child, cmp.Or(s, &shape.Shape{}))
}

func usesSomething(f shape.Field) bool {
	return f.Shape.Naming.Role == shape.Uses || f.Shape.Ref == "id" || f.Shape.Ref == "program_or_id"
}

// shapesFor spells out what may stand in a spot.
func shapesFor(spot *Spot, s *shape.Shape) []*shape.Shape {
	switch {
	case s.Type == shape.Any && s.Ref != "":
		return shapesFor(spot, spot.Scope.Catalog.ShapeOf(s.Ref, spot.Node))
	case s.Type == shape.Any && s.Naming.By != "":
		return []*shape.Shape{{Type: shape.Text, Naming: s.Naming}, {Type: shape.Map, Naming: s.Naming}}
	case s.Type == shape.Any && s.Naming.Role != "":
		return nestedShapes(spot, s)
	case s.Type == shape.OneOf:
		var all []*shape.Shape
		for _, option := range s.Options {
			all = append(all, shapesFor(spot, option)...)
		}
		return all
	}
	return []*shape.Shape{s}
}

// nestedShapes is for a value that may hold its like; see shape.Shape.Naming.
func nestedShapes(spot *Spot, s *shape.Shape) []*shape.Shape {
	all := []*shape.Shape{{Type: shape.Text, Naming: s.Naming}, {Type: shape.List, Elem: s}}
	for above := spot.Parent; above != nil; above = above.Parent {
		if object := above.option(shape.Object); object != nil {
			return append(all, object)
		}
	}
	return all
}
