package wildlife

import (
	"math"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/world/species"
)

// turn is the working space in which one chunk of animals decides, one after
// another. It keeps what lasts only a tick out of the animals themselves.
type turn struct {
	intent
	first int    // the chunk's first index in World.animals
	who   uint16 // the one that is deciding, counted from there

	effects []effect
	names   []string // of events, each once
	afters  []func(*Animal)

	done int // effects carried out, so that a panic repeats none and loses none

	_ [64]byte // keeps two workers off one cache line
}

// intent is what the deciding animal has noticed and asked for in this tick.
type intent struct {
	since    time.Duration // the start of the time that this turn stands for: now, unless it dozed
	elapsedS float64       // from then to the end of the step; needs rise by it
	strideS  float64       // how much of that it has for moving and working

	threatM float64 // to the nearest threat in sight
	order   order   // the last one given
	working [needCount]bool
	food    placeID // where it is eating
	site    placeID // where it is building
	lyingIn bool    // its action is rest or hide_nearest
}

// effect is something that reaches beyond the animal that did it, and so waits
// until all have decided. It is kept small, since a first step has several for
// each animal.
type effect struct {
	arg  int32  // an index in the turn's names or afters, or the placeID of a meal
	who  uint16 // the animal, counted from the first of its chunk
	kind effectKind
}

type effectKind uint8

const (
	actionEffect effectKind = iota
	stateEffect
	callEffect
	emoteEffect
	phaseBeganEffect
	phaseEndedEffect
	mealEffect  // it finished a bout of eating
	alarmEffect // it warns its kind
	hostEffect  // see Animal.After
)

var eventKinds = [...]EventKind{
	actionEffect: ActionEvent, stateEffect: StateEvent, callEffect: CallEvent, emoteEffect: EmoteEvent,
	phaseBeganEffect: SeasonEvent, phaseEndedEffect: SeasonEvent,
}

// apply carries out the chunk's effects in the order of its animals.
func (t *turn) apply(w *World) {
	for t.done < len(t.effects) {
		e := t.effects[t.done]
		t.done++
		switch a := w.animals[t.first+int(e.who)]; {
		case w.regrouped && a.gone: // the first test spares a read of the animal
		case e.kind == mealEffect:
			a.finishMeal(placeID(e.arg))
		case e.kind == alarmEffect:
			a.warnKin()
		case e.kind == hostEffect:
			t.afters[e.arg](a)
		default:
			w.host.Event(Event{Animal: a, Kind: eventKinds[e.kind], Name: t.names[e.arg], Active: e.kind == phaseBeganEffect})
		}
	}
	clear(t.afters)
	t.effects, t.names, t.afters, t.done = t.effects[:0], t.names[:0], t.afters[:0], 0
}

// After has do called once all animals have decided, in the order of spawning,
// unless the animal is gone by then. It is for a host's own action, which must
// not change the world itself.
func (a *Animal) After(do func(*Animal)) {
	switch {
	case a.turn != nil:
		a.queue(hostEffect, len(a.turn.afters))
		a.turn.afters = append(a.turn.afters, do)
	case a.world.clock.Deciding():
		panic("wildlife: After was called on an animal other than the one that is deciding")
	case !a.gone:
		do(a)
	}
}

// live is one animal's tick.
func (a *Animal) live(t *turn) {
	w := a.world
	a.turn, t.intent = t, intent{since: w.clock.Now(), elapsedS: w.dtS, strideS: w.dtS, threatM: math.Inf(1)}
	if w.clock.Dozing() {
		a.catchUp()
	}
	if species.Day(a.day) != w.day || a.reseason {
		a.beginDay()
	}
	switch a.presence {
	case active:
		a.lookOut()
		a.brain.Tick(a, w.clock.Now())
		if n := bridge.Brain(a.brain).Activity(); n != nil {
			a.setActivity(&n.Action.Name)
		} else {
			a.setActivity(&noActivity)
		}
		a.lyingIn, a.hidden = t.lyingIn, t.working[Fear]
		a.updateNeeds(a.move())
	case dormant:
		a.setActivity(&dormancyActivity)
		a.move()
	case absent:
		a.setActivity(&absentActivity)
	}
	a.planDoze()
	a.turn = nil
}

func (a *Animal) setActivity(name *string) {
	if name == a.activity {
		return
	}
	if *name != *a.activity {
		a.emit(actionEffect, *name)
	}
	a.activity = name
}

func (a *Animal) emit(kind effectKind, name string) {
	t := a.turn
	i := slices.Index(t.names, name)
	if i < 0 {
		i, t.names = len(t.names), append(t.names, name)
	}
	a.queue(kind, i)
}

func (a *Animal) queue(kind effectKind, arg int) {
	a.turn.effects = append(a.turn.effects, effect{int32(arg), a.turn.who, kind})
}
