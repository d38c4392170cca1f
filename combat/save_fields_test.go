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
		"host": transient("it is the Config's"), "dozeBeyondM": transient("it is the Config's"),
		"clock": saved("Now"), "seeds": saved("Spawned"), "crowd": fromUnits, "removed": fromUnits,
		"turns": betweenSteps, "survey": betweenSteps, "decide": betweenSteps, "commit": betweenSteps,
		"events": betweenSteps, "flushing": betweenSteps, "reached": betweenSteps,
	})
	savedfields.Check[Unit, savedUnit](t, savedfields.Fields{
		"Data": saved("ID"), "world": transient("it is the one that restores it"),
		"index": fromUnits, "hunted": fromUnits, "jumped": fromUnits,
		"life": saved("Dead", "Evading"), "player": saved("Creature"), "kind": saved("Creature"),
		"sleep": saved("Doze"), "beat": saved("Doze.Beat"), "phase": saved("Progress.Phase"),
		"choice": betweenSteps, "choiceKnown": betweenSteps, "givingUp": betweenSteps,
	})
	savedfields.Check[status, savedStatus](t, savedfields.Fields{
		"hatedBy": fromUnits, "adds": fromUnits, "modifiers": transient("it follows from the effects"),
		"meter.scores": saved("Scores"), "meter.stale": saved("StaleScores"),
		"fightsLeft": saved("Effects.Orphaned"), "kit": transient("its owner equips it again"),
	})
	savedfields.Check[effect, savedEffect](t, savedfields.Fields{
		"Effect": saved("ID", "TickDamage", "Modifiers"), "fight": saved("Orphaned"),
	})
	savedfields.Check[fight, savedFight](t, savedfields.Fields{
		"readyAt": transient("it goes by id, in progress"), "dueAt": transient("it goes by id, in progress"),
		"cast.ability": transient("it goes by id, in progress"), "cast.target": saved("CastTarget"), "cast.at": saved("CastAt"),
		"cast.ends": saved("CastEnds"), "cast.conditional": saved("Conditional"),
		"chase.on": saved("Chasing"), "chase.stopM": saved("StopM"), "chase.afar": saved("Afar"),
		"retreat.gapM": saved("GapM"), "retreat.checkedAt": saved("CheckedAt"), "retreat.standUntil": saved("StandUntil"),
	})
	savedfields.Check[threatEntry, savedEntry](t, savedfields.Fields{"linked": transient("it holds unless the creature evades")})
	savedfields.Check[group, savedGroup](t, savedfields.Fields{
		"name": transient("it is the key of the saved group"), "members": fromUnits,
		"sharing": betweenSteps, "bossFights": betweenSteps, "paceMS": betweenSteps, "waiting": betweenSteps,
	})
	savedfields.Check[mark, savedMark](t, savedfields.Fields{"fresh": betweenSteps})
	savedfields.Check[score, savedScore](t, nil)
	savedfields.Check[walk, savedWalk](t, nil)
	savedfields.Check[Patrol, savedRoute](t, nil)
}
