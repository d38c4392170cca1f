package wildlife

import "testing"

const predator = "habitat: {resources: [{tag: small_vertebrate, kind: Predation}]}\n"

func TestWhoIsAThreat(t *testing.T) {
	const heavy = "traits: {mass_kg: 5}\n"
	allYear := func(name string) string {
		return "seasonal: {phases: [{name: " + name + ", start: 01-01, end: 12-31}]}"
	}
	for name, c := range map[string]struct {
		record, root string
		want         string
	}{
		"five times heavier": {heavy + predator, idles, "flee"},
		"too light":          {"traits: {mass_kg: 4.9}\n" + predator, idles, "idle"},
		"no predator":        {heavy, idles, "idle"},
		"resting":            {heavy + predator, "{act: {do: rest}}", "idle"},
		"hiding":             {heavy + predator, orIdle("hide_nearest"), "idle"},
		"dormant":            {heavy + predator + allYear("dormancy"), idles, "idle"},
		"absent":             {heavy + predator + allYear("absent"), idles, "idle"},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.resource("shelter", 3, 0)
			prey := f.animal("", when("{threat_within_m: 20}", "flee", idles))
			f.Spawn(f.species(c.record, c.root), Spawn{At: Position{X: 3}})
			f.run(2)
			f.wantDoing(prey, c.want)
		})
	}
}

func TestFearFollowsTheWaryDistance(t *testing.T) {
	for root, waryM := range map[string]float64{
		idles: 10,
		when("{threat_within_m: 4}", "sing", when("{threat_within_m: 30}", "land", idles)): 30,
		when("'threat_m * 2 < 50'", "sing", idles):                                         25,
		when("'!(4 <= threat_m - 3)'", "sing", idles):                                      7,
		when("'threat_m < 2 * 8'", "sing", idles):                                          16,
	} {
		f := newFixture(t)
		a := f.animal("", root)
		p := f.AddPlayer(Position{X: waryM + 0.1})
		f.run(60)
		f.wantWithin("with a player outside, fear", a.Need(Fear), 0, 0)
		p.Teleport(Position{X: waryM - 0.1})
		f.run(60)
		f.wantWithin("with a player inside, fear", a.Need(Fear), 1, 1)
		f.RemovePlayer(p)
		f.run(60)
		f.wantWithin("a minute later, fear", a.Need(Fear), 0, 0.19)
	}
}

func TestThreatsOutOfSightAreNotNoticed(t *testing.T) {
	f := newFixture(t, func(c *Config) { c.Host.Sees = func(_, _ Position) bool { return false } })
	a := f.animal("", when("{threat_within_m: 20}", "flee", when("{player_within_m: 5}", "sing", idles)))
	f.AddPlayer(Position{X: 2})
	f.run(3)
	f.wantDoing(a, "sing")
}

func TestFleeRunsFromWhereTheThreatWas(t *testing.T) {
	f := newFixture(t)
	a := f.animal(brisk, when("{any: [{threat_within_m: 20}, {need: fear, gt: 0.01}]}", "flee, gait: gallop", idles))
	p := f.AddPlayer(Position{X: 1})
	f.run(1)
	f.RemovePlayer(p)
	f.run(2)
	f.wantAt(a, -30, 0)
	f.run(20)
	f.wantWithin("well clear, its x", a.at.X, -50, -40)
}

func TestFleeRunsFromAPlayerBeyondTheWaryDistance(t *testing.T) {
	f := newFixture(t)
	a := f.animal(brisk, when("{player_within_m: 55}", "flee, gait: gallop", idles))
	f.AddPlayer(Position{X: 40})
	f.run(5)
	f.wantAt(a, -20, 0)
}

func TestAlarmFrightensKinOncePerSighting(t *testing.T) {
	f := newFixture(t)
	s := f.species("", when("{any: [{threat_within_m: 5}, {need: fear, gt: 0.2}]}", "alarm", idles))
	f.Spawn(s, Spawn{})
	near, far := f.Spawn(s, Spawn{At: Position{X: 20}}), f.Spawn(s, Spawn{At: Position{X: 45}})
	stranger := f.Spawn(f.species("", idles), Spawn{At: Position{X: 20}})
	p := f.AddPlayer(Position{X: -2})
	for range 2 {
		f.run(1)
		f.wantWithin("near kin's fear", near.Need(Fear), 0.5, 1)
		f.run(60)
		f.wantWithin("while the alarm goes on, near kin's fear", near.Need(Fear), 0, 0.2)
		f.wantWithin("others' fear", far.Need(Fear)+stranger.Need(Fear), 0, 0)
		p.Teleport(Position{X: -100})
		f.run(120)
		p.Teleport(Position{X: -2})
	}
}

func TestPlacesNearAThreatArePassedOver(t *testing.T) {
	for _, action := range []string{"fly_to_nearest", "perch_nearest"} {
		f := newFixture(t)
		f.resource("perch", 2, 0)
		f.resource("perch", -30, 0)
		a := f.animal(bird, orIdle(action))
		f.AddPlayer(Position{X: 8})
		f.run(10)
		f.wantAt(a, -30, 0)
	}
}

func TestAnimalsWalkRoundAThreatInTheirWay(t *testing.T) {
	f := newFixture(t)
	f.resource("shelter", 100, 0)
	a := f.animal(brisk, when("{threat_within_m: 15}", "flee", orIdle("rest, at: shelter")))
	f.AddPlayer(Position{X: 50})
	f.run(200)
	f.wantAt(a, 100, 0)
	f.wantWithin("flights", float64(f.count(ActionEvent, "flee")), 1, 2)
}

func TestHidingLowersFearWithTheThreatOutside(t *testing.T) {
	f := newFixture(t)
	f.resource("shelter", 2, 0)
	a := f.animal("", orIdle("hide_nearest"))
	a.SetNeed(Fear, 1)
	f.AddPlayer(Position{X: 4})
	f.run(130)
	f.wantAt(a, 2, 0)
	f.wantWithin("fear", a.Need(Fear), 0.3, 0.5)
}
