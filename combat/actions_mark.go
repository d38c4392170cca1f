package combat

import (
	"slices"
	"time"

	"github.com/instinct/instinct"
)

// mark is what one action node remembers for as long as it is ticked in every turn:
// a wait its end, a cue that it has been given, and a step how far it has got.
type mark struct {
	key   string // the node's
	cue   string // "" for a wait
	until time.Duration
	task  task
	fresh bool // it has been ticked in this turn
}

// task is how far a step has got with those that it has picked.
type task struct {
	units  []*Unit
	places []Position
	next   int  // its index in the one of those that it has
	begun  bool // its cast or its walk is under way
}

type marks []mark

// markOf returns the mark of the calling node, which is good until the next call.
func (m *mind) markOf(c instinct.Call) (found *mark, isNew bool) {
	if r := m.currentRun(); r != nil {
		return r.marks.touch(c.Node().Key())
	}
	if m.marks == nil {
		m.marks = new(marks)
	}
	return m.marks.touch(c.Node().Key())
}

func (ms *marks) touch(key string) (found *mark, isNew bool) {
	i := slices.IndexFunc(*ms, func(m mark) bool { return m.key == key })
	isNew = i < 0
	if isNew {
		i = len(*ms)
		*ms = append(*ms, mark{key: key})
	}
	found = &(*ms)[i]
	found.fresh = true
	return found, isNew
}

// dropStale ends a turn.
func (ms *marks) dropStale() {
	*ms = slices.DeleteFunc(*ms, func(m mark) bool { return !m.fresh })
	for i := range *ms {
		(*ms)[i].fresh = false
	}
}

// forgetCues lets a transition repeat the words of the one just before it. ms may be nil.
func (ms *marks) forgetCues() {
	if ms != nil {
		*ms = slices.DeleteFunc(*ms, func(m mark) bool { return m.cue != "" && !m.fresh })
	}
}
