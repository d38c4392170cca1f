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
	modifiers     factors
	abilityOn     []bool
	summons       []summons // of its transition
	afterMechanic *ability  // the one whose end triggers it
	when          condition // of its trigger
	next          int16     // the later phase whose trigger is tested, or 0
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
	entering      int16 // the phase that is due or being entered
	ordered       int16 // one more than the phase that enter_phase has asked for during a transition, or 0
	phaseBegan    time.Duration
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

// phases has one plain phase for a creature that has none, or whose tree cannot go through them.
func (c *compiler) phases() []phase {
	kind, list := c.kind, c.record.Phases.List
	if !kind.can.HasPhases {
		list = nil
	}
	on := make([]bool, len(kind.abilities))
	for i, a := range kind.abilities {
		on[i] = !slices.ContainsFunc(list, func(p creature.Phase) bool { return slices.Contains(p.Enable, a.ID) })
	}
	phases := make([]phase, max(len(list), 1))
	for i := range phases {
		p := noPhase
		if i < len(list) {
			p = phase{Phase: &list[i], modifiers: modifiersOf(list[i].Modifiers), summons: c.summons(list[i].Transition.Adds), when: c.condition(list[i].Trigger.When)}
			if later := slices.IndexFunc(list[i+1:], func(p creature.Phase) bool { return p.Trigger.IsSet() }); later >= 0 {
				p.next = int16(i + 1 + later)
			}
		}
		for j, a := range kind.abilities {
			on[j] = (on[j] || slices.Contains(p.Enable, a.ID)) && !slices.Contains(p.Disable, a.ID)
			p.abilityOn = append(p.abilityOn, on[j] && a.phases.has(int16(i)))
			p.awaitsAdds = p.awaitsAdds || p.abilityOn[j] && len(a.Adds) > 0 && (a.weight > 0 || a.conditional)
		}
		for _, a := range kind.mechanics {
			p.awaitsAdds = p.awaitsAdds || a.phases.has(int16(i)) && len(a.Adds) > 0
			if a.ID == p.Trigger.Mechanic {
				p.afterMechanic = a
			}
		}
		p.awaitsAdds = p.awaitsAdds || c.stepsSummonIn(p.ID)
		phases[i] = p
	}
	return phases
}

// stepsSummonIn reports whether a reaction to entering a phase, or a timer in it, summons.
func (c *compiler) stepsSummonIn(phase string) bool {
	for _, n := range c.tree().Nodes {
		if n.Action == nil || !n.Action.Hideable || n.Routine() == nil {
			continue
		}
		cast := c.kind.byID[program.ValueOf(n.Action.Doc("ability")).Text]
		if n.Action.Name != "summon" && (cast == nil || len(cast.Adds) == 0) {
			continue
		}
		r := &c.record.Reactions[slices.Index(c.tree().Routines, n.Routine())]
		listens := len(r.Phases) == 0 || slices.Contains(r.Phases, phase)
		if listens && (r.Event == "phase" && (r.Name == "" || r.Name == phase) || r.Event == "timer" && !r.Idle || r.Event == "pull") {
			return true
		}
	}
	return false
}

// phaseNamed returns the index of a phase, or -1.
func (c *Creature) phaseNamed(id string) int16 {
	return int16(slices.IndexFunc(c.phases, func(p phase) bool { return p.ID == id && id != "" }))
}

func (m *mind) currentPhase() *phase { return &m.kind.phases[m.phase] }

// nextPhase is the one whose trigger is tested.
func (m *mind) nextPhase() *phase {
	if next := m.currentPhase().next; next > 0 {
		return &m.kind.phases[next]
	}
	return &noPhase
}

// transition is that of the phase being entered, or else of the current one.
func (m *mind) transition() *creature.Transition {
	if m.phaseIsDue() {
		return &m.kind.phases[m.fight.entering].Transition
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
	if next == &noPhase {
		return false
	}
	trigger := &next.Trigger
	if trigger.HPPercent != nil {
		// A game with whole hit points stops a little short of a gate.
		if above := u.hp - next.thresholdHP(u.maxHP); above <= u.maxHP*roundingShare || next.Gate && u.gated && above < 1 {
			return true
		}
	}
	return f.mechanicEnded || next.when != nil && next.when.holds(u) ||
		trigger.TimeS != nil && f.clock-f.phaseBegan >= program.Seconds(*trigger.TimeS) ||
		trigger.AddsKilled && len(u.status.adds) == 0 && (f.summoned || !u.currentPhase().awaitsAdds)
}

func beginTransition(u *Unit, c instinct.Call) instinct.Status {
	if !u.phaseIsDue() {
		return instinct.Failure
	}
	f := u.fight
	if f.stage == due {
		u.cancelCasts("transition")
		f.stage, f.addsCalled, f.summoned = changing, false, len(u.status.adds) > 0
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
		adds := u.kind.phases[f.entering].summons // taken now, since the host may switch the creature first
		u.queue(command{kind: cmdCallFunc, fight: f, do: func(u *Unit) { summon(u, adds) }})
	}
	return instinct.Success
}

func completeTransition(u *Unit, _ instinct.Call) instinct.Status {
	if !u.phaseIsDue() {
		return instinct.Failure
	}
	f := u.fight
	u.endRunsOfPhase(u.phase)
	u.phase = f.entering
	u.gated, u.choiceKnown = false, false
	f.endTransition()
	f.phaseBegan = f.clock
	u.startTimers(false)
	if a := u.nextPhase().afterMechanic; a != nil && u.dueAt()[a.index] == notAgain {
		f.mechanicEnded = true // it has had its one time, and the fight would wait for ever
	}
	u.world.emit(Event{Kind: PhaseEvent, Unit: u, Name: u.Phase()})
	u.hear(happening{event: onPhase, name: u.Phase()})
	if f.ordered > 0 {
		f.stage, f.entering, f.ordered = due, f.ordered-1, 0
	}
	return instinct.Success
}

// EnterPhase sends a creature into any of its phases, with that one's transition, from its
// next turn. It reports false if it has no such phase, or is dead or evading.
func (w *World) EnterPhase(u *Unit, id string) bool {
	w.refresh(nil, u)
	return !u.isPlayer() && u.orderPhase(id)
}

func (u *Unit) orderPhase(id string) bool {
	phase := u.kind.phaseNamed(id)
	if phase < 0 || !u.inPlay() || u.givingUp {
		return false
	}
	if f := u.ensureFight(); f.stage == changing {
		f.ordered = phase + 1
	} else {
		f.stage, f.entering = due, phase
	}
	return true
}
