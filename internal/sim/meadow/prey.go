package meadow

import (
	"slices"

	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/wildlife"
)

// restockS is how soon a run without a scenario replaces prey that is caught.
const restockS = 3600.0

// preyAmong returns the index of the first of some kinds that the species hunts, or -1.
func (c *spawnSpecies) preyAmong(kinds []*spawnSpecies) int {
	return slices.IndexFunc(kinds, func(other *spawnSpecies) bool { return c.nature.Takes(other.species) })
}

// isSpecies reports whether a pack has the species that a node names.
func isSpecies(source *sim.Source, slug *document.Node) bool {
	quiet := sim.Source{Packs: source.Packs, Report: &document.Report{}}
	_, found := quiet.Peek(speciesKind, slug)
	return found
}

// addPrey gives a scenario that was made for a bare pack a spawn of prey for each species that
// would starve without one. It returns the kinds with those of the new spawns.
func addPrey(source *sim.Source, scenario *Scenario, kinds []*spawnSpecies) []*spawnSpecies {
	for i := 0; i < len(kinds); i++ { // what is added may be a hunter too
		if !kinds[i].nature.OnlyHunts || kinds[i].preyAmong(kinds) >= 0 {
			continue
		}
		listed := kinds[i].record.Root.Get("prey").Each()
		j := slices.IndexFunc(listed, func(slug *document.Node) bool {
			return slices.Contains(kinds[i].record.Prey, slug.Text) && isSpecies(source, slug)
		})
		if j < 0 {
			continue
		}
		tune := readSpecies(wildlife.NewVocabulary(), source, listed[j])
		if tune == nil {
			break
		}
		prey := tune(nil)
		if prey == nil {
			break
		}
		spawns := *source.Root.Get("spawns")
		spawns.Items = append(slices.Clip(spawns.Items), document.FromValue(map[string]any{"species": listed[j].Text}, listed[j].Pos))
		source.Root = source.Root.With("spawns", &spawns)
		scenario.Spawns, kinds = append(scenario.Spawns, Spawn{Species: listed[j].Text}), append(kinds, prey)
	}
	return kinds
}

// plotOf returns the kind on whose plot kinds[i] lives: its own or, if it only hunts, its prey's.
func plotOf(i int, kinds []*spawnSpecies) int {
	for chain := []int{i}; kinds[i].nature.OnlyHunts; chain = append(chain, i) {
		prey := kinds[i].preyAmong(kinds)
		if prey < 0 {
			break
		}
		if again := slices.Index(chain, prey); again >= 0 {
			return slices.Min(chain[again:]) // those that hunt each other must all choose the same
		}
		i = prey
	}
	return i
}

// warnOfNoPrey warns of a hunter whose prey is misspelt, or that has neither prey nor other food.
func warnOfNoPrey(source *sim.Source, kinds []*spawnSpecies) {
	var slugs []string
	var distinct []*spawnSpecies // a scenario may have very many spawns of a few species
	for _, c := range kinds {
		if !slices.Contains(slugs, c.record.Slug) {
			slugs, distinct = append(slugs, c.record.Slug), append(distinct, c)
		}
	}
	seen := map[string]bool{}
	for i, c := range kinds {
		if !c.nature.Hunts || seen[c.record.Slug] {
			continue
		}
		seen[c.record.Slug] = true
		misspelt := false
		for _, slug := range c.record.Root.Get("prey").Each() {
			if near, ok := document.Closest(slug.Text, slugs); ok && near != c.record.Slug && !slices.Contains(slugs, slug.Text) && !isSpecies(source, slug) {
				source.Report.Warn(slug.Pos, "NoPrey", "%s hunts %q, and there is no such species", c.record.Slug, slug.Text).Suggest(slug.Text, slugs)
				misspelt = true
			}
		}
		if misspelt || !c.nature.OnlyHunts || c.preyAmong(distinct) >= 0 {
			continue
		}
		finding := source.Report.Warn(source.Root.At("spawns", i, "species").Pos, "NoPrey", "%s lives by hunting alone, and none of its prey is here", c.record.Slug)
		if source.Generated || len(c.record.Prey) == 0 {
			finding.Hint(`list the slug of a species that it takes under "prey" in its file`)
		} else {
			finding.Hint("add a spawn such as {species: %s, count: 6}", c.record.Prey[0])
		}
	}
}
