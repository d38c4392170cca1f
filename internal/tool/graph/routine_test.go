package graph

import (
	"strings"
	"testing"

	"github.com/instinct/instinct/internal/testing/routines"
)

func TestRoutinesAreFurtherRoots(t *testing.T) {
	p := routines.New(t).Program()
	const want = `post
act stand
routine "roar" on hurt
├─ when
│  └─ cond hp < 50
├─ steps
│  ├─ for 'foes'
│  │  └─ act say
│  └─ wait_s 2
└─ finally
   └─ set bb.roared = true
routine "mourn" on hurt
└─ steps
   └─ act say
`
	if got := string(Text(p)); got != want {
		t.Errorf("got\n%s", got)
	}
	groups, dot := groupsOf(t, p), string(DOT(p))
	for _, n := range p.Nodes {
		_, drawn := groups[idOf(n)]
		if drawn == n.IsPartsList() || drawn != strings.Contains(dot, idOf(n)+" [") {
			t.Errorf("%s is drawn: %v, and DOT has\n%s", n.Key, drawn, dot)
		}
	}
}
