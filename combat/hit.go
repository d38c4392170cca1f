package combat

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

	source   *ability // whose operations follow it, if it lands
	centre   Position // of its area
	era      era      // By's, when it was struck
	periodic bool     // it is the tick of an effect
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
// no more than is left above 0, a gate or a dummy's last point. Effects, with what
// they absorb, and the target's phase are taken into account.
func (w *World) Admit(b Blow) float64 {
	w.refresh(b.By, b.Target)
	target := b.Target
	if target.ignores(b.By) || target.Invulnerable() {
		return 0
	}
	floor, isGate := healthFloor(target)
	amount, room := bounded(b.modified()-target.status.shielding()), bounded(target.hp-floor)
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
	amount := b.modified()
	if target.Invulnerable() {
		amount = 0
	}
	if target.kind.isDummy() {
		dealt = max(dealt, amount-target.status.shielding()) // its last hit point does not hide the size of a blow
	}
	if absorbed := min(amount, target.status.shielding()); absorbed > 0 {
		w.emit(Event{Kind: AbsorbedEvent, Unit: b.By, Other: target, Name: b.Ability, Amount: absorbed})
	}
	if dealt > 0 {
		w.noteDamage(b, dealt)
	}
	w.wearEffects(target, amount, dealt)
	if !target.isPlayer() && b.By != nil && !b.isFriendlyFire() {
		threat := dealt*target.kind.rules.ThreatPerDamage*b.By.status.threatFactor + signed(b.Threat)
		target.addThreat(b.By, threat*b.By.threatModifier())
		if b.Taunt {
			target.taunt(b.By)
		}
	}
	rallyPets(b)
	w.finishBlow(b, dealt)
	if target.isPlayer() && target.hp <= 0 {
		die(target, fanfare{})
	}
	w.flush()
}

func (w *World) noteDamage(b Blow, dealt float64) {
	target := b.Target
	target.damagedAt = w.Now()
	recordDamage(target, b.By, dealt)
	w.emit(Event{Kind: DamageEvent, Unit: b.By, Other: target, Name: b.Ability, Amount: dealt, ShowNumber: !target.isPlayer() && target.kind.showsNumbers})
	target.hear(happening{event: onHurt, name: b.Ability, subject: b.By, amount: dealt})
	if target.hp <= 0 && b.By != nil && (target.reacts() || b.By.reacts()) {
		target.mutableLinks().killer = b.By
	}
}

// finishBlow carries out the operations of a blow or a heal that comes from an ability.
func (w *World) finishBlow(b Blow, amount float64) {
	if b.source == nil || b.By == nil {
		return
	}
	for _, do := range b.source.operations {
		do(w, b)
	}
	b.By.hear(happening{event: onHit, name: b.source.ID, subject: b.Target, amount: amount})
}

// isFriendlyFire reports whether an ability or an effect has hurt its own side, which starts no fight.
func (b Blow) isFriendlyFire() bool {
	return (b.source != nil || b.periodic) && b.By.isFriendOf(b.Target)
}

// ignores reports whether what someone does to the unit counts for nothing.
func (u *Unit) ignores(by *Unit) bool {
	return !u.active() || u.givingUp || by != nil && u.outOfBounds(by)
}

// Invulnerable reports whether an effect, a phase or a transition keeps all damage from the unit,
// or its being unable to reach or hit anyone.
func (u *Unit) Invulnerable() bool {
	return u.status.holds.has(invulnerable) || !u.isPlayer() && (u.currentPhase().Invulnerable || u.fight != nil && u.fight.shielded ||
		u.fight.isThwarted() && u.kind.rules.NoPathShields)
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
	amount := b.Amount * b.Target.factors().DamageTaken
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
	healed := min(bounded(b.Amount*target.HealingTaken()), target.maxHP-target.hp)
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
		w.shareHealThreat(b.By, target, healed)
		if b.By != nil && !b.periodic {
			b.By.joinFightOf(target)
		}
	}
	w.finishBlow(b, healed)
	w.flush()
}

func (w *World) shareHealThreat(healer, target *Unit, healed float64) {
	if healer == nil {
		return
	}
	start := len(w.reached)
	w.reached = append(w.reached, target.status.hatedBy...) // a copy, as new threat can change that list
	haters := w.reached[start:]
	for _, hater := range haters {
		hater.addThreat(healer, healed*hater.kind.rules.ThreatPerHeal/float64(len(haters))*healer.threatModifier())
	}
	w.reached = w.reached[:start]
}
