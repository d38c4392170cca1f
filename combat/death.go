package combat

import (
	"slices"

	"github.com/instinct/instinct"
)

// fanfare is what a boss's death may bring besides its event.
type fanfare struct{ animation, announcement, loot bool }

func dieNow(u *Unit, _ instinct.Call) instinct.Status {
	u.turn().dying = true
	u.queue(command{kind: cmdDie})
	return instinct.Success
}

func bossDeath(u *Unit, c instinct.Call) instinct.Status {
	u.turn().dying = true
	u.queue(command{kind: cmdDie, fanfare: fanfare{c.Bool("play_death_animation"), c.Bool("announce_kill"), c.Bool("drop_loot")}})
	return instinct.Success
}

func die(u *Unit, with fanfare) {
	if !u.Alive() {
		return
	}
	w := u.world
	if u.hp > 0 {
		u.SetHealth(0)
	}
	u.cancelCasts("death")
	u.life = dead
	if u.hasStatus() || u.respawn > 0 {
		u.mutableStatus().diedAt = w.Now()
	}
	w.emit(Event{Kind: DeathEvent, Unit: u})
	u.rememberEnemies()
	leavePlay(u)
	spreadNewsOfDeath(u)
	if u.Summoner() != nil && addIsSpent(u) {
		w.remove(u)
	}
	if with.animation {
		w.emit(Event{Kind: AnimationEvent, Unit: u, Name: "death"})
	}
	if with.announcement {
		w.emit(Event{Kind: AnnounceEvent, Unit: u, Text: u.kind.Name() + " has been defeated."})
	}
	if with.loot {
		w.emit(Event{Kind: LootEvent, Unit: u})
	}
}

// spreadNewsOfDeath sets off the reactions of the dead, its killer and its allies.
func spreadNewsOfDeath(u *Unit) {
	killer := u.status.killer
	if killer == nil {
		u.hear(happening{event: onDeath})
	} else {
		u.status.killer = nil
		u.hear(happening{event: onDeath, name: killer.kindName(), subject: killer})
		killer.hear(happening{event: onKill, name: u.kindName(), subject: u})
	}
	if len(u.world.reactors) == 0 {
		return
	}
	allies := slices.Concat(u.status.adds, u.status.pets)
	if summoner := u.Summoner(); summoner != nil {
		allies = append(allies, summoner)
	}
	if u.group != nil {
		allies = append(allies, u.group.members...)
	}
	slices.SortFunc(allies, bySpawnOrder)
	for _, ally := range slices.Compact(allies) {
		ally.hear(happening{event: onAllyDeath, name: u.kindName(), subject: u})
	}
}

// leavePlay takes the dead or the gone out of everything.
func leavePlay(u *Unit) {
	w := u.world
	u.leaveTables()
	if u.isDead() {
		w.clearEffects(u, onEndHook)
	} else {
		w.clearEffects(u)
	}
	w.closeZonesOf(u)
	if u.isPlayer() {
		return
	}
	if u.hasStatus() {
		u.status.era.deaths++
	}
	u.endAllRuns()
	u.brain.Stop(u)
	u.dropEnemies(everyone)
	u.dropLead()
	releaseAnswerers(u, false)
	u.fight, u.marks, u.seen = nil, nil, seen{}
	u.givingUp, u.kiting, u.gated = false, false, false
	u.standStill()
	dismissAdds(u, goesWithSummoner)
	listAdd(u)
}

// followHealth has a player die, or live again, by the hit points that the game gave it.
func followHealth(u *Unit) {
	if u.hp <= 0 {
		die(u, fanfare{})
	} else if u.isDead() {
		u.life = alive
		u.world.crowd.noteJump(u)
	}
}

func respawnDue(u *Unit) bool {
	return u.respawn > 0 && u.now()-u.status.diedAt >= u.respawn && !u.hasStepsToPlay()
}

// Respawn brings a dead creature back at its spawn, as new, without waiting for
// Spawn.Respawn. It reports false for the living, the removed and players.
func (w *World) Respawn(u *Unit) bool {
	w.refresh(nil, u)
	if u.isPlayer() || !u.isDead() {
		return false
	}
	respawn(u)
	w.flush()
	return true
}

func respawn(u *Unit) {
	if !u.isDead() {
		return
	}
	dismissAdds(u, everyAdd)
	u.dropRuns()
	// The same Brain, for a host that has kept the pointer, but with nothing remembered.
	*u.brain = *u.kind.program.NewBrain(u.drawSeed())
	u.phase, u.activity, u.walk = 0, "", walk{}
	revertSide(u)
	u.resetSenses()
	at := u.spawn
	if owner := u.followedOwner(); owner != nil {
		at = owner.at
	}
	comeBack(u, u.maxHP, at, "respawn")
}

// revive brings a dead creature back with a share of its hit points. In a fight it rises
// where it fell, as it was. Otherwise it is at its post, and ready for a new fight.
func revive(u *Unit, percent float64, inFight bool) {
	if !u.isDead() || u.isPlayer() {
		return
	}
	at := u.at
	if !inFight {
		at, u.phase = u.post(), 0
		dismissAdds(u, everyAdd)
		u.resetReactions()
		revertSide(u)
		u.resetSenses()
	}
	comeBack(u, u.maxHP*percent/100, at, "revive")
}

func comeBack(u *Unit, hp float64, at Position, how string) {
	u.life, u.fight, u.calmSince, u.damagedAt = alive, nil, never, never
	if len(u.status.meter.scores) > 0 {
		u.status.meter = meter{}
	}
	u.rememberEnemies()
	listAdd(u)
	u.SetHealth(hp)
	u.Teleport(at)
	u.world.emit(Event{Kind: SpawnEvent, Unit: u, Text: how})
	u.hear(happening{event: onSpawn, subject: u.Owner()})
}
