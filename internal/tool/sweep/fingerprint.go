package sweep

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/world/creature"
)

// unplayedKeys are those of a scenario that no run of a sweep depends on.
var unplayedKeys = []string{"name", "description", "expect", "seed"}

// fingerprint sums up what an opened variant plays: the scenario, the species and creatures that it
// uses, and the programs and rules. Paths, comments and layout do not count.
func fingerprint(source *sim.Source) string {
	scenario := *source.Root
	scenario.Members = slices.DeleteFunc(slices.Clone(scenario.Members), func(m document.Member) bool { return slices.Contains(unplayedKeys, m.Key) })
	parts := creaturesIn(source, &scenario, map[string]bool{})
	for _, p := range source.Packs {
		for _, file := range slices.Concat(p.Files(pack.Behavior), p.Files(pack.Rules)) {
			parts = append(parts, file.Root.String())
		}
		for _, file := range p.Files(pack.Species) {
			if slug := sim.RecordName(file); source.Uses(pack.Species, slug) {
				parts = append(parts, slug+file.Root.String())
			}
		}
	}
	for _, rules := range worlds.Known() {
		if rules.Name == scenario.GetText("world") {
			for _, program := range rules.Programs() {
				root, _ := document.Parse(program.Place().FileName(), []byte(program.Place().File.Text))
				parts = append(parts, root.String())
			}
		}
	}
	slices.Sort(parts)
	return digest(append(parts, scenario.String())...)
}

// creaturesIn writes out the creatures that n spawns, and their adds. Each has what it inherits in
// place of its templates, so a template's value that all of them replace does not count.
func creaturesIn(source *sim.Source, n *document.Node, seen map[string]bool) (texts []string) {
	if id := n.GetText("creature"); !seen[id] && source.Uses(pack.Creature, id) {
		seen[id] = true
		record, _ := source.Peek(pack.Creature, n.Get("creature"))
		flat, _ := creature.Flatten(source.Bestiary(), record.File)
		texts = append(creaturesIn(source, flat, seen), flat.String())
	}
	for _, item := range n.Each() {
		texts = append(texts, creaturesIn(source, item, seen)...)
	}
	for _, m := range n.Entries() {
		texts = append(texts, creaturesIn(source, m.Value, seen)...)
	}
	return texts
}

func digest(parts ...string) string {
	sum := sha256.New()
	for _, part := range parts {
		_, _ = fmt.Fprintf(sum, "%d:%s", len(part), part)
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}
