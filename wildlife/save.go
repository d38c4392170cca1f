package wildlife

import (
	"slices"

	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/world/schedule"
)

// Save returns the whole state of some animals, to hand them to another server:
// place, home, needs, errand, nest, memory of threats, calls, season and brain.
// A touch or an offer stays behind with its player, and a hunt fails unless its
// quarry is saved too.
//
// id gives the name by which the game knows an animal, and may be nil. The bytes
// carry a format version and a checksum, and every later release reads them.
// Call it between steps.
func (w *World) Save(id func(*Animal) string, animals ...*Animal) []byte {
	s := w.newSaver("Save", id)
	refs := map[placeID]int{}
	s.ref = func(id placeID) int {
		if refs[id] == 0 && w.land.has(id) {
			refs[id] = s.place(id)
		}
		return refs[id]
	}
	seen := map[*Animal]bool{}
	for _, a := range animals {
		w.mustOwn(a)
		if !a.gone && !seen[a] {
			s.Animals, seen[a] = append(s.Animals, s.animal(a)), true
		}
	}
	s.linkQuarries()
	return animalsFormat.Seal(&s.savedAnimals)
}

// SaveWorld is [World.Save] for everything, to stop and go on later with
// [RestoreWorld]: all animals, the resources with what is left of them, the
// players with their touches and offers, the seed, the location and the clock.
func (w *World) SaveWorld(id func(*Animal) string) []byte {
	s := w.newSaver("SaveWorld", id)
	zone, offsetS := w.Time().Zone()
	out := savedWorld{
		Seed: w.seeds.World, Start: savedDate{UnixS: w.start.Unix(), Nanoseconds: int64(w.start.Nanosecond()), Zone: zone, OffsetS: offsetS},
		LatDeg: w.location.LatDeg, LonDeg: w.location.LonDeg, Region: w.location.Region,
		Spawned: w.seeds.Spawned, Joined: map[string]uint32{},
	}
	for _, h := range w.herds {
		out.Joined[h.slug] = h.joined
	}
	refs := make([]int, w.land.end)
	s.ref, s.Places = func(id placeID) int { return refs[id] }, make([]savedPlace, 0, w.land.end)
	for id := range w.land.end {
		if w.land.has(id) {
			refs[id] = s.place(id)
		}
	}
	met := map[*Animal]int{} // the indexes of those that a player is at; -1 if gone
	for _, p := range w.players {
		for _, c := range p.contacts {
			met[c.animal] = -1
		}
	}
	s.Animals = make([]savedAnimal, 0, len(w.animals))
	for a := range w.Animals() {
		if met[a] < 0 {
			met[a] = len(s.Animals)
		}
		s.Animals = append(s.Animals, s.animal(a))
	}
	for _, p := range w.players {
		out.Players = append(out.Players, savePlayer(p, met))
	}
	s.linkQuarries()
	al := &w.almanac
	out.Almanac = savedAlmanac{NextUnix: al.nextUnix, SumC: al.sumC, Readings: al.readings}
	for _, day := range al.days {
		out.Almanac.Days = append(out.Almanac.Days, [...]float32{day.MeanC, day.LengthH})
	}
	out.Life = s.savedAnimals
	return worldFormat.Seal(&out)
}

type saver struct {
	savedAnimals
	land  *land
	id    func(*Animal) string
	ref   func(placeID) int
	tags  map[string]int
	order []*Animal // beside Animals
}

func (w *World) newSaver(method string, id func(*Animal) string) *saver {
	w.clock.MustBeBetweenSteps(method)
	if id == nil {
		id = func(*Animal) string { return "" }
	}
	return &saver{savedAnimals: savedAnimals{Now: schedule.SavedTime(w.clock.Now())}, land: &w.land, id: id, tags: map[string]int{}}
}

// place adds a place to the save, and returns its number there.
func (s *saver) place(id placeID) int {
	p, tag := s.land.place(id), s.land.layerOf(id).tag
	if _, known := s.tags[tag]; !known {
		s.tags[tag], s.Tags = len(s.Tags), append(s.Tags, tag)
	}
	s.Places = append(s.Places, savedPlace{s.tags[tag], pointOf(p.at), p.radiusM, p.shares, schedule.SavedTime(s.land.plot(id).fullAt)})
	return len(s.Places)
}

func (s *saver) animal(a *Animal) savedAnimal {
	out := savedAnimal{
		ID: s.id(a), Species: a.population.species.Slug(), Brain: bridge.Brain(a.brain).Save(&s.Archive),
		At: pointOf(a.at), Home: pointOf(a.home), Needs: a.needs, BoutS: a.boutS, Rising: a.tuning.rising(), Activity: *a.activity,
		Waypoint: [...]float64{a.waypoint.X, a.waypoint.Y}, ThreatAt: [...]float64{a.threatAt.X, a.threatAt.Y},
		ThreatTime: schedule.SavedTime(a.threatTime), WarnedTime: schedule.SavedTime(a.warnedTime),
		Ordinal: a.ordinal, Day: a.day, Phases: a.Seasons(), Presence: a.presence,
		Doze: a.sleep.Save(a.beat),
	}
	out.Places = [...]int{s.ref(a.place), s.ref(a.standingGoal), 0, s.ref(a.nest)}
	if b := a.barred; b != nil {
		out.Barred = &savedBarred{Home: b.home, Until: schedule.SavedTime(b.until)}
		for _, id := range b.places {
			out.Barred.Places = append(out.Barred.Places, s.ref(id))
		}
	}
	s.order = append(s.order, a)
	out.Spot = savedSpot{[...]float64{a.spotFrom.X, a.spotFrom.Y}, a.spotStep}
	if a.isAlert() {
		out.AlarmTime = new(schedule.SavedTime(a.alarmTime))
	}
	if c := a.chase; c != nil {
		out.Chase = &savedChase{Stage: c.stage, Until: schedule.SavedTime(c.until), ReadyAt: schedule.SavedTime(c.readyAt), Seed: c.seed, Meal: c.meal, Missed: c.missed}
	}
	for i, flag := range a.flags() {
		if *flag {
			out.Flags |= 1 << i
		}
	}
	for sig := a.signals; sig != nil; sig = sig.next {
		out.Signals = append(out.Signals, savedSignal{Name: sig.name, Until: schedule.SavedTime(sig.until), Emote: sig.emote})
	}
	slices.Reverse(out.Signals) // oldest first
	return out
}

// linkQuarries comes once all the animals are in the save.
func (s *saver) linkQuarries() {
	hunters := map[*Animal][]*savedChase{} // by their quarry
	for i, a := range s.order {
		if prey, _ := a.Quarry(); prey != nil {
			hunters[prey] = append(hunters[prey], s.Animals[i].Chase)
		}
	}
	for i, a := range s.order {
		for _, c := range hunters[a] {
			c.Quarry = i + 1
		}
	}
}

func savePlayer(p *Player, indexes map[*Animal]int) savedPlayer {
	out := savedPlayer{ID: p.ID, At: pointOf(p.at)}
	for _, c := range p.contacts {
		contact := savedContact{Animal: indexes[c.animal], Until: schedule.SavedTime(c.until)}
		if c.item != nil {
			contact.Item = *c.item
		}
		if contact.Animal >= 0 {
			out.Contacts = append(out.Contacts, contact)
		}
	}
	return out
}
