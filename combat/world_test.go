package combat

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/instinct/instinct"
)

func TestAddedThreatStartsAFightAndStopsAtZero(t *testing.T) {
	f := newFixture(Host{})
	imp, ann := f.Spawn(loadBestiary(t)["imp"], Spawn{}), f.AddPlayer(Player{At: Position{X: 30}})
	for _, each := range [][2]float64{{20, 20}, {5, 25}, {-100, 0}} {
		f.AddThreat(ann, imp, each[0])
		if got, on := maps.Collect(imp.Threat())[ann]; !on || got != each[1] {
			t.Errorf("after adding %v it has %v, want %v", each[0], got, each[1])
		}
	}
}

func TestHostForcesAnEvade(t *testing.T) {
	f, kinds := newFixture(Host{}), loadBestiary(t)
	imp, mate := f.Spawn(kinds["imp"], Spawn{Group: "imps"}), f.Spawn(kinds["imp"], Spawn{Group: "imps"})
	ogre, ann := f.Spawn(kinds["ogre"], Spawn{}), f.AddPlayer(Player{At: Position{X: 30}})
	if f.Evade(imp) || f.Evade(ann) {
		t.Error("one that is in no fight evaded")
	}
	f.Hit(Blow{By: ann, Target: imp, Amount: 10})
	f.Hit(Blow{By: ann, Target: ogre, Amount: 10})
	f.play(2 * time.Second)
	if !f.Evade(imp) || f.Evade(imp) || !mate.Evading() || imp.hp != imp.maxHP || f.count(EvadeEvent, imp) != 1 {
		t.Error("the imps should evade together, once, and healed")
	}
	if !f.Evade(ogre) || f.count(ResetEvent, ogre) != 1 || ogre.Position() != (Position{}) || ann.InCombat() {
		t.Error("the boss should reset at once")
	}
	f.play(3 * time.Second)
	if f.count(ResetEvent, mate) != 1 {
		t.Error("the imps did not get home")
	}
}

func TestHostForcesARespawn(t *testing.T) {
	f := newFixture(Host{})
	imp := f.Spawn(loadBestiary(t)["imp"], Spawn{At: Position{X: 4}})
	if f.Respawn(imp) {
		t.Error("the living respawned")
	}
	imp.Teleport(Position{X: 9})
	imp.SetHealth(0)
	f.Step(tick)
	if !f.Respawn(imp) || !imp.Alive() || imp.hp != 30 || imp.Position().X != 4 || f.count(SpawnEvent, imp) != 1 {
		t.Errorf("it has %v hit points at %v", imp.hp, imp.Position())
	}
	ann := f.AddPlayer(Player{})
	f.play(time.Second)
	if imp.Target() != ann {
		t.Error("it does not fight again")
	}
	f.Remove(imp)
	if f.Respawn(imp) {
		t.Error("the removed respawned")
	}
}

func TestHostMayEvadeAndRespawnFromItsCallbacks(t *testing.T) {
	kinds := loadBestiary(t)
	for seed := range uint64(40) {
		b := newBrawl(kinds, seed, 12, 1)
		meddle := func(units ...*Unit) {
			if u := units[b.random.IntN(2)]; u != nil && b.random.IntN(8) == 0 && !b.Respawn(u) {
				b.Evade(u)
			}
		}
		b.host.Event = func(e Event) { meddle(e.Unit, e.Other) }
		b.host.Hit = func(blow Blow) {
			b.Hit(blow)
			meddle(blow.By, blow.Target)
		}
		b.fight(20 * time.Second)
		if len(b.faults) > 0 {
			t.Fatalf("seed %d: %s", seed, b.faults[0])
		}
	}
}

func TestStatsAndAbilities(t *testing.T) {
	c := load(t, NewVocabulary(), packOf(t, map[string]string{"mage": `{ai: {behavior_tree: boss_phased, aggro_range: 9},
		stats: {max_hp: 70}, abilities: [{id: bolt, damage: 1, data: 30}], mechanics: [{id: nova, damage: 1}]}`}), "mage")
	want := Stats{MaxHP: 70, MoveSpeedMS: 5, AttackRangeM: 3, AttackInterval: 2 * time.Second, AggroRangeM: 9, LeashRangeM: 100}
	if got := c.Stats(); got != want {
		t.Errorf("the stats are %+v", got)
	}
	if got := slices.Collect(c.Abilities()); !slices.Equal(got, []Ability{{ID: "bolt", Data: 30.0}, {ID: "nova", Mechanic: true}}) {
		t.Errorf("the abilities are %+v", got)
	}
}

func panicOf(do func()) (message string) {
	defer func() { message, _ = recover().(string) }()
	do()
	return ""
}

