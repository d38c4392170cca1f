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
	target := b.Target
	if target.ignores(b.By) || target.Invulnerable() {
		return 0
	}
	floor, isGate := healthFloor(target)
	amount, room := b.modified(), bounded(target.hp-floor)
	if isGate && amount >= room {
		target.gated = true
	}
	return min(amount, room)
}

// Landed reports a blow that has taken dealt hit points, also if that is none.
// It brings threat, the event, any effect, and the death of a player.
func (w *World) Landed(b Blow, dealt float64) {
	w.refresh(b.By, b.Target)
	target := b.Target
	if target.ignores(b.By) {
		return
	}
	dealt = bounded(dealt)
	if target.kind.isDummy() && !target.Invulnerable() {
		dealt = max(dealt, b.modified()) // its last hit point does not hide the size of a blow
	}
	if dealt > 0 {
		target.damagedAt = w.Now()
		recordDamage(target, b.By, dealt)
		w.emit(Event{Kind: DamageEvent, Unit: b.By, Other: target, Name: b.Ability, Amount: dealt, ShowNumber: !target.isPlayer() && target.kind.showsNumbers})
	}
	if !target.isPlayer() && b.By != nil {
		target.addThreat(b.By, dealt*target.kind.rules.ThreatPerDamage*b.By.status.threatFactor+signed(b.Threat))
		if b.Taunt {
			target.taunt(b.By)
		}
	}
	if b.effect != nil && !target.Invulnerable() {
		w.applyEffect(b.By, target, b.effect)
	}
	if target.isPlayer() && target.hp <= 0 {
		die(target, fanfare{})
	}
	w.flush()
}

// ignores reports whether what someone does to the unit counts for nothing.
func (u *Unit) ignores(by *Unit) bool {
	return !u.active() || u.givingUp || by != nil && u.outOfBounds(by)
}

// Invulnerable reports whether a phase or a transition keeps all damage from a creature.
func (u *Unit) Invulnerable() bool {
	return !u.isPlayer() && (u.currentPhase().Invulnerable || u.fight != nil && u.fight.shielded)
}

// healthFloor returns the hit points that no blow takes, and whether that is for a gate.
func healthFloor(u *Unit) (hp float64, isGate bool) {
	if u.isPlayer() {
		return 0, false
	}
	if u.kind.isDummy() {
		return min(1, u.maxHP), false
	}
	for _, p := range u.kind.phases[u.phase+1:] {
		if p.Gate {
			return p.thresholdHP(u.maxHP), true
		}
	}
	return 0, false
}

// modified is the amount of a blow after the modifiers of both sides. Those of
// a creature that strikes are in the amount already, for the host to see.
func (b Blow) modified() float64 {
	amount := b.Amount * b.Target.Modifiers().DamageTaken
	if b.By != nil && b.By.isPlayer() {
		amount *= b.By.status.modifiers.Damage
	}
	return bounded(amount)
}

// Heal lands a heal, and returns the hit points that it restored. It does not
// raise the dead.
func (w *World) Heal(b Blow) float64 {
	w.refresh(b.By, b.Target)
	target := b.Target
	if !target.inPlay() {
		return 0
	}
	healed := min(bounded(b.Amount), target.maxHP-target.hp)
	if healed > 0 {
		target.SetHealth(target.hp + healed)
	}
	w.Healed(b, healed)
	return healed
}

// Healed reports a heal that has restored that many hit points. Its threat is
// split over the creatures that fight the healed one.
func (w *World) Healed(b Blow, healed float64) {
	w.refresh(b.By, b.Target)
	target := b.Target
	if !target.inPlay() {
		return
	}
	healed = bounded(healed)
	if healed > 0 {
		w.emit(Event{Kind: HealEvent, Unit: b.By, Other: target, Name: b.Ability, Amount: healed})
		haters := target.status.hatedBy
		for _, hater := range haters {
			hater.addThreat(b.By, healed*hater.kind.rules.ThreatPerHeal/float64(len(haters)))
		}
	}
	if b.effect != nil {
		w.applyEffect(b.By, target, b.effect)
	}
	w.flush()
}
