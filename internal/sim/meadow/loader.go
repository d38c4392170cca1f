package meadow

import (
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
}

// loadAllSpecies returns the species of each spawn; nil for one with errors.
func loadAllSpecies(source *sim.Source, scenario *Scenario) []*spawnSpecies {
	v := wildlife.NewVocabulary()
	loaded := map[[2]string]*spawnSpecies{}
	kinds := make([]*spawnSpecies, len(scenario.Spawns))
	for i, spawn := range scenario.Spawns {
		key := [2]string{spawn.Species}
		if spawn.Params != nil {
			key[1] = spawn.Params.String()
		}
		if loaded[key] == nil {
			loaded[key] = loadSpecies(v, source, source.Root.At("spawns", i, "species"), spawn.Params)
		}
		kinds[i] = loaded[key]
	}
	return kinds
}

func loadSpecies(v *instinct.Vocabulary[*wildlife.Animal], source *sim.Source, slug, params *document.Node) *spawnSpecies {
	found, ok := source.Use(speciesKind, slug)
	if !ok {
		return nil
	}
	report, p := source.Report, found.Pack
	record := species.Decode(found.File, report)
	if record == nil {
		return nil
	}
	// Compiling here first gives the findings with their places, warnings included.
	for _, phases := range record.ParamSets() {
		use := record.Use(phases)
		if params != nil {
			use.Layers = slices.Insert(use.Layers, len(record.Use(0).Layers), params)
		}
		if bridge.Compile(v, p, use, report) == nil {
			return nil
		}
	}
	if params != nil {
		p = p.Replace(record.Path, withParams(record, params))
	}
	loaded, err := wildlife.LoadSpecies(v, bridge.PublicPack(p), record.Slug)
	if err != nil {
		report.Error(slug.Pos, "UnknownSpecies", "%v", err)
		return nil
	}
	return &spawnSpecies{record, loaded}
}

// withParams returns a record's document with a spawn's params over its own.
func withParams(record *species.Record, params *document.Node) *document.Node {
	merged := params
	for _, m := range record.Behavior.Params.Entries() {
		if params.Get(m.Key) == nil {
			merged = withMember(merged, m.Key, m.Value)
		}
	}
	return withMember(record.Root, "behavior", withMember(record.Root.Get("behavior"), "params", merged))
}

func withMember(object *document.Node, key string, value *document.Node) *document.Node {
	changed := *object
	changed.Members = slices.DeleteFunc(slices.Clone(object.Members), func(m document.Member) bool { return m.Key == key })
	changed.Members = append(changed.Members, document.Member{Key: key, KeyPos: value.Pos, Value: value})
	return &changed
}

// usualGroup says how many animals show the species' way of life, and how far
// they spread.
func (c *spawnSpecies) usualGroup() (count int, radiusM float64) {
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
