package combat

import (
	"math"
	"testing"
	"time"
)

func TestSwitchingOnATransitionsLineToFewerPhases(t *testing.T) {
	pack := packOf(t, map[string]string{"imp": bestiary["imp"], "lord": `{ai: {behavior_tree: boss_phased}, phases: {phase_list: [{id: a},
		{id: b, trigger: {hp_percent: 50}, transition: {dialogue: Rise., duration: 1, adds: [{creature: imp}]}}]}}`})
	v := NewVocabulary()
	imp := load(t, v, pack, "imp")
	f := newFixture(Host{Event: func(e Event) {
		if e.Kind == DialogueEvent {
			e.Unit.Switch(imp)
		}
	}})
	lord := f.Spawn(load(t, v, pack, "lord"), Spawn{})
	f.Hit(Blow{By: f.AddPlayer(Player{}), Target: lord, Amount: 60})
	f.play(2 * time.Second)
	if lord.Creature() != imp || f.count(AbilityEvent, lord) == 0 {
		t.Errorf("it is a %s, and its activity is %s", lord.Creature().ID(), lord.Activity())
	}
}

func TestADozerRestoredWhereNobodyDozesIsAwake(t *testing.T) {
	kinds := loadBestiary(t)
	w := NewWorld(Config{Doze: Doze{BeyondM: 50, Every: time.Minute}})
	imp := w.Spawn(kinds["imp"], Spawn{})
	w.Step(tick)
	f := newFixture(Host{})
	units, err := f.Restore(w.Save(nil, imp), Restore{Creature: byKind(kinds)})
	if err != nil {
		t.Fatal(err)
	}
	ann := f.AddPlayer(Player{At: Position{X: 5}})
	f.Step(tick)
	if units[0].Target() != ann {
		t.Error("it sleeps on")
	}
}

func TestAPlayerAddedInACallbackIsReachedByAnArea(t *testing.T) {
	bomb := load(t, NewVocabulary(), packOf(t, map[string]string{"c": "{ai: {behavior_tree: melee_aggressive}, abilities: [{id: boom, damage: 1, radius: 5}]}"}), "c")
	var late *Unit
	var f *fixture
	f = newFixture(Host{Event: func(e Event) {
		if e.Kind == AbilityEvent && f.count(AbilityEvent, e.Unit) == 2 {
			late = f.AddPlayer(Player{})
		}
	}})
	f.Spawn(bomb, Spawn{})
	f.AddPlayer(Player{At: Position{X: 1}})
	f.play(3 * time.Second)
	if late.hp != defaultPlayerHP-1 {
		t.Errorf("the late player has %v hit points", late.hp)
	}
}

func TestNumbersOutOfAllRange(t *testing.T) {
	f := newFixture(Host{})
	imp := f.Spawn(loadBestiary(t)["imp"], Spawn{})
	for _, bad := range []float64{math.NaN(), math.Inf(1), math.Inf(-1)} {
		ann := f.AddPlayer(Player{MaxHP: bad, ThreatMultiplier: &bad})
		f.SetThreat(ann, imp, 7)
		f.AddThreat(ann, imp, bad)
		f.Hit(Blow{By: ann, Target: imp, Amount: 1})
		threat := imp.table().find(ann).threat
		if !(ann.maxHP > 0 && ann.maxHP <= maxAmount && threat >= 0 && threat <= maxAmount) || math.IsNaN(bad) && threat != 7 {
			t.Errorf("with %v, max_hp is %v and threat %v", bad, ann.maxHP, threat)
		}
	}
	imp.SetHealth(0)
	f.Step(tick)
	imp.SetHealth(10)
	if imp.Alive() || imp.hp != 0 {
		t.Errorf("the dead have %v hit points", imp.hp)
	}
	f.Step(math.MaxInt64)
	f.Step(math.MaxInt64)
	if f.Now() <= 0 {
		t.Errorf("the clock is at %v", f.Now())
	}
}
