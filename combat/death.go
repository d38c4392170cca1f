package combat

import "github.com/instinct/instinct"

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
	u.life = dead
	if u.hasStatus() || u.respawn > 0 {
		u.mutableStatus().diedAt = w.Now()
	}
	w.emit(Event{Kind: DeathEvent, Unit: u})
	leavePlay(u)
	if u.Summoner() != nil {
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

// leavePlay takes the dead or the gone out of everything.
func leavePlay(u *Unit) {
	u.leaveTables()
	u.world.clearEffects(u)
	orphanEffects(u)
	if u.isPlayer() {
		return
	}
	u.brain.Stop(u)
	u.dropEnemies(everyone)
	u.fight, u.marks = nil, nil
	u.givingUp, u.kiting, u.gated = false, false, false
	u.standStill()
	dismissAdds(u)
	leaveSummoner(u)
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

func respawnDue(u *Unit) bool { return u.respawn > 0 && u.now()-u.status.diedAt >= u.respawn }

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
	// The same Brain, for a host that has kept the pointer, but with nothing remembered.
	*u.brain = *u.kind.program.NewBrain(u.drawSeed())
	u.life, u.phase, u.activity = alive, 0, ""
	u.walk, u.calmSince, u.damagedAt = walk{}, never, never
	u.mutableStatus().meter = meter{}
	u.SetHealth(u.maxHP)
	u.Teleport(u.spawn)
	u.world.emit(Event{Kind: SpawnEvent, Unit: u})
}
