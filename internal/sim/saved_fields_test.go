package sim

import (
	"testing"

	"github.com/instinct/instinct/internal/testing/savedfields"
)

var (
	savedAs   = savedfields.Saved
	transient = savedfields.Transient
)

func TestEveryFieldIsSavedOrTransient(t *testing.T) {
	reopened := transient("opening the scenario sets it, and a run does not change it")
	observer := transient("whoever watches a run starts again after a restore")
	savedfields.Check[Stage, savedStage](t, savedfields.Fields{
		"Definition": savedAs("Rules"),
		"agents":     savedAs("Monitors"),
		"Duration":   transient("a saved run holds its own end, beside the snapshot"),
		"script":     transient("opening schedules it again, and Restore drops what is past"),
		"sorted":     transient("the script is sorted again when it is next played"),
		"Log":        observer, "onRegister": observer,
		"Ground": reopened, "Workers": reopened, "Source": reopened, "seed": reopened, "report": reopened,
		"roster": reopened, "overfull": reopened, "dozes": reopened, "claims": reopened, "watch": reopened, "stuckAfter": reopened,
	})
	savedfields.Check[Run, savedStage](t, savedfields.Fields{"Stage": savedAs("Ticks")}) // and the rest, as above
	savedfields.Check[Avatar, savedAvatar](t, savedfields.Fields{"Index": transient("Restore has the players join again, in order"), "joinS": reopened, "Pinned": reopened})
	savedfields.Check[Agent, savedMonitor](t, savedfields.Fields{
		"Body":    transient("its world registers it again"),
		"Brain":   transient("its world saves it"),
		"Monitor": savedAs("State"), // and the rest, as below
		"hooks":   observer,
		"probe":   transient("Rehook starts it again when Probing is set, and the next tick fills it"),
	})
	savedfields.Check[Monitor, savedMonitor](t, nil)
	savedfields.Check[Streak, savedStreak](t, nil)
	savedfields.Check[Spell, savedSpell](t, nil)
	savedfields.Check[Trouble, savedTrouble](t, nil)
	savedfields.Check[NodePlace, savedPlace](t, nil)
	savedfields.Check[retiree, savedRetiree](t, nil)
}
