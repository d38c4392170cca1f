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
	afterMechanic *ability  // the one whose end triggers it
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
	for i, a := range c.abilities {
		on[i] = !slices.ContainsFunc(list, func(p creature.Phase) bool { return slices.Contains(p.Enable, a.ID) })
	}
	phases := make([]phase, max(len(list), 1))
	for i := range phases {
		p := noPhase
		if i < len(list) {
			p = phase{Phase: &list[i], modifiers: modifiersOf(list[i].Modifiers), summons: l.summons(list[i].Transition.Adds)}
		}
		for j, a := range c.abilities {
			on[j] = (on[j] || slices.Contains(p.Enable, a.ID)) && !slices.Contains(p.Disable, a.ID)
			p.awaitsAdds = p.awaitsAdds || on[j] && len(a.Adds) > 0 && (a.weight > 0 || a.conditional)
		}
		p.abilityOn = slices.Clone(on)
		for j, a := range c.mechanics {
			listed := c.record.Mechanics[j].Phases
			active := len(listed) == 0 || slices.Contains(listed, p.ID)
			p.mechanicOn, p.awaitsAdds = append(p.mechanicOn, active), p.awaitsAdds || active && len(a.Adds) > 0
			if a.ID == p.Trigger.Mechanic {
				p.afterMechanic = a
			}
		}
		phases[i] = p
	}
	return phases
}

func (m *mind) currentPhase() *phase { return &m.kind.phases[m.phase] }

func (m *mind) nextPhase() *phase {
	if next := int(m.phase) + 1; next < len(m.kind.phases) {
		return &m.kind.phases[next]
	}
	return &noPhase
}

// transition is that of the phase being entered, or else of the current one.
func (m *mind) transition() *creature.Transition {
	if m.phaseIsDue() {
		return &m.nextPhase().Transition
	}
	return &m.currentPhase().Transition
}

// Phase is the id of a creature's phase, and "" if it has none. During a
// transition it is still the old one.
func (u *Unit) Phase() string {
	if u.isPlayer() {
		return ""
	}
	return u.currentPhase().ID
}

// Enraged reports whether a creature's enrage timer has run out.
func (u *Unit) Enraged() bool { return u.fight != nil && u.fight.enraged }

func (m *mind) phaseIsDue() bool { return m.fight != nil && m.fight.stage != fighting }

func (m *mind) inTransition() bool { return m.fight != nil && m.fight.stage == changing }

// thresholdHP is for a phase whose trigger has an hp_percent.
func (p *phase) thresholdHP(maxHP float64) float64 { return maxHP * *p.Trigger.HPPercent / 100 }

// roundingShare is the share of all hit points by which rounding may miss a threshold.
const roundingShare = 1e-12

func (u *Unit) nextPhaseIsDue() bool {
	f, next := u.fight, u.nextPhase()
	trigger := &next.Trigger
	if trigger.HPPercent != nil {
		// A game with whole hit points stops a little short of a gate.
		if above := u.hp - next.thresholdHP(u.maxHP); above <= u.maxHP*roundingShare || next.Gate && u.gated && above < 1 {
			return true
		}
	}
	return f.mechanicEnded ||
		trigger.TimeS != nil && f.clock-f.phaseBegan >= program.Seconds(*trigger.TimeS) ||
		trigger.AddsKilled && len(u.status.adds) == 0 && (f.summoned || !u.currentPhase().awaitsAdds)
}

func beginTransition(u *Unit, c instinct.Call) instinct.Status {
	if !u.phaseIsDue() {
		return instinct.Failure
	}
	f := u.fight
	if f.stage == due {
		f.stage, f.cast, f.addsCalled, f.summoned = changing, cast{}, false, len(u.status.adds) > 0
		u.marks.forgetCues()
	}
	f.shielded = u.transition().Invulnerable
	if c.Has("set_invulnerable") {
		f.shielded = c.Bool("set_invulnerable")
	}
	return instinct.Success
}

func spawnTransitionAdds(u *Unit, _ instinct.Call) instinct.Status {
	if f := u.fight; u.phaseIsDue() && !f.addsCalled {
		f.addsCalled = true
		adds := u.nextPhase().summons // taken now, since the host may switch the creature first
		u.queue(command{kind: cmdCallFunc, fight: f, do: func(u *Unit) { summon(u, adds) }})
	}
	return instinct.Success
}

func completeTransition(u *Unit, _ instinct.Call) instinct.Status {
	if !u.phaseIsDue() {
		return instinct.Failure
	}
	f := u.fight
	u.phase++
	u.gated, u.choiceKnown = false, false
	f.endTransition()
	f.phaseBegan = f.clock
	u.scheduleMechanics(false)
	if a := u.nextPhase().afterMechanic; a != nil && f.dueAt[a.index] == notAgain {
		f.mechanicEnded = true // it has had its one time, and the fight would wait for ever
	}
	u.world.emit(Event{Kind: PhaseEvent, Unit: u, Name: u.Phase()})
	return instinct.Success
}
