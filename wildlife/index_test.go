package wildlife

import (
	"testing"
	"time"

	"github.com/instinct/instinct/internal/bridge"
)

func (f *fixture) holds(a *Animal, expression string) bool {
	f.t.Helper()
	condition, err := a.Brain().Program().Condition(expression)
	if err != nil {
		f.t.Fatal(err)
	}
	return condition.Holds(a, a.Brain())
}

func (f *fixture) wantToHold(a *Animal, expressions ...string) {
	f.t.Helper()
	for _, expression := range expressions {
		if !f.holds(a, expression) {
			f.t.Errorf("%s does not hold", expression)
		}
	}
}

// askEverySensor reads each sensor of the vocabulary, so that a new one is covered too.
func (f *fixture) askEverySensor(a *Animal) {
	arguments := map[string]string{"food_m": "('food')", "conspecifics_within": "(50)", "in_season": "('moult')"}
	for _, sensor := range bridge.Catalog(f.vocabulary).Sensors {
		read := sensor.Name + arguments[sensor.Name]
		f.wantToHold(a, read+" == "+read)
	}
}

func TestAConditionBetweenStepsSeesTheWorldAsItIs(t *testing.T) {
	for _, steps := range []int{0, 3} {
		f := newFixture(t)
		a := f.animal("", idles)
		f.run(steps)
		f.wantToHold(a, "is_day", "month == 6", "temperature_c > 10", "sun_elevation_deg > 50", "!(threat_m < 10)")

		p, kin := f.AddPlayer(Position{X: 8}), f.Spawn(a.Species(), Spawn{At: Position{Y: 2}})
		for i, tag := range []string{"water", "shelter", "perch", "nest_site", "food"} {
			f.resource(tag, float64(i+1), 0)
		}
		f.wantToHold(a, "water_m == 1", "shelter_m == 2", "perch_m == 3", "nest_site_m == 4", "food_m('food') == 5")
		f.wantToHold(a, "threat_m < 10", "player_m == 8", "conspecifics_within(3) == 1")

		p.Teleport(Position{X: 300})
		f.wantToHold(a, "threat_m == 300")
		kin.Teleport(Position{Y: 4})
		f.wantToHold(a, "conspecifics_within(3) == 0", "conspecifics_within(4) == 1")

		f.run(1)
		f.RemovePlayer(p)
		f.Remove(kin)
		f.RemoveResource(Resource{Tag: "water", At: Position{X: 1}})
		f.wantToHold(a, "threat_m > 1000", "player_m > 1000", "conspecifics_within(4) == 0", "water_m > 1000")
		f.askEverySensor(kin)
	}
}

func TestACallbackMayAskAfterChangingTheWorld(t *testing.T) {
	var callback func(Event)
	f := newFixture(t, func(c *Config) { c.Host.Event = func(e Event) { callback(e) } })
	a, p, other := f.animal("", idles), f.AddPlayer(Position{X: 8}), f.species("", idles)
	f.resource("water", 1, 0)
	asked := false
	callback = func(Event) {
		f.RemovePlayer(p)
		f.wantToHold(a, "threat_m == 8") // as the step found it
		f.wantToHold(f.Spawn(other, Spawn{}), "water_m == 1")
		f.askEverySensor(a)
		asked = true
	}
	f.run(1)
	if !asked {
		t.Error("there was no event")
	}
}

func TestAskingBetweenStepsDoesNotChangeARun(t *testing.T) {
	asker := newFixture(t)
	species := fauna(asker)
	for seed := range uint64(4) {
		quiet, asked := newPark(species, seed), newPark(species, seed)
		for step := range 150 {
			quiet.meddle()
			asked.meddle()
			for a := range asked.Animals() {
				asker.holds(a, "threat_m + water_m + conspecifics_within(30) < 0")
			}
			quiet.Step(time.Second)
			asked.Step(time.Second)
			if want, got := quiet.tell(), asked.tell(); got != want {
				t.Fatalf("seed %d: the runs part at step %d:\n%s\nwant\n%s", seed, step, got, want)
			}
		}
	}
}
