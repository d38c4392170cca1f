package wildlife

import (
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/world/schedule"
)

// defaultCallTime is how long a call sounds if the record does not say.
const defaultCallTime = 2 * time.Second

// signal is a call or an emote that is not to be repeated yet. Trees tick their
// instant actions again and again; this is what makes that harmless.
type signal struct {
	name  string
	until time.Duration
	emote bool
	next  *signal
}

// signal returns the animal's record of a call or emote. It reuses one that has
// run out, so the list stays as short as the signals that overlap.
func (a *Animal) signal(name string, emote bool) *signal {
	var spare *signal
	for s := a.signals; s != nil; s = s.next {
		if s.name == name && s.emote == emote {
			return s
		}
		if s.until < a.turn.since {
			spare = s
		}
	}
	if spare == nil {
		spare = &signal{next: a.signals}
		a.signals = spare
	}
	*spare = signal{name, schedule.Never, emote, spare.next}
	return spare
}

// sound makes a call unless it is still sounding or cooling down.
func (a *Animal) sound(name string) bool {
	s := a.signal(name, false)
	if a.world.clock.Now() < s.until {
		return false
	}
	pause := defaultCallTime
	if call := a.population.species.calls[name]; call != nil {
		lengthS := call.DurationS[0]
		if spreadS := call.DurationS[1] - lengthS; spreadS > 0 {
			lengthS += spreadS * a.brain.Random()
		}
		pause = program.Seconds(max(lengthS, call.CooldownS))
	}
	s.until = a.world.clock.Now() + max(pause, 1)
	a.emit(callCommand, name)
	return true
}

func (a *Animal) sing(call instinct.Call) instinct.Status {
	name := call.Text("call")
	if song := a.population.species.calls[name]; song == nil || song.IsSung(a.world.month, a.world.windows) {
		a.sound(name)
	}
	return instinct.Success
}

func (a *Animal) alarm(call instinct.Call) instinct.Status {
	if a.sound(call.Text("call")) && a.alarmDue && a.world.clock.Now()-a.threatTime <= sightingGap {
		a.alarmDue = false
		a.queue(alarmCommand, 0)
	}
	return instinct.Success
}

// emote reports a display once, however many ticks in a row it is held.
func (a *Animal) emote(call instinct.Call) instinct.Status {
	kind := call.Text("kind")
	s := a.signal(kind, true)
	if s.until < a.turn.since {
		a.emit(emoteCommand, kind)
	}
	s.until = a.world.clock.Now() + a.world.clock.Dt()
	return instinct.Success
}

func (a *Animal) tolerateTouch(instinct.Call) instinct.Status {
	a.stay()
	return instinct.Success
}

func (a *Animal) acceptOffer(instinct.Call) instinct.Status {
	if a.offer == nil {
		return instinct.Failure
	}
	a.stay()
	if !a.tookOffer {
		a.tookOffer = true
		if *a.offer == waterTag {
			a.relieve(Thirst)
		} else {
			a.relieve(Hunger)
		}
	}
	return instinct.Success
}
