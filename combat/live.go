package combat

import (
	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
)

// live is one creature's turn: the rules, its tree, and then the rules again.
func (u *Unit) live(t *turn) {
	t.firstStep, t.order = len(t.steps), order{}
	t.attacking, t.dying = false, false
	u.chose = false
	if u.hp > 0 {
		u.reviewEnemies()
	}
	if u.fight != nil {
		u.reviewTimers()
	}
	// At 0 hit points even the stunned think, so that their tree can end them.
	status, wasInTransition := instinct.Failure, u.inTransition()
	if !u.Stunned() || u.hp <= 0 {
		status = u.brain.Tick(u, u.world.now)
	}
	if u.marks != nil {
		u.dropStaleMarks()
	}
	if activity := u.brain.Activity(); activity != u.activity {
		u.activity, t.changes = activity, append(t.changes, change{u.index, int32(t.firstStep)})
	}
	if u.hp <= 0 || t.dying {
		// A tree may draw its death out with a wait, but cannot fight on.
		waits := status == instinct.Running && (u.activity == "wait" || !bridge.Brain(u.brain).Acting())
		if !t.dying && !wasInTransition && !waits {
			u.later(step{do: succumb})
		}
		return
	}
	if f := u.fight; f != nil {
		u.showTarget()
		u.keepCasting(t)
		u.keepChasing(t)
		if u.kind.callsForHelp && f.target != nil {
			u.callForHelp(u.kind.helpM)
		}
		if len(f.table) > 0 {
			f.clock += u.world.dt
		}
	}
	u.move(t)
}

// entered tells of a machine's new state, ahead of the activity that it brings.
func (u *Unit) entered(state string) {
	if u.world.emit(Event{Kind: StateEvent, Unit: u, Name: state}); u.world.deciding {
		u.turn().firstStep = len(u.turn().steps)
	}
}
