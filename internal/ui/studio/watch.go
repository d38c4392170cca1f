package studio

import (
	"fmt"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/tool/why"
	"github.com/instinct/instinct/internal/ui/wire"
)

// mostWatches counts those without breakpoints: one for each open page, and some to go back to.
const mostWatches = 8

// watches are the agents that are traced, the one asked about longest ago first.
type watches []*watch

type watch struct {
	id string
	why.Recorder
	stop        func() // nil while the agent is not in the run
	breakpoints []breakpoint
}

type breakpoint struct {
	key, name string
	edition   int       // the last in which its node was known to exist
	wasActive bool      // in the tick before
	wasOver   bool      // and it had succeeded in that
	lastHit   *why.Tick // a tick is hit once, however long it stays the latest
}

func (ws watches) find(id string) *watch {
	if i := slices.IndexFunc(ws, func(w *watch) bool { return w.id == id }); i >= 0 {
		return ws[i]
	}
	return nil
}

// want returns the watch of an agent, and whether it is new.
func (ws *watches) want(id string, run *sim.Run) (w *watch, isNew bool) {
	w = ws.find(id)
	if w != nil {
		*ws = append(slices.DeleteFunc(*ws, func(other *watch) bool { return other == w }), w)
		return w, false
	}
	if i := slices.IndexFunc(*ws, func(w *watch) bool { return len(w.breakpoints) == 0 }); i >= 0 && len(*ws) >= mostWatches {
		if stop := (*ws)[i].stop; stop != nil {
			stop()
		}
		*ws = slices.Delete(*ws, i, i+1)
	}
	w = &watch{id: id}
	*ws = append(*ws, w)
	if a := run.Agent(id); a != nil {
		ws.attach(a, run)
	}
	return w, true
}

// attach traces an agent if it is watched.
func (ws *watches) attach(a *sim.Agent, run *sim.Run) {
	if len(*ws) == 0 {
		return
	}
	id, _ := a.Identity()
	if w := ws.find(id); w != nil {
		w.Brain, w.Clock, w.stop = a, run.Now, a.Trace(w.Record)
	}
}

// forgetFrom drops what the agents did from a time on, as the run has gone back to it.
func (ws watches) forgetFrom(t time.Duration) {
	for _, w := range ws {
		if tick := w.Last(); tick != nil && tick.At >= t {
			w.Recorder = why.Recorder{Brain: w.Brain, Clock: w.Clock}
		}
	}
}

func nodeOf(p *program.Program, key string) *program.Node {
	if i := slices.IndexFunc(p.Nodes, func(n *program.Node) bool { return n.Key == key }); i >= 0 {
		return p.Nodes[i]
	}
	return nil
}

func (w *watch) toggleBreakpoint(key string, edition int) {
	if i := slices.IndexFunc(w.breakpoints, func(b breakpoint) bool { return b.key == key }); i >= 0 {
		w.breakpoints = slices.Delete(w.breakpoints, i, i+1)
		return
	}
	b := breakpoint{key: key, name: key, edition: edition}
	b.isHit(w.Last()) // what is under way is no news
	w.breakpoints = append(w.breakpoints, b)
}

// isHit reports whether a run of the node has begun in a tick, which may be nil. That may be straight
// after the last one. A test that goes on holding is not hit again.
func (b *breakpoint) isHit(tick *why.Tick) bool {
	var n *program.Node
	if tick != nil {
		n = nodeOf(tick.Program, b.key)
	}
	if n == nil {
		b.wasActive = false
		return false
	}
	active := tick.Active(n)
	hit := active && tick != b.lastHit && (!b.wasActive || tick.Began(n) || b.wasOver && beganWithin(tick, n))
	b.name, b.wasActive, b.wasOver = why.Name(n), active, tick.Result(n).Status == "success" && n.Kind != program.State
	if hit {
		b.lastHit = tick
	}
	return hit
}

func beganWithin(tick *why.Tick, n *program.Node) bool {
	return tick.Began(n) || slices.ContainsFunc(n.Children, func(child *program.Node) bool { return beganWithin(tick, child) })
}

// reached describes a breakpoint that the latest tick has hit, or is "".
func (ws watches) reached() (notice string) {
	for _, w := range ws {
		for i := range w.breakpoints {
			if b := &w.breakpoints[i]; b.isHit(w.Last()) {
				notice = fmt.Sprintf("Breakpoint: %s has reached %s.", w.id, b.name)
			}
		}
	}
	return notice
}

// dropLost clears the breakpoints whose nodes an edition of the files no longer has, and names them.
// Those of an agent that is not on the stage wait until it is.
func (ws watches) dropLost(edition int) (lost []string) {
	for _, w := range ws {
		for i := len(w.breakpoints) - 1; i >= 0 && w.stop != nil; i-- {
			if b := &w.breakpoints[i]; b.edition == edition || nodeOf(w.Brain.Program(), b.key) != nil {
				b.edition = edition
			} else {
				lost = append(lost, b.name+" of "+w.id)
				w.breakpoints = slices.Delete(w.breakpoints, i, i+1)
			}
		}
	}
	return lost
}

// detach is for when the run is replaced.
func (ws watches) detach() {
	for _, w := range ws {
		w.stop = nil
	}
}

func (ws watches) breakpoints() (list []wire.Breakpoint) {
	for _, w := range ws {
		for _, b := range w.breakpoints {
			list = append(list, wire.Breakpoint{Agent: w.id, Node: b.key})
		}
	}
	return list
}
