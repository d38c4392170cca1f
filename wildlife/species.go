package wildlife

import (
	"cmp"
	"slices"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/world/spatial"
	"github.com/instinct/instinct/internal/world/species"
)

// Species is a species record with its program compiled for every season. It is
// never changed, so worlds may share it.
type Species struct {
	vocabulary    *instinct.Vocabulary[*Animal]
	pack          *pack.Pack
	record        *species.Record
	layers        []*document.Node // the params of each Tune
	body          body
	calls         map[string]*species.Vocalization
	migrationDays float64 // over which its animals leave, or come back

	tunings     map[species.PhaseSet]*tuning // by the active phases that have params
	inOrder     []*tuning
	watchesKin  bool // in some season, so its herd is indexed in every step
	watchesPrey bool // likewise, for the herds of its prey

	withParams, dormancy, absence species.PhaseSet
}

// tuning is a species' program with one set of params.
type tuning struct {
	program *instinct.Program[*Animal]
	habits
}

// LoadSpecies reads the species with a slug from a pack, and compiles its
// program. The vocabulary comes from NewVocabulary. An error is of the type
// instinct.Findings.
func LoadSpecies(v *instinct.Vocabulary[*Animal], pack *instinct.Pack, slug string) (*Species, error) {
	return loadSpecies(v, bridge.Pack(pack), slug, nil)
}

func loadSpecies(v *instinct.Vocabulary[*Animal], p *pack.Pack, slug string, layers []*document.Node) (*Species, error) {
	var report document.Report
	var record *species.Record
	if file := species.Find(p, slug, document.Origin("LoadSpecies"), &report); file != nil {
		record = species.Decode(file, &report)
	}
	if report.HasErrors() {
		return nil, bridge.Findings(report.Findings())
	}
	return newSpecies(v, p, record).tuned(layers, nil, &report).orFindings(&report)
}

// Tune returns the species with some of its program's params overridden, on top of its record's and
// of any earlier tuning, as [instinct.Program.Tune] does. A seasonal phase's params still override
// them while it lasts. Its animals are of one kind with those of s: they flock and warn each other.
// An error is of the type instinct.Findings.
func (s *Species) Tune(params map[string]any) (*Species, error) {
	mustBeLoaded(s)
	var report document.Report
	layer := document.FromValue(params, document.Origin("Tune"))
	return s.tuned(append(slices.Clip(s.layers), layer), nil, &report).orFindings(&report)
}

// The stage tunes species by the bridge, to keep the places of a spawn's params and the warnings.
func init() {
	bridge.NatureOf = func(of any) bridge.Nature {
		s := of.(*Species)
		nature := bridge.Nature{KeepsToWater: s.body.aquatic}
		nature.Takes = func(prey any) bool { return s.takes(prey.(*Species).record.Slug, prey.(*Species).body.massKg) }
		forages := false
		for _, t := range s.inOrder {
			nature.Hunts, forages = nature.Hunts || t.hunts, forages || len(t.eats) > 0
			if t.company > nature.Company {
				nature.Company, nature.CompanyM = t.company, t.companyM
			}
		}
		nature.OnlyHunts = nature.Hunts && !forages
		return nature
	}
	bridge.LaunchSwimmer = func(animal any) { animal.(*Animal).readyToSense().startInWater() }
	bridge.Strands = func(animal any, to spatial.Point) bool {
		a := animal.(*Animal)
		return a.strands(a.level(to))
	}
	bridge.CompileSpecies = func(v any, p *pack.Pack, record *species.Record) func(*document.Node, *document.Report) any {
		s := newSpecies(v.(*instinct.Vocabulary[*Animal]), p, record)
		return func(params *document.Node, report *document.Report) any {
			tuned := s.tuned([]*document.Node{params}, s.tunings, report)
			s = cmp.Or(tuned, s) // the next may share its programs
			return tuned
		}
	}
}

// tuned compiles the program for every season, with these layers of params, and shares what it can
// with the tunings in like. It returns nil after an error.
func (s *Species) tuned(layers []*document.Node, like map[species.PhaseSet]*tuning, report *document.Report) *Species {
	tuned := *s
	tuned.layers, tuned.tunings, tuned.inOrder, tuned.watchesKin = layers, map[species.PhaseSet]*tuning{}, nil, false
	tuned.watchesPrey = false
	own := len(s.record.Use(0).Layers)
	for _, phases := range s.record.ParamSets() {
		use := s.record.Use(phases)
		use.Layers = slices.Insert(use.Layers, own, layers...)
		var compiled *instinct.Program[*Animal]
		if old := like[phases]; old != nil {
			compiled = (*instinct.Program[*Animal])(bridge.Code(old.program).Retuned(use.Layers))
		}
		if compiled == nil {
			compiled = bridge.Compile(s.vocabulary, s.pack, use, report)
		}
		if compiled == nil {
			return nil
		}
		t := &tuning{compiled, readHabits(bridge.Tree(compiled), &tuned)}
		tuned.tunings[phases], tuned.inOrder = t, append(tuned.inOrder, t)
		tuned.watchesKin = tuned.watchesKin || t.watchesKin
		tuned.watchesPrey = tuned.watchesPrey || t.preySightM > 0
	}
	return &tuned
}

func (s *Species) orFindings(report *document.Report) (*Species, error) {
	if s == nil {
		return nil, bridge.Findings(report.Findings())
	}
	return s, nil
}

// newSpecies returns one with no program yet; see tuned.
func newSpecies(v *instinct.Vocabulary[*Animal], p *pack.Pack, record *species.Record) *Species {
	s := &Species{
		vocabulary: v, pack: p, record: record, body: newBody(record),
		calls:         map[string]*species.Vocalization{},
		migrationDays: migrationDays,
		withParams:    record.PhasesWithParams(),
		dormancy:      record.PhasesNamed(species.Dormancy),
		absence:       record.PhasesNamed(species.Absent),
	}
	for i, call := range record.Vocalizations {
		s.calls[call.CallID] = &record.Vocalizations[i]
	}
	for i, phase := range record.Seasonal.Phases {
		if s.absence.Has(i) { // all are gone for at least half of a short absence
			s.migrationDays = min(s.migrationDays, float64(phase.Days())/2)
		}
	}
	return s
}

// Slug returns the name by which scenarios and packs know the species.
func (s *Species) Slug() string { return s.record.Slug }

// Name returns its English name or, with none, its scientific name or its slug.
func (s *Species) Name() string { return s.record.Name() }

// HomeRangeM is how far from its home an animal of the species wanders, in metres.
func (s *Species) HomeRangeM() float64 { return s.body.rangeM }
