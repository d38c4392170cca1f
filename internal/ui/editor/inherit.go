package editor

import (
	"fmt"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/sim/worlds"
)

// shown is a file as the page shows it: with all that it inherits. Each value still knows its own file.
func shown(p *pack.Pack, file *pack.File) *document.Node {
	kind := worlds.RecordKindOf(file.Format)
	if kind == nil {
		return file.Root
	}
	whole, _ := kind.Flatten([]*pack.Pack{p.With(file), worlds.Builtin()}, file)
	if whole == file.Root {
		return whole
	}
	// The file's own keys come first. Among them is the one that names its template.
	root := *file.Root
	root.Members = slices.DeleteFunc(slices.Clone(root.Members), func(m document.Member) bool { return m.Value.Is(document.Null) })
	merged := &root
	for _, m := range whole.Members {
		merged = merged.With(m.Key, m.Value)
	}
	return merged
}

// adopt turns a path in the shown file into one in the file itself. On the way it writes what
// must stand there first: a list or an object that is missing, or the id of an inherited item.
// If inserting, the last step is a gap in a list or a new key, and not a value.
func (d *draft) adopt(p path, inserting bool) (own path, err error) {
	whole := shown(d.pack, d.file)
	for i, step := range p {
		index, isIndex := step.(int)
		if !isIndex {
			if inserting && i == len(p)-1 && isUnset(own.in(d.file.Root)) {
				if err := d.make(document.Set(document.Path(own), node(map[string]any{})).Roomy()); err != nil {
					return nil, err
				}
			}
			own = own.then(step)
			continue
		}
		list := p[:i].in(whole)
		if written := own.in(d.file.Root); len(written.Each()) > 0 && list != nil && written.Pos.File != list.Pos.File {
			list = written // it lies in a copy that has just been made
		}
		if isUnset(own.in(d.file.Root)) {
			if err := d.startList(p[:i], own, list); err != nil {
				return nil, err
			}
			if copied := own.in(d.file.Root); len(copied.Items) > 0 {
				list = copied
			}
		}
		index, err = d.ownIndex(own, list, index, inserting && i == len(p)-1)
		if err != nil {
			return nil, err
		}
		own = own.then(index)
	}
	return own, nil
}

func isUnset(n *document.Node) bool { return n == nil || n.Is(document.Null) }

// startList gives the file a list of its own: an empty one if its items will add to the inherited
// ones, and else a copy, which takes their place.
func (d *draft) startList(at, own path, inherited *document.Node) error {
	set := func(items ...*document.Node) document.Edit {
		return document.Set(document.Path(own), list(items...)).Roomy()
	}
	if len(inherited.Each()) == 0 {
		return d.make(set())
	}
	// The rule is the world's, so it is found by trying.
	trial := *d
	if trial.make(set(named("?"))) == nil && len(at.in(shown(d.pack, trial.file)).Each()) > 1 {
		return d.make(set())
	}
	return d.make(set(inherited.Items...))
}

func named(id string) *document.Node { return node(map[string]any{"id": id}) }

// ownIndex finds an item of a shown list, or the gap before it, in the file's own list.
func (d *draft) ownIndex(at path, list *document.Node, index int, isGap bool) (int, error) {
	items, item := at.in(d.file.Root).Each(), list.Index(index)
	found := slices.IndexFunc(items, func(own *document.Node) bool { return item != nil && own.Pos == item.Pos })
	switch id := item.GetText("id"); {
	case found >= 0:
		return found, nil
	case isGap && index >= 0 && index <= len(list.Each()):
		return len(items), nil
	case item == nil:
		return 0, fmt.Errorf("%s has no item %d", document.Path(at), index)
	case id == "":
		return 0, fmt.Errorf("this is inherited from %s and has no id, so it can be changed only there", item.Pos.FileName())
	default:
		return len(items), d.make(document.Insert(document.Path(at.then(len(items))), named(id)).Roomy())
	}
}
