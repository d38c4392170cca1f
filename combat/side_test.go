package combat

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"
)

func TestAFightEndsWhenTheHostMakesPeace(t *testing.T) {
	kinds, atWar := loadBestiary(t), true
	f := newFixture(Host{Hostile: func(u, other *Unit) bool { return atWar && u.kind == kinds["imp"] }})
	imp, golem := f.Spawn(kinds["imp"], Spawn{}), f.Spawn(kinds["golem"], Spawn{At: Position{X: 2}})
	boar, ann := f.Spawn(kinds["boar"], Spawn{At: Position{X: 50}}), f.AddPlayer(Player{At: Position{X: 52}})
	f.Hit(Blow{By: ann, Target: boar, Amount: 1})
	f.play(time.Second)
	if imp.Target() != golem || golem.Target() != imp {
		t.Fatal("they do not fight")
	}
	atWar = false
	f.play(2 * tick)
	if imp.InCombat() || golem.InCombat() {
		t.Error("the fight goes on")
	}
	if boar.Target() != ann {
		t.Error("one that was never hostile has stopped defending itself")
	}
}

func TestNoBlowOrCastUndoesAPeace(t *testing.T) {
	pack := packOf(t, map[string]string{
		"mage":  `{ai: {behavior_tree: melee_aggressive}, abilities: [{id: bolt, damage: 1, cast_s: 1.5}]}`,
		"golem": bestiary["golem"],
	})
	v := NewVocabulary()
	for ticks := 3; ticks < 45; ticks++ {
		for _, order := range [][]string{{"mage", "golem"}, {"golem", "mage"}} {
			atWar, units := true, map[string]*Unit{}
			f := newFixture(Host{Hostile: func(u, other *Unit) bool { return u == units["mage"] && (atWar || other.isPlayer()) }})
			for i, id := range order {
				units[id] = f.Spawn(load(t, v, pack, id), Spawn{At: Position{X: float64(i)}})
			}
			mage, golem := units["mage"], units["golem"]
			f.AddThreat(f.AddPlayer(Player{At: Position{Y: 2}}), mage, 0)
			f.AddThreat(golem, mage, 100)
			f.AddThreat(mage, golem, 100)
			f.play(time.Duration(ticks) * tick)
			atWar = false
			f.play(3 * time.Second)
			if mage.table().find(golem) != nil || golem.InCombat() {
				t.Fatalf("%v fight on after a peace in tick %d", order, ticks)
			}
		}
	}
}

func TestTheHostDecidesWhoIsAnAlly(t *testing.T) {
	kinds := loadBestiary(t)
	f := newFixture(Host{Ally: func(u, other *Unit) bool { return u.Data == other.Data }})
	priest, ann := f.Spawn(kinds["priest"], Spawn{Data: "red"}), f.AddPlayer(Player{At: Position{X: 5}, Data: "red"})
	golem := f.Spawn(kinds["golem"], Spawn{At: Position{X: -5}, Data: "blue"})
	ann.SetHealth(500)
	golem.SetHealth(10)
	f.Hit(Blow{By: ann, Target: priest, Amount: 1})
	f.play(1500 * time.Millisecond)
	if ann.hp != 530 || golem.hp != 10 || priest.InCombat() {
		t.Errorf("ann has %v hit points and the golem %v; the priest fights: %v", ann.hp, golem.hp, priest.InCombat())
	}
}

