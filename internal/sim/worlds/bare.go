package worlds

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/sim"
)

// bareWorlds lists the worlds whose records can be played with no scenario.
func bareWorlds() []*sim.Definition {
	return slices.DeleteFunc(Known(), func(world *sim.Definition) bool { return world.Records == nil || world.Records.BareRunS == 0 })
}

// PlaysBare reports whether files of a format can be played with no scenario, as species can.
func PlaysBare(format pack.Format) bool {
	kind := RecordKindOf(format)
	return kind != nil && kind.BareRunS > 0
}

// folder makes a scenario for the records in a pack, or in a folder of one. The first world that has
// any there plays them.
func folder(selection *pack.Selection, name string) (*Target, error) {
	p := selection.Pack
	t := &Target{packs: []*pack.Pack{p, Builtin()}}
	var plurals []string
	for _, world := range bareWorlds() {
		kind := world.Records
		var records []*pack.File
		for _, file := range selection.Files {
			switch isRecord := file.Format == kind.Format || path.Base(file.Path) == kind.Noun()+path.Ext(file.Path); {
			case isRecord && file.Root == nil: // it would silently be missing from the run
				t.findings = append(t.findings, file.Findings...)
			case file.Format == kind.Format:
				records = append(records, file)
			}
		}
		if len(records) > 0 || len(t.findings) > 0 {
			t.generate(world, records)
			return t, nil
		}
		plurals = append(plurals, kind.Plural)
	}
	missing := strings.Join(plurals, " or ")
	if scenarios := p.Files(pack.Scenario); len(scenarios) > 0 {
		return nil, fmt.Errorf("%s holds no %s; name one of its scenarios, such as %s", name, missing, scenarios[0].Root.Pos.FileName())
	}
	return nil, fmt.Errorf("%s holds no %s and no scenarios", name, missing)
}

// generate writes a scenario that spawns each of some records.
func (t *Target) generate(world *sim.Definition, records []*pack.File) {
	kind, spawns := world.Records, &document.Node{Kind: document.List}
	seen := map[string]bool{} // a name that is there twice is reported when it is looked up
	for _, file := range records {
		if name := kind.Name(file); !seen[name] {
			seen[name] = true
			spawns.Items = append(spawns.Items, document.FromValue(map[string]any{kind.Noun(): name}, file.Root.At(kind.NameKey).Pos))
		}
	}
	t.root = document.FromValue(map[string]any{"world": world.Name, "duration_s": kind.BareRunS}, document.Origin("generated scenario"))
	t.root.Members = append(t.root.Members, document.Member{Key: "spawns", Value: spawns})
	t.generated = true
}
