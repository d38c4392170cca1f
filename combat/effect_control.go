package combat

import "slices"

// holds is a set of the things that effects do to their bearer besides numbers.
type holds uint8

const (
	stunned holds = 1 << iota
	rooted
	silenced
	feared
	invulnerable
	untargetable
)

var controlHolds = map[string]holds{"stun": stunned, "root": rooted, "silence": silenced, "fear": feared}

// has reports whether it has any of some.
func (h holds) has(some holds) bool { return h&some != 0 }

// Controls say what a unit is kept from doing. The world enforces them on creatures,
// and the game does on its players.
type Controls struct {
	Stunned  bool // it can do nothing
	Rooted   bool // it cannot walk
	Silenced bool // it can start nothing that has a cast time
	Feared   bool // it runs from FleeFrom, and does nothing else
	FleeFrom Position
}

// Controls returns what the unit's effects and its stun keep it from doing.
func (u *Unit) Controls() Controls {
	h := u.status.holds
	if h == 0 && !u.Stunned() { // bots ask in every tick
		return Controls{}
	}
	c := Controls{Stunned: u.Stunned(), Rooted: h.has(rooted), Silenced: h.has(silenced), Feared: h.has(feared)}
	for i := range u.status.effects {
		switch e := &u.status.effects[i]; {
		case !e.holds.has(feared):
		case e.by != nil && e.by != u && !e.by.isGone():
			c.FleeFrom = e.by.at
		default:
			c.FleeFrom = e.at
		}
	}
	return c
}

// Stunned reports whether a stun or an effect that stuns holds the unit.
func (u *Unit) Stunned() bool { return u.now() < u.status.stunnedUntil || u.status.holds.has(stunned) }

// Untargetable reports whether an effect keeps the unit out of selectors and areas.
func (u *Unit) Untargetable() bool { return u.status.holds.has(untargetable) }

// isHelpless reports whether the creature's tree does not run.
func (u *Unit) isHelpless() bool { return u.Stunned() || u.status.holds.has(feared) }

// targetable reports whether others can pick it.
func (u *Unit) targetable() bool { return u.inPlay() && !u.Untargetable() }

// isImmuneTo takes a control, a tag, taunt, interrupt or push.
func (u *Unit) isImmuneTo(what string) bool {
	if what == "" {
		return false
	}
	return !u.isPlayer() && slices.Contains(u.kind.record.Immune, what) ||
		slices.ContainsFunc(u.status.effects, func(e effect) bool { return slices.Contains(e.Immune, what) })
}

// yieldTo ends what a new control forbids.
func (u *Unit) yieldTo(by *Unit, control holds) {
	if control.has(feared) && u.fight != nil {
		u.fight.flight = nil
	}
	if control.has(stunned | feared) {
		u.knockOut(by)
	} else if control.has(silenced) {
		u.breakCasts(by, func(Cast) bool { return true })
	}
}
