package inspect

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/tool/why"
	"github.com/instinct/instinct/internal/ui/page"
	"github.com/instinct/instinct/internal/ui/wire"
)

// Brain is a brain of any vocabulary. The zero value is none.
type Brain struct{ brain tracedBrain }

// tracedBrain is a brain that the page can show and the inspector can listen to.
type tracedBrain interface {
	page.Brain
	Overhear(hook func(engine.Event))
}

// BrainOf wraps a brain, which may be nil.
func BrainOf[A any](b *instinct.Brain[A]) Brain {
	if b == nil {
		return Brain{}
	}
	return Brain{bridge.Brain(b)}
}

// watch is the tracing of a selected agent.
type watch struct {
	why.Recorder
	brain   tracedBrain
	askedAt time.Duration
	// seen is the latest tick, and seenAt the game's time when that was news. A brain may have another clock.
	seen   *why.Tick
	seenAt time.Duration
}

// present returns the agent's latest tick, with what keeps it from having another.
func (w *watch) present(a Agent, now time.Duration) *why.Tick {
	const lull = 2 * time.Second // longer than most hosts leave between two turns
	if w.Last() != w.seen {
		w.seen, w.seenAt = w.Last(), now
	}
	idleS := int((now - w.seenAt).Seconds())
	switch {
	case a.MaxHP > 0 && a.HP <= 0:
		return w.Idle(now, a.ID+" is dead")
	case now-w.seenAt < lull:
		return w.At(now, "", false)
	case w.seen == nil || w.seen.Program != w.brain.Program():
		return w.Idle(now, fmt.Sprintf("%s has had no turn for %d s", a.ID, idleS))
	}
	return w.At(now, fmt.Sprintf("%s has had no turn for %d s; these are the values of its last", a.ID, idleS), false)
}

// stop ends the tracing. w may be nil.
func (w *watch) stop() {
	if w != nil {
		w.brain.Overhear(nil)
	}
}

func (in *Inspector) frame(q wire.Query, now time.Duration) *page.Frame {
	f := &page.Frame{Frame: wire.Frame{T: float64(now.Microseconds()) / 1e6}}
	if token := "inspector"; q.Scene != token {
		f.Scene = &wire.Scene{Token: token, Title: cmp.Or(in.config.Title, "Inspector")}
	}
	f.SetFigures(func(yield func(wire.Figure) bool) {
		if in.config.Agents == nil {
			return
		}
		for a := range in.config.Agents {
			if a.ID == q.Agent && f.Selected == nil && q.Agent != "" {
				f.Selected = in.selected(a, q, now)
			}
			if !yield(a.figure()) {
				return
			}
		}
	}, q)
	return f
}

func (a Agent) figure() wire.Figure {
	g := wire.Figure{ID: a.ID, Kind: a.Kind, Role: "creature", X: a.X, Y: a.Y, HPPercent: -1}
	if a.Brain.brain == nil {
		g.Role = "player"
	}
	if a.MaxHP > 0 {
		g.HPPercent = min(max(wire.Rounded(100*a.HP/a.MaxHP), 0), 100)
		if a.HP <= 0 {
			g.Flags |= wire.Dead
		}
	}
	if a.Target != "" {
		g.Flags |= wire.Alarmed
	}
	return g
}

func (in *Inspector) selected(a Agent, q wire.Query, now time.Duration) *page.Selected {
	s := &page.Selected{Details: wire.Details{ID: a.ID, Target: a.Target}}
	if a.Details != nil {
		for _, d := range a.Details() {
			i := slices.IndexFunc(s.Panels, func(p wire.Panel) bool { return p.Title == d.Table })
			if i < 0 {
				i, s.Panels = len(s.Panels), append(s.Panels, wire.Panel{Title: d.Table})
			}
			s.Panels[i].Rows = append(s.Panels[i].Rows, wire.Row{Label: d.Label, Value: d.Value})
		}
	}
	brain := a.Brain.brain
	if brain == nil {
		return s
	}
	w := in.watches[a.ID]
	if w == nil || w.brain != brain {
		w.stop()
		w = &watch{Recorder: why.Recorder{Brain: brain}, brain: brain, seenAt: now}
		in.watches[a.ID] = w
	}
	brain.Overhear(w.Record) // each time, since a respawn wipes the brain
	w.askedAt = now
	s.SetBrain(brain, w.present(a, now), q)
	return s
}
