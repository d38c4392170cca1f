package studio

import (
	"cmp"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/ui/wire"
)

const (
	mostMarks   = 4000 // past this, close ones are merged for good
	marksAcross = 120  // how many of one kind can be told apart on the timeline
	mostNamed   = 12   // of the agents of a merged mark
)

// routine events are too many for the timeline.
var routine = []string{"action", "state", "target", "ability", "damage", "heal", "effect", "animation", "emote", "cancelled", "zone", "zone_end", "moved", "hunt", "call"}

// marks are the events worth a place on the timeline, in order of time.
type marks struct {
	all     []mark
	version int
}

type mark struct {
	wire.Mark
	players int // how many of its Agents, the first, are players
}

func (ms *marks) add(m wire.Mark, isPlayer bool) {
	one := mark{Mark: m}
	one.Count = 1
	if m.Agent != "" {
		one.Agents = []string{m.Agent}
	}
	if isPlayer {
		one.players = 1
	}
	ms.all, ms.version = append(ms.all, one), ms.version+1
	if len(ms.all) > mostMarks {
		for withinS := m.T / mostMarks / 4; len(ms.all) > mostMarks/2; withinS *= 2 {
			ms.all = merged(ms.all, withinS)
		}
	}
}

func (ms *marks) forgetFrom(t time.Duration) {
	ms.all = slices.DeleteFunc(ms.all, func(m mark) bool { return m.T >= sim.InSeconds(t) })
	ms.version++
}

// merged returns marks in which those of one kind of event that follow closely on one are counted in it.
func merged(all []mark, withinS float64) (out []mark) {
	latest := map[string]int{} // by event, a place in out
	for _, m := range all {
		if i, seen := latest[m.Event]; seen && m.T-out[i].T <= withinS {
			out[i].absorb(m)
			continue
		}
		m.Agents = slices.Clone(m.Agents)
		latest[m.Event], out = len(out), append(out, m)
	}
	return out
}

// absorb counts another mark in this one. If not all can be named, players come first.
func (m *mark) absorb(other mark) {
	m.Count += other.Count
	if m.Text != other.Text {
		m.Text = ""
	}
	for i, id := range other.Agents {
		switch {
		case slices.Contains(m.Agents, id):
		case i < other.players:
			m.Agents, m.players = slices.Insert(m.Agents, m.players, id), min(m.players+1, mostNamed)
		default:
			m.Agents = append(m.Agents, id)
		}
	}
	m.Agents = m.Agents[:min(len(m.Agents), mostNamed)]
}

// timeline returns the marks of the events and of the user's deeds, merged to fit the line.
func (s *Studio) timeline() []wire.Mark {
	var own marks
	for _, d := range s.deeds {
		own.add(wire.Mark{T: d.atS, Agent: d.agent, Event: "deed", Text: d.words}, false)
	}
	all := slices.Concat(s.history.marks.all, own.all)
	slices.SortStableFunc(all, func(a, b mark) int { return cmp.Compare(a.T, b.T) })
	list := []wire.Mark{}
	for _, m := range merged(all, max(sim.InSeconds(s.run.Duration), s.timeOf(s.history.furthest))/marksAcross) {
		list = append(list, m.Mark)
	}
	return list
}

// markEvent takes an event that is played for the first time.
func (s *Studio) markEvent(e *sim.Event) {
	if e.Time > 0 && !slices.Contains(routine, e.Name) {
		s.history.marks.add(markOf(e), s.run.IsPlayer(e.Agent))
	}
}

// tickUnderSun plays a tick for the first time, and marks a dawn or a dusk in it.
func (s *Studio) tickUnderSun(world sim.Sunlit) {
	const longest = 31 * 24 * time.Hour // on a longer line they could not be told apart
	wasDay := world.IsDay()
	s.run.Tick()
	if isDay := world.IsDay(); isDay != wasDay && s.ticks() > 1 && s.run.Duration <= longest {
		s.history.marks.add(wire.Mark{T: s.timeOf(s.ticks()), Event: map[bool]string{true: "dawn", false: "dusk"}[isDay]}, false)
	}
}
