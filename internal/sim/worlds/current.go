package worlds

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
)

// edited returns what the target is built from, with the overrides made.
func (t *Target) edited(overrides []Override) (*sim.Source, *sim.Definition) {
	source := &sim.Source{Root: t.root, Packs: slices.Clone(t.packs), Report: &document.Report{}}
	world := Named(t.root.GetText("world"))
	for _, o := range templatesFirst(source, overrides) {
		o.apply(source, world)
	}
	return source, world
}

// Current returns the number that a path has once the overrides are made: written, inherited or a default.
// It has none if the path stands for several that differ. The target must be one that opens.
func (t *Target) Current(overrides []Override, path string) (value float64, known bool) {
	source, world := t.edited(overrides)
	probe := NewOverride(path, path, 0)
	fallback := paramValue(source, world, probe)
	var found []*document.Node
	editor{Override: probe, report: source.Report, old: func(n *document.Node) {
		if n == nil {
			n = fallback
		}
		found = append(found, n)
	}}.edit(source, world)
	differs := func(n *document.Node) bool { return !n.Is(document.Number) || n.Number != found[0].Number }
	if len(found) == 0 || slices.ContainsFunc(found, differs) {
		return 0, false
	}
	return found[0].Number, true
}

// paramValue asks a record's program for the param that a path leads to. It is nil for any other path.
func paramValue(source *sim.Source, world *sim.Definition, o Override) *document.Node {
	kind, last := o.recordKind(), len(o.path)-1
	if kind == nil || kind.Profile == nil || last < 3 || o.path[last-1] != "params" {
		return nil
	}
	record, found := source.Peek(kind, document.FromValue(o.path[1], o.value.Pos))
	if !found {
		return nil
	}
	root, _ := kind.Flatten(source.Packs, record.File)
	use := kind.Profile(record.File, root).Use
	for _, catalog := range world.Catalogs() {
		if catalog.Name != kind.Vocabulary || use.Program == nil {
			continue
		}
		for _, p := range source.Packs {
			if tuned := p.Resolve(catalog, use, &document.Report{}); tuned != nil {
				return tuned.Param(o.path[last])
			}
		}
	}
	return nil
}
