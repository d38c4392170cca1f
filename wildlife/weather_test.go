package wildlife

import (
	"testing"
	"time"
)

func TestTheSkySensors(t *testing.T) {
	f := newFixture(t, startingAt(time.June, 21, 6, 30), func(c *Config) { c.Host.Rain = func(time.Time) float64 { return 7 } })
	a := f.animal("seasonal: {phases: [{name: breeding, start: 06-01, end: 06-30}]}", idles)
	f.Step(0)
	f.wantToHold(a, "hour == 6.5", "sun_rising", "day_length_h > 16.5 && day_length_h < 16.8", "rain == 1", "in_season('breeding')", "!in_season('moult')")
	f.Step(6 * time.Hour)
	f.wantToHold(a, "hour == 12.5", "!sun_rising")
}

func TestRainChillsAllButTheSheltered(t *testing.T) {
	warmth := func(rain, shelterX float64) float64 {
		f := newFixture(t, func(c *Config) { c.Host.Rain = func(time.Time) float64 { return rain } })
		f.resource("shelter", shelterX, 0)
		a := f.animal(bird, when("need.warmth > 0.99", "rest", idles))
		f.run(3600)
		return a.Need(Warmth)
	}
	if dry, wet, sheltered := warmth(0, 50), warmth(1, 50), warmth(1, 0); wet < dry+0.3 || sheltered != dry {
		t.Errorf("dry %v, wet %v, sheltered %v", dry, wet, sheltered)
	}
}

func TestAnAlarmSoundsOutOfSeasonAndASongDoesNot(t *testing.T) {
	f := newFixture(t)
	f.animal(`vocalizations: [{call_id: song, time_windows: [dusk, Night]}, {call_id: alarm, season_months: [1]},
  {call_id: trill, season_months: [6], time_windows: [Day], duration_s: [5, 15]}]`,
		"{sequence: [{act: {do: sing}}, {act: {do: alarm}}, {act: {do: sing, call: trill}}, {act: {do: idle}}]}")
	f.run(1000)
	f.wantWithin("songs", float64(f.count(CallEvent, "song")), 0, 0)
	f.wantWithin("alarms", float64(f.count(CallEvent, "alarm")), 500, 500)
	f.wantWithin("trills", float64(f.count(CallEvent, "trill")), 85, 110)
}

func TestACrepuscularAnimalIsAwakeRoundDawnAndDusk(t *testing.T) {
	f := newFixture(t, startingAt(time.March, 21, 0, 0))
	a := f.animal("traits: {activity_pattern: Crepuscular}", when("need.energy > 0.6", "rest", idles))
	f.run(24 * 3600)
	for hour := range 24 {
		if want, known := map[int]string{2: "rest", 6: "idle", 12: "rest", 19: "idle", 23: "rest"}[hour]; known {
			f.wantDoing(a, want)
		}
		f.run(3600)
	}
}

const (
	triggers = "triggers: {enter: {temperature_below_c: 5, days: 3}, exit: {temperature_above_c: 8, days: 2}}"
	dates    = "phases: [{name: dormancy, start: 12-01, end: 02-28}]"
)

// seasonChanges plays 60 days from 1 October, with a frost from one day to another, and lists the days of the season events.
func seasonChanges(t *testing.T, seasonal string, asks bool, frostFrom, frostTo int) (days [2]int) {
	start := time.Date(2026, time.October, 1, 0, 0, 0, 0, time.UTC)
	days = [2]int{-1, -1}
	config := Config{Start: start, DormancyByTriggers: asks}
	config.Host.TemperatureC = func(at time.Time) float64 {
		if !at.Before(start.AddDate(0, 0, frostFrom)) && at.Before(start.AddDate(0, 0, frostTo)) {
			return 0
		}
		return 6.5 + 3*float64(min(max(at.Compare(start), 0), 1)) // between the triggers before the run, and above them in it
	}
	config.Host.Event = func(e Event) {
		if i := map[bool]int{false: 1}[e.Active]; e.Kind == SeasonEvent && e.Name == "dormancy" {
			days[i] = int(e.Animal.World().Time().Sub(start).Hours() / 24)
		}
	}
	s := newFixture(t).species("seasonal: {"+seasonal+"}", idles)
	w := NewWorld(config)
	w.Spawn(s, Spawn{})
	for step := range 60 * 4 {
		w.Step(6 * time.Hour)
		if step%7 == 0 {
			var err error
			if w, err = RestoreWorld(config, w.SaveWorld(nil), bySlug(s)); err != nil {
				t.Fatal(err)
			}
		}
	}
	return days
}

func TestWhatDecidesDormancy(t *testing.T) {
	for name, c := range map[string]struct {
		seasonal           string
		asks               bool
		frostFrom, frostTo int
		want               [2]int
	}{
		"triggers alone":          {triggers, false, 10, 20, [2]int{13, 22}},
		"dates beside triggers":   {triggers + ", " + dates, false, 10, 20, [2]int{-1, -1}},
		"a host that asks":        {triggers + ", " + dates, true, 10, 20, [2]int{13, 22}},
		"too short a frost":       {triggers, false, 10, 12, [2]int{-1, -1}},
		"a frost before the run":  {triggers, false, -100, -90, [2]int{0, 2}},
		"dates of another region": {triggers + ", phases: [{name: dormancy, start: 01-01, end: 12-31, region: SE}]", false, 10, 20, [2]int{13, 22}},
	} {
		if got := seasonChanges(t, c.seasonal, c.asks, c.frostFrom, c.frostTo); got != c.want {
			t.Errorf("%s: it begins and ends on the days %v, want %v", name, got, c.want)
		}
	}
}

func TestMigrantsLeaveAndComeBackOverSomeDays(t *testing.T) {
	f := newFixture(t, startingAt(time.August, 31, 12, 0))
	s := f.species(bird+"seasonal: {phases: [{name: absent, start: 09-01, end: 09-10}]}", idles)
	f.spawnAll(s, 12)
	away := map[int]bool{}
	for day := range 16 {
		count := 0
		for _, a := range f.animals {
			distanceM := a.at.distance(a.home)
			if a.Activity() == "absent" {
				count++
				f.wantWithin("an absent bird's distance from home", distanceM, s.HomeRangeM(), 2*s.HomeRangeM())
			} else {
				f.wantWithin("a resident's distance from home", distanceM, 0, reachM)
			}
		}
		if away[count] = true; day == 7 && count != 12 || day == 15 && count != 0 {
			t.Errorf("%d are away on day %d", count, day)
		}
		for range 24 * 60 {
			f.Step(time.Minute)
		}
	}
	f.wantWithin("different numbers away", float64(len(away)), 4, 12)
	f.wantWithin("journeys", float64(f.count(ActionEvent, "migration")), 24, 24)
}
