package wildlife

import (
	"cmp"
	"math"
	"slices"

	"github.com/instinct/instinct/internal/world/species"
)

const (
	defaultSenseM = 40
	// A site's near resources lie within nearShare of a sensing distance from its
	// first home, so that each can be sensed from any other. Homes in one square
	// of siteShare of that distance share the site.
	nearShare    = 0.4
	siteShare    = 0.35
	growTries    = 24
	triesPerRing = 6 // after these it looks half as far
	// Once a square of districtM has lonelySites sites, new ones get no outliers,
	// since their neighbours' resources serve as well.
	districtM   = 300
	lonelySites = 6
	// A pond holds all of its site's homes and near resources.
	leastPondM, widestPondM = 40, 150
)

// plannedResource is one kind of resource in a species' habitat.
type plannedResource struct {
	tag      string
	nearM    float64 // one is put within this distance of the home
	outliers int     // this many more are put farther out, for when a threat is at the near one
	food     bool
}

// plan is how to grow a species' habitat.
type plan struct {
	resources []plannedResource
	siteM     float64
	waryM     float64
	pond      Resource // round each home of a species that keeps to water; else it has no radius

	sites      map[square][2]placeID // the first place of each, and the one after its last
	neighbours map[square]int32      // how many sites each district has
}

// square is a piece of ground, by its column and row.
type square struct{ x, y int32 }

// GrowHabitat adds what their species and programs need to the homes of all
// animals spawned since it was last called: food, water, shelter, perches and
// nest sites, each within the distance at which the program looks for it.
func (w *World) GrowHabitat() {
	w.beginChange()
	w.growSites()
	w.land.index() // now, so that its working memory is garbage before the first step needs its own
}

func (w *World) growSites() {
	plans := map[*population]*plan{}
	for _, a := range w.animals {
		if a.hasHabitat || a.gone {
			continue
		}
		a.hasHabitat = true
		if plans[a.population] == nil {
			plans[a.population] = newPlan(a.population.species)
		}
		p := plans[a.population]
		key := a.squareOf(p.siteM)
		if span, ok := p.sites[key]; ok && w.host.Sees(a.home, w.land.place(span[0]).at) {
			for id := span[0]; id < span[1]; id++ {
				w.land.share(id)
			}
			continue
		}
		first := w.land.end
		district := a.squareOf(districtM)
		p.grow(a, p.neighbours[district] < lonelySites)
		p.neighbours[district]++
		p.sites[key] = [2]placeID{first, w.land.end}
	}
}

func (a *Animal) squareOf(sideM float64) square {
	return square{int32(int64(math.Floor(a.home.X / sideM))), int32(int64(math.Floor(a.home.Y / sideM)))}
}

func (p *plan) grow(a *Animal, withOutliers bool) {
	farM := max(min(a.population.body.rangeM, 3*wanderLegM), 2*p.waryM)
	outM := 1.5 * p.waryM
	if pond := p.pond; pond.RadiusM > 0 {
		farM = 0.9 * pond.RadiusM
		outM, pond.At = min(outM, farM/2), a.home
		a.world.land.add(pond, 1)
	}
	for _, c := range p.resources {
		r := Resource{Tag: c.tag, At: a.home}
		if c.food {
			r.RadiusM = c.nearM / 10
		}
		if c.nearM > 0 {
			r.At = a.findOpenGround(c.nearM/2, c.nearM)
		}
		a.world.land.add(r, 1)
		for i := 0; withOutliers && i < c.outliers; i++ {
			r.At = a.findOpenGround(outM, farM)
			a.world.land.add(r, 1)
		}
	}
}

// findOpenGround returns a place in plain sight of the animal's home, between two
// distances from it or, where the ground is cramped, closer.
func (a *Animal) findOpenGround(nearM, farM float64) Position {
	for try := range growTries {
		shrink := math.Pow(0.5, float64(try/triesPerRing))
		if at := a.randomPoint(a.home, nearM*shrink, farM*shrink); a.world.host.Standable(at) && a.world.host.Sees(a.home, at) {
			return at
		}
	}
	return a.home
}

func newPlan(s *Species) *plan {
	var all habits
	all.wanders = true
	for _, t := range s.inOrder {
		for _, u := range t.uses {
			all.use(u.tag, u.senseM)
		}
		if t.leanMonths != 0 {
			all.use(anyFood, 0)
		}
		all.eats = append(all.eats, t.eats...)
		all.waryM, all.avoidsThreats, all.wanders = max(all.waryM, t.waryM), all.avoidsThreats || t.avoidsThreats, all.wanders && t.wanders
	}
	leastM := float64(defaultSenseM)
	for _, u := range all.uses {
		leastM = min(leastM, cmp.Or(u.senseM, leastM))
	}
	p := &plan{siteM: siteShare * leastM, waryM: all.waryM, sites: map[square][2]placeID{}, neighbours: map[square]int32{}}
	// The first resource is a shelter at the home itself, which dormancy needs whatever the program.
	p.resources = []plannedResource{{tag: cmp.Or(s.record.Habitat.ShelterTag, s.allYear(species.Shelter, shelterTag))}}
	if all.avoidsThreats {
		p.resources[0].outliers = 1
	}
	if s.body.aquatic {
		p.pond = Resource{Tag: s.allYear(species.Water, waterTag), RadiusM: min(max(s.body.rangeM, leastPondM), widestPondM)}
		all.uses = slices.DeleteFunc(all.uses, func(u use) bool { return u.tag == waterTag || u.tag == pondTag || u.tag == p.pond.Tag })
	}
	for _, u := range all.uses {
		senseM := leastM // an animal that never wanders must sense everything from everywhere
		if all.wanders && u.senseM > 0 {
			senseM = min(u.senseM, 2*defaultSenseM)
		}
		p.add(s, u.tag, nearShare*senseM, u.tag == anyFood || slices.Contains(all.eats, u.tag))
	}
	return p
}

// add plans the resources that a program's tag stands for.
func (p *plan) add(s *Species, tag string, nearM float64, food bool) {
	tags, outliers := []string{tag}, 1
	switch tag {
	case shelterTag:
		return
	case anyFood:
		tags = s.allOf(species.Food, plainFood)
	case waterTag:
		tags[0] = s.allYear(species.Water, waterTag)
	case nestSiteTag:
		tags, outliers = s.allOf(species.Nesting, nestSiteTag), 0
	case perchTag:
		outliers = 3
	default:
		outliers = 2
	}
	for _, tag := range tags {
		i := slices.IndexFunc(p.resources[1:], func(c plannedResource) bool { return c.tag == tag })
		if i < 0 {
			p.resources = append(p.resources, plannedResource{tag, nearM, outliers, food})
		} else {
			p.resources[1+i].nearM = min(p.resources[1+i].nearM, nearM)
		}
	}
}

// allOf returns the tags that the record lists in a role, or else the fallback.
func (s *Species) allOf(role species.Role, fallback string) []string {
	var tags []string
	for _, r := range s.record.Habitat.Resources {
		if r.Role() == role {
			tags = append(tags, r.Tag)
		}
	}
	if tags == nil {
		return []string{fallback}
	}
	return tags
}

// allYear returns a tag that has a role in every month, or else the fallback.
func (s *Species) allYear(role species.Role, fallback string) string {
	for _, r := range s.record.Habitat.Resources {
		if r.Role() == role && len(r.Months) == 0 {
			return r.Tag
		}
	}
	return fallback
}
