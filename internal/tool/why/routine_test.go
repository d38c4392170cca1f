package why_test

import (
	"strings"
	"testing"
	"time"

	"github.com/instinct/instinct/internal/engine"
	"github.com/instinct/instinct/internal/testing/routines"
	"github.com/instinct/instinct/internal/tool/why"
)

func TestWhyARoutineDidOrDidNotStart(t *testing.T) {
	g := routines.New(t)
	var now time.Duration
	recorder := why.Recorder{Brain: g.Brain, Clock: func() time.Duration { return now }}
	g.Trace(recorder.Record)
	turn := func(hp float64, stunned bool) {
		g.HP, now = hp, now+time.Second
		if !stunned {
			g.Tick(g, now)
		}
		g.Note(g.Node("mourn"), "no death has been heard by "+now.String())
		if g.TickPart(g, g.Node("roar/when"), now) == engine.Success {
			g.TickPart(g, g.Node("roar/steps"), now)
		}
		for _, n := range g.Program().Nodes {
			if text := recorder.Last().Explain(n).Text(); strings.Contains(text, "cut short") {
				t.Errorf("no reason is found: %s", text)
			}
		}
	}
	expect := func(key, want string) {
		t.Helper()
		if got := strings.ReplaceAll(strings.TrimSpace(recorder.Last().Explain(g.Node(key)).Text()), "\n  ", " | "); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}

	turn(80, false)
	expect("mourn", "mourn did not start | no death has been heard by 1s")
	expect("roar", "roar did not start | when: hp (80) < 50 failed")
	expect("roar/steps/say", "say (guard.yaml:6) was not reached: roar did not start | when: hp (80) < 50 failed")
	expect("stand", "stand is running")

	turn(0, true)
	expect("roar/steps/say", "say (guard.yaml:6) was not reached: there was nobody to play the steps for")
	expect("stand", "stand was not reached: the tree had no turn in this tick")
	expect("mourn", "mourn did not start | no death has been heard by 2s")

	turn(30, false)
	expect("roar/steps/say", "say succeeded | when: hp (30) < 50 held | picked ann, the nearest")
	expect("roar/finally/set(bb.roared)", "set bb.roared = true was not reached: roar is running, and this part of it was not played | when: hp (30) < 50 held | picked ann, the nearest | waiting for 2s more")
	const outline = `running    stand
running    roar (on hurt)
success      when
success        hp (30) < 50 held
running      steps
success        for 'foes'
success          say: picked ann, the nearest
running        wait_s 2: waiting for 2s more
             finally
           mourn (on hurt): no death has been heard by 3s
`
	if tick := recorder.Last(); tick.Outline(false) != outline || tick.Decisive() != g.Node("stand") || tick.At != now {
		t.Errorf("at %v, %s was decisive in\n%s", tick.At, tick.Decisive().Key, tick.Outline(false))
	}
}
