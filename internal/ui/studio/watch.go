package studio

import (
	"fmt"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/tool/why"
	"github.com/instinct/instinct/internal/ui/wire"
)

const (
	mostWatches = 8 // of those without breakpoints: one for each open page, and some to go back to
	mostLogged  = 60
)

// watches are the agents that are traced, the one asked about longest ago first.
type watches []*watch

type watch struct {
	id string
	why.Recorder
	stop        func()
	log         []wire.Mark
	breakpoints []breakpoint
}

type breakpoint struct {
	key       string
	wasActive bool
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
		w.Brain, w.Clock, w.stop = a.Brain, run.Now, a.Trace(w.Record)
	}
}

func (ws watches) observe(e *sim.Event) {
	if w := ws.find(e.Agent); w != nil {
		w.log = append(w.log[max(len(w.log)+1-mostLogged, 0):], markOf(e))
	}
}

// forgetFrom drops what the agents did from a time on, as the run has gone back to it.
func (ws watches) forgetFrom(t time.Duration) {
	for _, w := range ws {
		w.log = slices.DeleteFunc(w.log, func(m wire.Mark) bool { return m.T >= sim.InSeconds(t) })
		if tick := w.Last(); tick != nil && tick.At >= t {
			w.Recorder = why.Recorder{Brain: w.Brain, Clock: w.Clock}
		}
	}
}

func (w *watch) isActive(key string) (name string, active bool) {
	if tick := w.Last(); tick != nil {
		for _, n := range tick.Program.Nodes {
			if n.Key == key && tick.Active(n) {
				return why.Name(n), true
			}
		}
	}
	return "", false
}

func (w *watch) toggleBreakpoint(key string) {
	if i := slices.IndexFunc(w.breakpoints, func(b breakpoint) bool { return b.key == key }); i >= 0 {
		w.breakpoints = slices.Delete(w.breakpoints, i, i+1)
		return
	}
	_, active := w.isActive(key)
	w.breakpoints = append(w.breakpoints, breakpoint{key, active})
}

// reached describes a breakpoint whose node has just become active, or is "".
func (ws watches) reached() (notice string) {
	for _, w := range ws {
		for i := range w.breakpoints {
			b := &w.breakpoints[i]
			name, active := w.isActive(b.key)
			if active && !b.wasActive {
				notice = fmt.Sprintf("Breakpoint: %s has reached %s.", w.id, name)
			}
			b.wasActive = active
		}
	}
	return notice
}

func (ws watches) breakpoints() (list []wire.Breakpoint) {
	for _, w := range ws {
		for _, b := range w.breakpoints {
			list = append(list, wire.Breakpoint{Agent: w.id, Node: b.key})
		}
	}
	return list
}
