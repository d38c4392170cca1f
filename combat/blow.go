package combat

import "github.com/instinct/instinct/internal/world/creature"

// Blow is damage or healing on its way from one unit to another.
type Blow struct {
	// By may be nil, for a fall or a trap.
	By, Target *Unit
	Amount     float64
	// Ability names it in events.
	Ability string
	// Threat is added to that of its damage, and Taunt makes it a taunt too.
	Threat float64
	Taunt  bool
	// Data is the data key of a creature's ability or mechanic.
	Data any

	effect *creature.Effect // what it leaves behind, if it lands
}

// Hit lands a blow, and returns the hit points that it took. It is Admit, then
// Unit.SetHealth, then Landed.
func (w *World) Hit(b Blow) float64 {
	dealt := w.Admit(b)
	if dealt > 0 {
		b.Target.SetHealth(b.Target.hp - dealt)
	}
	w.Landed(b, dealt)
	return dealt
}

// Admit returns how many hit points a blow may take. That is none from the
// evading or the invulnerable, or from a boss by someone beyond its leash, and
// no more than is left above 0, a gate or a dummy's last point. Effects and the
// target's phase are taken into account.
func (w *World) Admit(b Blow) float64 {
	w.refresh(b.By, b.Target)
	u := b.Target
	if u.shrugsOff(b.By) || u.Invulnerable() {
		return 0
	}
	floor, gate := u.floor()
	amount, room := b.modified(), atLeastZero(u.hp-floor)
	if gate && amount >= room {
		u.gated = true
	}
	return min(amount, room)
}

// modified is the amount of a blow after the modifiers of both sides. Those of
// a creature that strikes are in the amount already, for the host to see.
func (b Blow) modified() float64 {
	amount := b.Amount * b.Target.Modifiers().DamageTaken
	if b.By != nil && b.By.kind == nil {
		amount *= b.By.tied().modifiers.Damage
	}
	return atLeastZero(amount)
}

// shrugsOff reports whether what someone does to the unit counts for nothing.
func (u *Unit) shrugsOff(by *Unit) bool {
	return u.out || u.evading || u.kind != nil && by != nil && u.outOfBounds(by)
}

// Landed reports a blow that has taken dealt hit points, also if that is none.
// It brings threat, the event, any effect, and the death of a player.
func (w *World) Landed(b Blow, dealt float64) {
	w.refresh(b.By, b.Target)
	u := b.Target
	if u.shrugsOff(b.By) {
		return
	}
	dealt = atLeastZero(dealt)
	if u.kind != nil && u.kind.dummy && !u.Invulnerable() {
		dealt = max(dealt, b.modified())
	}
	if dealt > 0 {
		u.damagedAt = w.now
		u.measure(b.By, dealt)
		w.emit(Event{Kind: DamageEvent, Unit: b.By, Other: u, Name: b.Ability, Amount: dealt, ShowNumber: u.kind != nil && u.kind.showsNumbers})
	}
	if u.kind != nil && b.By != nil {
		u.credit(b.By, dealt*u.kind.rules.ThreatPerDamage*b.By.tied().threatFactor+b.Threat)
		if b.Taunt {
			u.taunt(b.By)
		}
	}
	if b.effect != nil && !u.Invulnerable() {
		u.afflict(b.effect, b.By)
	}
	if u.kind == nil && u.hp <= 0 {
		u.die()
	}
	w.flush()
}

// Heal lands a heal, and returns the hit points that it restored. It does not
// raise the dead.
func (w *World) Heal(b Blow) float64 {
	w.refresh(b.By, b.Target)
	u := b.Target
	if !u.targetable() {
		return 0
	}
	healed := min(atLeastZero(b.Amount), u.maxHP-u.hp)
	if healed > 0 {
		u.SetHealth(u.hp + healed)
	}
	w.Healed(b, healed)
	return healed
}

// Healed reports a heal that has restored that many hit points. Its threat is
// split over the creatures that fight the healed one.
func (w *World) Healed(b Blow, healed float64) {
	w.refresh(b.By, b.Target)
	u := b.Target
	if !u.targetable() {
		return
	}
	if healed > 0 {
		w.emit(Event{Kind: HealEvent, Unit: b.By, Other: u, Name: b.Ability, Amount: healed})
		haters := u.tied().hatedBy
		for _, hater := range haters {
			hater.credit(b.By, healed*hater.kind.rules.ThreatPerHeal/float64(len(haters)))
		}
	}
	if b.effect != nil {
		u.afflict(b.effect, b.By)
	}
	w.flush()
}

// refresh asks the game about the two sides of an act. by may be nil.
func (w *World) refresh(by, target *Unit) {
	w.mayChange()
	if w.mustOwn(target); by != nil {
		w.mustOwn(by)
	}
	for _, u := range [...]*Unit{by, target} {
		if u == nil || !u.Alive() {
			continue
		}
		if movedM := u.sync(); u.kind != nil {
			u.wakeAt = 0
			w.crowd.lateDriftM = max(w.crowd.lateDriftM, movedM)
		}
	}
}
