package wildlife

import (
	"slices"
	"time"

	"github.com/instinct/instinct/internal/world/species"
)

// The tags that mean the same to every species.
const (
	anyFood     = ""
	plainFood   = "food" // what a species that lists no food eats
	waterTag    = "water"
	pondTag     = "pond"
	shelterTag  = "shelter"
	perchTag    = "perch"
	nestSiteTag = "nest_site"
)

// population is a species in one world: how it reads that world's resources this month.
type population struct {
	world   *World
	species *Species
	body    body // a copy of the species', which spares each use a load
	herd    *herd
	empty   bool // it has no animals; see World.rebuildHerds

	month                                time.Month
	byTag                                map[string][]*layer
	waters, shelters, perches, nestSites []*layer
	noFoodInSeason                       bool // the record lists no food for this month

	byTriggers   bool        // the weather decides dormancy, and not the dates
	dormantShare float64     // of the animals, when it does
	triggered    bool        // the weather has them dormant
	triggersDay  species.Day // on which that was worked out
}

func (w *World) populationOf(s *Species) *population {
	if pop := w.populationBySpecies[s]; pop != nil {
		return pop
	}
	pop := &population{world: w, species: s, body: s.body, herd: w.herdOf(s.Slug())}
	share, dated := s.record.DormantShare(w.location.Region)
	pop.byTriggers, pop.dormantShare = s.record.Triggers != nil && (w.dormancyByTriggers || !dated), 1
	if dated {
		pop.dormantShare = share
	}
	if w.clock.Stepping() { // a callback may ask the new animal's sensors before the next step
		pop.resolveTags()
	}
	w.populations, w.populationBySpecies[s] = append(w.populations, pop), pop
	return pop
}

// resolveTags works out which resources each tag stands for.
func (pop *population) resolveTags() {
	land, habitat := &pop.world.land, pop.species.record.Habitat
	pop.month = pop.world.month
	layers := func(role species.Role, always ...string) []*layer {
		var found []*layer
		for _, tag := range append(always, habitat.Tags(role, pop.month)...) {
			if l := land.byTag[tag]; l != nil && l.count > 0 && !slices.Contains(found, l) {
				found = append(found, l)
			}
		}
		return found
	}
	pop.byTag = map[string][]*layer{}
	for _, l := range land.layers {
		if l.count > 0 && (!habitat.OutOfSeason(l.tag, pop.month) || l.tag == habitat.ShelterTag) {
			pop.byTag[l.tag] = []*layer{l}
		}
	}
	pop.perches = pop.byTag[perchTag]
	pop.waters = layers(species.Water, waterTag, pondTag)
	pop.shelters = layers(species.Shelter, shelterTag, habitat.ShelterTag)
	pop.nestSites = layers(species.Nesting, nestSiteTag)
	pop.byTag[waterTag], pop.byTag[shelterTag], pop.byTag[nestSiteTag] = pop.waters, pop.shelters, pop.nestSites
	pop.byTag[anyFood] = layers(species.Food, plainFood)
	pop.noFoodInSeason = len(habitat.Tags(species.Food, pop.month)) == 0
}

// lacksUsualFood reports whether all the foods that the animal's program names are out of season.
func (a *Animal) lacksUsualFood() bool { return a.tuning.leanMonths&(1<<a.population.month) != 0 }

// fasting reports whether the record gives the animal nothing to eat this month.
// It is then taken to get by on what the record does not list.
func (a *Animal) fasting() bool { return a.population.noFoodInSeason && a.lacksUsualFood() }

// tagged returns the resources that a tag stands for. In a lean month, the
// foods in season stand in for those that the program names.
func (a *Animal) tagged(tag string) []*layer {
	layers := a.population.byTag[tag]
	if layers == nil && a.lacksUsualFood() && slices.Contains(a.tuning.eats, tag) {
		return a.population.byTag[anyFood]
	}
	return layers
}
