package combat

import "github.com/instinct/instinct"

func (u *Unit) dieNow(instinct.Call) instinct.Status {
	u.turn().dying = true
	u.later(step{do: func(u *Unit, _ step) { u.die() }})
	return instinct.Success
}

// The fanfare that a boss's death may have.
const (
	withAnimation = 1 << iota
	withAnnouncement
	withLoot
)

func (u *Unit) bossDeath(c instinct.Call) instinct.Status {
	fanfare := 0
	for i, argument := range [...]string{"play_death_animation", "announce_kill", "drop_loot"} {
		if c.Bool(argument) {
			fanfare |= 1 << i
		}
	}
	u.turn().dying = true
	u.later(step{do: dieAsBoss, number: float64(fanfare)})
	return instinct.Success
}

func dieAsBoss(u *Unit, s step) {
	if !u.Alive() {
		return
	}
	w, fanfare := u.world, int(s.number)
	u.die()
	if fanfare&withAnimation != 0 {
		w.emit(Event{Kind: AnimationEvent, Unit: u, Name: "death"})
	}
	if fanfare&withAnnouncement != 0 {
		w.emit(Event{Kind: AnnounceEvent, Unit: u, Text: u.kind.Name() + " has been defeated."})
	}
	if fanfare&withLoot != 0 {
		w.emit(Event{Kind: LootEvent, Unit: u})
	}
}

// succumb ends a creature at 0 hit points whose tree has not.
func succumb(u *Unit, _ step) {
	if u.hp <= 0 {
		u.die()
	}
}

func (u *Unit) die() {
	if !u.Alive() {
		return
	}
	if u.hp > 0 {
		u.SetHealth(0)
	}
	u.dead = true
	if u.ties != nil || u.respawn > 0 {
		u.tie().diedAt = u.world.now
	}
	u.world.emit(Event{Kind: DeathEvent, Unit: u})
	u.withdraw()
	if u.Summoner() != nil {
		u.remove()
	}
}

// withdraw takes the dead or the gone out of everything.
func (u *Unit) withdraw() {
	u.out = true
	u.leaveTables()
	u.cleanse()
	if u.kind == nil {
		return
	}
	u.brain.Stop(u)
	u.forget(everyone)
	u.fight, u.marks, u.evading, u.kiting, u.gated = nil, nil, false, false, false
	u.standStill()
	u.dismissAdds()
	u.leaveSummoner()
}

// followHealth has a player die, or live again, by the hit points that the game gave it.
func followHealth(u *Unit, _ step) {
	if u.hp <= 0 {
		u.die()
	} else if !u.gone {
		u.dead, u.out = false, false
	}
}

func (u *Unit) respawnDue() bool {
	return u.respawn > 0 && u.world.now-u.tied().diedAt >= u.respawn
}

// Respawn brings a dead creature back at its spawn, as new, without waiting for
// Spawn.Respawn. It reports false for the living, the removed and players.
func (w *World) Respawn(u *Unit) bool {
	w.refresh(nil, u)
	if u.kind == nil || !u.dead || u.gone {
		return false
	}
	respawn(u, step{})
	w.flush()
	return true
}

func respawn(u *Unit, _ step) {
	if u.gone || !u.dead {
		return
	}
	// The same Brain, for a host that has kept the pointer, but with nothing remembered.
	*u.brain = *u.kind.program.NewBrain(u.drawSeed())
	u.dead, u.out, u.phase, u.activity = false, false, 0, ""
	u.walk, u.calmSince, u.damagedAt, u.tie().meter = walk{}, never, never, meter{}
	u.SetHealth(u.maxHP)
	u.Teleport(u.spawn)
	u.world.emit(Event{Kind: SpawnEvent, Unit: u})
}
