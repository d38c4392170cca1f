package editor

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"time"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/program"
	"github.com/instinct/instinct/internal/sim"
	"github.com/instinct/instinct/internal/ui/studio"
)

// mostStretches bounds the past that is kept of an agent, and so the steps of a case.
const mostStretches = 512

// turn is one tick of an agent's main program, or a stretch of ticks in which it decided alike.
type turn struct {
	ticks          int
	facts, results *document.Node // as a step of a scripted test has them; the facts are those of the first tick
	course         []move         // all that decides whether two ticks are alike
	ran            []string
	status, state  string
}

type move struct {
	node   *program.Node
	kind   engine.EventKind
	status engine.Status
}

// past is what one agent did, up to a moment.
type past struct {
	agent   *sim.Agent
	run     *sim.Run
	turns   []*turn // the last is a single tick
	current *turn
	at      time.Duration // of the last
}

// replay plays a moment again, from its snapshot or from the start, and follows one agent.
func replay(ctx context.Context, m studio.Moment, id string, snapshot []byte) (*past, error) {
	run, _ := m.Target.Open(nil, 1) // the studio has opened it
	if snapshot != nil {
		if err := run.Restore(snapshot); err != nil {
			return nil, err
		}
	}
	p := &past{run: run}
	run.EachAgent(func(a *sim.Agent) {
		if own, _ := a.Identity(); own == id {
			p.agent = a
			a.Trace(p.record)
		}
	})
	for start := time.Now(); int64(run.Now()/run.Step) < m.Ticks; run.Tick() {
		if ctx.Err() != nil || time.Since(start) > patience {
			return nil, errors.New("it takes too long to play the run again up to this moment")
		}
	}
	if len(p.turns) == 0 || p.at != run.Now()-run.Step {
		return nil, fmt.Errorf("%.60s made no decision in this tick; step to one in which it did", id)
	}
	return p, nil
}

func (p *past) record(e engine.Event) {
	isRoot := e.Node == p.agent.Program().Root
	if isRoot && e.Kind == engine.Visited {
		p.begin()
	}
	t := p.current
	if t == nil || e.Node.Routine() != nil {
		return
	}
	t.course = append(t.course, move{e.Node, e.Kind, e.Status})
	for _, r := range e.Readings {
		if r.Expr.Op == program.OpRead {
			t.note(r)
		}
	}
	switch {
	case e.Kind != engine.Ticked:
	case e.Node.Kind == program.Act:
		t.ran = append(t.ran, e.Node.Action.Name)
		t.results = t.results.With(e.Node.Action.Name, node(e.Status.String()))
	case e.Node.Kind == program.For && e.Status == engine.Failure:
		t.results = t.results.With(string(program.For), node(e.Status.String()))
	}
	if isRoot && e.Kind == engine.Ticked {
		t.status = e.Status.String()
		p.end()
	}
}

func (p *past) begin() {
	p.current = &turn{ticks: 1}
	if board, has := p.agent.Brain.(interface {
		Board() iter.Seq2[string, program.Value]
	}); has {
		for key, value := range board.Board() {
			p.current.facts = p.current.facts.With("bb."+key, node(value.Go()))
		}
	}
}

// note keeps the first value that a sensor had in the tick. A distance to nothing is left unset.
func (t *turn) note(r engine.Reading) {
	var arg program.Value
	if len(r.Expr.Args) > 0 && r.Expr.Args[0].Folded().Op == program.OpConst {
		arg = r.Expr.Args[0].Folded().Value
	}
	name, value := factName(r.Expr.Sensor, arg), node(r.Value.Go())
	if math.IsInf(r.Value.Number, 0) {
		value = node(math.Copysign(math.MaxFloat32, r.Value.Number))
		if r.Expr.Sensor.Distance {
			value = node(nil)
		}
	}
	if t.facts.Get(name) == nil {
		t.facts = t.facts.With(name, value)
	}
}

func (p *past) end() {
	if state := p.agent.State(); state != nil {
		p.current.state = state.Name
	}
	if n := len(p.turns); n >= 2 && slices.Equal(p.turns[n-2].course, p.turns[n-1].course) {
		p.turns[n-2].ticks++
		p.turns = p.turns[:n-1]
	}
	p.turns = append(p.turns[max(len(p.turns)+1-mostStretches, 0):], p.current)
	p.current, p.at = nil, p.run.Now()
}
