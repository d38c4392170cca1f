package combat

import (
	"time"

	"github.com/instinct/instinct"
)

// cast is an ability between its start and its effect. ability is nil if there is none.
type cast struct {
	ability     *ability
	target      *Unit
	at          Position // the middle of its radius
	ends        time.Duration
	conditional bool
}

// holdsStill reports whether the caster is bound to its place until the end.
func (c *cast) holdsStill() bool { return c.ability != nil && c.ability.RadiusM > 0 }

// Cast is an ability or a mechanic that is under way.
type Cast struct {
	Name   string
	Target *Unit
	// Ends is when it lands, on the world's clock.
	Ends time.Duration
	// At and RadiusM are the ground that it will hit, if it has a radius.
	At      Position
	RadiusM float64
	// Harmful is false for a heal or a blessing.
	Harmful       bool
	Interruptible bool
	Mechanic      bool
}

// Casting returns what the creature is casting, if anything.
func (u *Unit) Casting() (Cast, bool) {
	if !u.fight.isCasting() {
		return Cast{}, false
	}
	return u.fight.cast.public(), true
}

func (c cast) public() Cast {
	a := c.ability
	return Cast{
		Name: a.ID, Target: c.target, Ends: c.ends, At: c.at, RadiusM: a.RadiusM,
		Harmful: a.harmful, Interruptible: a.Interruptible, Mechanic: a.mechanic,
	}
}

// isCasting may be asked of nil.
func (f *fight) isCasting() bool { return f != nil && f.cast.ability != nil }

// aimCast says where and when an ability lands if it begins now.
func aimCast(caster *Unit, a *ability, target *Unit) cast {
	c := cast{ability: a, target: target, at: caster.at, ends: caster.now() + a.castTime}
	if a.Aim == "ground" {
		c.at = target.at
	}
	return c
}

// beginCast starts an ability in place of any other, and reports whether it has a target.
func (u *Unit) beginCast(a *ability) bool {
	pick := 0.0
	if a.target == randomEnemy {
		pick = u.brain.Random()
	}
	target := a.pickTarget(u, pick)
	if target == nil {
		return false
	}
	w, f := u.world, u.ensureFight()
	f.cast = aimCast(u, a, target)
	e := Event{Kind: MechanicEvent, Unit: u, Other: target, Name: a.ID}
	if !a.mechanic {
		e.Kind, u.choiceKnown = AbilityEvent, false
		f.readyAt[a.index] = w.Now() + a.cooldown
		f.nextAttack = w.Now() + durationOf(u.kind.record.Stats.AttackIntervalS*u.Modifiers().AttackInterval)
	}
	if a.castTime > 0 {
		e.Ends = f.cast.ends
	}
	if a.RadiusM > 0 {
		e.At, e.RadiusM = f.cast.at, a.RadiusM
	}
	u.announceTarget()
	w.emit(e)
	return true
}

// continueCast lands the cast if its time has come.
func (u *Unit) continueCast() instinct.Status {
	f := u.fight
	c := f.cast
	if u.now() < c.ends {
		return instinct.Running
	}
	u.queue(command{kind: cmdResolveCast, fight: f, cast: c})
	u.endCast()
	return instinct.Success
}

// endCast ends the cast, whether it has landed or been broken off by a player.
func (m *mind) endCast() {
	f := m.fight
	if f.cast.ability.mechanic && f.cast.ability == m.nextPhase().afterMechanic {
		f.mechanicEnded = true
	}
	f.cast = cast{}
}

// updateCast runs after the tree. A cast that the tree has turned away from is
// lost, unless players have been shown where it will land, or it is a mechanic.
func (u *Unit) updateCast(t *turn) {
	switch c := &u.fight.cast; {
	case c.ability == nil:
	case c.holdsStill() || c.ability.mechanic:
		u.continueCast()
	case !t.attacking:
		*c = cast{}
	}
}
