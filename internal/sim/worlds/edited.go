package worlds

import (
	"os"
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/sim"
)

// Pack is the user's pack, or nil if there is only the built-in one or what a saved run holds.
func (t *Target) Pack() *pack.Pack {
	if t.packs[0] == Builtin() || t.Resumes() && !t.resumed.repacked {
		return nil
	}
	return t.packs[0]
}

// Settle returns the target with the overrides, and all that its world would choose for a bare
// pack, written into the scenario. A saved run becomes the scenario that it began as, with
// the overrides that it was given. The target is nil if any finding is an error.
func (t *Target) Settle(overrides []Override) (*Target, document.Findings) {
	source := &sim.Source{Root: t.root, Generated: t.generated, Packs: slices.Clone(t.packs), Workers: 1, Report: &document.Report{}}
	source.Report.Add(t.findings...)
	if !t.Resumes() {
		open(source, overrides)
	} else if run := t.resume(source, overrides); run != nil {
		source.Root = source.Root.With("duration_s", document.FromValue(sim.InSeconds(run.Duration), document.Origin(t.resumed.name)))
	}
	if source.Report.HasErrors() {
		return nil, source.Report.Findings()
	}
	if t.Resumes() {
		overrides = t.resumed.with(overrides)
	}
	return &Target{packs: t.packs, root: withOverrides(source.Root, overrides)}, source.Report.Findings()
}

// Snapshot is the moment from which a saved run goes on. It is nil for any other target.
func (t *Target) Snapshot() []byte {
	if !t.Resumes() {
		return nil
	}
	return t.resumed.Snapshot
}

// Scenario is the scenario's document.
func (t *Target) Scenario() *document.Node { return t.root }

// WithScenario returns the target with another scenario.
func (t *Target) WithScenario(root *document.Node) *Target {
	edited := *t
	edited.root = root
	return &edited
}

// EmptyStage is the name under which Find gives a stage with nobody on it, for a pack that has nothing to play yet.
const EmptyStage = "(empty stage)"

func emptyStage(packDir string) *Target {
	scenario := map[string]any{"name": "An empty stage", "world": ByName()[0].Name, "duration_s": 60, "size_m": []int{100, 100}}
	return &Target{
		packs: []*pack.Pack{pack.Load(os.DirFS(packDir), packDir), Builtin()},
		root:  document.FromValue(scenario, document.Origin(EmptyStage)),
	}
}

// WithFiles returns a target that Find gave, with other versions of some files of its pack.
// A file without a Root is taken out.
func (t *Target) WithFiles(files ...*pack.File) *Target {
	changed, old := *t, t.packs[0]
	kept := slices.DeleteFunc(slices.Clone(old.With(files...).All()), func(f *pack.File) bool { return f.Root == nil && slices.Contains(files, f) })
	changed.packs = append([]*pack.Pack{pack.New(kept...)}, t.packs[1:]...)
	for _, f := range files {
		if was := old.File(f.Path); was != nil && was.Root == t.root && f.Root != nil {
			changed.root, changed.findings = f.Root, f.Findings
		}
	}
	return &changed
}
