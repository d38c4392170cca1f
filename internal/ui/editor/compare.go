package editor

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/pack"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/sim/worlds"
	"github.com/instinct/instinct/internal/tool/why"
)

// patience is how long a comparison may play before it reports how far it got.
const patience = 20 * time.Second

// comparison is how two versions of a pack first play differently.
type comparison struct {
	Edits    []string `json:"edits"`    // the labels of those between the two
	PlayedS  float64  `json:"played_s"` // how much was compared
	Complete bool     `json:"complete"` // that was the whole scenario
	// Decision is the first that differs. Event is the first event that differs, if that comes earlier.
	Decision *difference `json:"decision,omitempty"`
	Event    *difference `json:"event,omitempty"`
}

type difference struct {
	T     float64 `json:"t"`
	Agent string  `json:"agent"`
	Sides [2]side `json:"sides"` // before and after
}

type side struct {
	Headline string   `json:"headline"`
	Reasons  []string `json:"reasons"`
}

// filesBefore gives the files as they were before the latest few steps, for Target.WithFiles.
func filesBefore(f folder, steps []step) (files []*pack.File) {
	seen := map[string]bool{}
	for _, s := range steps {
		for _, c := range s.changes {
			switch {
			case seen[c.name]:
			case c.before == nil:
				files = append(files, &pack.File{Path: c.name})
			default:
				files = append(files, f.parse(c.name, c.before))
			}
			seen[c.name] = true
		}
	}
	return files
}

// player is one side of a comparison.
type player struct {
	*sim.Run
	minds  map[string]*mind
	events []sim.Event // of the latest tick
}

// mind is what one agent decided in the latest tick: the actions and waits that did not fail, and the states that it entered.
type mind struct{ chosen []*program.Node }

func newPlayer(target *worlds.Target) *player {
	run, _ := target.Open(nil, 1) // it has been settled, so it opens
	p := &player{Run: run, minds: map[string]*mind{}}
	run.Log.Observe(func(e *sim.Event) {
		p.events = append(p.events, sim.Event{Agent: e.Agent, Name: e.Name, Fields: slices.Clone(e.Fields)})
	})
	run.EachAgent(func(a *sim.Agent) {
		id, _ := a.Identity()
		m := &mind{}
		p.minds[id] = m
		a.Trace(func(e engine.Event) {
			acted := e.Kind == engine.Ticked && e.Status != engine.Failure && (e.Node.Kind == program.Act || e.Node.Kind == program.Wait)
			if acted || e.Kind == engine.Entered && e.Node.Kind == program.State {
				m.chosen = append(m.chosen, e.Node)
			}
		})
	})
	return p
}

func (p *player) tick() {
	p.events = p.events[:0]
	for _, m := range p.minds {
		m.chosen = m.chosen[:0]
	}
	p.Tick()
}

// labels says what nodes do. Names and places are left out, since those change no decision.
type labels map[*program.Node]string

func (l labels) of(n *program.Node) string {
	if l[n] == "" {
		l[n] = n.Label()
	}
	return l[n]
}

// parting returns where two minds first differ: a node of each, or nil for one that chose nothing more.
func (l labels) parting(minds [2]*mind) (nodes [2]*program.Node, differ bool) {
	for i := 0; minds[0] != nil && minds[1] != nil && i < max(len(minds[0].chosen), len(minds[1].chosen)); i++ {
		for s, m := range minds {
			nodes[s] = nil
			if i < len(m.chosen) {
				nodes[s] = m.chosen[i]
			}
		}
		if nodes[0] == nil || nodes[1] == nil || l.of(nodes[0]) != l.of(nodes[1]) {
			return nodes, true
		}
	}
	return nodes, false
}

// compare plays two targets side by side, up to the first decision that differs.
func compare(ctx context.Context, targets [2]*worlds.Target) (comparison, error) {
	old, now := newPlayer(targets[0]), newPlayer(targets[1])
	if old.Step != now.Step {
		return comparison{}, errors.New("the two versions have different values of dt_s, so their ticks cannot be compared")
	}
	var c comparison
	names := labels{}
	for start, ticks := time.Now(), 1; !now.Done() && time.Since(start) < patience && ctx.Err() == nil; ticks++ {
		t := sim.InSeconds(now.Now())
		old.tick()
		now.tick()
		c.PlayedS = sim.InSeconds(now.Now())
		for _, a := range now.Agents() {
			id, _ := a.Identity()
			if nodes, differ := names.parting([2]*mind{old.minds[id], now.minds[id]}); differ {
				c.Decision = &difference{t, id, [2]side{explain(targets[0], id, ticks, nodes[0]), explain(targets[1], id, ticks, nodes[1])}}
				return c, nil
			}
		}
		if c.Event == nil {
			c.Event = differingEvent(t, [2][]sim.Event{old.events, now.events})
		}
	}
	c.Complete = now.Done()
	return c, nil
}

func differingEvent(t float64, events [2][]sim.Event) *difference {
	for i := range max(len(events[0]), len(events[1])) {
		d := &difference{T: t}
		for s := range events {
			d.Sides[s] = side{"Nothing more happens in this tick", []string{}}
			if i < len(events[s]) {
				d.Agent, d.Sides[s].Headline = events[s][i].Agent, spellEvent(events[s][i])
			}
		}
		if d.Sides[0].Headline != d.Sides[1].Headline {
			return d
		}
	}
	return nil
}

func spellEvent(e sim.Event) string {
	words := []string{e.Agent + ": " + e.Name}
	for _, f := range e.Fields {
		text, _ := json.Marshal(f.Value()) // the value of a field is fit for JSON
		words = append(words, fmt.Sprint(f.Key, " ", strings.ReplaceAll(string(text), `"`, "")))
	}
	return strings.Join(words, ", ")
}

// explain plays a target again, to record the reasons of one agent in the last of so many ticks.
// They are about a node of the first playing or, if that is nil, about what the agent did.
func explain(target *worlds.Target, id string, ticks int, about *program.Node) side {
	run, _ := target.Open(nil, 1)
	for range ticks - 1 {
		run.Tick()
	}
	var recorder why.Recorder
	run.EachAgent(func(a *sim.Agent) {
		if own, _ := a.Identity(); own == id {
			recorder.Brain, recorder.Clock = a.Brain, run.Now
			a.Trace(recorder.Record)
		}
	})
	run.Tick()
	tick := recorder.Last()
	if tick == nil {
		return side{"It has no turn in this tick", []string{}}
	}
	node := tick.Decisive()
	if i := slices.IndexFunc(tick.Program.Nodes, func(n *program.Node) bool { return about != nil && n.Key == about.Key }); i >= 0 {
		node = tick.Program.Nodes[i]
	}
	explanation := tick.Explain(node)
	out := side{explanation.Headline, []string{}}
	for _, reason := range explanation.Reasons {
		out.Reasons = append(out.Reasons, reason.Text)
	}
	if label := node.Label(); node.Kind == program.Act && label != node.Action.Name {
		out.Reasons = append(out.Reasons, "as "+label)
	}
	return out
}
