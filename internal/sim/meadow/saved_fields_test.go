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
		"stage": reopened, "config": reopened, "start": reopened, "location": reopened, "weather": reopened, "spawns": reopened,
		"agents.belly": savedAs("Bellies"), "agents.vacancy": savedAs("Vacancies"), "replacements": savedAs("Vacancies.Since"),
	})
	savedfields.Check[population, savedPopulation](t, savedfields.Fields{"record": savedAs("Slug"), "stage": reopened, "count": reopened, "canHunt": reopened})
	savedfields.Check[vacancy, savedVacancy](t, nil)
	savedfields.Check[fast, savedFast](t, savedfields.Fields{"stop": savedAs("Traced")})
	savedfields.Check[activity, savedActivity](t, savedfields.Fields{
		"population":   transient("it is the one that holds this activity"),
		"name":         transient("it is the key under which it is saved"),
		"animals":      transient("Restore counts them again"),
		"accruedUntil": clock, // as Save brings every activity up to date
	})
}
