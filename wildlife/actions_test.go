package wildlife

import (
	"testing"
	"time"
)

func TestActionsFailWithoutWhatTheyNeed(t *testing.T) {
	for _, action := range []string{
		"eat_nearest, tag: seed", "eat_nearest", "drink_nearest", "rest, at: shelter", "rest, at: nest", "hide_nearest",
		"build_nest", "incubate", "follow_flock", "fly_to_nearest", "perch_nearest", "take_off", "accept_offer",
	} {
		t.Run(action, func(t *testing.T) {
			f := newFixture(t)
			f.resource("stone", 1, 1)
			a := f.animal("", orIdle(action))
			f.run(1)
			f.wantDoing(a, "idle")
		})
	}
}

func TestErrandsLowerTheirNeedWhenABoutEnds(t *testing.T) {
	const habitat = "habitat: {shelter_tag: burrow, resources: [{tag: seed}, {tag: rill, kind: Water}, {tag: ledge, kind: Nesting}, {tag: log, kind: Shelter}]}"
	for _, c := range []struct {
		action, tag string
		need        Need
		boutS       int
		fall        float64
	}{
		{"eat_nearest, tag: seed", "seed", Hunger, 60, 0.3},
		{"eat_nearest", "seed", Hunger, 60, 0.3},
		{"drink_nearest", "rill", Thirst, 60, 0.3},
		{"drink_nearest", "pond", Thirst, 60, 0.3},
		{"build_nest", "ledge", Nest, 60, 0.3},
		{"rest, at: shelter", "burrow", Energy, 300, 0.01},
		{"rest, at: shelter", "log", Warmth, 300, 0.29},
		{"hide_nearest", "shelter", Warmth, 300, 0.29},
	} {
		t.Run(c.action+" "+c.tag, func(t *testing.T) {
			f := newFixture(t)
			f.resource(c.tag, 30, 0)
			f.resource(c.tag, -10, 0)
			a := f.animal(brisk+habitat, orIdle(c.action))
			f.run(10)
			f.wantAt(a, -10, 0)
			a.SetNeed(c.need, 0.6)
			f.run(c.boutS - 1)
			f.wantWithin("within the bout, the need", a.Need(c.need), 0.6, 0.6)
			f.run(1)
			f.wantWithin("after the bout, the need", a.Need(c.need), 0, 0.6-c.fall)
		})
	}
}

func TestBoutSurvivesInterruptions(t *testing.T) {
	f := newFixture(t)
	f.resource("seed", 0, 0)
	a := f.animal("", "{selector: [{cooldown_s: 2, child: {act: {do: sing}}}, {act: {do: eat_nearest, tag: seed}}]}")
	a.SetNeed(Hunger, 0.6)
	f.run(121)
	f.wantWithin("hunger", a.Need(Hunger), 0.2, 0.3)
}

func TestFoodRunsOutAndGrowsBack(t *testing.T) {
	f := newFixture(t)
	f.resource("seed", 0, 0)
	s := f.species("", orIdle("eat_nearest, tag: seed"))
	for range mealsPerShare + 1 {
		f.Spawn(s, Spawn{}).SetNeed(Hunger, 0.6)
	}
	f.run(61)
	winner, loser := f.animals[mealsPerShare-1], f.animals[mealsPerShare]
	f.wantWithin("the last winner's hunger", winner.Need(Hunger), 0, 0.3)
	f.wantWithin("the loser's hunger", loser.Need(Hunger), 0.6, 1)
	f.wantDoing(loser, "idle")
	f.run(300)
	f.wantWithin("once a meal has grown, the loser's hunger", loser.Need(Hunger), 0, 0.4)
}

func TestDistanceIsToTheEdge(t *testing.T) {
	f := newFixture(t)
	f.resource("water", -20, 0)
	f.AddResource(Resource{Tag: "water", At: Position{X: 50}, RadiusM: 45})
	a := f.animal(brisk, when("{water_within_m: 5}", "drink_nearest", idles))
	f.run(30)
	f.wantWithin("its x", a.at.X, 4.7, 6)
}

func TestIncubateSitsOnTheNestThatWasBuilt(t *testing.T) {
	f := newFixture(t)
	f.resource("nest_site", 4, 3)
	a := f.animal(brisk, "{selector: [{act: {do: incubate}}, {act: {do: build_nest}}, {act: {do: idle}}]}")
	f.run(60)
	f.wantDoing(a, "build_nest")
	f.run(10)
	a.Teleport(Position{Y: 20})
	a.SetNeed(Nest, 0.6)
	f.run(90)
	f.wantDoing(a, "incubate")
	f.wantAt(a, 4, 3)
	f.wantWithin("nest", a.Need(Nest), 0, 0.3)
}

func TestWanderKeepsToTheHomeRange(t *testing.T) {
	f := newFixture(t)
	a := f.animal("traits: {home_range_ha: 0.0314}", "{act: {do: wander}}")
	farthestM := 0.0
	for range 1000 {
		f.run(1)
		farthestM = max(farthestM, a.at.distance(a.Home()))
	}
	f.wantWithin("its farthest from home", farthestM, 7, 10)
}

