package sweep

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
)

// unplayedKeys are those of a scenario that no run of a sweep depends on.
var unplayedKeys = []string{"name", "description", "expect", "seed"}

// fingerprint sums up what an opened variant plays: the scenario, the records that it uses, and the
// programs and rules. Paths, comments and layout do not count.
func fingerprint(source *sim.Source) string {
	scenario := *source.Root
	scenario.Members = slices.DeleteFunc(slices.Clone(scenario.Members), func(m document.Member) bool { return slices.Contains(unplayedKeys, m.Key) })
	world := worlds.Named(scenario.GetText("world"))
	var parts []string
	kind := world.Records
	if kind != nil && kind.Templates != nil {
		parts = flatRecordsIn(source, kind, &scenario, map[string]bool{})
	}
	for _, p := range source.Packs {
		for _, file := range p.All() {
			switch {
			case file.Root == nil:
			case worlds.SharedByRuns(file.Format):
				parts = append(parts, file.Root.String())
			case kind != nil && kind.Templates == nil && file.Format == kind.Format && source.Uses(kind, kind.Name(file)):
				parts = append(parts, kind.Name(file)+file.Root.String())
			}
		}
	}
	for _, program := range world.Programs() {
		root, _ := document.Parse(program.Place().FileName(), []byte(program.Place().File.Text))
		parts = append(parts, root.String())
	}
	slices.Sort(parts)
	return Digest(append(parts, scenario.String())...)
}

// flatRecordsIn writes out the records that n names, and those that they name. Each has what it
// inherits in place of its templates, so a template's value that all of them replace does not count.
func flatRecordsIn(source *sim.Source, kind *sim.RecordKind, n *document.Node, seen map[string]bool) (texts []string) {
	if id := n.GetText(kind.Noun()); !seen[id] && source.Uses(kind, id) {
		seen[id] = true
		record, _ := source.Peek(kind, n.Get(kind.Noun()))
		flat, _ := kind.Flatten(source.Packs, record.File)
		texts = append(flatRecordsIn(source, kind, flat, seen), flat.String())
	}
	for _, item := range n.Each() {
		texts = append(texts, flatRecordsIn(source, kind, item, seen)...)
	}
	for _, m := range n.Entries() {
		texts = append(texts, flatRecordsIn(source, kind, m.Value, seen)...)
	}
	return texts
}

// Digest sums up some texts.
func Digest(parts ...string) string {
	sum := sha256.New()
	for _, part := range parts {
		_, _ = fmt.Fprintf(sum, "%d:%s", len(part), part)
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}
