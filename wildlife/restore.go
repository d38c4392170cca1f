package wildlife

import (
	"fmt"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/store/saved"
	"github.com/instinct/instinct/internal/world/spatial"
	"github.com/instinct/instinct/internal/world/species"
)

// Restore tells [World.Restore] and [RestoreWorld] what the ids in a save stand
// for. Each function is called once for each animal, in order.
type Restore struct {
	// Species returns what a saved animal is to be spawned from, given its own id
	// and its species' slug, or nil if the game has no such species.
	Species func(id, slug string) *Species
	// Data, if set, gives each new animal its Data.
	Data func(id string) any
}

// Restore adds the animals of a [World.Save] to the world, and returns them in
// the order in which they were saved. Their timers go on from the world's time,
// and their season follows its date from their next turn. They keep a nest or a
// destination if this world has a resource with its tag at its position. It
// writes no events.
//
// If a species has changed since, the rule is that of [Animal.Switch]. After an
// error the world is unchanged.
func (w *World) Restore(data []byte, how Restore) ([]*Animal, error) {
	w.beginChange()
	r := restorer{Restore: how, world: w}
	if err := animalsFormat.Open(data, &r.savedAnimals); err != nil {
		return nil, err
	}
	if err := r.check(); err != nil {
		return nil, err
	}
	r.shift = w.clock.ShiftFrom(r.Now)
	for _, p := range r.Places {
		r.places = append(r.places, w.land.find(r.Tags[p.Tag], p.At.position()))
	}
	animals := r.addAnimals()
	r.resumeBrains(animals)
	return animals, nil
}

// RestoreWorld returns the world of a [World.SaveWorld], which goes on as if it
// had never stopped. [World.Animals], [World.Players] and [World.Resources] have
// the order that they had.
//
// The save overrules the config's Seed, Location and Start. Only Start's zone is
// used, if Start is set; otherwise the UTC offset stays that of the time of saving.
func RestoreWorld(config Config, data []byte, how Restore) (*World, error) {
	var s savedWorld
	if err := worldFormat.Open(data, &s); err != nil {
		return nil, err
	}
	if !s.fits() {
		return nil, saved.ErrInconsistent
	}
	r := restorer{Restore: how, savedAnimals: s.Life}
	if err := r.check(); err != nil {
		return nil, err
	}
	zone := config.Start.Location()
	if config.Start.IsZero() {
		zone = time.FixedZone(s.Start.Zone, s.Start.OffsetS)
	}
	config.Seed, config.Location = s.Seed, Location{s.LatDeg, s.LonDeg, s.Region}
	config.Start = time.Unix(s.Start.UnixS, s.Start.Nanoseconds).In(zone)
	w := NewWorld(config)
	w.clock = newClock(config, time.Duration(r.Now))
	// The shift is 0, unless an older release ran its clock past the end of ours.
	r.world, r.shift = w, w.clock.ShiftFrom(r.Now)
	w.start = w.start.Add(-r.shift)
	for _, p := range r.Places {
		id := w.land.add(Resource{r.Tags[p.Tag], p.At.position(), float64(p.RadiusM)}, float64(p.Shares))
		w.land.plot(id).fullAt, r.places = p.FullAt.Shifted(r.shift), append(r.places, id)
	}
	animals := r.addAnimals()
	w.seeds.Spawned = s.Spawned
	w.almanac = almanac{nextUnix: s.Almanac.NextUnix, sumC: s.Almanac.SumC, readings: s.Almanac.Readings}
	for _, day := range s.Almanac.Days {
		w.almanac.days = append(w.almanac.days, species.PastDay{MeanC: day[0], LengthH: day[1]})
	}
	for slug, joined := range s.Joined {
		w.herdOf(slug).joined = joined
	}
	for _, player := range s.Players {
		p := w.AddPlayer(player.At.position())
		p.ID = player.ID
		for _, c := range player.Contacts {
			contact := contact{animal: animals[c.Animal], until: c.Until.Shifted(r.shift)}
			if c.Item != "" {
				contact.item = &c.Item
			}
			p.contacts = append(p.contacts, contact)
		}
	}
	r.resumeBrains(animals)
	return w, nil
}

func (s *savedWorld) fits() bool {
	return s.Life.Now >= 0 && !slices.ContainsFunc(s.Players, func(p savedPlayer) bool {
		return slices.ContainsFunc(p.Contacts, func(c savedContact) bool { return c.Animal < 0 || c.Animal >= len(s.Life.Animals) })
	})
}

type restorer struct {
	Restore
	savedAnimals
	world   *World
	shift   time.Duration // from the saved clock to this world's
	species []*Species    // beside Animals
	places  []placeID     // beside Places
}

