package wildlife

import (
	"math"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/world/escape"
	"github.com/instinct/instinct/internal/world/spatial"
	"github.com/instinct/instinct/internal/world/species"
)

// turn is the working space in which one chunk of animals decides, one after
// another. It keeps what lasts only a tick out of the animals themselves.
type turn struct {
	intent
	first  int    // the chunk's first index in World.animals
	animal uint16 // the deciding animal, counted from first

	commands  []command
	names     []string // of events, each once
	hostCalls []func(*Animal)
	freed     []square // the cells of spots that were left
	quarries  []*Animal
	rushes    []rushOrder
	threats   [escape.MostThreats]spatial.Point // room for Animal.threatsAround

	done int // how many commands have been carried out, so that a panic repeats none and loses none

	_ [64]byte // keeps two workers off one cache line
}

// intent is what the deciding animal has noticed and asked for in this tick.
type intent struct {
	since    time.Duration // the start of the time that this turn stands for: now, unless it dozed
	elapsedS float64       // from then to the end of the step; needs rise by it
	strideS  float64       // how much of that it has for moving and working

	threatM  float64 // to the nearest threat in sight
	order    order   // the last movement order of the turn
	working  [needCount]bool
	food     placeID // where it is eating
	site     placeID // where it is building
	reached  placeID // one that it is known to be at, until it moves
	lyingLow bool    // its action is rest or hide_nearest, or it is eating a catch
	flocking bool    // its action is follow_flock
	hunting  bool    // its action is hunt
	calm     bool    // nobody who could be a threat is near; see calmMarginM
	noWay    bool    // it could not go where it was told
}

// rushOrder is a hunter's move, which waits for its quarry's.
type rushOrder struct {
	hunter *Animal
	stepM  float64
}

// command is a change that reaches beyond the animal that asked for it. It waits
// until all have decided. It is kept small, since a first step has several for
// each animal.
type command struct {
	arg    int32  // an index in the turn's names, hostCalls or quarries, or the placeID of a meal
	animal uint16 // the animal, counted from the first of its chunk
	kind   commandKind
}

type commandKind uint8

const (
	actionCommand commandKind = iota
	stateCommand
	callCommand
	emoteCommand
	phaseBeganCommand
	phaseEndedCommand
	mealCommand  // it finished a bout of eating
	alarmCommand // it warns its kind
	spotCommand  // it wants a spot of its own
	huntCommand  // it began to stalk
	hostCommand  // see Animal.After
)

var eventKinds = [...]EventKind{
	actionCommand: ActionEvent, stateCommand: StateEvent, callCommand: CallEvent, emoteCommand: EmoteEvent,
	phaseBeganCommand: SeasonEvent, phaseEndedCommand: SeasonEvent,
}

// apply carries out the chunk's commands in the order of its animals.
func (t *turn) apply(w *World) {
	for t.done < len(t.commands) {
		c := t.commands[t.done]
		t.done++
		switch a := w.animals[t.first+int(c.animal)]; {
		case w.rosterChanged && a.gone: // the first test spares a read of the animal
		case c.kind == mealCommand:
			a.finishMeal(placeID(c.arg))
		case c.kind == alarmCommand:
			a.warnKin()
		case c.kind == spotCommand:
			a.claimSpot()
		case c.kind == huntCommand:
			w.host.Event(Event{Animal: a, Kind: HuntEvent, Other: t.quarries[c.arg]})
		case c.kind == hostCommand:
			t.hostCalls[c.arg](a)
		default:
			w.host.Event(Event{Animal: a, Kind: eventKinds[c.kind], Name: t.names[c.arg], Active: c.kind == phaseBeganCommand})
		}
	}
	clear(t.hostCalls)
	clear(t.quarries)
	t.quarries = t.quarries[:0]
	t.commands, t.names, t.hostCalls, t.done = t.commands[:0], t.names[:0], t.hostCalls[:0], 0
}

func (t *turn) freeSpots(w *World) {
	for _, cell := range t.freed {
		delete(w.spots, cell)
	}
	t.freed = t.freed[:0]
}

// applyRushes wipes each as it goes, so that a panic repeats none.
func (t *turn) applyRushes() {
	for i, r := range t.rushes {
		t.rushes[i].hunter = nil
		if r.hunter != nil {
			r.hunter.rush(r.stepM)
		}
	}
	t.rushes = t.rushes[:0]
}

// After has do called once all animals have decided, in the order of spawning,
// unless the animal is gone by then. It is for a host's own action, which must
// not change the world itself.
func (a *Animal) After(do func(*Animal)) {
	switch {
	case a.turn != nil:
		a.queue(hostCommand, len(a.turn.hostCalls))
		a.turn.hostCalls = append(a.turn.hostCalls, do)
	case a.world.clock.Deciding():
		panic("wildlife: After was called on an animal other than the one that is deciding")
	case !a.gone:
		do(a)
	}
}

// takeTurn plays one animal's tick: it senses, decides, moves, and updates its needs.
func (a *Animal) takeTurn(t *turn) {
	w := a.world
	a.turn, t.intent = t, intent{} // a literal with values would be built aside and copied
	t.since, t.elapsedS, t.strideS, t.threatM = w.clock.Now(), w.dtS, w.dtS, math.Inf(1)
	if w.clock.Dozing() {
		a.catchUp()
	}
	if species.Day(a.day) != w.day || a.phasesStale {
		a.beginDay()
		t.reached = noPlace // it may have been put somewhere else
	}
	a.forgetBarred()
	switch a.presence {
	case active:
		a.senseThreats()
		a.brain.Tick(a, w.clock.Now())
		a.noteActivity()
		a.lyingLow, a.hidden = t.lyingLow, t.working[Fear]
		if !t.hunting {
			a.endHunt()
		}
		moved := a.move()
		a.running, a.flocking = moved && t.order.urgent && !t.hunting, t.flocking
		a.updateNeeds(moved)
	case dormant:
		a.setActivity(&dormancyActivity)
		a.move()
	case absent:
		a.setActivity(&absentActivity)
	case leaving, returning:
		a.setActivity(&migrationActivity)
		a.migrate()
	}
	a.planDoze()
	a.turn = nil
}

func (a *Animal) noteActivity() {
	brain := bridge.Brain(a.brain)
	if brain.Steady() || brain.ActivityName() == *a.activity {
		return
	}
	if n := brain.Activity(); n != nil {
		a.setActivity(&n.Action.Name)
	} else {
		a.setActivity(&noActivity)
	}
}

func (a *Animal) setActivity(name *string) {
	if name == a.activity {
		return
	}
	if *name != *a.activity {
		a.emit(actionCommand, *name)
	}
	a.activity = name
}

func (a *Animal) emit(kind commandKind, name string) {
	t := a.turn
	i := slices.Index(t.names, name)
	if i < 0 {
		i, t.names = len(t.names), append(t.names, name)
	}
	a.queue(kind, i)
}

func (a *Animal) queue(kind commandKind, arg int) {
	a.turn.commands = append(a.turn.commands, command{int32(arg), a.turn.animal, kind})
}