func TestAHostsMistakesAreNamed(t *testing.T) {
	imps := loadBestiary(t)["imp"]
	w, other := NewWorld(Config{}), NewWorld(Config{})
	imp, ann, stranger := w.Spawn(imps, Spawn{}), w.AddPlayer(Player{}), other.AddPlayer(Player{})
	w.AddThreat(ann, imp, 1)
	how := Restore{Creature: func(_, _ string) *Creature { return imps }, Other: func(string) *Unit { return ann }}
	for want, mistakes := range map[string][]func(){
		"another world": {
			func() { w.Hit(Blow{By: stranger, Target: imp, Amount: 1}) },
			func() { w.Stun(nil, stranger, time.Second) },
			func() { w.Remove(stranger) },
			func() { w.DropThreat(stranger) },
			func() { w.Save(nil, stranger) },
			func() { _, _ = other.Restore(w.Save(nil, imp), how) },
		},
		"unit is nil":  {func() { w.Hit(Blow{By: imp}) }, func() { w.Remove(nil) }},
		"LoadCreature": {func() { w.Spawn(nil, Spawn{}) }, func() { imp.Switch(&Creature{}) }},
	} {
		for i, mistake := range mistakes {
			if got := panicOf(mistake); !strings.Contains(got, want) {
				t.Errorf("mistake %d gave %q, want %q", i, got, want)
			}
		}
	}
	if imp.hp != imp.maxHP || !stranger.Alive() || len(w.units) != 2 || len(other.units) != 1 {
		t.Error("a refused call changed a world")
	}
}

func TestAPanicOnAnyWorkerComesOutOfStep(t *testing.T) {
	v, broken := NewVocabulary(), true
	v.Action("vanish", instinct.Action[*Unit]{Tick: func(u *Unit, _ instinct.Call) instinct.Status {
		if broken && u.Data == 599 {
			panic("a bug")
		}
		u.After(u.World().Remove)
		return instinct.Success
	}})
	pack := packOf(t, map[string]string{"ghost": `{ai: {behavior_tree: vanish}}`}, `{id: vanish, vocabulary: combat, kind: bt, root: {act: {do: vanish}}}`)
	w, ghosts := NewWorld(Config{Workers: 2}), load(t, v, pack, "ghost")
	for i := range 600 {
		w.Spawn(ghosts, Spawn{Data: i})
	}
	if got := panicOf(func() { w.Step(tick) }); !strings.HasPrefix(got, "a bug") || w.Now() != 0 {
		t.Fatalf("the panic is %q, and the clock %v", got, w.Now())
	}
	broken = false
	w.Step(tick)
	if len(slices.Collect(w.Units())) > 0 {
		t.Error("the next step did not finish the work")
	}
}

// An arrow may land after its archer, or its target, has left.
func TestARemovedUnitIsHarmless(t *testing.T) {
	f, imps := newFixture(Host{}), loadBestiary(t)["imp"]
	imp, gone := f.Spawn(imps, Spawn{}), f.Spawn(imps, Spawn{})
	f.Remove(gone)
	f.Step(tick)
	f.Remove(gone)
	f.AddThreat(gone, imp, 5)
	f.Taunt(imp, gone)
	if f.Hit(Blow{By: imp, Target: gone, Amount: 5}) != 0 || f.Stun(imp, gone, time.Second) || f.Evade(gone) {
		t.Error("something was done to the removed")
	}
	if f.Hit(Blow{By: gone, Target: imp, Amount: 5}) != 5 || imp.InCombat() || gone.InCombat() {
		t.Error("its blow should hurt, and start no fight")
	}
}

func TestTheActivityIsRightAfterAPanicInAHalt(t *testing.T) {
	v, bored := NewVocabulary(), false
	runOn := func(*Unit, instinct.Call) instinct.Status { return instinct.Running }
	v.Action("pace", instinct.Action[*Unit]{Kind: instinct.Durative, Tick: runOn, Halt: func(*Unit, instinct.Call) { panic("a bug") }})
	v.Action("yawn", instinct.Action[*Unit]{Kind: instinct.Durative, Tick: func(*Unit, instinct.Call) instinct.Status {
		if bored {
			return instinct.Running
		}
		return instinct.Failure
	}})
	pack := packOf(t, map[string]string{"guard": `{ai: {behavior_tree: watch}}`},
		`{id: watch, vocabulary: combat, kind: bt, root: {selector: [{do: yawn}, {do: pace}]}}`)
	f := newFixture(Host{})
	guard := f.Spawn(load(t, v, pack, "guard"), Spawn{})
	f.play(2 * tick)
	bored = true
	if got := panicOf(func() { f.Step(tick) }); !strings.HasPrefix(got, "a bug") {
		t.Fatalf("the panic is %q", got)
	}
	f.play(2 * tick)
	if got := guard.Activity(); got != "yawn" {
		t.Errorf("its activity is %q", got)
	}
}
