package combat

// command is a change that a unit wants made to the world. While creatures decide,
// commands are queued. They are then carried out in the order of spawning, which
// makes a fight the same for any number of workers.
//
// It is one struct with a kind, and no interface, so that queuing allocates nothing.
type command struct {
	unit *Unit
	// fight, if set, is the fight in which the command was given. It lapses with that.
	fight *fight

	enemy   *Unit       // linkEnemy, unlinkEnemy, makePeace
	cast    cast        // resolveCast
	castIn  *fight      // resolveCast, which has to say so if it lapses
	do      func(*Unit) // callFunc
	hp      float64     // regenerate
	withinM float64     // alertAllies
	keep    keepOnReset // leaveFight
	fanfare fanfare     // die
	kind    commandKind
}

type commandKind uint8

const (
	cmdTellEvent commandKind = iota // the turn's next queued event
	cmdCallFunc
	cmdLinkEnemy
	cmdUnlinkEnemy
	cmdMakePeace
	cmdAlertAllies
	cmdResolveCast
	cmdUpdateEffects
	cmdHealToFull
	cmdRegenerate
	cmdLeaveFight
	cmdEvadeWithGroup
	cmdArriveHome
	cmdTeleportHome
	cmdDie
	cmdDieIfDown
	cmdFollowHealth
	cmdRespawn
	cmdDespawn
)

// queue has a command carried out when nobody is deciding: now, if nobody is.
func (u *Unit) queue(c command) {
	c.unit = u
	if !u.world.clock.Deciding() {
		c.run()
		return
	}
	t := u.turn()
	t.commands = append(t.commands, c)
}

func (c *command) run() {
	u := c.unit
	if c.fight != nil && c.fight != u.fight {
		return
	}
	switch c.kind {
	case cmdTellEvent: // its turn holds the event, and tells it
	case cmdCallFunc:
		if !u.isGone() {
			c.do(u)
		}
	case cmdLinkEnemy:
		linkEnemy(u, c.enemy)
	case cmdUnlinkEnemy:
		unlinkEnemy(u, c.enemy)
	case cmdMakePeace:
		u.world.truces = append(u.world.truces, [2]*Unit{u, c.enemy})
	case cmdRegenerate:
		if u.Alive() && u.hp > 0 {
			u.SetHealth(u.hp + c.hp)
		}
	case cmdAlertAllies:
		alertNearby(u, c.withinM)
	case cmdResolveCast:
		resolveQueuedCast(u, c.cast, c.castIn)
	case cmdUpdateEffects:
		updateEffects(u)
	case cmdHealToFull:
		restoreHealth(u)
	case cmdLeaveFight:
		leaveFight(u, c.keep)
	case cmdEvadeWithGroup:
		u.group.memberLeashed()
	case cmdArriveHome:
		arriveHome(u)
	case cmdTeleportHome:
		u.Teleport(u.Home())
		arriveHome(u)
	case cmdDie:
		die(u, c.fanfare)
	case cmdDieIfDown:
		if u.hp <= 0 {
			die(u, fanfare{})
		}
	case cmdFollowHealth:
		followHealth(u)
	case cmdRespawn:
		respawn(u)
	case cmdDespawn:
		despawn(u)
	}
}

// After has do called once all creatures have decided, in the order of
// spawning, unless the unit is gone by then. It is for a host's own action,
// which must not change the world itself.
func (u *Unit) After(do func(*Unit)) { u.queue(command{kind: cmdCallFunc, do: do}) }

// runCommands carries out what the units have asked for.
func (w *World) runCommands() {
	w.crowd.noteDrift(w.turns)
	clear(w.idle)
	for i := range w.turns {
		if t := &w.turns[i]; len(t.commands)+len(t.changes) > 0 {
			w.runTurnCommands(t)
		}
	}
	w.keepTruces()
}

func (w *World) runTurnCommands(t *turn) {
	commands, events, changes := 0, 0, 0 // how many of each are done
	defer func() {                       // after a panic, the rest is for the next step
		t.commands, t.events = dropFirst(t.commands, commands), dropFirst(t.events, events)
		t.changes = dropFirst(t.changes, changes)
	}()
	for commands < len(t.commands) || changes < len(t.changes) {
		switch {
		case changes < len(t.changes) && min(int(t.changes[changes].before), len(t.commands)) <= commands:
			u := w.units[t.changes[changes].unit]
			changes++
			if u.Alive() {
				w.emit(Event{Kind: ActionEvent, Unit: u, Name: u.activity})
			}
		case t.commands[commands].kind == cmdTellEvent:
			e := &t.events[events]
			commands++
			events++
			if e.Unit != nil && (e.Unit.Alive() || e.Kind == CancelledEvent) {
				w.emit(*e)
			}
			e.Unit = nil // it has been told
		default:
			commands++
			t.commands[commands-1].run()
		}
		w.flush()
	}
}

// dropFirst removes n items from the front, and keeps the memory.
func dropFirst[T any](items []T, n int) []T {
	left := copy(items, items[n:])
	clear(items[left:])
	return items[:left]
}

// emptied removes all the items, and keeps the memory.
func emptied[T any](items []T) []T {
	clear(items)
	return items[:0]
}

// followUp has do called as soon as no cast is landing and no steps are being played. What
// one thing sets off so comes after it, and never inside it, however long the chain.
func (w *World) followUp(do func()) { w.followUps = append(w.followUps, do) }

// undisturbed calls do with follow-ups held back, and then flushes.
func (w *World) undisturbed(do func()) {
	w.holdingFollowUps(do)
	w.flush()
}

func (w *World) holdingFollowUps(do func()) {
	w.busy++
	defer func() { w.busy-- }()
	do()
}

// flush ends each change to the world. It tells the host the events so far, and plays the follow-ups.
func (w *World) flush() {
	if len(w.events) > 0 {
		w.tellEvents()
	}
	for len(w.followUps) > 0 && w.busy == 0 && !w.flushing {
		do := w.followUps[0]
		w.followUps = w.followUps[1:]
		w.holdingFollowUps(do)
		w.tellEvents()
	}
}
