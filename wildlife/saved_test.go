package wildlife

import (
	"testing"

	"github.com/instinct/instinct/internal/testing/savedfields"
)

func TestEveryFieldIsSavedOrTransient(t *testing.T) {
	saved, transient := savedfields.Saved, savedfields.Transient
	owner, flag := transient("it is the world that restores it"), saved("Flags")
	everyStep, config := transient("each step works it out again"), transient("it comes from the config")
	betweenSteps := transient("it is empty after every step that ends without a panic")

	savedfields.Check[Animal, savedAnimal](t, savedfields.Fields{
		"Data": transient("the host gives it again, by the animal's id"), "world": owner,
		"population": saved("Species"), "tuning": saved("Day", "Rising"), "turn": betweenSteps,
		"place": saved("Places"), "standingGoal": saved("Places"), "nest": saved("Places"),
		"sleep.WakeAt": saved("Doze.WakeAt"), "sleep.PlayedTo": saved("Doze.PlayedTo"), "beat": saved("Doze.Beat"),
		"airborne": flag, "roaming": flag, "lyingLow": flag, "hidden": flag,
		"tookOffer": flag, "alarmDue": flag, "hasHabitat": flag, "heardAlarm": flag,
		"running": flag, "flocking": flag, "settled": flag, "holdsCell": flag, "stepping": flag, "slot": everyStep,
		"extras.barred": saved("Barred"), "extras.chase": saved("Chase"), "extras.offer": everyStep, "touched": everyStep,
		"spotFrom": saved("Spot.From"), "spotStep": saved("Spot.Step"),
		"phasesStale": transient("every restored animal checks its phases"),
		"gone":        transient("an animal that is gone is not saved"),
	})
	savedfields.Check[chase, savedChase](t, nil)
	savedfields.Check[almanac, savedAlmanac](t, nil)
	savedfields.Check[signal, savedSignal](t, savedfields.Fields{"next": transient("the order of the saved list gives it")})
	savedfields.Check[World, savedWorld](t, savedfields.Fields{
		"host": config, "dozeBeyondM": config, "decide": transient("NewWorld binds it"),
		"seeds.World": saved("Seed"), "seeds.Spawned": saved("Spawned"), "clock": saved("Life.Now"),
		"location.LatDeg": saved("LatDeg"), "location.LonDeg": saved("LonDeg"), "location.Region": saved("Region"),
		"animals": saved("Life.Animals"), "land": saved("Life.Places", "Life.Tags"),
		"herds.slug": saved("Joined"), "herds.joined": saved("Joined"), "herds.members": saved("Life.Animals"),
		"herds.alarms": betweenSteps, "herds.hasPredators": everyStep, "herds.grid": everyStep, "herds.indexed": everyStep, "herds.note": transient("herdOf binds it"),
		"populationBySpecies": transient("it indexes populations"),
		"populations":         transient("they follow from the animals and the land"), "rosterChanged": transient("a restored world has no gaps"),
		"herds.only": everyStep, "herds.isSorted": everyStep, "herds.sorting": everyStep, "herds.withCover": everyStep,
		"dtS": everyStep, "fearKept": everyStep, "day": everyStep, "month": everyStep, "weather": everyStep,
		"herds.massKg": everyStep, "herds.listedAsPrey": everyStep, "herds.glimpses": everyStep, "herds.flocks": everyStep,
		"herds.phaseS": transient("it follows from the seed"), "spots": saved("Life.Animals.Spot"), "dormancyByTriggers": config,
		"threats": everyStep, "indexed": everyStep, "turns": betweenSteps, "commandsPending": betweenSteps,
	})
	savedfields.Check[place, savedPlace](t, nil)
	savedfields.Check[plot, savedPlace](t, nil)
	savedfields.Check[pattern, savedPlace](t, savedfields.Fields{"layer": saved("Tag")})
	savedfields.Check[Player, savedPlayer](t, savedfields.Fields{"world": owner})
	savedfields.Check[contact, savedContact](t, nil)
}
