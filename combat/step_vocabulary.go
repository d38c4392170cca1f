package combat

import (
	"math"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/lang/shape"
	"github.com/instinct/instinct/internal/world/creature"
)

// addSteps adds the sensors and actions of steps. A host's own of the same name hide them.
func addSteps(v *instinct.Vocabulary[*Unit]) {
	catalog := bridge.Catalog(v)
	sensors, actions := len(catalog.Sensors), len(catalog.Actions)
	addStepSensors(v)
	addSubjectSensors(v)
	addStepActions(v)
	addSidesAndSenses(v)
	for sensor, kind := range map[string]string{"stacks": "effect", "subject.stacks": "effect", "target_stacks": "effect", "distance_to": "place"} {
		catalog.Sensor(sensor).ArgNaming = shape.Naming{Role: shape.Matches, Kind: kind}
	}
	catalog.Sensor("count").ArgNaming = shape.Naming{Role: shape.Names, Kind: "selector", Words: creature.Sources}
	catalog.Sensor("current_phase.id").Naming = shape.Naming{Role: shape.Names, Kind: "phase"}
	catalog.MarkHideable(sensors, actions)
	bridge.Vocabulary(v).SetLoop(&program.Action{
		Name: "for", Kind: program.Finite, Hideable: true, Doc: "Picks once, and plays the steps with each one picked as subject.",
		Args: []program.Arg{{Name: "for", Required: true, Default: program.Value{Type: program.Text}, Shape: creature.TargetShape(), Doc: "Whom to pick: a target, as for an action."}},
	}, engine.Loop[*Unit]{
		Enter: func(u *Unit, c engine.Call) bool { return enterFor(u, instinct.Call(c)) },
		Leave: func(u *Unit, c engine.Call) { leaveFor(u, instinct.Call(c)) },
		Next:  func(u *Unit, c engine.Call) bool { return nextFor(u, instinct.Call(c)) },
	})
}

func addStepSensors(v *instinct.Vocabulary[*Unit]) {
	inf := math.Inf(1)
	v.Bool("has_ready_far_ability", (*Unit).hasReadyFarAbility).Doc("Whether an attack that has its own range is ready and reaches someone, or is being cast.")
	v.NumberOf("stacks", func(u *Unit, effect string) float64 { return float64(u.Stacks(effect)) }).Range(0, inf).Doc("How many stacks of an effect it has.")
	v.NumberOf("count", countOf).Range(0, inf).Doc("How many pass the from, within and where of a selector, or are in a set such as 'adds'.")
	v.NumberOf("distance_to", distanceToPlace).Unit("m").Distance().Doc("How far away one of its places is; of several points, the nearest.")
	v.Number("amount", func(u *Unit) float64 { return u.scope().amount }).Range(0, inf).Doc("In a reaction to hurt or hit: the hit points taken or restored.")
	v.Number("targets_hit", func(u *Unit) float64 { return float64(u.scope().targetsHit) }).Range(0, inf).Doc("In an ability's damage or heal: how many it reaches.")
}

// ofSubject makes a sensor of the subject. With none, it gives the zero value.
func ofSubject[T any](read func(u, subject *Unit) T) func(*Unit) T {
	return func(u *Unit) (value T) {
		if subject := u.scope().subject; subject != nil {
			value = read(u, subject)
		}
		return value
	}
}

func addSubjectSensors(v *instinct.Vocabulary[*Unit]) {
	inf := math.Inf(1)
	flag := func(name string, read func(u, subject *Unit) bool, doc string) {
		v.Bool("subject."+name, ofSubject(read)).Doc(doc)
	}
	v.Number("subject.hp", ofSubject(func(_, s *Unit) float64 { return s.hp })).Range(0, inf).Doc("The subject's hit points.")
	v.Number("subject.max_hp", ofSubject(func(_, s *Unit) float64 { return s.maxHP })).Range(0, inf).Doc("The most that the subject can have.")
	v.Number("subject.hp_percent", ofSubject(func(_, s *Unit) float64 { return s.hpPercent() })).Unit("%").Range(0, 100).Doc("The share that it has left.")
	v.Number("subject.distance", subjectDistanceM).Unit("m").Distance().Doc("How far the subject is from the creature or, when an ability lands, from the centre of its area.")
	v.Text("subject.kind", ofSubject(func(_, s *Unit) string { return s.kindName() })).Doc("The id of the subject's creature, or 'player'.")
	flag("is_player", func(_, s *Unit) bool { return s.isPlayer() }, "Whether the subject is a player.")
	flag("is_self", func(u, s *Unit) bool { return s == u }, "Whether the subject is the creature itself.")
	flag("is_target", func(u, s *Unit) bool { return s == u.lastTarget() }, "Whether the subject is the creature's target.")
	flag("is_bearer", func(u, s *Unit) bool { return s == u.scope().bearer }, "Whether the subject bears the effect that set this off.")
	flag("is_casting", isSeenCasting, "Whether the subject is casting.")
	flag("is_moving", func(_, s *Unit) bool { return s.seen.moving && s.Alive() }, "Whether the subject moved in the last tick.")
	v.NumberOf("subject.stacks", func(u *Unit, effect string) float64 {
		return ofSubject(func(_, s *Unit) float64 { return float64(s.Stacks(effect)) })(u)
	}).Range(0, inf).Doc("How many stacks of an effect the subject has.")
	v.BoolOf("subject.has_tag", func(u *Unit, tag string) bool {
		return ofSubject(func(_, s *Unit) bool { return s.hasTag(tag) })(u)
	}).Doc("Whether the subject has a tag. A bot has its role as one.")
}

