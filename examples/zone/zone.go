package main

import (
	"fmt"
	"io"
	"math"
	"time"

	"github.com/instinct/instinct/combat"
)

const tick = 100 * time.Millisecond

// Entity is the game's own record of a player or a creature.
type Entity struct {
	ID        string
	At        combat.Position
	HP, MaxHP int
	Armour    int
}

func entity(u *combat.Unit) *Entity { return u.Data.(*Entity) }

// Zone is one piece of the map. It keeps places and hit points, and its world decides.
type Zone struct {
	name     string
	log      io.Writer
	world    *combat.World
	units    map[string]*combat.Unit // by their entities' ids
	spawned  int
	bestiary Bestiary
}

func newZone(name string, bestiary Bestiary, log io.Writer) *Zone {
	z := &Zone{name: name, bestiary: bestiary, log: log, units: map[string]*combat.Unit{}}
	z.world = combat.NewWorld(combat.Config{Seed: 1, Host: combat.Host{
		Position:  func(u *combat.Unit) combat.Position { return entity(u).At },
		Teleport:  func(u *combat.Unit, to combat.Position) { entity(u).At = to },
		Health:    func(u *combat.Unit) (hp, maxHP float64) { return float64(entity(u).HP), float64(entity(u).MaxHP) },
		SetHealth: func(u *combat.Unit, hp float64) { entity(u).HP = int(hp) },
		Place: func(_ *combat.Unit, _ combat.Purpose, want combat.Position) (combat.Position, bool) {
			return ground(want.X, want.Y), true
		},
		Move:  move,
		Hit:   z.hit,
		Event: z.event,
	}})
	return z
}

// ground is the place at x and y on a hillside that rises 1 m in 4.
func ground(x, y float64) combat.Position { return combat.Position{X: x, Y: y, Z: x / 4} }

// move is where a navmesh would go. Here creatures walk straight, at half speed uphill.
func move(u *combat.Unit, m combat.Move) (combat.Position, combat.MoveStatus) {
	e := entity(u)
	if m.Goal.Z > e.At.Z {
		m.SpeedMS /= 2
	}
	to, status := m.Straight(e.At)
	e.At = ground(to.X, to.Y)
	return e.At, status
}

// hit is the damage formula, for players and creatures alike: 100 armour halves a blow.
func (z *Zone) hit(b combat.Blow) {
	target := entity(b.Target)
	b.Amount *= 100 / float64(100+target.Armour)
	dealt := math.Floor(z.world.Admit(b)) // nothing while it evades, say
	target.HP -= int(dealt)
	z.world.Landed(b, dealt)
}

// event is where packets would go out to the clients.
func (z *Zone) event(e combat.Event) {
	switch e.Kind {
	case combat.SpawnEvent:
		if e.Unit.Data == nil { // an add, which has no entity yet
			z.embody(e.Unit)
		}
		z.say("%s appears", entity(e.Unit).ID)
	case combat.DamageEvent:
		victim := entity(e.Other)
		z.say("%s takes %g from %s, and has %d left", victim.ID, e.Amount, e.Name, victim.HP)
	case combat.EffectEvent:
		if e.Amount > 0 {
			z.say("%s gains %s", entity(e.Unit).ID, e.Name)
		} else {
			z.say("%s loses %s", entity(e.Unit).ID, e.Name)
		}
	case combat.PhaseEvent:
		z.say("%s turns %s", entity(e.Unit).ID, e.Name)
	case combat.DeathEvent:
		z.say("%s dies", entity(e.Unit).ID)
		if e.Unit.Creature() != nil {
			z.remove(e.Unit)
		}
	case combat.DespawnEvent:
		z.remove(e.Unit)
	default: // this zone shows nothing of the other events
	}
}

func (z *Zone) spawn(creatureID string, at combat.Position) *combat.Unit {
	u := z.world.Spawn(z.bestiary[creatureID], combat.Spawn{At: at})
	z.embody(u)
	return u
}

// embody gives a new creature its entity.
func (z *Zone) embody(u *combat.Unit) {
	z.spawned++
	hp := int(u.Creature().Stats().MaxHP)
	e := &Entity{ID: fmt.Sprintf("%s/%s%d", z.name, u.Creature().ID(), z.spawned), At: u.Position(), HP: hp, MaxHP: hp}
	u.Data, z.units[e.ID] = e, u
}

func (z *Zone) login(e *Entity) *combat.Unit {
	z.units[e.ID] = z.world.AddPlayer(combat.Player{At: e.At, Data: e})
	return z.units[e.ID]
}

func (z *Zone) remove(u *combat.Unit) {
	delete(z.units, entity(u).ID)
	z.world.Remove(u)
}

// play steps the world. A real server would wait for a time.Ticker before each step.
func (z *Zone) play(d time.Duration) {
	for range d / tick {
		z.world.Step(tick)
	}
}

func (z *Zone) say(format string, args ...any) {
	fmt.Fprintf(z.log, "%s %3.1fs: %s\n", z.name, z.world.Now().Seconds(), fmt.Sprintf(format, args...))
}
