package sim

import (
	"strings"
	"time"

	"github.com/instinct/instinct/internal/lang/lint"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/ui/wire"
)

// Definition is all that the stage and the tools know about a kind of world. No tool names a world:
// each asks the definitions in package worlds. Only Name, Step, Scenario and Open are required.
type Definition struct {
	Name     string        // the scenario's world key
	Step     time.Duration // the default for dt_s
	Scenario *shape.Shape  // the shape.Of its scenario struct
	// Open builds a run. It reports faults to source.Report, and may return nil if any is an error.
	Open func(source *Source) *Run

	Verbs []string // its script verbs, beyond teleport, move and leave
	Moves []string // its finite actions that go somewhere, which the stage watches for being stuck
	// Errands are its durative actions that go somewhere. They are watched too, if its bodies are Balkers.
	Errands []string
	// Meals are its actions that feed an agent, if agents can starve; see Fast.
	Meals []string
	// Events maps each event of its own to its fields, which must be among expect.Fields.
	Events map[string][]string
	// Activities lists what its time budgets can hold.
	Activities func() []string

	// Vocabularies returns new catalogues of the vocabularies that come with it.
	Vocabularies func() []*program.Catalog
	// Records describes the files that its scenarios spawn from.
	Records *RecordKind
	// OtherFormats describes any further kinds of file that it reads. A saved run carries them all.
	OtherFormats []FileFormat
	// LintRules explains the codes that it reports, in the form of the files in tool/check/rules.
	LintRules string
	// Examples returns its built-in scenarios, records and tests. Worlds may share one pack.
	Examples func() *pack.Pack

	Sweep  SweepFigures
	Studio StudioSettings
}

// Formats lists every kind of file that the world adds, its records first.
func (d *Definition) Formats() []FileFormat {
	if d.Records == nil {
		return d.OtherFormats
	}
	return append([]FileFormat{d.Records.FileFormat}, d.OtherFormats...)
}

// Catalogs calls Vocabularies, if the world has any.
func (d *Definition) Catalogs() []*program.Catalog {
	if d.Vocabularies == nil {
		return nil
	}
	return d.Vocabularies()
}

// Programs lists the programs that come with its vocabularies.
func (d *Definition) Programs() []*program.Source {
	var sources []*program.Source
	for _, catalog := range d.Catalogs() {
		sources = append(sources, catalog.Builtins...)
	}
	return sources
}

// FileFormat is a kind of file that a world adds to packs.
type FileFormat struct {
	Format pack.Format  // instinct/NOUN
	Shape  *shape.Shape // the shape.Of its struct
	// Vocabulary names the one that its programs and conditions use, if it has any.
	Vocabulary string
	// Patterns say where such files usually lie, as globs without an extension, for editors.
	Patterns []string
	// Lint checks some files of the linter's pack. The catalogue is that of Vocabulary; while the
	// pack's file for that has errors, Lint is not called.
	Lint func(l *lint.Linter, catalog *program.Catalog, files []*pack.File, builtin *pack.Pack)

	// NullEntries lets the maps in such a file hold nulls.
	NullEntries bool
	// AdjustSchema adds to the JSON Schema what Shape cannot say.
	AdjustSchema func(schema map[string]any)
}

// Noun is what one such file is called: "creature" for instinct/creature.
func (f FileFormat) Noun() string { return strings.TrimPrefix(string(f.Format), "instinct/") }

// StudioSettings adapt the studio to a world.
type StudioSettings struct {
	Speed       float64 // seconds of the world to a real one, at the start; 1 if 0
	MoveSpeedMS float64 // how fast the user's player moves; the script's default if 0
	// Verbs lists those of the world's own that make sense in a run. Without it, all are offered, with a target and no value.
	Verbs func(World) []wire.Verb
}
