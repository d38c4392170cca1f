package combat

// surveyChunk brings units up to date with the game, and notes those that
// others may look for and those whose timers are due.
func (w *World) surveyChunk(chunk, from, to int) {
	t := &w.turns[chunk]
	for i, quiet := range w.quiet[from:to] {
		if !quiet {
			u := w.units[from+i]
			w.surveyUnit(u, t)
			w.quiet[from+i] = u.isQuiet()
		}
	}
}

func (w *World) surveyUnit(u *Unit, t *turn) {
	switch {
	case u.isPlayer():
		w.surveyPlayer(u, t)
	case !u.isDead():
		t.driftM = max(t.driftM, w.syncBody(u))
		u.seen = seen{u.fight.isCasting(), u.moving, w.crowd.allHunted && u.fightsPlayers()}
		if u.hp < u.maxHP {
			t.hurt = append(t.hurt, u)
		}
	case respawnDue(u):
		u.queue(command{kind: cmdRespawn})
	}
	if u.hunted && u.hp > 0 {
		t.foes = append(t.foes, u)
	}
	if !u.hasStatus() {
		return
	}
	if len(u.status.effects) > 0 && effectsDue(u) {
		u.queue(command{kind: cmdUpdateEffects})
	}
	if u.Summoner() != nil && addIsSpent(u) {
		u.queue(command{kind: cmdDespawn})
	}
}

func (w *World) surveyPlayer(u *Unit, t *turn) {
	w.syncBody(u)
	if w.host.Casting != nil {
		_, u.seen.casting = u.Casting()
	}
	u.seen.moving, *u.lastAt() = u.at != *u.lastAt(), u.at
	if w.crowd.allHunted && u.hp < u.maxHP { // some creature may be its ally
		t.hurt = append(t.hurt, u)
	}
	if u.isDead() != (u.hp <= 0) {
		u.queue(command{kind: cmdFollowHealth})
	}
}

// isQuiet reports whether another survey would find nothing to do for the unit. That holds for most of a
// crowd, which does not fit in the cache, so the survey passes over them until they are stirred.
func (u *Unit) isQuiet() bool {
	return !u.hunted && u.fight == nil && u.hp >= u.maxHP && !u.isDead() && u.seen == seen{moving: u.moving} &&
		len(u.status.effects) == 0 && u.Summoner() == nil && u.world.host.Position == nil && u.world.host.Health == nil
}

// stir goes with any change to what isQuiet reads. While creatures decide, each may stir only itself.
func (u *Unit) stir() {
	if !u.isGone() {
		u.world.quiet[u.index] = false
	}
}