func TestPetsShareTheirOwnersSide(t *testing.T) {
	kinds, f := loadBestiary(t), newFixture(Host{})
	ann, imp := f.AddPlayer(Player{}), f.Spawn(kinds["imp"], Spawn{At: Position{X: 2}})
	hound, pup := f.Spawn(kinds["hound"], Spawn{}), f.Spawn(kinds["hound"], Spawn{})
	if err := errors.Join(pup.SetOwner(hound), hound.SetOwner(imp)); err != nil {
		t.Fatal(err)
	}
	for name, err := range map[string]error{"itself": imp.SetOwner(imp), "its pet's pet": imp.SetOwner(pup), "a player's": ann.SetOwner(imp)} {
		if err == nil {
			t.Errorf("an owner may be %s", name)
		}
	}
	f.play(time.Second)
	if pup.Target() != ann {
		t.Fatal("the pup has not joined the fight")
	}
	imp.SetFriendly(true)
	if !pup.Friendly() || ann.InCombat() || f.count(SideEvent, pup) != 1 {
		t.Errorf("the pup is friendly: %v; ann fights: %v", pup.Friendly(), ann.InCombat())
	}
	f.Remove(imp)
	f.play(time.Second)
	if !hound.Friendly() || hound.Owner() != imp {
		t.Error("it has forgotten an owner who is gone")
	}
	if err := hound.SetOwner(nil); err != nil || pup.Friendly() || hound.Home() != hound.Position() {
		t.Errorf("a pet that is freed: %v; its own is friendly: %v", err, pup.Friendly())
	}
}

func TestTheHostMovesHomesRoutesAndGroups(t *testing.T) {
	kinds, f := loadBestiary(t), newFixture(Host{})
	imp, other := f.Spawn(kinds["imp"], Spawn{}), f.Spawn(kinds["imp"], Spawn{At: Position{Y: 100}, Group: "pack"})
	imp.SetHome(Position{X: 50})
	f.play(11 * time.Second)
	if imp.at != (Position{X: 50}) {
		t.Errorf("beyond its new leash, it has gone to %v", imp.at)
	}
	imp.SetPatrol(&Patrol{Points: []Position{{X: 60}}})
	f.play(3 * time.Second)
	if imp.at != (Position{X: 60}) {
		t.Errorf("its route has taken it to %v", imp.at)
	}
	imp.SetPatrol(nil)
	imp.SetGroup("pack")
	ann := f.AddPlayer(Player{At: Position{X: 62}})
	f.play(2 * tick)
	if imp.Group() != "pack" || other.Target() != ann {
		t.Error("its new group does not share its enemy")
	}
}

func TestANoiseWakesADozingSentry(t *testing.T) {
	w := NewWorld(Config{Doze: Doze{BeyondM: 10, Every: time.Minute}})
	warden := w.Spawn(loadBestiary(t)["warden"], Spawn{})
	warden.SetFacing(-90)
	w.Step(tick)
	if warden.FacingDeg() != 270 {
		t.Errorf("it faces %v°", warden.FacingDeg())
	}
	w.Noise(nil, Position{Y: 8}, 10)
	w.Step(tick)
	if at, has := warden.Lead(); !has || at.Y != 8 || warden.FacingDeg() != 90 || warden.at.Y > 1 {
		t.Errorf("its lead is %v, and it faces %v° at %v", at, warden.FacingDeg(), warden.at)
	}
}

func TestARestoredCreatureThatNoLongerForgetsKnowsWhereItsTargetIs(t *testing.T) {
	const guard = "{ai: {behavior_tree: sentry%s}, abilities: [{id: jab, damage: 1}]}"
	guardWith := func(keys string) *Creature {
		return load(t, NewVocabulary(), packOf(t, map[string]string{"guard": fmt.Sprintf(guard, keys)}), "guard")
	}
	host := Host{Sees: func(from, to Position) bool { return from.Distance(to) < 10 }}
	f, there := newFixture(host), newFixture(host)
	f.Spawn(guardWith(", forget_s: 60"), Spawn{})
	ann := f.AddPlayer(Player{At: Position{X: 5}})
	f.play(time.Second)
	ann.Teleport(Position{X: 30})
	f.play(time.Second)
	units, err := there.Restore(f.Save(nil, slices.Collect(f.Units())...), Restore{Creature: byKind(map[string]*Creature{"guard": guardWith("")})})
	if err != nil {
		t.Fatal(err)
	}
	there.play(6 * time.Second)
	if gapM := units[0].distanceTo(units[1]); gapM > 3 {
		t.Errorf("it stays %v m away", gapM)
	}
}
