package wildlife

import (
	"math"
	"testing"

	"github.com/instinct/instinct"
)

const (
	stoat   = "prey: [species-1]\ntraits: {mass_kg: 0.1, speed_ms: {walk: 0.7, gallop: 6}}\n"
	vole    = "traits: {mass_kg: 0.05, speed_ms: {walk: 0.2, run: 2.5, gallop: 2.5}}\n"
	hunts   = "{sequence: [{cond: {prey_within_m: 50}}, {act: {do: hunt}}, {act: {do: emote, kind: full}}]}"
	runs    = "{act: {do: flee}}"
	hides   = "{act: {do: hide_nearest}}"
	warning = "{sequence: [{act: {do: alarm}}, {act: {do: flee}}]}"
)

func startled(reaction string) string {
	return "{selector: [{sequence: [{cond: threat_m < 10}, " + reaction + "]}, " + idles + "]}"
}

// success returns the share of first hunts that end in a catch, over many seeds.
func success(t *testing.T, preyRecord, reaction string) float64 {
	const seeds = 400
	loader := newFixture(t)
	prey, hunter := loader.species(preyRecord, startled(reaction)), loader.species(stoat, hunts)
	catches := 0
	for seed := range uint64(seeds) {
		f := newFixture(t, func(c *Config) { c.Seed = seed })
		f.AddResource(Resource{Tag: "shelter", At: Position{X: 1, Y: 3}, RadiusM: 1})
		for i := range 3 {
			f.Spawn(prey, Spawn{At: Position{Y: float64(i - 1)}})
		}
		a := f.Spawn(hunter, Spawn{At: Position{X: -20}})
		f.run(3)
		for a.chase.quarry != nil {
			f.run(1)
		}
		catches += f.count(CaughtEvent, "")
	}
	return float64(catches) / seeds
}

func TestSpeedCoverAndAlarmsDecideAChase(t *testing.T) {
	f, open := newFixture(t), success(t, vole, runs)
	f.wantWithin("success in the open", open, 0.1, 0.45)
	f.wantWithin("success near cover", success(t, vole, hides), 0, 0.7*open)
	f.wantWithin("success against alarms", success(t, vole, warning), 0.01, 0.7*open)
	f.wantWithin("success against faster prey", success(t, "traits: {mass_kg: 0.05, speed_ms: {run: 8}}", runs), 0, 0.3*open)
	f.wantWithin("success against birds", success(t, bird, runs), 0, 0.3*open)
}

func TestACatchLeavesTheWorldAndIsEaten(t *testing.T) {
	f := newFixture(t)
	prey := f.animal(vole, idles)
	a := f.Spawn(f.species(stoat, hunts), Spawn{At: Position{X: 10}})
	a.SetNeed(Hunger, 0.9)
	f.run(600)
	for _, e := range f.events {
		if e.Kind == CaughtEvent && (e.Animal != prey || e.Other != a || a.at.distance(prey.at) > strikeM) {
			t.Errorf("%+v, with the hunter at %v", e, a.at)
		}
	}
	f.wantWithin("catches", float64(f.count(CaughtEvent, "")), 1, 1)
	f.wantWithin("hunts that succeeded", float64(f.count(EmoteEvent, "full")), 1, 1)
	f.wantWithin("animals", float64(len(f.animals)), 1, 1)
	f.wantWithin("hunger", a.Need(Hunger), 0, 0.3)
}

func TestWhoIsPrey(t *testing.T) {
	const fox = "traits: {mass_kg: 5}\nhabitat: {resources: [{tag: small_vertebrate}]}\n"
	for name, c := range map[string]struct {
		hunter, prey, doing string
		wantM               float64
	}{
		"listed":              {stoat, vole, idles, 5},
		"light enough":        {fox, vole, idles, 5},
		"too heavy":           {fox, "traits: {mass_kg: 2}", idles, math.Inf(1)},
		"left off a list":     {fox + "prey: []", vole, idles, math.Inf(1)},
		"hidden":              {stoat, vole, hides, math.Inf(1)},
		"asleep in a shelter": {stoat, vole, "{act: {do: rest}}", math.Inf(1)},
		"dormant":             {stoat, "seasonal: {phases: [{name: dormancy, start: 01-01, end: 12-31}]}", idles, math.Inf(1)},
	} {
		f := newFixture(t)
		f.resource("shelter", 0, 0)
		prey := f.animal(c.prey, c.doing)
		a := f.Spawn(f.species(c.hunter, idles), Spawn{At: Position{X: 5}})
		f.run(2)
		f.wantWithin(name+": prey_m", a.preyM(), c.wantM, c.wantM)
		if c.wantM == 5 {
			f.wantToHold(prey, "threat_m == 5")
		}
	}
}

func TestAStalkerIsNoticedLaterThanAWalker(t *testing.T) {
	noticedM := func(root string) float64 {
		f := newFixture(t)
		prey := f.animal(vole, startled(runs))
		a := f.Spawn(f.species(stoat, root), Spawn{At: Position{X: 20}})
		a.SetHome(Position{})
		for f.run(1); prey.Activity() != "flee"; {
			f.run(1)
		}
		return a.at.X
	}
	if walker, stalker := noticedM("{act: {do: move_to_home}}"), noticedM(hunts); walker < 8 || stalker > 5 {
		t.Errorf("a walker is noticed at %v m, and a stalker at %v", walker, stalker)
	}
}

func TestAHostKeepsItsOwnHuntAndRain(t *testing.T) {
	f, ran := newFixture(t), false
	f.vocabulary.Bool("rain", func(*Animal) bool { return true })
	f.vocabulary.Action("hunt", action{Tick: func(*Animal, instinct.Call) instinct.Status { ran = true; return instinct.Success }})
	a := f.animal("", when("rain", "hunt", idles))
	f.run(1)
	if !ran || a.tuning.hunts {
		t.Errorf("the host's action ran: %v; the species is taken for a hunter: %v", ran, a.tuning.hunts)
	}
}

func TestAReloadInTheMiddleOfAHunt(t *testing.T) {
	for name, c := range map[string]struct {
		record, root string
		goesOn       bool
	}{
		"still its prey":     {stoat, hunts, true},
		"no longer its prey": {"prey: []", "{act: {do: hunt}}", false},
		"no longer a hunter": {stoat, idles, false},
	} {
		f := newFixture(t)
		prey := f.animal(vole, idles)
		hunter := f.species(stoat, "{act: {do: hunt}}")
		a := f.Spawn(hunter, Spawn{At: Position{X: 40}})
		f.Spawn(hunter, Spawn{At: Position{X: 900}}) // it keeps the prey's herd indexed
		f.run(3)
		a.Switch(f.species(c.record, c.root))
		f.run(2)
		if quarry, _ := a.Quarry(); (quarry == prey) != c.goesOn {
			t.Errorf("%s: its quarry is %v", name, quarry)
		}
	}
}
