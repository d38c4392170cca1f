package studio

import (
	"testing"
	"time"

	"github.com/instinct/instinct/internal/testing/routines"
	"github.com/instinct/instinct/internal/tool/why"
	"github.com/instinct/instinct/internal/ui/page"
	"github.com/instinct/instinct/internal/ui/wire"
)

func TestABreakpointOnARoutineWaitsForItsSteps(t *testing.T) {
	g := routines.New(t)
	w := &watch{id: "gate", Recorder: why.Recorder{Brain: g.Brain}}
	g.Trace(w.Record)
	w.toggleBreakpoint("roar", 0)
	g.HP = 10
	g.Tick(g, time.Second)
	g.TickPart(g, g.Node("roar/when"), time.Second)
	if notice := (watches{w}).reached(); notice != "" {
		t.Errorf("a guard alone gave %q", notice)
	}
	g.TickPart(g, g.Node("roar/steps"), time.Second)
	if notice := (watches{w}).reached(); notice != "Breakpoint: gate has reached roar." {
		t.Errorf("got %q", notice)
	}
	var shown page.Selected
	shown.SetBrain(g.Brain, w.Last(), wire.Query{Node: "roar"})
	if i := g.Node("roar").Index; shown.Outline.Nodes[i].Parent != -1 || shown.Results[i].Status != "running" || shown.Why.Headline != "roar is running" {
		t.Errorf("the page is sent %+v, %+v and %+v", shown.Outline.Nodes[i], shown.Results[i], shown.Why)
	}
}
