package arena

import (
	"slices"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/world/creature"
)

// explain reports why a creature did not load. A name that the pack's vocabulary file declares is
// not misspelt, so the error says instead that a run lacks the host's code for it.
func (c *creatureLoader) explain(id *document.Node, findings document.Findings) {
	report, files := c.source.Report, c.pack.Files(pack.Vocabulary)
	i := slices.IndexFunc(files, func(f *pack.File) bool { return f.Root.GetText("id") == "combat" })
	if i < 0 {
		report.Add(findings...)
		return
	}
	var declared document.Report
	catalog := bridge.Catalog(combat.NewVocabulary())
	catalog.AddFile(files[i].Root, &declared)
	creature.Load(c.pack, catalog, id, &declared)
	report.Add(declared.Findings()...)
	faulty := map[document.Pos]bool{}
	for _, f := range declared.Findings() {
		faulty[f.Pos] = f.Severity == document.Error || faulty[f.Pos]
	}
	for _, f := range findings {
		if f.Severity == document.Error && !faulty[f.Pos] {
			report.Error(f.Pos, f.Code, "%s declares this, but a run does not have the host's code for it", files[i].Root.Pos.FileName()).
				Hint("try the creature with a scripted test, or in the host")
		}
	}
}
