package meadow

import (
	"cmp"
	"reflect"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/lint"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/world/species"
)

// speciesKind tells the tools about species files.
var speciesKind = &sim.RecordKind{
	FileFormat: sim.FileFormat{
		Format:     pack.Species,
		Shape:      shape.Of(reflect.TypeFor[species.Record]()),
		Vocabulary: "wildlife",
		Patterns:   []string{"species/*/species", "species/*"},
		Lint: func(l *lint.Linter, catalog *program.Catalog, files []*pack.File, _ *pack.Pack) {
			species.Lint(l, catalog, files)
		},
		NullEntries: true,
		AdjustSchema: func(schema map[string]any) {
			format := schema["properties"].(map[string]any)["format"].(map[string]any)
			format["enum"] = []any{pack.Species, "speeeecies/species"}
		},
	},
	Plural: "species", NameKey: "slug", NamedByPath: true, UnknownCode: "UnknownSpecies",
	NewPath:     "species/%s/species.yaml",
	NewText:     "traits: {mass_kg: 1}\nhabitat:\n  resources:\n    - {tag: seed, kind: Herbivory}\nbehavior:\n  program: fsm-forager-v1\n",
	BareRunS:    24 * 60 * 60,
	TestKeys:    shape.Of(reflect.TypeFor[testKeys]()),
	TestProgram: testProgram,
	Profile:     profile,
	Page:        sim.PageLayout{Hidden: []string{"slug", "behavior.program", "behavior.params", "behavior.wary_m"}, Seasons: "seasonal.phases"},
}

// testKeys is how a case of a scripted test names a species.
type testKeys struct {
	Species string `json:"species" uses:"species" doc:"In place of program: the slug of a species, whose program and params are used."`
	Date    string `json:"date" doc:"With species: the day whose seasonal params apply, as MM-DD or YYYY-MM-DD."`
	Region  string `json:"region" doc:"With species and date: the region whose phases apply too."`
}

func testProgram(c sim.TestCase) (*pack.Pack, pack.Use) {
	p, slug, date := c.Pack, c.Node.GetText("species"), c.Node.GetText("date")
	holds := func(p *pack.Pack) bool {
		return slices.ContainsFunc(p.Files(pack.Species), func(f *pack.File) bool { return species.Slug(f) == slug })
	}
	if !holds(p) && p.BrokenFileOf("slug", slug) == nil && holds(c.Builtin) {
		p = c.Builtin
	}
	file := species.Find(p, slug, c.Node.At("species").Pos, c.Report)
	if file == nil {
		return p, pack.Use{}
	}
	record := species.Decode(file, c.Report)
	if record == nil {
		return p, pack.Use{}
	}
	if date == "" {
		return p, record.Use(0)
	}
	day, ok := parseDate(date)
	if !ok {
		c.Report.Error(c.Node.At("date").Pos, "WrongType", "%.60q is not a date", date).Hint("write MM-DD or YYYY-MM-DD")
		return p, pack.Use{}
	}
	return p, record.Use(record.PhasesOn(day, c.Node.GetText("region"), 0))
}

func parseDate(text string) (species.Day, bool) {
	for _, layout := range []string{time.DateOnly, time.RFC3339} {
		if date, err := time.Parse(layout, text); err == nil {
			return species.DayOf(date), true
		}
	}
	return species.ParseDay(text)
}

func profile(file *pack.File, root *document.Node) sim.Profile {
	behavior, scientificName := root.Get("behavior"), root.GetText("id")
	p := sim.Profile{
		ID: species.Slug(file), Name: cmp.Or(root.Get("common_names").GetText("en"), scientificName), Subtitle: scientificName,
		Use: pack.Use{Program: behavior.Get("program"), Beside: file.Path, Layers: []*document.Node{behavior.Get("params")}},
	}
	record := species.Decode(file, &document.Report{}) // lint has the findings
	if record == nil {
		return p
	}
	p.Facts = func(tuned *program.Program) []sim.Fact { return []sim.Fact{waryFact(record, tuned)} }
	for _, curve := range record.Activity.Regions {
		p.Curves = append(p.Curves, sim.Curve{Region: curve.Region, Monthly: curve.Monthly})
	}
	for _, phase := range record.DatedPhases() {
		season := sim.Season{
			Name: phase.Name, Region: phase.Region, Start: phase.Start, End: phase.End, Fraction: phase.Fraction, Params: phase.BehaviorParams,
		}
		if phase.Note != nil {
			season.Note = document.FromValue(phase.Note, document.Pos{})
		}
		p.Seasons = append(p.Seasons, season)
	}
	return p
}
