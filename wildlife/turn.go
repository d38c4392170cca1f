package wildlife

import "github.com/instinct/instinct/internal/species"

// turn is the working space in which one chunk of animals decides, one after
// another. It keeps what lasts only a tick out of the animals themselves.
type turn struct {
	intent
	effects []effect
	_       [64]byte // keeps two workers off one cache line
}

// intent is what the deciding animal has noticed and asked for in this tick.
type intent struct {
	threatM float64 // to the nearest threat in sight
	order   order   // the last one given
	working [needCount]bool
	food    placeID // where it is eating
	site    placeID // where it is building
	lyingIn bool    // its action is rest or hide_nearest
}

// effect is something that reaches beyond the animal that did it, and so waits
// until all have decided.
type effect struct {
	Event         // if Kind is set
	meal  placeID // it finished a bout of eating there
	alarm bool    // it warns its kind
}

// apply carries out the chunk's effects in the order of its animals.
func (t *turn) apply(w *World) {
	for _, e := range t.effects {
		switch {
		case e.Animal.gone:
		case e.meal != nowhere:
			e.Animal.finishMeal(e.meal)
		case e.alarm:
			e.Animal.warnKin()
		default:
			w.host.Event(e.Event)
		}
	}
	clear(t.effects)
	t.effects = t.effects[:0]
}

// live is one animal's tick.
func (a *Animal) live(t *turn) {
	a.turn, t.intent = t, intent{}
	if a.day != a.world.day {
		a.beginDay()
	}
	switch a.presence {
	case active:
		a.lookOut()
		a.brain.Tick(a, a.world.now)
		a.setActivity(a.brain.Activity())
		a.lyingIn, a.hidden = t.lyingIn, t.working[Fear]
		a.updateNeeds(a.move())
	case dormant:
		a.setActivity(species.Dormancy)
		a.move()
	case absent:
		a.setActivity(species.Absent)
	}
	a.turn = nil
}

func (a *Animal) setActivity(name string) {
	if name != a.activity {
		a.activity = name
		a.emit(Event{Kind: ActionEvent, Name: name})
	}
}

func (a *Animal) emit(e Event) { a.queue(effect{Event: e}) }

func (a *Animal) queue(e effect) {
	e.Animal = a
	a.turn.effects = append(a.turn.effects, e)
}
