package creature

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/shape"
)

// maxAncestors is the longest chain of extends.
const maxAncestors = 32

// Flatten returns a creature's document with all that it inherits written in,
// and the ids of its templates. With a fault in the chain it returns the
// file's own, for Load to report.
func Flatten(p *pack.Pack, file *pack.File) (root *document.Node, ancestors []string) {
	whole := newBestiary(p, &document.Report{}, nil).inherit(file)
	if whole == nil || len(whole.ancestors) == 0 {
		return file.Root, nil
	}
	return without(whole.root, "extends"), whole.ancestors
}

// IsAbstract reports whether a creature file is only a template.
func IsAbstract(file *pack.File) bool {
	abstract := file.Root.Get("abstract")
	return abstract.Is(document.Bool) && abstract.Bool
}

// heir is a creature's document on top of those of its templates. Each value
// keeps its own place, so a finding points at the file where it was written.
type heir struct {
	root      *document.Node
	ancestors []string
}

// inherit returns nil if the chain of templates is at fault.
func (b *bestiary) inherit(file *pack.File) *heir {
	if h, known := b.heirs[file]; known {
		return h
	}
	b.report.Add(file.Findings...)
	b.inheriting = append(b.inheriting, file)
	h := b.inheritAnew(file)
	b.inheriting = b.inheriting[:len(b.inheriting)-1]
	b.heirs[file] = h
	return h
}

func (b *bestiary) inheritAnew(file *pack.File) *heir {
	id := file.Root.Get("extends")
	if id == nil || id.Is(document.Null) {
		return &heir{root: file.Root}
	}
	if !id.Is(document.String) {
		b.report.Error(id.Pos, "WrongType", "extends must be the id of one creature, not %s", id.Describe())
		return nil
	}
	template := b.find(id)
	if template == nil {
		return nil
	}
	if slices.Contains(b.inheriting, template) {
		b.report.Error(id.Pos, "ExtendsCycle", "%.60q extends %.60q, which leads back to it", file.Root.GetText("id"), id.Text).
			Hint("move what they share into a third file, which both extend")
		return nil
	}
	if len(b.inheriting) <= maxAncestors {
		parent := b.inherit(template)
		if parent == nil {
			return nil
		}
		if len(parent.ancestors) < maxAncestors {
			merged := mergeCreature(without(parent.root, "id", "abstract", "extends"), file.Root)
			warnOfBlanks(file.Root, merged, b.report)
			return &heir{merged, append(slices.Clip(parent.ancestors), id.Text)}
		}
	}
	b.report.Error(id.Pos, "LimitExceeded", "a chain of extends may have %d templates at most", maxAncestors)
	return nil
}

// warnOfBlanks finds the empty values that have taken an inherited key away. Decoding meets the others.
func warnOfBlanks(own, merged *document.Node, report *document.Report) {
	kept := map[*document.Node]bool{}
	eachBlank(merged, func(m document.Member) { kept[m.Value] = true })
	eachBlank(own, func(m document.Member) {
		if !kept[m.Value] {
			shape.WarnOfBlank(m, report)
		}
	})
}

func eachBlank(n *document.Node, visit func(document.Member)) {
	for _, item := range n.Each() {
		eachBlank(item, visit)
	}
	for _, m := range n.Entries() {
		if m.Value.IsBlank() {
			visit(m)
		}
		eachBlank(m.Value, visit)
	}
}

func without(n *document.Node, keys ...string) *document.Node {
	less := *n
	less.Members = slices.DeleteFunc(slices.Clone(n.Members), func(m document.Member) bool { return slices.Contains(keys, m.Key) })
	return &less
}

// mergeCreature is merge, but for the parts of a creature that have a rule of their own.
func mergeCreature(inherited, own *document.Node) *document.Node {
	merged := merge(inherited, own)
	// Reactions add up, also those without an id.
	if old, more := inherited.Get("reactions"), own.Get("reactions"); len(old.Each()) > 0 && len(more.Each()) > 0 {
		list := *more
		list.Items = mergeBy(old.Items, more.Items, idOf, merge)
		merged = merged.With("reactions", &list)
	}
	// A place with any is replaced whole, since it cannot be mixed with of.
	for _, m := range own.Get("places").Entries() {
		if m.Value.Get("any") != nil || inherited.Get("places").Get(m.Key).Get("any") != nil && !m.Value.Is(document.Null) {
			merged = merged.With("places", merged.Get("places").With(m.Key, m.Value))
		}
	}
	return merged
}

func idOf(n *document.Node) string { return n.GetText("id") }

// merge lays own over inherited. A null takes an inherited key away.
func merge(inherited, own *document.Node) *document.Node {
	merged := *own
	switch {
	case inherited.Is(document.Object) && own.Is(document.Object):
		merged.Members = mergeBy(inherited.Members, own.Members, func(m document.Member) string { return m.Key },
			func(old, m document.Member) document.Member {
				m.Value = merge(old.Value, m.Value)
				if m.Value.Is(document.Null) {
					m.Value = nil
				}
				return m
			})
		merged.Members = slices.DeleteFunc(merged.Members, func(m document.Member) bool { return m.Value == nil })
	case hasIDs(inherited) && hasIDs(own):
		merged.Items = mergeBy(inherited.Items, own.Items, idOf, merge)
	}
	return &merged
}

// mergeBy keeps the inherited order, and puts what is new after it. A name that
// own has twice stays there twice, to be reported.
func mergeBy[T any](inherited, own []T, name func(T) string, both func(old, own T) T) []T {
	merged, place := slices.Clone(inherited), map[string]int{}
	for i, item := range inherited {
		place[name(item)] = i
	}
	for _, item := range own {
		if i, found := place[name(item)]; found && name(item) != "" {
			merged[i] = both(merged[i], item)
			delete(place, name(item))
		} else {
			merged = append(merged, item)
		}
	}
	return merged
}

// hasIDs reports whether n is a list of things with ids. One is enough, so that
// a forgotten id is reported and does not drop the inherited items as well.
func hasIDs(n *document.Node) bool {
	return slices.ContainsFunc(n.Each(), func(item *document.Node) bool { return item.GetText("id") != "" })
}