// check finds each animal's species, and refuses all that would panic later.
func (r *restorer) check() error {
	if slices.ContainsFunc(r.Places, func(p savedPlace) bool { return p.Tag < 0 || p.Tag >= len(r.Tags) || p.Shares < 1 }) {
		return saved.ErrInconsistent
	}
	for i := range r.Animals {
		if !r.fits(&r.Animals[i]) {
			return saved.ErrInconsistent
		}
	}
	r.species = make([]*Species, len(r.Animals))
	for i := range r.Animals {
		s := &r.Animals[i]
		if r.Species != nil {
			r.species[i] = r.Species(s.ID, s.Species)
		}
		if r.species[i] == nil {
			return fmt.Errorf("the save has %q, and there is no species %q for it", s.ID, s.Species)
		}
	}
	return nil
}

func (r *restorer) fits(s *savedAnimal) bool {
	places := s.Places[:]
	if s.Barred != nil {
		places = slices.Concat(places, s.Barred.Places)
	}
	if c := s.Chase; c != nil && (c.Stage > eating || c.Quarry < 0 || c.Quarry > len(r.Animals)) {
		return false
	}
	return r.Archive.Fits(&s.Brain) && s.Presence <= returning && (s.Day == 0 || species.Day(s.Day).IsValid()) &&
		slices.Min(places) >= 0 && slices.Max(places) <= len(r.Places)
}

func (r *restorer) addAnimals() []*Animal {
	animals := make([]*Animal, len(r.Animals))
	for i := range animals {
		animals[i] = r.add(&r.Animals[i], r.species[i])
	}
	for i, a := range animals {
		if c := r.Animals[i].Chase; c != nil && c.Quarry > 0 {
			a.chase.quarry = animals[c.Quarry-1]
		}
	}
	return animals
}

// resumeBrains comes last, since halting a replaced action runs the host's code.
func (r *restorer) resumeBrains(animals []*Animal) {
	for i, a := range animals {
		bridge.Brain(a.brain).Restore(a, &r.Archive, &r.Animals[i].Brain, r.shift)
	}
}

func (r *restorer) add(s *savedAnimal, of *Species) *Animal {
	a := r.world.Spawn(of, Spawn{At: s.At.position()})
	if r.Data != nil {
		a.Data = r.Data(s.ID)
	}
	a.SetHome(s.Home.position())
	for n, level := range s.Needs {
		a.SetNeed(Need(n), level)
	}
	a.boutS, a.activity = s.BoutS, new(s.Activity)
	a.waypoint, a.threatAt = spatial.Point{X: s.Waypoint[0], Y: s.Waypoint[1]}, spatial.Point{X: s.ThreatAt[0], Y: s.ThreatAt[1]}
	a.threatTime, a.warnedTime = s.ThreatTime.Shifted(r.shift), s.WarnedTime.Shifted(r.shift)
	a.ordinal, a.day, a.presence = s.Ordinal, s.Day, s.Presence
	a.sleep, a.beat = r.world.clock.RestoreSleep(s.Doze, r.shift)
	place := func(n int) placeID {
		if n == 0 {
			return noPlace
		}
		return r.places[n-1]
	}
	a.place, a.standingGoal, a.nest = place(s.Places[0]), place(s.Places[1]), place(s.Places[3])
	if id := place(s.Places[2]); id != noPlace {
		a.giveUp(id)
	}
	if b := s.Barred; b != nil {
		a.ensureExtras().barred = &barred{home: b.Home, until: b.Until.Shifted(r.shift)}
		for _, n := range b.Places {
			a.barred.places = append(a.barred.places, place(n))
		}
	}
	for i, flag := range a.flags() {
		*flag = s.Flags&(1<<i) != 0
	}
	a.spotFrom, a.spotStep = spatial.Point{X: s.Spot.From[0], Y: s.Spot.From[1]}, s.Spot.Step
	if a.holdsCell {
		r.world.spots[a.spot().cell()] = true
	}
	if s.AlarmTime != nil {
		a.alarmTime = s.AlarmTime.Shifted(r.shift)
	}
	if c := s.Chase; c != nil {
		a.ensureExtras().chase = &chase{stage: c.Stage, until: c.Until.Shifted(r.shift), readyAt: c.ReadyAt.Shifted(r.shift), seed: c.Seed, meal: c.Meal, missed: c.Missed}
	}
	for _, sig := range s.Signals {
		a.signals = &signal{sig.Name, sig.Until.Shifted(r.shift), sig.Emote, a.signals}
	}
	a.fitToSpecies(s.Phases, s.Rising)
	if a.brain.Program() != a.tuning.program {
		a.brain = a.tuning.program.NewBrain(0) // its random stream comes from the save
	}
	return a
}
