package combat

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/world/creature"
)

// reaction is some steps that an event sets off. They are further entry points of the
// creature's program, so they share its brain: blackboard, random stream, trace and save.
type reaction struct {
	*creature.Reaction
	event                  trigger
	phases                 phaseSet
	first, every, cooldown amount // in seconds
	// node is its routine. The others are its parts, and nil if left out.
	node, when, steps, finally *program.Node
}

// trigger is the event of a reaction. Saves hold it by name.
type trigger string

const (
	onSpawn       trigger = "spawn"
	onPull        trigger = "pull"
	onTimer       trigger = "timer"
	onCondition   trigger = "condition"
	onHurt        trigger = "hurt"
	onHit         trigger = "hit"
	onKill        trigger = "kill"
	onInterrupted trigger = "interrupted"
	onEffect      trigger = "effect"
	onEffectEnd   trigger = "effect_end"
	onPhase       trigger = "phase"
	onSignal      trigger = "signal"
	onAllyDeath   trigger = "ally_death"
	onDeath       trigger = "death"
	onReset       trigger = "reset"
)

func (c *compiler) reactions() {
	for i, node := range c.tree().Routines {
		given := &c.record.Reactions[i]
		part := func(name string) *program.Node {
			if i := slices.IndexFunc(node.Children, func(n *program.Node) bool { return n.Name == name }); i >= 0 {
				return node.Children[i]
			}
			return nil
		}
		c.kind.reactions = append(c.kind.reactions, &reaction{
			Reaction: given, event: trigger(given.Event), phases: c.phaseSet(given.Phases),
			first: c.amount(given.FirstS), every: c.amount(given.EveryS), cooldown: c.amount(given.CooldownS),
			node: node, when: part(creature.WhenPart), steps: part(creature.StepsPart), finally: part(creature.FinallyPart),
		})
	}
	for _, n := range c.tree().Nodes {
		if n.Kind == program.Set && n.Routine() != nil && !strings.HasPrefix(n.BoardKey, "keep_") {
			c.kind.reactionKeys = append(c.kind.reactionKeys, n.BoardKey)
		}
		for _, e := range n.Exprs() {
			c.noteSensors(e)
		}
	}
}

// happening is an event that a creature has yet to hear.
type happening struct {
	event   trigger
	name    string
	subject *Unit
	amount  float64
}

func (r *reaction) answers(h *happening) bool {
	return r.event == h.event && (r.Name == "" || r.Name == h.name)
}

// maxHeard is the most events that a creature hears in a tick. Its death and its reset are always heard.
const maxHeard = 256

func (m *mind) reacts() bool { return m.kind != nil && len(m.kind.reactions) > 0 }

// hear keeps an event for the creature's reactions, if any of them could answer it. While
// creatures decide, only the creature itself may call it.
func (u *Unit) hear(h happening) {
	if u.reacts() {
		u.keepHappening(h)
	}
}

func (u *Unit) keepHappening(h happening) {
	s := u.steps
	if u.isGone() || u.isDead() != (h.event == onDeath) || len(s.unheard) >= maxHeard && h.event != onDeath && h.event != onReset {
		return
	}
	if slices.ContainsFunc(u.kind.reactions, func(r *reaction) bool { return r.answers(&h) }) {
		s.unheard = append(s.unheard, h)
		u.sleep.Wake()
	}
}

// Signal tells a creature's reactions of a signal, and writes a SignalEvent. by may be nil.
func (w *World) Signal(by, target *Unit, name string) {
	w.refresh(by, target)
	w.emit(Event{Kind: SignalEvent, Unit: by, Other: target, Name: name})
	target.hear(happening{event: onSignal, name: name, subject: by})
	w.flush()
}

// playReactions runs last in a step, on one goroutine. What the steps set off is heard in
// the next tick, so nothing recurses.
func (w *World) playReactions() {
	if len(w.reactors) == 0 {
		return
	}
	w.playing = append(emptied(w.playing), w.reactors...)
	for _, u := range w.playing {
		s := u.steps
		s.heard, s.unheard = s.unheard, emptied(s.heard)
	}
	for _, u := range w.playing {
		// A host that is told of one step may switch the creature, and so change its runs.
		for i := 0; i < len(u.runs()) && !u.isGone(); i++ {
			u.steps.runs[i].play(u)
		}
		u.steps.heard = emptied(u.steps.heard)
	}
}

