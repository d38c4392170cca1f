package combat

import (
	"iter"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/world/spatial"
)

// maxZones is the most that one caster has. A further one takes the place of its oldest.
const maxZones = 1000

// zone is an ability that lands again and again in one spot.
type zone struct {
	spot
	id     int
	caster *Unit
	// ability is its id, and is looked up at each pulse, so that a reload changes the zone too.
	ability   string
	bearer    *Unit
	ends      time.Duration
	nextPulse time.Duration
	driftedTo time.Duration
	channel   bool
	closed    bool
}

// Zone is ground on which an ability lands again and again.
type Zone struct {
	// ID is that of its ZoneEvent and its ZoneEndEvent.
	ID     int
	Name   string
	Caster *Unit
	// Area is where it is now. A channel on one target has no radius.
	Area Area
	// Ends is on the world's clock.
	Ends time.Duration
	// Harmful is false for a heal or a blessing.
	Harmful bool
}

// Zones yields the zones, the oldest first.
func (w *World) Zones() iter.Seq[Zone] {
	return func(yield func(Zone) bool) {
		for i := 0; i < len(w.zones); i++ {
			z := w.zones[i]
			a := z.source()
			if !z.closed && !yield(Zone{z.id, z.ability, z.caster, z.Area, z.ends, a != nil && a.harmful}) {
				return
			}
		}
	}
}

// openZone starts a zone, which lands at once.
func (w *World) openZone(l landing, s spot) {
	caster, a := l.caster, l.ability
	if !l.stands() {
		return
	}
	if len(caster.status.zones) >= maxZones {
		w.closeZone(caster.status.zones[0])
	}
	w.lastZone++
	z := &zone{
		spot: s, id: w.lastZone, caster: caster, ability: a.ID, bearer: l.bearer,
		ends: w.in(a.LastsS), nextPulse: w.in(a.PulseS), driftedTo: w.Now(),
	}
	z.channel = a.isChannel() && z.isBeingChannelled()
	w.addZone(z)
	w.emit(Event{Kind: ZoneEvent, Unit: caster, Other: s.target, Name: a.ID, ID: z.id, Ends: z.ends, At: s.At, RadiusM: s.RadiusM,
		detail: &castDetail{targets: []*Unit{s.target}, spots: []spot{s}}})
	l.land(s)
}

// source is the zone's ability, or nil. A player's is for the side of the one at whom it was cast.
func (z *zone) source() *ability {
	a := z.caster.abilityNamed(z.ability)
	if kit := z.caster.status.kit; a != nil && kit != nil && z.target != nil && z.target.Friendly() {
		return kit.forAllies[a.index]
	}
	return a
}

func (w *World) addZone(z *zone) {
	w.zones = append(w.zones, z)
	z.caster.mutableLinks().zones = append(z.caster.status.zones, z)
}

func (z *zone) isBeingChannelled() bool {
	if z.caster.isPlayer() {
		c, casting := z.caster.Casting()
		return casting && c.Channelling && c.Name == z.ability && c.Ends == z.ends
	}
	f := z.caster.fight
	return f.isCasting() && f.cast.channelling && f.cast.ability.ID == z.ability && f.cast.ends == z.ends
}

func (w *World) closeZone(z *zone) {
	if !z.closed {
		z.closed = true
		z.caster.status.zones = slices.DeleteFunc(z.caster.status.zones, func(other *zone) bool { return other == z })
		w.emit(Event{Kind: ZoneEndEvent, Unit: z.caster, Name: z.ability, ID: z.id})
	}
}

func (w *World) closeZonesOf(caster *Unit) {
	for len(caster.status.zones) > 0 {
		w.closeZone(caster.status.zones[0])
	}
}

// updateZones moves, lands and ends the zones, once in a tick.
func (w *World) updateZones() {
	for i := 0; i < len(w.zones); i++ {
		if z := w.zones[i]; !z.closed {
			w.undisturbed(func() { w.updateZone(z) })
		}
	}
	w.zones = slices.DeleteFunc(w.zones, func(z *zone) bool { return z.closed })
}

func (w *World) updateZone(z *zone) {
	a := z.source()
	if a == nil || (a.area == nil) != (z.RadiusM == 0) || w.Now() >= z.ends || z.channel && !z.isBeingChannelled() {
		w.closeZone(z)
		return
	}
	z.drift(a, w.Now())
	if w.Now() >= z.nextPulse {
		z.nextPulse = nextBeat(z.nextPulse, durationOf(a.PulseS), w.Now())
		l := newLanding(z.caster, a, z.bearer)
		l.land(z.spot)
	}
}

func (z *zone) drift(a *ability, now time.Duration) {
	distanceM := a.DriftMS * (now - z.driftedTo).Seconds()
	z.driftedTo = now
	switch {
	case distanceM == 0:
	case !a.followsTarget():
		z.At = z.At.plus(spatial.Polar(distanceM, radians(z.DirectionDeg)))
	case z.target.Alive():
		z.At, _ = Move{Goal: z.target.at, SpeedMS: distanceM, Dt: time.Second}.Straight(z.At)
	}
}

// nextBeat returns when something that was due comes again. It keeps to its beat, but
// does not make up for beats that a long step has passed over.
func nextBeat(due, period, now time.Duration) time.Duration {
	period = max(period, time.Microsecond)
	return due + ((now-due)/period+1)*period
}
