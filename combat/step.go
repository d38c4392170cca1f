package combat

import (
	"time"

	"github.com/instinct/instinct/internal/world/schedule"
)

// turn is the scratch space of one chunk of units. It keeps what they want done
// to the world until all have decided.
type turn struct {
	commands []command
	events   []Event // one for each cmdTellEvent
	changes  []activityChange
	moves    []arrival
	driftM   float64 // the farthest that any of them has moved

	foes, hurt []*Unit // found by the survey

	// Of the unit that is deciding.
	firstCommand int // the one before which its new activity is told
	order        moveOrder
	attacking    bool // an action that can cast has been ticked
	dying        bool

	_ [64]byte // keeps two workers off one cache line
}

// activityChange says that a unit has a new activity. All have one in their first
// turn, so it is kept far smaller than a command with an event.
type activityChange struct {
	unit   int32 // its index
	before int32 // the command that follows it
}

type arrival struct {
	unit *Unit
	at   Position
}

func (u *Unit) turn() *turn { return &u.world.turns[schedule.ChunkOf(int(u.index))] }

// Step plays one tick at the world's time, and then advances that by dt. The clock
// stops short of 146 years, so a longer step is cut.
//
// A panic in a host's sensor, action or function goes on to the caller. Part of
// the tick is then unplayed, but the world can be stepped again.
func (w *World) Step(dt time.Duration) {
	w.clock.Step(dt, func() {
		w.runCommands() // what a panic has left
		w.dropRemoved()

		w.onAll(w.survey)
		w.crowd.index(w.turns, len(w.units))
		w.runCommands()
		w.groups.lead()
		if w.crowd.searched {
			w.indexAll()
		}

		w.onAll(w.decide)
		w.onAll(w.commit)
		w.runCommands()
		w.updateZones()
		w.groups.evadeIfIdle()
		w.flush()
		w.playReactions()
	})
}

func (w *World) onAll(part func(chunk, from, to int)) {
	w.turns = schedule.PerChunk(w.turns, len(w.units))
	w.clock.Decide(len(w.units), part)
}

func (w *World) decideChunk(chunk, from, to int) {
	t := &w.turns[chunk]
	dozing := w.clock.Dozing()
	for _, u := range w.units[from:to] {
		if u.isPlayer() || !u.Alive() || dozing && w.dozes(u) {
			continue
		}
		takeTurn(u, t)
		if dozing {
			w.planDoze(u)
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
