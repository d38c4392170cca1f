package combat

import (
	"slices"
	"time"
)

// An effect lasts until the first of these:
//
//   - its duration runs out or, with none, the fight ends;
//   - it breaks, is dispelled, or is set off by a move;
//   - its bearer dies, evades or resets;
//   - it is orphaned: the creature that applied it leaves its fight, or dies and the effect does not outlast it.

// era counts how often a unit has died or been removed, and how often it has left a fight.
// An effect notes that of its applier, and so knows when it is orphaned.
type era struct{ deaths, resets uint16 }

// orphaned never holds for what a player, or nobody, has applied.
func (e *effect) orphaned() bool {
	if e.stranded || e.by == nil || e.by.isPlayer() {
		return e.stranded
	}
	now := e.by.status.era
	return e.era.resets != now.resets || (e.era.deaths != now.deaths || e.by.isGone()) && !e.Outlasts
}

// countAgainstApplier keeps count of the effects that a dead add has to stay in the world for.
func (e *effect) countAgainstApplier(change int) {
	if e.by != nil && e.by.Summoner() != nil {
		e.by.mutableLinks().effectsOut += change
	}
}

// outlivedItsFight is for an effect with no duration.
func (e *effect) outlivedItsFight(bearer *Unit) bool {
	return e.until == forever && e.fought && !bearer.InCombat() && !bearer.engaged() && (e.by == nil || !e.by.engaged())
}

// bearerHasMoved allows for a host that rounds places.
func (e *effect) bearerHasMoved(bearer *Unit) bool {
	const leastMoveM = 0.01
	return e.Hooks[onMoveHook] != "" && bearer.at.exactly(e.at) > leastMoveM
}

func (e *effect) tickDue(now time.Duration) bool {
	return e.nextTick <= min(now, e.until) && (e.TickDamage > 0 || e.TickHeal > 0 || e.Hooks[onTickHook] != "") && !e.orphaned()
}

// effectsDue is part of the survey: it reports whether updateEffects has anything to do.
func effectsDue(u *Unit) bool {
	now := u.now()
	for i := range u.status.effects {
		e := &u.status.effects[i]
		if now >= e.until || e.orphaned() || e.tickDue(now) || e.bearerHasMoved(u) || e.outlivedItsFight(u) || e.until == forever && !e.fought && u.InCombat() {
			return true
		}
	}
	return false
}

// updateEffects deals the ticks that are due, and ends what is over.
func updateEffects(u *Unit) {
	w := u.world
	// A tick can kill, or break another effect, so the list is searched afresh each time.
	for {
		i := slices.IndexFunc(u.status.effects, func(e effect) bool { return e.tickDue(w.Now()) })
		if i < 0 {
			break
		}
		w.tickEffect(u, &u.status.effects[i])
	}
	w.endEffects(u, func(e *effect) bool { return e.orphaned() || e.outlivedItsFight(u) })
	w.endEffects(u, func(e *effect) bool { return e.bearerHasMoved(u) }, onMoveHook, onEndHook)
	w.endEffects(u, func(e *effect) bool { return w.Now() >= e.until }, onExpireHook, onEndHook)
	for i := range u.status.effects {
		u.status.effects[i].fought = u.status.effects[i].fought || u.InCombat()
	}
}

func (w *World) tickEffect(bearer *Unit, due *effect) {
	// A long step makes up for the seconds that it has passed over. Quicker or endless ticks come once in a step.
	if due.Tick >= time.Second && due.until != forever {
		due.nextTick += due.Tick
	} else {
		due.nextTick = nextBeat(due.nextTick, due.Tick, w.Now())
	}
	e := *due // the list may change under the host's hands
	b := Blow{By: e.by, Target: bearer, Ability: e.Name, periodic: true}
	w.setOff(&e, bearer, onTickHook)
	if e.TickDamage > 0 {
		b.Amount = e.TickDamage * float64(e.stacks)
		if e.by != nil && !e.by.isGone() {
			b.Amount *= e.by.damageFactor()
		}
		w.host.Hit(b)
	}
	if e.TickHeal > 0 && bearer.inPlay() {
		b.Amount = e.TickHeal * float64(e.stacks)
		w.host.Heal(b)
	}
}

