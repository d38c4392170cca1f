package inspect

import (
	"cmp"
	"slices"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/tool/why"
	"github.com/instinct/instinct/internal/ui/page"
)

// Brain is a brain of any vocabulary. The zero value is none.
type Brain struct{ mind mind }

type mind interface {
	page.Mind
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
	mind    mind
	askedAt time.Duration
}

// stop ends the tracing. w may be nil.
func (w *watch) stop() {
	if w != nil {
		w.mind.Overhear(nil)
	}
}

func (in *Inspector) frame(q page.Query, now time.Duration) *page.Frame {
	f := &page.Frame{T: float64(now.Microseconds()) / 1e6}
	if token := "inspector"; q.Scene != token {
		f.Scene = &page.Scene{Token: token, Title: cmp.Or(in.config.Title, "Inspector")}
	}
	f.SetFigures(func(yield func(page.Figure) bool) {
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

func (a Agent) figure() page.Figure {
	g := page.Figure{ID: a.ID, Kind: a.Kind, Role: "creature", X: a.X, Y: a.Y, HPPercent: -1}
	if a.Brain.mind == nil {
		g.Role = "player"
	}
	if a.MaxHP > 0 {
		if g.HPPercent = min(max(page.Rounded(100*a.HP/a.MaxHP), 0), 100); a.HP <= 0 {
			g.Flags |= page.Dead
		}
	}
	if a.Target != "" {
		g.Flags |= page.Alarmed
	}
	return g
}

func (in *Inspector) selected(a Agent, q page.Query, now time.Duration) *page.Selected {
	s := &page.Selected{ID: a.ID, Target: a.Target}
	if a.Details != nil {
		for _, d := range a.Details() {
			i := slices.IndexFunc(s.Panels, func(p page.Panel) bool { return p.Title == d.Table })
			if i < 0 {
				i, s.Panels = len(s.Panels), append(s.Panels, page.Panel{Title: d.Table})
			}
			s.Panels[i].Rows = append(s.Panels[i].Rows, page.Row{Label: d.Label, Value: d.Value})
		}
	}
	mind := a.Brain.mind
	if mind == nil {
		return s
	}
	w := in.watches[a.ID]
	if w == nil || w.mind != mind {
		w.stop()
		w = &watch{Recorder: why.Recorder{Brain: mind}, mind: mind}
		in.watches[a.ID] = w
	}
	mind.Overhear(w.Record) // each time, since a respawn wipes the brain
	w.askedAt = now
	s.SetMind(mind, w.Last(), q)
	return s
}