func TestGoingHome(t *testing.T) {
	for _, action := range []string{"move_to_home", "rest, at: home"} {
		f := newFixture(t)
		a := f.animal(brisk, "{sequence: [{act: {do: "+action+"}}, {act: {do: sing}}]}")
		a.Teleport(Position{X: 20})
		f.run(15)
		f.wantAt(a, 5, 0)
		f.wantWithin("songs on the way", float64(f.count(CallEvent, "song")), 0, 0)
		f.run(15)
		f.wantAt(a, 0, 0)
		if action == "move_to_home" {
			f.wantDoing(a, "sing")
		}
	}
}

func TestBodyMovesOnceTowardTheLastDestination(t *testing.T) {
	f := newFixture(t)
	f.resource("perch", -5, 0)
	f.resource("fish", 35, 0)
	a := f.animal(bird, `{sequence: [{act: {do: perch_nearest}}, {act: {do: take_off}},
  {act: {do: fly_to_nearest, tag: fish}}, {act: {do: eat_nearest, tag: fish}}]}`)
	a.SetNeed(Hunger, 0.6)
	f.run(2)
	f.wantAt(a, 20, 0)
	f.run(70)
	f.wantAt(a, 35, 0)
	f.wantWithin("hunger", a.Need(Hunger), 0, 0.3)
}

func TestPerchRemainsTheDestination(t *testing.T) {
	f := newFixture(t)
	f.AddResource(Resource{Tag: "perch", At: Position{X: 40, Z: 3}})
	a := f.animal(bird, "{memory: true, sequence: [{act: {do: perch_nearest}}, {act: {do: rest}}]}")
	f.run(3)
	if !a.Airborne() {
		t.Error("it is not flying there")
	}
	f.run(5)
	if a.Position() != (Position{X: 40, Z: 3}) || a.Airborne() {
		t.Errorf("it is at %v, airborne %v", a.Position(), a.Airborne())
	}
}

func TestTakeOffAndLand(t *testing.T) {
	f := newFixture(t)
	a := f.animal(bird, when("{player_touch: true}", "land", orIdle("take_off")))
	f.run(2)
	flew := a.Airborne() && a.Activity() == "take_off"
	f.AddPlayer(Position{}).Touch(a, time.Minute)
	f.run(2)
	if !flew || a.Airborne() || a.Activity() != "land" {
		t.Errorf("flew %v, airborne %v, activity %s", flew, a.Airborne(), a.Activity())
	}
}

func TestGaitsThatTheBodyLacksStillMoveIt(t *testing.T) {
	for _, gait := range []string{"fly", "hop", "moonwalk"} {
		f := newFixture(t)
		a := f.animal("traits: {locomotion_modes: [Walk], speed_ms: {walk: 2}}", orIdle("move_to_home, gait: "+gait))
		a.Teleport(Position{X: 20})
		f.run(5)
		f.wantAt(a, 10, 0)
	}
}

func TestFlocksGather(t *testing.T) {
	f := newFixture(t)
	s := f.species(brisk, orIdle("follow_flock"))
	for _, at := range []Position{{X: -60}, {X: 60}, {Y: 90}} {
		f.Spawn(s, Spawn{At: at}).SetNeed(Social, 0.6)
	}
	f.run(300)
	for _, a := range f.animals {
		f.wantWithin("the distance to the first", a.at.distance(f.animals[0].at), 0, 10)
		f.wantWithin("social", a.Need(Social), 0, 0.3)
	}
}

func TestCallsAndEmotesAreNotRepeated(t *testing.T) {
	f := newFixture(t)
	f.animal("vocalizations: [{call_id: song, cooldown_s: 20}, {call_id: trill, duration_s: 5}]", `{sequence: [{act: {do: sing}},
  {act: {do: sing, call: trill}}, {act: {do: emote, kind: bow}}, {act: {do: emote, kind: fan}}, {act: {do: idle}}]}`)
	f.run(60)
	got := [...]int{f.count(CallEvent, "song"), f.count(CallEvent, "trill"), f.count(EmoteEvent, "bow"), f.count(EmoteEvent, "fan")}
	if got != [...]int{3, 12, 1, 1} {
		t.Errorf("songs, trills, bows and fans: %v", got)
	}
}

func TestTouchAndOffer(t *testing.T) {
	f := newFixture(t)
	a := f.animal("", when("{threat_within_m: 5}", "flee",
		when("{player_touch: true}", "tolerate_touch", when("{player_offer: nut}", "accept_offer", idles))))
	a.SetNeed(Hunger, 0.9)
	p := f.AddPlayer(Position{X: 1})
	p.Touch(a, 5*time.Second)
	f.run(5)
	f.wantDoing(a, "tolerate_touch")
	p.Offer(a, "nut", 10*time.Second)
	f.run(10)
	f.wantDoing(a, "accept_offer")
	f.wantWithin("hunger after one treat", a.Need(Hunger), 0.5, 0.6)
	f.wantWithin("fear", a.Need(Fear), 0, 0)
	f.run(1)
	f.wantDoing(a, "flee")
}
