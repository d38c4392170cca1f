package combat

import (
	"slices"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
)

// keepOnReset is what a creature keeps when it leaves a fight. The zero value keeps nothing.
type keepOnReset struct {
	threat, wounds, phase bool
	helpers               bool // its pets and those who have answered its call fight on, as it has only fled or run out of enemies
}

// homeM is how near to its home a creature counts as being there.
const homeM = 0.5

func resetToSpawn(u *Unit, c instinct.Call) instinct.Status {
	keep := keepOnReset{threat: !c.Bool("clear_threat"), wounds: !c.Bool("heal_to_full")}
	if needsReset(u, keep) || u.at.flat().Distance(u.Home().flat()) > homeM {
		u.giveUpWithGroup(keep)
	}
	return instinct.Success
}

func resetBoss(u *Unit, c instinct.Call) instinct.Status {
	keep := keepOnReset{wounds: !c.Bool("heal_to_full"), phase: !c.Bool("reset_phase")}
	if !needsReset(u, keep) || u.hp <= 0 {
		return instinct.Failure
	}
	u.giveUp(keep)
	return instinct.Success
}

func needsReset(u *Unit, keep keepOnReset) bool {
	return u.engaged() || u.hp < u.maxHP && !keep.wounds && !u.regenerates() && u.status.sideByStep == unchanged
}

// regenerates reports whether the creature heals by degrees, and not by evading.
func (m *mind) regenerates() bool { return m.kind.record.Stats.RegenPercentPerS != nil }

// regenerate is part of the turn of a creature that is hurt.
func (u *Unit) regenerate() {
	if !u.InCombat() {
		u.queue(command{kind: cmdRegenerate, hp: u.maxHP * *u.kind.record.Stats.RegenPercentPerS / 100 * u.world.stride(u).Seconds()})
	}
}

func dropThreat(u *Unit, _ instinct.Call) instinct.Status {
	if len(u.table()) == 0 {
		return instinct.Success
	}
	u.calmSince = u.now()
	u.dropEnemies(everyone)
	if !u.kind.waitsForReset {
		u.giveUp(keepOnReset{helpers: true})
	}
	return instinct.Success
}

// Evade has a creature give up its fight as if its leash had run out, and reports
// whether it was in one. A boss resets at once. Its group follows, as for a leash.
func (w *World) Evade(u *Unit) bool {
	w.refresh(nil, u)
	if !u.engaged() || !u.inPlay() {
		return false
	}
	u.giveUpWithGroup(keepOnReset{})
	w.flush()
	return true
}

// giveUpWithGroup is giving up for the leash, or for want of a path.
func (u *Unit) giveUpWithGroup(keep keepOnReset) {
	if u.giveUp(keep) && u.group != nil {
		u.queue(command{kind: cmdEvadeWithGroup})
	}
}

// giveUp has the creature leave its fight. It reports false if it is already doing so, or cannot.
func (u *Unit) giveUp(keep keepOnReset) bool {
	if u.givingUp || !u.inPlay() {
		return false
	}
	u.givingUp = true // at once, so that it sees nobody for the rest of its turn
	u.queue(command{kind: cmdLeaveFight, keep: keep})
	return true
}

// leaveFight resets a boss, sends a creature that can walk home, and just calms
// one that cannot.
func leaveFight(u *Unit, keep keepOnReset) {
	u.givingUp = false
	if !u.inPlay() {
		return // a blow of this very tick has killed it
	}
	w, home := u.world, u.Home()
	var kept threatTable
	if keep.threat && !u.kind.isBoss() {
		kept = slices.Clone(u.table())
	}
	releaseAnswerers(u, !keep.helpers)
	forgetFight(u)
	if !keep.helpers {
		recallPets(u)
	}
	if !keep.phase {
		u.phase = 0
	}
	if !u.kind.isBoss() && !u.kind.can.Moves {
		w.endEffects(u, func(e *effect) bool { return e.until == forever })
		afterReset(u)
		return
	}
	w.clearEffects(u)
	if !keep.wounds && (u.kind.isBoss() || !u.regenerates()) {
		u.SetHealth(u.maxHP)
	}
	if u.kind.isBoss() {
		u.brain.Stop(u)
		u.Teleport(home)
		w.emit(Event{Kind: ResetEvent, Unit: u})
		afterReset(u)
		u.group.evade()
		return
	}
	f := u.ensureFight()
	f.on, f.home, f.table, f.called = true, home, kept, true
	for i := range kept {
		kept[i].linked = false // its enemies are out of combat meanwhile
	}
	u.life = evading
	u.leaveTables()
	w.emit(Event{Kind: EvadeEvent, Unit: u})
}

// forgetFight is endFight for a reset or an evade, which also ends the fight's steps and adds.
func forgetFight(u *Unit) {
	endFight(u)
	u.endRunsOfFight()
	dismissAdds(u, everyAdd)
}

// endFight drops the creature's enemies, casts and zones, and the effects that it has left on others.
func endFight(u *Unit) {
	releaseAnswerers(u, false)
	u.cancelCasts("reset")
	u.world.closeZonesOf(u)
	if u.fight != nil {
		if len(u.table()) > 0 || u.fight.hadEnemies {
			u.calmSince = u.now()
		}
		u.dropEnemies(everyone)
		u.announceTarget()
	}
	u.fight, u.kiting, u.gated = nil, false, false
	u.dropLead()
	if u.hasStatus() {
		u.status.era.resets++
	}
}

// afterReset follows a boss's reset, the end of an evade, and the end of a stationary creature's fight.
func afterReset(u *Unit) {
	revertSide(u)
	u.resetSenses()
	if u.kind.isBoss() {
		bridge.Brain(u.brain).ClearCooldowns(false)
	}
	if g := u.group; g != nil && !slices.ContainsFunc(g.members, (*Unit).hasEnemies) || g != nil && u.kind.isBoss() {
		g.clearUpAfterFallen()
	}
	if u.reacts() {
		u.world.followUp(u.resetReactions) // after the finally of the runs that the reset has ended
		u.hear(happening{event: onReset})
	}
}

// afterEvadeMove takes the outcome of a step of an evade. One that finds no way is
// put home, or it would be out of every fight for good.
func afterEvadeMove(u *Unit, status MoveStatus) {
	switch {
	case status == Moving:
		u.fight.stuckSince = never
	case status == Arrived:
		u.queue(command{kind: cmdArriveHome, fight: u.fight})
	case u.noPathForTooLong():
		u.queue(command{kind: cmdTeleportHome, fight: u.fight})
	}
}

func arriveHome(u *Unit) {
	if u.life != evading {
		return // the host has removed it, on being told of its teleport
	}
	kept := u.table()
	u.life, u.fight = alive, nil
	u.world.emit(Event{Kind: ResetEvent, Unit: u})
	afterReset(u)
	for _, e := range kept {
		u.addThreat(e.who, e.threat)
	}
}
