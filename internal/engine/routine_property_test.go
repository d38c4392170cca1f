package engine_test

import (
	"slices"
	"testing"
	"time"

	"github.com/instinct/instinct"
	"github.com/instinct/instinct/internal/bridge"
	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/lang/document"
	"github.com/instinct/instinct/internal/lang/pack"
	typed "github.com/instinct/instinct/internal/lang/program"
)

// withRootAsPart compiles a tree again, with two copies of its root as routines.
func (tr trial) withRootAsPart(v *instinct.Vocabulary[*world]) *engine.Code[*world] {
	root := bridge.Tree(tr.compiled).Source.Doc.Get("root")
	parts := []typed.RoutinePart{{Name: "steps", Body: root}}
	use := pack.Use{Program: document.FromValue("main", document.Pos{}), Routines: []typed.Routine{{Name: "a", Parts: parts}, {Name: "b", Parts: parts}}}
	var report document.Report
	compiled := bridge.Compile(v, pack.Load(tr.files(tr.t, tr.source), ""), use, &report)
	if compiled == nil {
		tr.fail("compile: %v", report.Findings())
	}
	return bridge.Code(compiled)
}

// Other tests hold a main tree to the reference, so this one need only hold a part to a main tree.
func TestAPartPlaysAsTheSameTreeDoes(t *testing.T) {
	v := worldVocabulary()
	forEachProgram(t, func(tr trial) {
		if tr.source.root == nil {
			return
		}
		code := tr.withRootAsPart(v)
		part, other := code.Program().Parts()[1], code.Program().Parts()[0]
		got, want := &world{seed: tr.seed}, &world{seed: tr.seed}
		brain, tree := code.NewBrain(tr.seed), bridge.Code(tr.compiled).NewBrain(tr.seed)
		var now, skew time.Duration
		for i := range ticksPerTrial {
			got.advance()
			want.advance()
			var gotStatus, wantStatus engine.Status
			switch tr.IntN(20) {
			case 0:
				brain.StopPart(got, part)
				tree.Stop(want)
			case 1:
				brain.Stop(got)
				brain.StopPart(got, other)
			case 2, 3:
				var archive engine.Archive
				saved := brain.Save(&archive)
				brain, skew = code.NewBrain(0), skew+time.Hour
				brain.Restore(got, &archive, &saved, time.Hour)
				brain.Trace(pick(tr.generator, nil, func(engine.Event) {}))
			default:
				gotStatus, wantStatus = brain.TickPart(got, part, now+skew), tree.Tick(want, now)
				now += tr.step()
			}
			if gotStatus != wantStatus || !slices.Equal(sortHalts(got.events), sortHalts(want.events)) {
				tr.fail("step %d:\n got %v %v\nwant %v %v", i, got.events, gotStatus, want.events, wantStatus)
			}
		}
	})
}

func TestATickOfAPartAllocatesNothing(t *testing.T) {
	a := newActor(t, "{do: say}", "{for: all, steps: [{wait_s: [1, 2]}, {do: say}, {do: walk}]}")
	part := a.part(0)
	var now time.Duration
	allocations := testing.AllocsPerRun(3, func() {
		for range 5 {
			a.log, now = a.log[:0], now+time.Second
			a.TickPart(a, part, now)
		}
		a.log = a.log[:0]
		a.Stop(a)
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
