package combat

import (
	"slices"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/world/creature"
)

// phase is a phase with all that holds during it worked out.
type phase struct {
	*creature.Phase
	modifiers     Modifiers
	abilityOn     []bool
	mechanicOn    []bool
	summons       []summons // of its transition
	afterMechanic *deed     // the one whose end triggers it
	awaitsAdds    bool      // one of its abilities or mechanics summons
}

// encounter is the part of a fight that makes it a boss's. Its times are on the fight's clock.
type encounter struct {
	stage         stage
	shielded      bool // for this transition
	addsCalled    bool // by this transition
	summoned      bool // it has had adds since the last transition began
	mechanicEnded bool // the one that the next phase waits for
	enraged       bool
	phaseBegan    time.Duration
	dueAt         []time.Duration // by mechanic
}

func (e *encounter) endTransition() {
	e.stage, e.shielded, e.addsCalled, e.mechanicEnded = fighting, false, false, false
}

// stage is how far the creature is on the way to its next phase.
type stage uint8

const (
	fighting stage = iota
	due
	changing
)

// noPhase stands in for the first phase of a creature without any, and for the one after the last.
var noPhase = phase{Phase: &creature.Phase{}, modifiers: unmodified}

func (l *loader) phases(c *Creature) []phase {
	list := c.record.Phases.List
	on := make([]bool, len(c.abilities))
	for i, d := range c.abilities {
		on[i] = !slices.ContainsFunc(list, func(p creature.Phase) bool { return slices.Contains(p.Enable, d.ID) })
	}
	phases := make([]phase, max(len(list), 1))
	for i := range phases {
		p := noPhase
		if i < len(list) {
			p = phase{Phase: &list[i], modifiers: modifiersOf(list[i].Modifiers), summons: l.summons(list[i].Transition.Adds)}
		}
		for j, d := range c.abilities {
			on[j] = (on[j] || slices.Contains(p.Enable, d.ID)) && !slices.Contains(p.Disable, d.ID)
			p.awaitsAdds = p.awaitsAdds || on[j] && len(d.Adds) > 0 && (d.weight > 0 || d.conditional)
		}
		p.abilityOn = slices.Clone(on)
		for j, d := range c.mechanics {
			listed := c.record.Mechanics[j].Phases
			active := len(listed) == 0 || slices.Contains(listed, p.ID)
			p.mechanicOn, p.awaitsAdds = append(p.mechanicOn, active), p.awaitsAdds || active && len(d.Adds) > 0
			if d.ID == p.Trigger.Mechanic {
				p.afterMechanic = d
			}
		}
		phases[i] = p
	}
	return phases
}

func (u *Unit) currentPhase() *phase { return &u.kind.phases[u.phase] }

func (u *Unit) nextPhase() *phase {
	if next := int(u.phase) + 1; next < len(u.kind.phases) {
		return &u.kind.phases[next]
	}
	return &noPhase
}

// transition is that of the phase being entered, or else of the current one.
func (u *Unit) transition() *creature.Transition {
	if u.phaseIsDue() {
		return &u.nextPhase().Transition
	}
	return &u.currentPhase().Transition
}

// Phase is the id of a creature's phase, and "" if it has none. During a
// transition it is still the old one.
func (u *Unit) Phase() string {
	if u.kind == nil {
		return ""
	}
	return u.currentPhase().ID
}

// Invulnerable reports whether a phase or a transition keeps all damage from a creature.
func (u *Unit) Invulnerable() bool {
	return u.kind != nil && (u.currentPhase().Invulnerable || u.fight != nil && u.fight.shielded)
}

// Enraged reports whether a creature's enrage timer has run out.
func (u *Unit) Enraged() bool { return u.fight != nil && u.fight.enraged }

func (u *Unit) phaseIsDue() bool { return u.fight != nil && u.fight.stage != fighting }

func (u *Unit) inTransition() bool { return u.fight != nil && u.fight.stage == changing }

// floor returns the hit points that no blow takes, and whether that is for a gate.
func (u *Unit) floor() (hp float64, gate bool) {
	if u.kind == nil {
		return 0, false
	}
	if u.kind.dummy {
		return min(1, u.maxHP), false
	}
	for _, p := range u.kind.phases[u.phase+1:] {
		if p.Gate {
			return u.threshold(p.Phase), true
		}
	}
	return 0, false
}

func (u *Unit) threshold(p *creature.Phase) float64 { return u.maxHP * *p.Trigger.HPPercent / 100 }

// roundingShare is the share of all hit points by which rounding may miss a threshold.
const roundingShare = 1e-12

func (u *Unit) nextPhaseIsDue() bool {
	f, next := u.fight, u.nextPhase()
	trigger := &next.Trigger
	if trigger.HPPercent != nil {
		// A game with whole hit points stops a little short of a gate.
		if above := u.hp - u.threshold(next.Phase); above <= u.maxHP*roundingShare || next.Gate && u.gated && above < 1 {
			return true
		}
	}
	return f.mechanicEnded ||
		trigger.TimeS != nil && f.clock-f.phaseBegan >= program.Seconds(*trigger.TimeS) ||
		trigger.AddsKilled && len(u.tied().adds) == 0 && (f.summoned || !u.currentPhase().awaitsAdds)
}

func (u *Unit) beginTransition(c instinct.Call) instinct.Status {
	if !u.phaseIsDue() {
		return instinct.Failure
	}
	f := u.fight
	if f.stage == due {
		f.stage, f.cast, f.addsCalled, f.summoned = changing, cast{}, false, len(u.tied().adds) > 0
		u.forgetCues()
	}
	if f.shielded = u.transition().Invulnerable; c.Has("set_invulnerable") {
		f.shielded = c.Bool("set_invulnerable")
	}
	return instinct.Success
}

func (u *Unit) spawnTransitionAdds(instinct.Call) instinct.Status {
	if f := u.fight; u.phaseIsDue() && !f.addsCalled {
		f.addsCalled = true
		u.later(step{fight: f, number: float64(u.phase + 1), do: func(u *Unit, s step) { u.summon(u.kind.phases[int(s.number)].summons) }})
	}
	return instinct.Success
}

func (u *Unit) completeTransition(instinct.Call) instinct.Status {
	if !u.phaseIsDue() {
		return instinct.Failure
	}
	f := u.fight
	u.phase++
	u.gated, u.chose = false, false
	f.endTransition()
	f.phaseBegan = f.clock
	u.scheduleMechanics(false)
	if d := u.nextPhase().afterMechanic; d != nil && f.dueAt[d.index] == notAgain {
		f.mechanicEnded = true // it has had its one time, and the fight would wait for ever
	}
	u.world.emit(Event{Kind: PhaseEvent, Unit: u, Name: u.Phase()})
	return instinct.Success
}
