package wildlife

import (
	"slices"
	"time"

	"github.com/instinct/instinct/internal/species"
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

// caution says which places an animal passes over.
type caution uint8

const (
	anyPlace  caution = iota
	safePlace         // none within its wary distance of a threat
)

// nearest returns the closest place that is not eaten bare, and how far its edge is.
func (a *Animal) nearest(among []*layer, c caution) (placeID, float64) {
	return a.world.land.nearest(among, a.at, func(id int32) bool { return a.suits(placeID(id), c) })
}

func (a *Animal) suits(id placeID, c caution) bool {
	p := a.world.land.place(id)
	return p.hasMeal(a.world.now) && (c == anyPlace || !a.threatened(p.at.toward(a.at, float64(p.radiusM))))
}

// choose returns the place to go to: the one that the animal was already making
// for, so that a detour does not change its mind, or else the nearest.
func (a *Animal) choose(among []*layer, c caution) placeID {
	land := &a.world.land
	if land.holds(among, a.place) && a.suits(a.place, c) {
		return a.place
	}
	id, _ := land.nearest(among, a.at, func(id int32) bool { return placeID(id) != a.barred && a.suits(placeID(id), c) })
	return id
}

// prefer returns a safe place if the animal cares and there is one, and else any.
func (a *Animal) prefer(among []*layer) (id placeID, safe bool) {
	if !a.tuning.timid {
		return a.choose(among, anyPlace), true
	}
	if id := a.choose(among, safePlace); id != nowhere {
		return id, true
	}
	return a.choose(among, anyPlace), false
}
