package worlds

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/sim"
)

// Patched returns those of the user's files that must change for the overrides to hold without being
// given. Their comments and layout stay. Nothing is written. The target must be one that opens.
func (t *Target) Patched(overrides []Override) ([]*pack.File, error) {
	now := *t
	now.packs = slices.Clone(t.packs)
	var changed []*pack.File
	for _, o := range overrides {
		if value, known := now.Current(nil, strings.Join(o.path, ".")); known && o.value.Is(document.Number) && value == o.value.Number {
			continue // a default or an inherited value that stays is not written out
		}
		file, err := now.patch(o)
		if err != nil {
			return nil, fmt.Errorf("%s cannot be written: %w", strings.Join(o.path, "."), err)
		}
		changed = append(slices.DeleteFunc(changed, func(old *pack.File) bool { return old.Shown == file.Shown }), file)
		if o.recordKind() == nil {
			now.root, now.file = file.Root, file
		} else {
			now.packs[0] = now.packs[0].With(file)
		}
	}
	return changed, nil
}

// patch returns the file that holds the path, with the override made.
func (t *Target) patch(o Override) (*pack.File, error) {
	source, _ := t.edited([]Override{o})
	if source.Report.HasErrors() {
		return nil, source.Report.Findings()
	}
	file, want, kind := t.file, source.Root, o.recordKind()
	flatten := func(f *pack.File) *document.Node { return f.Root }
	switch {
	case kind != nil:
		name := document.FromValue(o.path[1], o.value.Pos)
		record, _ := (&sim.Source{Packs: t.packs, Report: source.Report}).Peek(kind, name)
		if record.Pack == Builtin() {
			return nil, fmt.Errorf("the %s is built in; copy it into your pack with instinct show", kind.Noun())
		}
		edited, _ := source.Peek(kind, name)
		file, want = record.File, edited.File.Root
		flatten = func(f *pack.File) *document.Node {
			root, _ := kind.Flatten(append([]*pack.Pack{record.Pack.With(f)}, t.packs[1:]...), f)
			return root
		}
	case file == nil:
		return nil, errors.New("the scenario has no file of yours; instinct show prints a built-in one for you to copy")
	}
	for _, byID := range []bool{true, false} {
		root := o.graft(file.Root, want, byID)
		data, err := document.Patch(file.Shown, file.Data, document.Set(nil, root))
		if err != nil {
			return nil, err
		}
		if patched := pack.Parse(file.Path, file.Shown, data); reflect.DeepEqual(flatten(patched).Value(), want.Value()) {
			return patched, nil
		}
	}
	return nil, fmt.Errorf("no edit of %s gives that value alone", file.Shown)
}

// graft returns own, which is what a file says itself, with the override's value wherever want has it.
// want also has all that is inherited. With byID, an inherited item is named and not written out.
func (o Override) graft(own, want *document.Node, byID bool) *document.Node {
	if want.Is(document.Object) {
		if !own.Is(document.Object) {
			own = &document.Node{Kind: document.Object}
		}
		for _, m := range want.Members {
			if o.isIn(m.Value) {
				own = own.With(m.Key, o.graft(own.Get(m.Key), m.Value, byID))
			}
		}
		return own
	}
	lacksID := func(item *document.Node) bool { return item.GetText("id") == "" }
	if !want.Is(document.List) || !byID || slices.ContainsFunc(want.Items, lacksID) {
		return want
	}
	items := slices.Clone(own.Each())
	for _, item := range want.Items {
		if !o.isIn(item) {
			continue
		}
		id := item.GetText("id")
		i := slices.IndexFunc(items, func(n *document.Node) bool { return n.GetText("id") == id })
		if i < 0 {
			i, items = len(items), append(items, document.FromValue(map[string]any{"id": id}, document.Pos{}))
		}
		items[i] = o.graft(items[i], item, byID)
	}
	return &document.Node{Kind: document.List, Items: items}
}

// isIn reports whether the override has put its value at n or under it.
func (o Override) isIn(n *document.Node) bool {
	return n == o.value || slices.ContainsFunc(n.Each(), o.isIn) ||
		slices.ContainsFunc(n.Entries(), func(m document.Member) bool { return o.isIn(m.Value) })
}
