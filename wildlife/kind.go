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

// kind is a species in one world: how it reads that world's resources this month.
type kind struct {
	world   *World
	species *Species
	herd    *herd
	extinct bool // see World.regroup

	month                                time.Month
	byTag                                map[string][]*layer
	waters, shelters, perches, nestSites []*layer
	famine                               bool // the record lists no food for this month
}

func (w *World) kindOf(s *Species) *kind {
	for _, k := range w.kinds {
		if k.species == s {
			return k
		}
	}
	k := &kind{world: w, species: s, herd: w.herdOf(s.Slug())}
	if w.clock.Stepping() { // a callback may ask the new animal's sensors before the next step
		k.survey()
	}
	w.kinds = append(w.kinds, k)
	return k
}

// survey works out which resources each tag stands for.
func (k *kind) survey() {
	land, habitat := &k.world.land, k.species.record.Habitat
	k.month = k.world.month
	layers := func(role species.Role, always ...string) []*layer {
		var found []*layer
		for _, tag := range append(always, habitat.Tags(role, k.month)...) {
			if l := land.byTag[tag]; l != nil && l.count > 0 && !slices.Contains(found, l) {
				found = append(found, l)
			}
		}
		return found
	}
	k.byTag = map[string][]*layer{}
	for _, l := range land.layers {
		if l.count > 0 && (!habitat.OutOfSeason(l.tag, k.month) || l.tag == habitat.ShelterTag) {
			k.byTag[l.tag] = []*layer{l}
		}
	}
	k.perches = k.byTag[perchTag]
	k.waters = layers(species.Water, waterTag, pondTag)
	k.shelters = layers(species.Shelter, shelterTag, habitat.ShelterTag)
	k.nestSites = layers(species.Nesting, nestSiteTag)
	k.byTag[waterTag], k.byTag[shelterTag], k.byTag[nestSiteTag] = k.waters, k.shelters, k.nestSites
	k.byTag[anyFood] = layers(species.Food, plainFood)
	k.famine = len(habitat.Tags(species.Food, k.month)) == 0
}

// lean reports whether all the foods that the animal's program names are out of season.
func (a *Animal) lean() bool { return a.tuning.leanMonths&(1<<a.kind.month) != 0 }

// fasting reports whether the record gives the animal nothing to eat this month.
// It is then taken to get by on what the record does not list.
func (a *Animal) fasting() bool { return a.kind.famine && a.lean() }

// tagged returns the resources that a tag stands for. In a lean month, the
// foods in season stand in for those that the program names.
func (a *Animal) tagged(tag string) []*layer {
	layers := a.kind.byTag[tag]
	if layers == nil && a.lean() && slices.Contains(a.tuning.eats, tag) {
		return a.kind.byTag[anyFood]
	}
	return layers
}
