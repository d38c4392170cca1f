package meadow

import (
	"math"
	"slices"
	"strings"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/world/species"
	"github.com/instinct/instinct/wildlife"
)

// spawnSpecies is a species as one item of spawns uses it.
type spawnSpecies struct {
	record  *species.Record
	species *wildlife.Species
	nature  bridge.Nature
}

// loadAllSpecies returns the species of each spawn; nil for one with errors.
func loadAllSpecies(source *sim.Source, scenario *Scenario) []*spawnSpecies {
	v := wildlife.NewVocabulary()
	tuners := map[string]tuner{}
	loaded := map[[2]string]*spawnSpecies{}
	kinds := make([]*spawnSpecies, len(scenario.Spawns))
	for i, spawn := range scenario.Spawns {
		if tuners[spawn.Species] == nil {
			tuners[spawn.Species] = readSpecies(v, source, source.Root.At("spawns", i, "species"))
		}
		key := [2]string{spawn.Species}
		if spawn.Params != nil {
			key[1] = spawn.Params.String()
		}
		if tune := tuners[spawn.Species]; tune != nil && loaded[key] == nil {
			loaded[key] = tune(spawn.Params)
		}
		kinds[i] = loaded[key]
	}
	return kinds
}

// tuner compiles one record with a spawn's params. It returns nil after an error.
type tuner func(params *document.Node) *spawnSpecies

func readSpecies(v *instinct.Vocabulary[*wildlife.Animal], source *sim.Source, slug *document.Node) tuner {
	found, ok := source.Use(speciesKind, slug)
	if !ok {
		return nil
	}
	record := species.Decode(found.File, source.Report)
	if record == nil {
		return nil
	}
	compile := bridge.CompileSpecies(v, found.Pack, record)
	return func(params *document.Node) *spawnSpecies {
		if s := compile(params, source.Report).(*wildlife.Species); s != nil {
			return &spawnSpecies{record, s, bridge.NatureOf(s)}
		}
		return nil
	}
}

// mostCompany is the largest group that a run without a scenario spawns.
const mostCompany = 200

// usualGroup says how many animals show the species' way of life, and how far
// they spread. That is enough, and near enough, for all the company that its program asks for.
func (c *spawnSpecies) usualGroup() (count int, radiusM float64) {
	count, radiusM = c.socialGroup()
	if c.nature.Company > 0 {
		const spare = 1.25 // since some will be off feeding
		count = max(count, int(min(math.Ceil(spare*(c.nature.Company+1)), mostCompany)))
	}
	if c.nature.CompanyM > 0 {
		radiusM = min(radiusM, c.nature.CompanyM/2)
	}
	return count, radiusM
}

func (c *spawnSpecies) socialGroup() (count int, radiusM float64) {
	social := c.record.Traits.Social
	switch strings.ToLower(social.Structure) {
	case "solitary":
		return 2, 80
	case "pair":
		return 2, 10
	}
	count = 6
	if len(social.GroupSize) > 0 {
		count = int(min(max(slices.Max(social.GroupSize), 2), 6))
	}
	return count, 15
}
