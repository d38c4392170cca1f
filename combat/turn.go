package combat

import (
	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
)

// takeTurn is one creature's turn: the rules, its tree, and then the rules again.
func takeTurn(u *Unit, t *turn) {
	t.firstCommand, t.order.why = len(t.commands), nowhere
	t.attacking, t.dying = false, false
	u.choiceKnown = false
	if u.hp > 0 {
		if u.fight != nil || u.kind.pulledBySight {
			u.updateThreat()
		}
		if u.hp < u.maxHP && u.regenerates() {
			u.regenerate()
		}
	}
	if u.fight != nil {
		u.updateBossTimers()
	}
	// At 0 hit points even the stunned think, so that their tree can end them.
	status, wasInTransition := instinct.Failure, u.inTransition()
	if !u.hasStatus() || !u.isHelpless() || u.hp <= 0 {
		status = u.brain.Tick(u, u.now())
	} else if u.status.holds.has(feared) {
		u.runInFear()
	}
	if u.marks != nil {
		u.marks.dropStale()
	}
	if !bridge.Brain(u.brain).Steady() {
		u.noteActivity(t)
	}
	if u.hp <= 0 || t.dying {
		// A tree may draw its death out with a wait, but cannot fight on.
		waits := status == instinct.Running && (u.activity == "wait" || bridge.Brain(u.brain).Running() == nil)
		if !t.dying && !wasInTransition && !waits {
			u.queue(command{kind: cmdDieIfDown})
		}
		return
	}
	if f := u.fight; f != nil {
		if f.shown != f.target {
			u.announceTarget()
		}
		if f.isCasting() {
			u.updateCast(t)
		}
		if u.kind.hasSideCasts || u.steps != nil && len(u.steps.sideCasts) > 0 {
			updateSideCasts(u)
		}
		if f.chase.on {
			u.updateChase(t)
		}
		if u.kind.callsForHelp && f.target != nil {
			u.callForHelp(u.kind.helpM)
		}
		if len(f.table) > 0 {
			f.clock += u.world.clock.Dt()
			if u.steps != nil && u.inScene() {
				u.pauseMechanics(u.world.clock.Dt())
			}
		}
	}
	if t.order.why != nowhere || u.moving || u.steps != nil || u.life == evading {
		u.move(t)
	}
	if f := u.fight; f != nil && f.hindrance != nil {
		u.updateHindrance()
	}
}

func (u *Unit) noteActivity(t *turn) {
	if activity := bridge.Brain(u.brain).ActivityName(); activity != u.activity {
		u.activity, t.changes = activity, append(t.changes, activityChange{u.index, int32(t.firstCommand)})
	}
}

// announceState tells of a machine's new state, ahead of the activity that it brings.
func announceState(u *Unit, state string) {
	u.world.emit(Event{Kind: StateEvent, Unit: u, Name: state})
	if u.world.clock.Deciding() {
		u.turn().firstCommand = len(u.turn().commands)
	}
}
