package meadow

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
	clock := transient("it follows from the stage's clock")
	savedfields.Check[meadow, savedMeadow](t, savedfields.Fields{
		"agents.walker":     savedAs("Walkers"),
		"agents.animal":     savedAs("World"),
		"agents.doing":      transient("it follows from the animal's activity"),
		"agents.triedUntil": transient("it is read only in the tick that sets it"),
		"agents.number":     reopened,
		"period.hour":       savedAs("Hour"), "period.month": savedAs("Month"),
		"ticks": clock,
		"stage": reopened, "config": reopened, "start": reopened, "location": reopened, "temperatureC": reopened,
	})
	savedfields.Check[population, savedPopulation](t, savedfields.Fields{"record": savedAs("Slug"), "stage": reopened, "count": reopened})
	savedfields.Check[activity, savedActivity](t, savedfields.Fields{
		"population":   transient("it is the one that holds this activity"),
		"animals":      transient("Restore counts them again"),
		"accruedUntil": clock, // as Save brings every activity up to date
	})
}