func subjectDistanceM(u *Unit) float64 {
	switch s := u.scope(); {
	case s.subject == nil:
		return math.Inf(1)
	case s.hasCentre:
		return s.centre.Distance(s.subject.at)
	default:
		return u.distanceTo(s.subject)
	}
}

// isSeenCasting goes by the survey while creatures decide, since the subject may be deciding too.
func isSeenCasting(u, subject *Unit) bool {
	if u.world.clock.Deciding() {
		return subject.seen.casting
	}
	_, casting := subject.Casting()
	return casting
}

func addStepActions(v *instinct.Vocabulary[*Unit]) {
	add := func(name string, tick func(step) instinct.Status, doc string, args ...instinct.Arg) {
		a := action{Kind: instinct.Instant, Tick: asAction(tick), Doc: doc, Args: args}
		if name == "cast" || name == "go_to" {
			a.Kind = instinct.Finite
		}
		if name == "cast" {
			a.Halt = haltCast
		}
		v.Action(name, a)
		shapeStepArgs(bridge.Catalog(v).Action(name))
	}
	text := func(name, doc string) instinct.Arg { return instinct.Arg{Name: name, Default: "", Doc: doc} }
	required := func(arg instinct.Arg) instinct.Arg {
		arg.Required = true
		return arg
	}
	number := func(name string, otherwise float64, unit, doc string) instinct.Arg {
		return instinct.Arg{Name: name, Default: otherwise, Unit: unit, Doc: doc}
	}
	target := func(byDefault string) instinct.Arg {
		return text("target", "Whom it is for; by default "+byDefault+".")
	}

	add("cast", castStep, "Casts an ability whatever its cooldown, range and weight, and ends when it lands. Fails if it is broken off.",
		required(text("ability", "The id of an ability or a mechanic.")), target("the ability's own target"))
	add("say", sayStep, "Says something.", required(text("text", "The words. {subject} is passed on, with the subject as the event's target.")))
	add("apply", applyStep, "Puts an effect on someone.",
		required(text("effect", "The id of one of its effects, or of the rules file.")), target("itself"), number("stacks", 1, "", "How many stacks it adds."))
	add("remove", removeStep, "Dispels effects.", text("effect", "The id of the effect."), text("tag", "In place of effect: all that have this tag."), target("itself"))
	add("summon", summonStep, "Summons adds: at each of some places, at each one picked, or else in a ring round itself.",
		required(text("creature", "The id of a creature.")), number("count", 1, "", "How many at each place."),
		text("place", "Where they appear."), text("target", "In place of place: at whom they appear."),
		number("lasts_s", 0, "s", "They vanish after this long. 0 is never."),
		instinct.Arg{Name: "stays", Default: false, Doc: "Whether they outlive its death. None outlives a reset."})
	add("despawn", despawnStep, "Takes creatures away, with no death.", target("itself"))
	add("go_to", goToStep, "Walks to a place, along a list of them, or to someone. Outside a fight it then stays, and that is its home. Fails if there is no way.",
		text("place", "Where to go."), text("target", "In place of place: to whom."), number("speed", 0, "m/s", "How fast; by default at its move_speed."),
		number("within", 0, "m", "How near is near enough; for a target, by default four fifths of its attack_range."))
	add("teleport", teleportStep, "Moves someone at once. With several places, each one picked gets the next.",
		target("itself"), text("place", "Where to."), text("to", "In place of place: to whom."))
	add("engage", engageStep, "Puts someone on its threat table.",
		target("the subject"), number("for_s", 0, "s", "It keeps to the first one picked for this long, whatever threat and taunts say."))
	add("threat", threatStep, "Changes someone's threat: it is multiplied, and then added to.",
		target("its current target"), number("add", 0, "", "What is added, which may be negative."), number("factor", 1, "", "What it is multiplied by."))
	add("signal", signalStep, "Sends a signal to other creatures' reactions, and to the host.",
		required(text("name", "The name of the signal.")), target("the rest of its group, and its adds"))
	add("enter_phase", enterPhaseStep, "Enters any phase, with its transition, from its next turn. Fails if its tree has no phases.", required(text("name", "The id of the phase.")))
	add("set_health", setHealthStep, "Sets someone's hit points.", required(number("percent", 100, "%", "The share of the most that it can have.")), target("itself"))
	add("set_side", setSideStep, "Changes sides until it resets or respawns, and ends the fights that this makes void.",
		required(instinct.Arg{Name: "friendly", Default: true, Doc: "Whether it is on the players' side."}))
	add("revive", reviveStep, "Brings back dead members of its group: where they fell if it is in a fight, and else at home.",
		target("all of them"), number("percent", 100, "%", "The share of their hit points that they get."))
}

// shapeStepArgs lets targets and places be written out, as well as named, and tells editors what is named.
func shapeStepArgs(a *program.Action) {
	for i := range a.Args {
		switch arg := &a.Args[i]; arg.Name {
		case "target", "to":
			arg.Shape = creature.TargetShape()
		case "place":
			arg.Shape = creature.PlaceShape()
		case "ability", "effect", "creature":
			arg.Naming = shape.Naming{Role: shape.Matches, Kind: arg.Name}
		case "name":
			arg.Naming = shape.Naming{Role: shape.Names, Kind: "phase"}
			if a.Name == "signal" {
				arg.Naming = shape.Naming{Role: shape.Shares, Kind: "signal"}
			}
		}
	}
}
