package coverage_test

import (
	"testing"

	"github.com/instinct/instinct/internal/testing/routines"
	"github.com/instinct/instinct/internal/tool/coverage"
)

func TestRoutinesCountUnderTheirOwnFile(t *testing.T) {
	g := routines.New(t)
	var tally coverage.Tally
	g.Trace(tally.Hook(g.Program))
	g.Note(g.Node("mourn"), "a note is no run")
	g.TickPart(g, g.Node("roar/when"), 0)
	g.TickPart(g, g.Node("roar/steps"), 0)
	const want = `Coverage: 8 of 16 nodes and transitions ran
  guard.yaml: 8 of 15
    guard.yaml:8: never ran: roar/finally (part, 3 nodes)
    guard.yaml:10: never ran: mourn (routine, 4 nodes)
  post: 0 of 1
    post.yaml:1: never ran: stand (stand)
`
	if got := tally.Report().String(); got != want {
		t.Errorf("got\n%s", got)
	}
}