// play goes on with the reaction's run, and starts one for each event that sets it off.
func (r *run) play(u *Unit) {
	wasRunning := r.running
	if wasRunning {
		r.tick(u)
	}
	switch {
	case u.isDead() && r.event != onDeath:
		r.noteWhyNot(u, "the creature is dead")
	case r.event == onTimer:
		r.playTimer(u)
	case r.event == onCondition:
		r.playCondition(u)
	default:
		heard := false
		for i := 0; i < len(u.steps.heard); i++ {
			if h := u.steps.heard[i]; r.answers(&h) && u.isDead() == (h.event == onDeath) {
				heard = true
				r.offer(u, h)
			}
		}
		if !heard && !wasRunning {
			r.noteWhyNot(u, "there has been no %s in this tick", strings.TrimSpace(r.Event+" "+r.Name))
		}
	}
}

// notStarted is the dueAt of an idle timer that has yet to draw its first time.
const notStarted = never

func (r *run) playTimer(u *Unit) {
	now := u.now()
	switch {
	case r.Idle && u.engaged():
		r.dueAt = notStarted
		r.noteWhyNot(u, "its timer runs only outside fights")
		return
	case r.Idle && r.dueAt == notStarted:
		r.dueAt = now + r.first.duration(u)
	case r.Idle:
	case !u.hasEnemies():
		r.noteWhyNot(u, "its timer runs only in a fight")
		return
	default:
		now = u.fight.clock - u.world.clock.Dt() // as mechanics saw it: the creature's turn has moved it on
	}
	switch {
	case !r.phases.has(u.phase):
		r.noteWhyNot(u, "it does not listen in the phase %s", u.Phase())
	case r.dueAt == notAgain:
		r.noteWhyNot(u, "its timer has gone off, and has no every_s")
	case now < r.dueAt:
		if u.isTraced() {
			r.noteWhyNot(u, "its timer has %v to go", (r.dueAt - now).Round(time.Millisecond))
		}
	default:
		r.dueAt = notAgain
		if !r.every.isZero() {
			r.dueAt = now + max(r.every.duration(u), 1)
		}
		r.offer(u, happening{event: onTimer})
	}
}

func (r *run) playCondition(u *Unit) {
	held := r.held
	if !r.phases.has(u.phase) {
		r.held = false
		r.noteWhyNot(u, "it does not listen in the phase %s", u.Phase())
		return
	}
	r.held = r.tickPart(u, r.when, scope{}) == instinct.Success
	switch {
	case !r.held:
		r.noteWhyNot(u, "its condition does not hold")
	case held:
		r.noteWhyNot(u, "its condition already held in the last tick")
	default:
		r.offer(u, happening{event: onCondition})
	}
}

// offer starts a run for an event, unless something forbids it.
func (r *run) offer(u *Unit, h happening) {
	occasion := scope{subject: h.subject, amount: h.amount}
	if h.event == onEffect || h.event == onEffectEnd {
		occasion.bearer = u
	}
	switch {
	case u.isGone() || r.dropped:
	case r.running:
		r.note(u, "it does not start again, as its last run is still going")
	case !r.phases.has(u.phase):
		r.noteWhyNot(u, "it does not listen in the phase %s", u.Phase())
	case r.Once && r.used:
		r.noteWhyNot(u, "it has once, and has started in this fight")
	case u.now() < r.readyAt:
		r.noteWhyNot(u, "its cooldown has %v to go", (r.readyAt - u.now()).Round(time.Millisecond))
	case r.when != nil && h.event != onCondition && r.tickPart(u, r.when, occasion) != instinct.Success:
		r.noteWhyNot(u, "its when does not hold")
	default:
		r.start(u, h, occasion)
	}
}

func (u *Unit) isTraced() bool { return bridge.Brain(u.brain).Traced() }

// noteWhyNot tells a trace what keeps the reaction from starting. Of one that is running, that would mislead.
func (r *run) noteWhyNot(u *Unit, format string, args ...any) {
	if !r.running && u.isTraced() {
		r.note(u, "it does not start, as "+format, args...)
	}
}

// note tells a trace why the reaction does or does not start.
func (r *run) note(u *Unit, format string, args ...any) {
	if u.isTraced() && !r.dropped {
		bridge.Brain(u.brain).Note(r.node, fmt.Sprintf(format, args...))
	}
}
