package combat

import (
	"time"

	"github.com/instinct/instinct/internal/world/parallel"
)

// turn is the scratch space of one chunk of units. It keeps what they want done
// to the world until all have decided.
type turn struct {
	steps   []step
	events  []Event // one for each step without a function
	changes []change
	moves   []arrival
	driftM  float64 // the farthest that any of them has moved

	foes, hurt []*Unit // found by the survey

	// Of the unit that is deciding.
	firstStep int // the one before which its new activity is told
	order     order
	attacking bool // an action that can cast has been ticked
	dying     bool

	_ [64]byte // keeps two workers off one cache line
}

// step is one thing that a unit wants done.
type step struct {
	do    func(u *Unit, s step)
	unit  *Unit
	other *Unit
	// fight, if set, is the fight in which it was asked for. It lapses with that.
	fight  *fight
	deed   *deed
	at     Position
	number float64
	host   func(*Unit)
}

// change is a unit's new activity. All have one in their first turn, so it is
// kept far smaller than a step with an event.
type change struct {
	unit   int32 // its index
	before int32 // the step
}

type arrival struct {
	unit *Unit
	at   Position
}

func (u *Unit) turn() *turn { return &u.world.turns[parallel.ChunkOf(int(u.index))] }

// later has a step carried out when nobody is deciding: now, if nobody is.
func (u *Unit) later(s step) {
	if s.unit = u; !u.world.deciding {
		s.do(u, s)
		return
	}
	t := u.turn()
	t.steps = append(t.steps, s)
}

// After has do called once all creatures have decided, in the order of
// spawning, unless the unit is gone by then. It is for a host's own action,
// which must not change the world itself.
func (u *Unit) After(do func(*Unit)) {
	u.later(step{host: do, do: func(u *Unit, s step) {
		if !u.gone {
			s.host(u)
		}
	}})
}

// Step plays one tick at the world's time, and then advances that by dt.
//
// A panic in a host's sensor, action or function goes on to the caller. Part of
// the tick is then unplayed, but the world can be stepped again.
func (w *World) Step(dt time.Duration) {
	if w.stepping {
		panic("combat: Step was called during a step")
	}
	w.stepping, w.dt = true, max(dt, 0)
	defer func() { w.stepping, w.deciding = false, false }()
	w.settle() // what a panic has left
	w.dropRemoved()

	w.onAll(w.survey)
	w.crowd.index(w.turns)
	w.settle()
	w.groups.lead()

	w.onAll(w.decide)
	w.onAll(w.commit)
	w.settle()
	w.groups.settle()
	w.flush()
	w.now += w.dt
}

func (w *World) onAll(part func(chunk, from, to int)) {
	if n := parallel.Chunks(len(w.units)); n > len(w.turns) {
		w.turns = append(w.turns, make([]turn, n-len(w.turns))...)
	}
	w.deciding = true
	w.pool.Run(len(w.units), part)
	w.deciding = false
}

// surveyChunk brings units up to date with the game, and notes those that
// others may look for and those whose timers are due.
func (w *World) surveyChunk(chunk, from, to int) {
	t := &w.turns[chunk]
	for _, u := range w.units[from:to] {
		if !u.dead || u.kind == nil {
			if movedM := u.sync(); u.kind != nil {
				t.driftM = max(t.driftM, movedM)
			}
		}
		switch {
		case u.kind == nil:
			if u.dead != (u.hp <= 0) {
				u.later(step{do: followHealth})
			}
		case u.dead && u.respawnDue():
			u.later(step{do: respawn})
		case !u.dead && u.hp < u.maxHP:
			t.hurt = append(t.hurt, u)
		}
		if u.hunted && u.hp > 0 {
			t.foes = append(t.foes, u)
		}
		if u.ties != nil && u.effectsDue() {
			u.later(step{do: runEffects})
		}
	}
}

func (w *World) decideChunk(chunk, from, to int) {
	t := &w.turns[chunk]
	for _, u := range w.units[from:to] {
		if u.kind == nil || !u.Alive() || u.dozes() {
			continue
		}
		if u.live(t); w.doze.Every > 0 {
			u.planDoze()
		}
	}
}

func (w *World) commitChunk(chunk, _, _ int) {
	t := &w.turns[chunk]
	for _, m := range t.moves {
		t.driftM = max(t.driftM, m.unit.at.exactly(m.at))
		m.unit.at = m.at
	}
	t.moves = emptied(t.moves)
}

// settle carries out what the units have asked for.
func (w *World) settle() {
	w.crowd.noteDrift(w.turns)
	for i := range w.turns {
		if t := &w.turns[i]; len(t.steps)+len(t.changes) > 0 {
			w.settleTurn(t)
		}
	}
}

func (w *World) settleTurn(t *turn) {
	steps, events, changes := 0, 0, 0
	defer func() { // after a panic, the rest is for the next step
		t.steps, t.events = dropFirst(t.steps, steps), dropFirst(t.events, events)
		t.changes = dropFirst(t.changes, changes)
	}()
	for steps < len(t.steps) || changes < len(t.changes) {
		if changes < len(t.changes) && min(int(t.changes[changes].before), len(t.steps)) <= steps {
			u := w.units[t.changes[changes].unit]
			if changes++; u.Alive() {
				w.emit(Event{Kind: ActionEvent, Unit: u, Name: u.activity})
				w.flush()
			}
			continue
		}
		s := &t.steps[steps]
		steps++
		switch {
		case s.do == nil:
			if events++; t.events[events-1].Unit.Alive() {
				w.emit(t.events[events-1])
			}
		case s.fight == nil || s.fight == s.unit.fight:
			s.do(s.unit, *s)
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
