package combat

import (
	"github.com/instinct/instinct"
)

// isNewCue reports whether the calling node did not give this cue in the last turn.
func (u *Unit) isNewCue(c instinct.Call, cue string) bool {
	if cue == "" {
		return false
	}
	m, _ := u.markOf(c)
	isNew := m.cue != cue
	m.cue = cue
	return isNew
}

func playAnimation(u *Unit, c instinct.Call) instinct.Status {
	if name := c.Text("animation"); u.isNewCue(c, name) {
		u.world.emit(Event{Kind: AnimationEvent, Unit: u, Name: name})
	}
	return instinct.Success
}

func bossDialogue(u *Unit, c instinct.Call) instinct.Status {
	if text := c.Text("text"); u.isNewCue(c, text) {
		u.world.emit(Event{Kind: DialogueEvent, Unit: u, Text: text})
	}
	return instinct.Success
}

func wait(u *Unit, c instinct.Call) instinct.Status {
	m, isNew := u.markOf(c)
	if isNew || c.Started() {
		m.until = u.world.in(c.Number("duration"))
	}
	if u.now() >= m.until {
		return instinct.Success
	}
	return instinct.Running
}

// The time from one idle animation to the next.
const leastAmbientS, mostAmbientS = 8, 20

func idle(u *Unit, c instinct.Call) instinct.Status {
	if w := u.world; c.Bool("play_ambient") && (c.Started() || w.Now() >= u.ambientAt) {
		if !c.Started() {
			w.emit(Event{Kind: AnimationEvent, Unit: u, Name: "ambient"})
		}
		u.ambientAt = w.in(leastAmbientS + c.Random()*(mostAmbientS-leastAmbientS))
	}
	return instinct.Running
}
