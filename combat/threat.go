package combat

import "math"

// addThreat notes that an enemy has acted against the creature, and adds threat.
func (u *Unit) addThreat(enemy *Unit, threat float64) *threatEntry {
	e := u.addEnemy(enemy)
	if e != nil {
		e.threat, e.actedAt = bounded(e.threat+signed(threat)), u.now()
		u.group.share(u, enemy, u.now())
	}
	return e
}

// chooseTarget takes a target if there is none, or loses it to someone with
// enough threat. Each rival is held to the margin for its own distance, so one
// who is far away and short of it hides nobody. The untargetable and the unreachable
// keep their threat, and are passed over.
func (u *Unit) chooseTarget() {
	f, rules := u.fight, u.kind.rules
	if len(f.table) == 1 && f.target != nil && !f.target.Untargetable() {
		return
	}
	mayBe, bound := u.targetFilter(), u.now() < f.tauntUntil
	if f.target == nil || f.target.Untargetable() || !mayBe(u, f.target) && (!bound || !f.fixated) {
		u.setTarget(u.topTarget())
		return
	}
	if bound {
		return
	}
	held := f.table.find(f.target)
	best := held
	for i := range f.table {
		e := &f.table[i]
		if e.threat <= best.threat || !mayBe(u, e.who) {
			continue
		}
		percent := rules.RangeSwitchPercent
		if u.distanceTo(e.who) <= u.attackRangeM() {
			percent = rules.MeleeSwitchPercent
		}
		if e.threat*100 > held.threat*percent {
			best = e
		}
	}
	u.setTarget(best.who)
}

// setTarget takes one who is on the table, or nil.
func (m *mind) setTarget(enemy *Unit) {
	if f := m.fight; f.target != enemy {
		f.target, f.tauntUntil, f.fixated, f.chase = enemy, 0, false, chase{}
		m.choiceKnown = false
	}
}

// announceTarget tells the host if the target is not the one that it knows.
func (u *Unit) announceTarget() {
	if f := u.fight; f != nil && f.shown != f.target {
		f.shown = f.target
		u.world.emit(Event{Kind: TargetEvent, Unit: u, Other: f.target})
	}
}

// Taunt raises by's threat on a creature to the top of its table, and holds
// its target for a few seconds.
func (w *World) Taunt(by, target *Unit) {
	w.refresh(by, target)
	target.taunt(by)
}

func (u *Unit) taunt(by *Unit) {
	e := u.addThreat(by, 0)
	if e == nil || u.isImmuneTo("taunt") {
		return
	}
	e.threat = u.table().highest().threat
	if f := u.fight; !f.fixated || u.now() >= f.tauntUntil {
		u.setTarget(by)
		f.tauntUntil, f.fixated = u.world.in(u.kind.rules.TauntHoldS), false
	}
}

// SetThreat sets an enemy's threat on a creature, and starts a fight if there
// is none. The usual margins then decide the target.
func (w *World) SetThreat(enemy, creature *Unit, threat float64) {
	w.refresh(enemy, creature)
	if e := creature.addThreat(enemy, 0); e != nil {
		e.threat = bounded(threat)
	}
}

// AddThreat is [World.SetThreat] for a change, which may be negative. The enemy's
// threat multiplier does not apply.
func (w *World) AddThreat(enemy, creature *Unit, threat float64) {
	w.refresh(enemy, creature)
	creature.addThreat(enemy, threat)
}

// DropThreat takes a unit off the table of every creature, as when a player vanishes.
func (w *World) DropThreat(enemy *Unit) {
	w.mayChange()
	w.mustOwn(enemy)
	enemy.leaveTables()
}

// SetThreatMultiplier sets the factor on the threat of the unit's damage.
func (u *Unit) SetThreatMultiplier(factor float64) {
	u.world.mayChange()
	u.mutableStatus().threatFactor = bounded(factor)
}

// signed is bounded for a change of threat, which may be negative.
func signed(x float64) float64 { return math.Copysign(bounded(math.Abs(x)), x) }
