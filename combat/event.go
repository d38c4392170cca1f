package combat

import "time"

// Event is something that happened, for a game to show or record. Which fields
// are set depends on its kind.
type Event struct {
	Kind EventKind
	// Unit is the one who acts or changes. It is nil for a blow from nobody.
	Unit  *Unit
	Other *Unit

	Name   string
	Text   string
	Amount float64
	// Ends is when a cast, a stun or an effect ends, on the world's clock.
	Ends time.Duration
	// At and RadiusM are the circle round the first area of an ability, a mechanic or a zone.
	At      Position
	RadiusM float64
	// From is where one who was pushed or teleported stood before.
	From Position
	// ShowNumber marks damage to a creature with show_damage_numbers.
	ShowNumber bool
	// ID tells one zone from another.
	ID int

	detail *castDetail
}

// Targets lists all whom an ability or a mechanic is for. Other is the first.
func (e Event) Targets() []*Unit { return e.detail.targetsOr(e.Other) }

// Areas lists the ground that an ability, a mechanic or a zone will hit. It is empty without a radius.
func (e Event) Areas() []Area { return e.detail.areasOr(e.At, e.RadiusM) }

// EventKind says what an Event is about. Later releases may add kinds.
type EventKind string

// The kinds of event.
const (
	ActionEvent      EventKind = "action"      // Name is its new activity
	StateEvent       EventKind = "state"       // its machine entered the state Name
	TargetEvent      EventKind = "target"      // Other is its new target, or nil
	AbilityEvent     EventKind = "ability"     // it starts Name on Other; Ends for a cast; At and RadiusM
	MechanicEvent    EventKind = "mechanic"    // likewise
	InterruptedEvent EventKind = "interrupted" // Other has ended its cast of Name
	DamageEvent      EventKind = "damage"      // it dealt Amount to Other, with the ability Name
	HealEvent        EventKind = "heal"        // likewise
	AbsorbedEvent    EventKind = "absorbed"    // likewise, for what Other's shields took of a blow
	EffectEvent      EventKind = "effect"      // it has Amount stacks of Other's effect Name until Ends, if that is not 0; no stacks at the end
	StunEvent        EventKind = "stun"        // Other has stunned it until Ends
	HelpEvent        EventKind = "help"        // it answers Other's call
	EvadeEvent       EventKind = "evade"       // it sets off for home
	ResetEvent       EventKind = "reset"       // it is home, and as new
	EnrageEvent      EventKind = "enrage"      // its enrage timer has run out
	PhaseEvent       EventKind = "phase"       // it has entered the phase Name
	AnimationEvent   EventKind = "animation"   // the game should play Name
	DialogueEvent    EventKind = "dialogue"    // it says Text, in which {subject} stands for Other
	AnnounceEvent    EventKind = "announce"    // Text tells everyone of its death
	DeathEvent       EventKind = "death"       // of a creature or a player
	LootEvent        EventKind = "loot"        // the game should drop its loot
	SpawnEvent       EventKind = "spawn"       // it is Other's new add, whose Data is for the game to set; or it is back, and Text is respawn or revive
	DespawnEvent     EventKind = "despawn"     // it has left the world, which a dead add does without this
	// CancelledEvent says that its cast of Name will not land, or that its channel is cut short. Text says
	// why: no_target, out_of_range, out_of_sight, replaced, abandoned, transition, reset, death, despawn or reload.
	CancelledEvent EventKind = "cancelled"
	ZoneEvent      EventKind = "zone"     // its zone ID of the ability Name lies in Areas until Ends
	ZoneEndEvent   EventKind = "zone_end" // that zone has ended
	SignalEvent    EventKind = "signal"   // it has sent the signal Name
	SideEvent      EventKind = "side"     // it has changed sides; see [Unit.Friendly]
	NoiseEvent     EventKind = "noise"    // it, or nobody, has made a noise at At that carries for RadiusM
	MovedEvent     EventKind = "moved"    // Other has pushed or teleported it from From to At
)

// emit has the host told of an event, once the world is in one piece again.
func (w *World) emit(e Event) {
	if w.clock.Deciding() {
		t := e.Unit.turn()
		t.events, t.commands = append(t.events, e), append(t.commands, command{kind: cmdTellEvent})
		return
	}
	w.events = append(w.events, e)
}

// tellEvents tells the host the events so far, and those that this leads to.
func (w *World) tellEvents() {
	if w.flushing || len(w.events) == 0 {
		return
	}
	w.flushing = true
	told := 0
	defer func() { w.events, w.flushing = dropFirst(w.events, told), false }() // also if the host panics
	for told < len(w.events) {
		told++
		w.host.Event(w.events[told-1])
	}
}
