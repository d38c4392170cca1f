package wildlife

import (
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/world/species"
)

// Species is a species record with its program compiled for every season. It is
// never changed, so worlds may share it.
type Species struct {
	vocabulary *instinct.Vocabulary[*Animal]
	record     *species.Record
	body       body
	callPause  map[string]time.Duration // from the start of a call to the next

	tunings    map[species.PhaseSet]*tuning // by the active phases that have params
	inOrder    []*tuning
	watchesKin bool // in some season, so its herd is indexed in every step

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
	var report document.Report
	p := bridge.Pack(pack)
	var record *species.Record
	if file := species.Find(p, slug, document.Origin("LoadSpecies"), &report); file != nil {
		record = species.Decode(file, &report)
	}
	if report.HasErrors() {
		return nil, bridge.Findings(report.Findings())
	}
	s := newSpecies(record)
	s.vocabulary = v
	for _, phases := range record.ParamSets() {
		compiled := bridge.Compile(v, p, record.Use(phases), &report)
		if compiled == nil {
			return nil, bridge.Findings(report.Findings())
		}
		t := &tuning{compiled, readHabits(bridge.Tree(compiled), s)}
		s.tunings[phases], s.inOrder = t, append(s.inOrder, t)
		s.watchesKin = s.watchesKin || t.watchesKin
	}
	return s, nil
}

func newSpecies(record *species.Record) *Species {
	s := &Species{
		record: record, body: newBody(record),
		callPause: map[string]time.Duration{}, tunings: map[species.PhaseSet]*tuning{},
		withParams: record.PhasesWithParams(),
		dormancy:   record.PhasesNamed(species.Dormancy),
		absence:    record.PhasesNamed(species.Absent),
	}
	for _, call := range record.Vocalizations {
		s.callPause[call.CallID] = program.Seconds(max(call.DurationS, call.CooldownS))
	}
	return s
}

// Slug returns the name by which scenarios and packs know the species.
func (s *Species) Slug() string { return s.record.Slug }

// Name returns its English name or, with none, its scientific name or its slug.
func (s *Species) Name() string { return s.record.Name() }

// HomeRangeM is how far from its home an animal of the species wanders, in metres.
func (s *Species) HomeRangeM() float64 { return s.body.rangeM }
