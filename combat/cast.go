package combat

import (
	"time"

	"github.com/instinct/instinct"
)

// cast is a deed between its start and its effect. deed is nil if there is none.
type cast struct {
	deed        *deed
	target      *Unit
	at          Position // the middle of its radius
	ends        time.Duration
	conditional bool
}

// holdsStill reports whether the caster is bound to its place until the end.
func (c *cast) holdsStill() bool { return c.deed != nil && c.deed.RadiusM > 0 }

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
	if u.fight == nil || u.fight.cast.deed == nil {
		return Cast{}, false
	}
	c, d := &u.fight.cast, u.fight.cast.deed
	return Cast{
		Name: d.ID, Target: c.target, Ends: c.ends, At: c.at, RadiusM: d.RadiusM,
		Harmful: d.harmful(), Interruptible: d.Interruptible, Mechanic: d.mechanic,
	}, true
}

// begin starts a deed in place of any other, and reports whether it has a target.
func (u *Unit) begin(d *deed) bool {
	pick := 0.0
	if d.whom == randomEnemy {
		pick = u.brain.Random()
	}
	target := u.aim(d, pick)
	if target == nil {
		return false
	}
	w, f := u.world, u.remember()
	f.cast = cast{deed: d, target: target, at: u.at, ends: w.now + d.castTime}
	if d.Aim == "ground" {
		f.cast.at = target.at
	}
	e := Event{Kind: MechanicEvent, Unit: u, Other: target, Name: d.ID}
	if !d.mechanic {
		e.Kind, u.chose = AbilityEvent, false
		f.readyAt[d.index] = w.now + d.cooldown
		f.nextAttack = w.now + durationOf(u.kind.record.Stats.AttackIntervalS*u.Modifiers().AttackInterval)
	}
	if d.castTime > 0 {
		e.Ends = f.cast.ends
	}
	if d.RadiusM > 0 {
		e.At, e.RadiusM = f.cast.at, d.RadiusM
	}
	u.showTarget()
	w.emit(e)
	return true
}

// goOnCasting lands the cast if its time has come.
func (u *Unit) goOnCasting() instinct.Status {
	f := u.fight
	c := f.cast
	if u.world.now < c.ends {
		return instinct.Running
	}
	u.later(step{do: land, fight: f, deed: c.deed, other: c.target, at: c.at})
	u.endCast()
	return instinct.Success
}

// endCast ends the cast, whether it has landed or been broken off by a player.
func (u *Unit) endCast() {
	f := u.fight
	if f.cast.deed.mechanic && f.cast.deed == u.nextPhase().afterMechanic {
		f.mechanicEnded = true
	}
	f.cast = cast{}
}

// keepCasting runs after the tree. A cast that the tree has turned away from is
// lost, unless players have been shown where it will land, or it is a mechanic.
func (u *Unit) keepCasting(t *turn) {
	switch c := &u.fight.cast; {
	case c.deed == nil:
	case c.holdsStill() || c.deed.mechanic:
		u.goOnCasting()
	case !t.attacking:
		*c = cast{}
	}
}

// land gives a deed its effect.
func land(u *Unit, s step) {
	w, d := u.world, s.deed
	switch {
	case d.RadiusM > 0 && d.harmful():
		for _, enemy := range w.around(s.at, d.RadiusM, u.isEnemy) {
			u.strike(d, enemy)
		}
		if d.whom == lowestHPAlly {
			u.mend(d, s.other)
		} else {
			u.mend(d, u)
		}
	case d.RadiusM > 0:
		for _, ally := range w.around(s.at, d.RadiusM, u.isAlly) {
			u.mend(d, ally)
		}
	case !s.other.targetable():
		return
	case d.harmful():
		u.strike(d, s.other)
		u.mend(d, u)
	default:
		u.mend(d, s.other)
	}
	if u.fight == s.fight { // the host may have ended it
		u.summon(d.summons)
	}
}

func (u *Unit) strike(d *deed, enemy *Unit) {
	if enemy.targetable() && u.Alive() && (d.hurts() || d.Taunt || d.Threat > 0 || d.effect != nil) {
		u.world.host.Hit(Blow{
			By: u, Target: enemy, Amount: u.roll(d.Damage) * u.damageFactor(), Ability: d.ID,
			Threat: d.Threat, Taunt: d.Taunt, Data: d.Data, effect: d.effect,
		})
	}
}

func (u *Unit) mend(d *deed, ally *Unit) {
	b := Blow{By: u, Target: ally, Ability: d.ID, Data: d.Data}
	if !d.harmful() {
		b.effect = d.effect
	}
	if ally.targetable() && u.Alive() && (d.heals() || b.effect != nil) {
		b.Amount = u.roll(d.Heal)
		u.world.host.Heal(b)
	}
}
