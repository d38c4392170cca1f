package combat

import (
	"slices"
	"time"

	"github.com/instinct/instinct"
)

// mark is what one node of the tree remembers for as long as it is ticked in
// every turn: a wait its end, and a cue that it has been given.
type mark struct {
	key   string
	cue   string // "" for a wait
	until time.Duration
	fresh bool // it has been ticked in this turn
}

// mark returns the mark of the calling node, which is good until the next call.
func (u *Unit) mark(c instinct.Call) (m *mark, isNew bool) {
	if u.marks == nil {
		u.marks = new([]mark)
	}
	key := c.Node().Key()
	i := slices.IndexFunc(*u.marks, func(m mark) bool { return m.key == key })
	if isNew = i < 0; isNew {
		i, *u.marks = len(*u.marks), append(*u.marks, mark{key: key})
	}
	m = &(*u.marks)[i]
	m.fresh = true
	return m, isNew
}

func (u *Unit) dropStaleMarks() {
	*u.marks = slices.DeleteFunc(*u.marks, func(m mark) bool { return !m.fresh })
	for i := range *u.marks {
		(*u.marks)[i].fresh = false
	}
}

// forgetCues lets a transition repeat the words of the one just before it.
func (u *Unit) forgetCues() {
	if u.marks != nil {
		*u.marks = slices.DeleteFunc(*u.marks, func(m mark) bool { return m.cue != "" && !m.fresh })
	}
}

// isNewCue reports whether the calling node did not give this cue in the last turn.
func (u *Unit) isNewCue(c instinct.Call, cue string) bool {
	if cue == "" {
		return false
	}
	m, _ := u.mark(c)
	isNew := m.cue != cue
	m.cue = cue
	return isNew
}

func (u *Unit) playAnimation(c instinct.Call) instinct.Status {
	if name := c.Text("animation"); u.isNewCue(c, name) {
		u.world.emit(Event{Kind: AnimationEvent, Unit: u, Name: name})
	}
	return instinct.Success
}

func (u *Unit) say(c instinct.Call) instinct.Status {
	if text := c.Text("text"); u.isNewCue(c, text) {
		u.world.emit(Event{Kind: DialogueEvent, Unit: u, Text: text})
	}
	return instinct.Success
}

func (u *Unit) wait(c instinct.Call) instinct.Status {
	m, isNew := u.mark(c)
	if isNew || c.Started() {
		m.until = u.world.in(c.Number("duration"))
	}
	if u.world.now >= m.until {
		return instinct.Success
	}
	return instinct.Running
}

// The time from one idle animation to the next.
const leastAmbientS, mostAmbientS = 8, 20

func (u *Unit) idle(c instinct.Call) instinct.Status {
	if w := u.world; c.Bool("play_ambient") && (c.Started() || w.now >= u.ambientAt) {
		if !c.Started() {
			w.emit(Event{Kind: AnimationEvent, Unit: u, Name: "ambient"})
		}
		u.ambientAt = w.in(leastAmbientS + c.Random()*(mostAmbientS-leastAmbientS))
	}
	return instinct.Running
}
