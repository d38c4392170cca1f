package arena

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
	savedfields.Check[arena, savedArena](t, savedfields.Fields{
		"world":            savedAs("Units"),
		"timeline.entries": savedAs("Entries"), "timeline.major": savedAs("Major"), "timeline.minor": savedAs("Minor"),
		"echoes":  transient("only the studio draws them, and it plays the last moments again"),
		"byID":    transient("it is an index of the agents, which Restore registers again"),
		"leaving": transient("between ticks it has only the dead adds, which Restore finds"),
		"stage":   reopened, "config": reopened, "spawned": reopened, "players": reopened, "loader": reopened, "opening": reopened, "wards": reopened,
	})
	decided := transient("it becomes the outcome in the same tick")
	drawn := transient("only the studio's drawing of a path reads it, and the next move sets it again")
	savedfields.Check[agent, savedAgent](t, savedfields.Fields{
		"finalState": savedAs("Body.Final"),
		"role":       savedAs("Body.Role"), // while it is in the world, its unit tells
		"unit":       transient("the combat world saves it, and Restore pairs them up again"),
		"avatar":     transient("the stage saves it"),
		"bot":        transient("the party saves it"),
		"staged":     transient("Restore registers its brain again, and the stage saves the rest"),
		"moveGoal":   drawn, "barred": drawn, "protected": reopened,
	})
	savedfields.Check[stats, savedStats](t, nil)
	savedfields.Check[score, savedScore](t, savedfields.Fields{
		"hasBoss": reopened, "winSignal": reopened, "signalled": decided, "lostProtected": decided,
	})
	savedfields.Check[entry, savedEntry](t, nil)
	savedfields.Check[kindCount, savedKindCount](t, nil)
}
