package worlds

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/store/saved"
)

var runFormat = saved.Format{Name: "instinct/run", Version: 2}

// savedRun is the body of a saved run: a snapshot, and all that it takes to open the run again.
type savedRun struct {
	Snapshot  []byte          `cbor:"1,keyasint"`
	End       time.Duration   `cbor:"2,keyasint"` // where the run was to stop
	Scenario  savedFile       `cbor:"3,keyasint"`
	Generated bool            `cbor:"4,keyasint,omitempty"`
	Packs     [][]savedFile   `cbor:"5,keyasint"`
	Programs  []savedFile     `cbor:"6,keyasint,omitempty"` // those of the world's vocabularies
	Overrides []savedOverride `cbor:"7,keyasint,omitempty"`
}

type savedFile struct {
	Path  string `cbor:"1,keyasint,omitempty"` // in its pack
	Shown string `cbor:"2,keyasint"`
	Text  string `cbor:"3,keyasint"`
}

type savedOverride struct {
	Origin string   `cbor:"1,keyasint"`
	Path   []string `cbor:"2,keyasint"`
	Value  string   `cbor:"3,keyasint"` // JSON
	Text   string   `cbor:"4,keyasint,omitempty"`
}

// Save returns a file from which Find and Open go on with a run, which was opened from this target
// with these overrides. Call it between ticks.
func (t *Target) Save(run *sim.Run, overrides []Override) []byte {
	s := savedRun{Snapshot: run.Snapshot(), End: run.Duration, Scenario: saveFile("", t.root.Pos), Generated: t.generated}
	if t.generated {
		s.Scenario = savedFile{Shown: "generated scenario.json", Text: asJSON(t.root)}
	}
	if t.resumed != nil {
		overrides, s.Programs = t.resumed.with(overrides), t.resumed.Programs
	} else {
		for _, source := range run.Definition.Programs() {
			s.Programs = append(s.Programs, saveFile(vocabularyFolder+source.ID, source.Place()))
		}
	}
	for _, o := range overrides {
		s.Overrides = append(s.Overrides, savedOverride{o.value.Pos.FileName(), o.path, asJSON(o.value), o.text})
	}
	overrides = slices.Concat(ownOverrides(t.root, &document.Report{}), overrides)
	for i, p := range t.packs {
		var files []savedFile
		for _, file := range p.All() {
			if isBuiltin := i == len(t.packs)-1; worthSaving(file, isBuiltin, run.Source, overrides) {
				files = append(files, saveFile(file.Path, file.Root.Pos))
			}
		}
		s.Packs = append(s.Packs, files)
	}
	return runFormat.Seal(&s)
}

// worthSaving leaves out what no run reads, and the built-in records that this one does not.
func worthSaving(file *pack.File, isBuiltin bool, source *sim.Source, overrides []Override) bool {
	if file.Root == nil || strings.HasPrefix(file.Path, vocabularyFolder) {
		return false
	}
	kind := RecordKindOf(file.Format)
	if kind == nil {
		return SharedByRuns(file.Format)
	}
	name := kind.Name(file)
	return !isBuiltin || source.Uses(kind, name) ||
		slices.ContainsFunc(overrides, func(o Override) bool { return o.recordKind() == kind && o.path[1] == name })
}

// SharedByRuns reports whether any run may read files of a format without naming them as records.
func SharedByRuns(format pack.Format) bool {
	return format == pack.Behavior || slices.ContainsFunc(known, func(world *sim.Definition) bool {
		return slices.ContainsFunc(world.OtherFormats, func(f sim.FileFormat) bool { return f.Format == format })
	})
}

func saveFile(path string, in document.Pos) savedFile {
	return savedFile{path, in.File.Name, in.File.Text}
}

func asJSON(n *document.Node) string {
	text, _ := json.Marshal(n.Value()) // a document holds nothing that JSON cannot
	return string(text)
}
