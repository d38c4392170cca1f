package combat

import (
	"testing"

	"github.com/instinct/instinct/internal/testing/savedfields"
)

func TestEachFieldIsSavedOrTransient(t *testing.T) {
	saved, transient := savedfields.Saved, savedfields.Transient
	betweenSteps := transient("it is empty, or worked out again, in each step")
	fromUnits := transient("it follows from the units")
	savedfields.Check[World, savedUnits](t, savedfields.Fields{
		"host": transient("it is the Config's"), "hostJudges": transient("it is the Config's"), "dozeBeyondM": transient("it is the Config's"),
		"clock": saved("Now"), "seeds": saved("Spawned"), "crowd": fromUnits, "removed": fromUnits, "quiet": fromUnits,
		"turns": betweenSteps, "survey": betweenSteps, "decide": betweenSteps, "commit": betweenSteps,
		"events": betweenSteps, "flushing": betweenSteps, "reached": betweenSteps, "playing": betweenSteps, "followUps": betweenSteps, "busy": betweenSteps,
		"zones": saved("Units.Status.Links.Zones"), "reactors": fromUnits, "adds": fromUnits, "idle": betweenSteps, "truces": betweenSteps,
	})
	savedfields.Check[Unit, savedUnit](t, savedfields.Fields{
		"Data": saved("ID"), "world": transient("it is the one that restores it"),
		"index": fromUnits, "hunted": fromUnits, "jumped": fromUnits,
		"life": saved("Dead", "Evading"), "player": saved("Creature"), "kind": saved("Creature"),
		"sleep": saved("Doze"), "beat": saved("Doze.Beat"), "phase": saved("Progress.Phase"),
		"choice": betweenSteps, "choiceKnown": betweenSteps, "givingUp": betweenSteps,
		"seen.moving": saved("SeenMoving"), "seen.casting": betweenSteps, "seen.fightsPlayers": betweenSteps,
		"friendly": transient("it follows from its file, its owner and its allegiance"),
	})
	savedfields.Check[status, savedStatus](t, savedfields.Fields{
		"hatedBy": fromUnits, "brood": fromUnits, "inBrood": fromUnits, "adds": fromUnits, "modifiers": transient("it follows from the effects"),
		"era": saved("Effects.Orphaned"), "holds": transient("it follows from the effects"),
	})
	savedfields.Check[links, savedLinks](t, savedfields.Fields{
		"kit": transient("its owner equips it again"), "meter": transient("it is in savedStatus"), "effectsOut": fromUnits, "corpses": fromUnits, "pets": fromUnits,
	})
	savedfields.Check[effect, savedEffect](t, savedfields.Fields{
		"Effect": saved("Rules"), "era": saved("Orphaned"), "stranded": saved("Orphaned"), "factor": transient("it follows from the stacks"),
	})
	savedfields.Check[fight, savedFight](t, savedfields.Fields{
		"timers":   transient("they go by id, in progress"),
		"entering": transient("it goes by id, in progress"), "ordered": transient("it goes by id, in progress"),
		"cast": saved("Target"), "target": saved("Enemy"),
		"chase.on": saved("Chasing"), "chase.stopM": saved("StopM"), "chase.afar": saved("Afar"),
		"retreat.gapM": saved("GapM"), "retreat.checkedAt": saved("CheckedAt"), "retreat.standUntil": saved("StandUntil"),
	})
	savedfields.Check[threatEntry, savedEntry](t, savedfields.Fields{
		"linked": transient("it holds unless the creature evades"), "hostile": transient("it is in a list beside the table"),
	})
	savedfields.Check[group, savedGroup](t, savedfields.Fields{
		"name": transient("it is the key of the saved group"), "members": fromUnits,
		"sharing": betweenSteps, "bossFights": betweenSteps, "paceMS": betweenSteps, "waiting": betweenSteps,
	})
	savedfields.Check[mark, savedMark](t, savedfields.Fields{
		"fresh": betweenSteps, "task.units": saved("Units"), "task.places": saved("Places"), "task.next": saved("Next"), "task.begun": saved("Begun"),
	})
	savedfields.Check[cast, savedCast](t, savedfields.Fields{
		"ability": transient("it goes by id, in progress"), "detail.targets": saved("Targets"), "detail.spots": saved("Spots"), "detail.step": saved("Step"),
	})
	savedfields.Check[spot, savedSpot](t, nil)
	savedfields.Check[zone, savedZone](t, savedfields.Fields{"caster": fromUnits, "closed": transient("a closed one is left out")})
	savedfields.Check[stepState, savedSteps](t, savedfields.Fields{
		"heard": betweenSteps, "current": betweenSteps, "scope": betweenSteps, "outerSubjects": betweenSteps, "depth": betweenSteps,
	})
	savedfields.Check[run, savedRun](t, savedfields.Fields{
		"reaction": saved("Name", "Event", "Idle"), "occasion": saved("Subject", "Bearer", "Amount"),
		"ending": betweenSteps, "finishing": betweenSteps, "dropped": betweenSteps, "wantsBody": betweenSteps,
	})
	savedfields.Check[sighting, savedSighting](t, nil)
	savedfields.Check[lead, savedLead](t, nil)
	savedfields.Check[hindrance, savedHindrance](t, nil)
	savedfields.Check[call, savedCall](t, savedfields.Fields{"answerers": fromUnits})
	savedfields.Check[flight, savedFlight](t, nil)
	savedfields.Check[happening, savedHappening](t, nil)
	savedfields.Check[moveOrder, savedOrder](t, nil)
	savedfields.Check[score, savedScore](t, nil)
	savedfields.Check[walk, savedWalk](t, nil)
	savedfields.Check[Patrol, savedRoute](t, nil)
}