// endEffects ends some of a unit's effects, sets off some hooks of each, and returns how many there were.
func (w *World) endEffects(u *Unit, ends func(*effect) bool, hooks ...hook) (count int) {
	for i := 0; i < len(u.status.effects); {
		if !ends(&u.status.effects[i]) {
			i++
			continue
		}
		e := u.status.effects[i]
		u.status.effects = slices.Delete(u.status.effects, i, i+1)
		count++
		if u.Alive() {
			w.emit(Event{Kind: EffectEvent, Unit: u, Other: e.by, Name: e.Name})
			u.hear(happening{event: onEffectEnd, name: e.Name, subject: e.by})
		}
		for _, h := range hooks {
			w.setOff(&e, u, h)
		}
		e.countAgainstApplier(-1)
	}
	if count > 0 {
		u.combineEffects()
	}
	return count
}

// dispel ends some effects before their time.
func (w *World) dispel(u *Unit, which func(*effect) bool) int {
	return w.endEffects(u, which, onEndHook)
}

// clearEffects ends the unit's effects and its stun.
func (w *World) clearEffects(u *Unit, hooks ...hook) {
	if u.hasStatus() {
		u.status.stunnedUntil = 0
		w.endEffects(u, func(*effect) bool { return true }, hooks...)
	}
}

// shielding is how much damage the unit's effects would take in its place.
func (s *status) shielding() (total float64) {
	for i := range s.effects {
		total += s.effects[i].shield
	}
	return total
}

// wearEffects follows a blow of some amount, of which dealt got through. It uses up
// shields, the oldest first, and ends the effects that are spent or break.
func (w *World) wearEffects(u *Unit, amount, dealt float64) {
	if len(u.status.effects) == 0 {
		return
	}
	for i := range u.status.effects {
		e := &u.status.effects[i]
		absorbed := min(amount, e.shield)
		amount, e.shield, e.taken = amount-absorbed, e.shield-absorbed, e.taken+dealt
	}
	w.dispel(u, func(e *effect) bool {
		return e.Absorb > 0 && e.shield == 0 || e.BreaksAt >= 0 && e.taken > 0 && e.taken >= e.BreaksAt
	})
}

// hook is one of an effect's on_ keys, in the order of creature.HookKeys.
type hook uint8

const (
	onTickHook hook = iota
	onExpireHook
	onEndHook
	onMoveHook
)

// firedHook notes that a hook has gone off on a bearer in this tick.
type firedHook struct {
	effect string
	hook   hook
}

// setOff has the ability that a hook names land on and round the bearer, as soon as
// nothing else is landing. Each goes off once in a tick at most, so none can loop.
func (w *World) setOff(e *effect, bearer *Unit, h hook) {
	by, id := e.by, e.Hooks[h]
	if id == "" || by.abilityNamed(id) == nil || e.orphaned() && by != bearer {
		return
	}
	links, fired := bearer.mutableLinks(), firedHook{e.Name, h}
	if links.firedAt != w.Now() {
		links.firedAt, links.fired = w.Now(), nil
	}
	if slices.Contains(links.fired, fired) {
		return
	}
	links.fired = append(links.fired, fired)
	held := *e
	held.countAgainstApplier(1)
	w.followUp(func() {
		defer held.countAgainstApplier(-1)
		if a := by.abilityNamed(id); a != nil && !bearer.isGone() || a != nil && a.area != nil {
			castOnBearer(by, a, bearer)
		}
	})
}

func castOnBearer(by *Unit, a *ability, bearer *Unit) {
	if !by.isPlayer() {
		defer by.setScope(by.setScope(scope{subject: bearer, bearer: bearer}))
	}
	if c, ok := a.aim(by, []*Unit{bearer}, true); ok && c.hasSomewhereToLand(by, bearer) {
		castAtOnce(by, c, bearer)
	}
}
