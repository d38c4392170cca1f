package arena

import (
	"math"
	"time"

	"github.com/instinct/instinct/combat"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/ui/wire"
	"github.com/instinct/instinct/internal/world/spatial"
)

// How many of each a frame has at most. More could not be told apart, and sights take rays to find.
const (
	mostSights = 100
	mostDrawn  = 2000 // areas, leads and echoes
)

// echo is something that the map still shows.
type echo struct {
	wire.Echo
	happened time.Duration
}

func (a *arena) Surroundings(f *wire.Frame) {
	f.BotsHeld = a.party.Held
	mark := func(area combat.Area, name string, ends time.Duration, harmful, isZone bool) {
		if area.RadiusM > 0 && len(f.Areas) < mostDrawn {
			shown := areaOf(area, name)
			shown.LeftS, shown.Harmful, shown.Zone = sim.InSeconds(a.until(ends)), harmful, isZone
			f.Areas = append(f.Areas, shown)
		}
	}
	for u := range a.world.Units() {
		for c := range u.Casts() {
			for _, area := range c.Areas() {
				if !c.Channelling { // its areas are zones by now
					mark(area, c.Name, c.Ends, c.Harmful, false)
				}
			}
		}
		if u.Creature() != nil && u.Alive() {
			a.drawSenses(u, &f.Fight)
		}
	}
	for z := range a.world.Zones() {
		mark(z.Area, z.Name, z.Ends, z.Harmful, true)
	}
	for _, e := range a.echoes {
		e.Faded = wire.Rounded(float64(a.stage.Now()-a.stage.Step-e.happened) / float64(sim.EchoLasts))
		if e.Faded < 1 {
			f.Echoes = append(f.Echoes, e.Echo)
		}
	}
}

func areaOf(area combat.Area, name string) wire.Area {
	return wire.Area{
		At: sim.Spot(point(area.At)), Radius: area.RadiusM, InnerRadius: area.InnerRadiusM, ConeDeg: area.ConeDeg, Width: area.WidthM,
		DirectionDeg: area.DirectionDeg, Name: name,
	}
}

func (a *arena) drawSenses(u *combat.Unit, f *wire.Fight) {
	id, kind := agentOf(u).id, u.Creature()
	if at, has := u.Lead(); has && len(f.Leads) < mostDrawn {
		f.Leads = append(f.Leads, wire.Lead{Agent: id, At: sim.Spot(point(at))})
	}
	coneDeg := kind.SightDeg()
	if coneDeg <= 0 || coneDeg >= 360 || u.Evading() || len(f.Sights) >= mostSights {
		return
	}
	for range u.Threat() {
		return // with an enemy, it looks all round
	}
	const rayEveryDeg = 2
	sight, gaps := wire.Sight{Agent: id, DirectionDeg: u.FacingDeg(), ConeDeg: coneDeg}, math.Ceil(coneDeg/rayEveryDeg)
	for ray := range int(gaps) + 1 {
		deg := sight.DirectionDeg + coneDeg*(float64(ray)/gaps-0.5)
		sight.Reach = append(sight.Reach, wire.Rounded(a.seenM(point(u.Position()), deg, kind.Stats().AggroRangeM)))
	}
	f.Sights = append(f.Sights, sight)
}

// seenM is how far one sees in a direction, up to a range.
func (a *arena) seenM(from spatial.Point, deg, rangeM float64) float64 {
	sees := func(m float64) bool { return a.stage.Ground.Sees(from, from.Add(spatial.Polar(m, deg*math.Pi/180))) }
	if sees(rangeM) {
		return rangeM
	}
	const halvings = 8
	nearM, farM := 0.0, rangeM
	for range halvings {
		if middleM := (nearM + farM) / 2; sees(middleM) {
			nearM = middleM
		} else {
			farM = middleM
		}
	}
	return nearM
}

// keepEchoes remembers an event that would otherwise be over before anyone saw it.
func (a *arena) keepEchoes(e combat.Event) {
	at := sim.Spot(point(e.At))
	switch {
	case e.Kind == combat.NoiseEvent:
		a.keepEcho(wire.Echo{At: at, Radius: e.RadiusM})
	case e.Kind == combat.MovedEvent:
		a.keepEcho(wire.Echo{At: at, From: new(sim.Spot(point(e.From)))})
	case (e.Kind == combat.AbilityEvent || e.Kind == combat.MechanicEvent) && e.Ends == 0:
		for _, area := range e.Areas() {
			a.keepEcho(wire.Echo{At: at, Area: new(areaOf(area, e.Name))})
		}
	}
}

func (a *arena) keepEcho(e wire.Echo) {
	now := a.stage.Now()
	for len(a.echoes) > 0 && now-a.echoes[0].happened >= sim.EchoLasts {
		a.echoes = a.echoes[1:]
	}
	if len(a.echoes) < mostDrawn {
		a.echoes = append(a.echoes, echo{e, now})
	}
}
