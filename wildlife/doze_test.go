package wildlife

import (
	"slices"
	"testing"
	"time"
)

func dozing(c *Config) { c.Doze = Doze{BeyondM: 50, Every: 10 * time.Second} }

func TestTheFarThinkLessOftenAndInTurn(t *testing.T) {
	moves := 0
	f := newFixture(t, dozing, func(c *Config) {
		c.Host.Move = func(a *Animal, goal Position, stepM float64) (Position, bool) {
			moves++
			return a.at.toward(goal, stepM), true
		}
	})
	f.resource("food", 1000, 0)
	s := f.species(brisk, "{sequence: [{act: {do: emote, kind: sniff}}, {act: {do: eat_nearest}}]}")
	for range 1000 {
		f.Spawn(s, Spawn{}).SetNeed(Hunger, 0.1)
	}
	ann := f.AddPlayer(Position{Y: 60})
	f.run(1)
	var perStep []int
	for range 30 {
		moves = 0
		f.run(1)
		perStep = append(perStep, moves)
	}
	if slices.Min(perStep) < 70 || slices.Max(perStep) > 130 {
		t.Errorf("the turns in each step are %v, want about 100", perStep)
	}
	for _, a := range f.animals {
		playedS := a.sleep.PlayedTo.Seconds()
		f.wantWithin("the way walked", a.at.X-playedS, -1e-6, 1e-6)
		f.wantWithin("hunger", a.Need(Hunger)-0.1-playedS/a.tuning.hungerS, -1e-9, 1e-9)
	}
	f.wantWithin("reports of a held emote", float64(f.count(EmoteEvent, "sniff")), 1000, 1000)
	ann.Teleport(Position{X: 30, Y: 30})
	f.run(10)
	moves = 0
	f.run(1)
	f.wantWithin("turns with a player near", float64(moves), 1000, 1000)
}

func TestADisturbanceWakesAtOnce(t *testing.T) {
	root := when("{player_touch: true}", "tolerate_touch", when("{player_offer: food}", "accept_offer",
		"{selector: [{sequence: [{cond: {threat_within_m: 8}}, {act: {do: alarm}}, {act: {do: flee}}]}, "+when("{need: fear, gt: 0.55}", "rest", idles)+"]}"))
	for name, c := range map[string]struct {
		disturb func(f *fixture, p *Player, a *Animal)
		steps   int
		want    string
	}{
		"a touch":    {func(_ *fixture, p *Player, a *Animal) { p.Touch(a, time.Second) }, 1, "tolerate_touch"},
		"an offer":   {func(_ *fixture, p *Player, a *Animal) { p.Offer(a, "food", time.Second) }, 1, "accept_offer"},
		"a player":   {func(_ *fixture, p *Player, _ *Animal) { p.Teleport(Position{X: 5}) }, 1, "flee"},
		"a predator": {func(f *fixture, _ *Player, _ *Animal) { f.animals[2].Teleport(Position{X: 5}) }, 1, "flee"},
		"an alarm":   {func(f *fixture, _ *Player, _ *Animal) { f.animals[2].Teleport(Position{X: 25}) }, 2, "rest"},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t, dozing)
			a, p := f.animal(bird, root), f.AddPlayer(Position{Y: 500})
			f.Spawn(a.Species(), Spawn{At: Position{X: 20}})
			f.Spawn(f.species(predator, idles), Spawn{At: Position{X: 500}})
			for f.run(1); f.clock.Now()-a.sleep.PlayedTo != 5*time.Second; {
				f.run(1)
			}
			c.disturb(f, p, a)
			f.run(c.steps)
			f.wantDoing(a, c.want)
			f.wantWithin("the way that it went in one step", a.at.distance(Position{}), 0, 10.001)
		})
	}
}

func TestARestoredDozerKeepsToItsNewWorldsPeriod(t *testing.T) {
	f := newFixture(t, dozing)
	s := f.species("", when("bb.called", "rest", idles))
	const count = 100
	for range count {
		f.Spawn(s, Spawn{})
	}
	f.run(1)
	for a := range f.Animals() {
		a.Brain().Set("called", true)
	}
	for every, steps := range map[time.Duration]int{0: 1, 2 * time.Second: 3} {
		there := newFixture(t, func(c *Config) { c.Doze = Doze{BeyondM: 50, Every: every} })
		there.run(100)
		if _, err := there.Restore(f.Save(nil, f.animals...), bySlug(s)); err != nil {
			t.Fatal(err)
		}
		there.run(steps)
		there.wantWithin("those that have had a turn", float64(there.count(ActionEvent, "rest")), count, count)
	}
}
