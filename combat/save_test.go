package combat

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

var update = flag.Bool("update", false, "write the saved file of the current version, if there is none")

func byKind(kinds map[string]*Creature) func(_, id string) *Creature {
	return func(_, id string) *Creature { return kinds[id] }
}

// move saves the whole brawl, and goes on in a new world whose clock is ahead.
func (b *brawl) move(t *testing.T, kinds map[string]*Creature, ahead time.Duration) {
	old := slices.Collect(b.Units())
	data := b.Save(func(*Unit) string { return "" }, old...)
	b.World = NewWorld(Config{Seed: b.config.Seed, Now: b.Now() + ahead, Doze: b.config.Doze, Host: b.config.Host})
	b.epoch += ahead
	units, err := b.Restore(data, Restore{Creature: byKind(kinds)})
	if err != nil {
		t.Fatal(err)
	}
	for i, p := range b.players {
		b.players[i] = units[slices.Index(old, p)]
	}
}

func TestASaveAnywhereChangesNothing(t *testing.T) {
	kinds := loadBestiary(t)
	for seed := range uint64(40) {
		whole, cut, cuts := newBrawl(kinds, seed, 3+int(seed%10), 1), newBrawl(kinds, seed, 3+int(seed%10), 1), rand.New(rand.NewPCG(seed, 1))
		if seed%4 == 0 {
			for _, b := range []*brawl{whole, cut} {
				b.config.Doze = Doze{20, time.Second}
				b.move(t, kinds, 0)
			}
		}
		for range 300 {
			for _, b := range []*brawl{whole, cut} {
				b.meddle()
				if b == cut && cuts.IntN(10) == 0 {
					b.move(t, kinds, time.Duration(cuts.IntN(3))*time.Hour)
				}
				b.Step(tick)
			}
			cut.checkUnits()
			if whole.story != cut.story || len(cut.faults) > 0 {
				t.Fatalf("seed %d: the fights part at %v; %v", seed, whole.Now(), cut.faults)
			}
		}
	}
}

// shieldedOgre is a boss in its second phase, with two adds and two enemies.
func shieldedOgre(t *testing.T) (f *fixture, ogre *Unit) {
	f = newFixture(Host{})
	ogre = f.Spawn(loadBestiary(t)["ogre"], Spawn{Data: "ogre"})
	ann, bob := f.AddPlayer(Player{At: Position{X: 2}, Data: "ann"}), f.AddPlayer(Player{At: Position{X: 20}, Data: "bob"})
	f.Hit(Blow{By: bob, Target: ogre, Amount: 50})
	f.Hit(Blow{By: ann, Target: ogre, Amount: 900})
	f.play(3500 * time.Millisecond)
	return f, ogre
}

func nameOf(u *Unit) string { return fmt.Sprint(u.Data) }

// The file of each version stays as it was first written.
func TestABossIsHandedOver(t *testing.T) {
	f, ogre := shieldedOgre(t)
	saves := map[string][]byte{"fresh": f.Save(nameOf, ogre)}
	for version := 1; version <= unitsFormat.Version; version++ {
		path := fmt.Sprintf("testdata/ogre-v%d.save", version)
		data, err := os.ReadFile(path)
		if os.IsNotExist(err) && *update && version == unitsFormat.Version {
			data, err = saves["fresh"], os.WriteFile(path, saves["fresh"], 0o644)
		}
		saves[path] = data
		if err != nil {
			t.Fatal(err)
		}
	}
	for name, data := range saves {
		there := newFixture(Host{})
		there.play(time.Minute)
		ann := there.AddPlayer(Player{At: Position{X: 2}}) // bob has stayed behind
		units, err := there.Restore(data, Restore{
			Creature: byKind(map[string]*Creature{"ogre": ogre.kind}),
			Other:    func(id string) *Unit { return map[string]*Unit{"ann": ann}[id] },
		})
		if err != nil || len(units) != 3 {
			t.Fatalf("%s: %d units, %v", name, len(units), err)
		}
		boss := units[0]
		cast, _ := boss.Casting()
		if threat := maps.Collect(boss.Threat()); len(threat) != 1 || threat[ann] != 250 || boss.Target() != ann || !ann.InCombat() ||
			boss.hp != 700 || boss.Phase() != "shield" || units[2].Summoner() != boss || cast.Name != "quake" || cast.Ends != there.Now()+1500*time.Millisecond {
			t.Errorf("%s: it has %v hit points in %q, threat %v, and casts %+v", name, boss.hp, boss.Phase(), threat, cast)
		}
		there.play(17 * time.Second)
		if there.count(ActionEvent, boss) == 0 || there.count(EnrageEvent, boss) != 1 || there.count(PhaseEvent, boss) != 1 {
			t.Errorf("%s: its timers have not gone on", name)
		}
	}
}

func TestARestoreThatFailsAddsNothing(t *testing.T) {
	f, ogre := shieldedOgre(t)
	data, w := f.Save(nameOf, ogre), NewWorld(Config{})
	for want, bad := range map[string][]byte{`no creature "ogre"`: data, "cut off": data[:len(data)-9]} {
		if _, err := w.Restore(bad, Restore{}); err == nil || !strings.Contains(err.Error(), want) || len(w.units) > 0 {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestReloadUnderAFight(t *testing.T) {
	edited := maps.Clone(bestiary)
	edited["ogre"] = strings.NewReplacer("max_hp: 1000", "max_hp: 2000", "abilities: [", "abilities: [{id: kick, damage: 1}, ",
		"[{id: calm},", "[{id: calm}, {id: wary, trigger: {hp_percent: 90}},").Replace(bestiary["ogre"])
	edited["imp"] = strings.Replace(bestiary["imp"], "max_hp: 30", "max_hp: 60", 1)
	for _, bySave := range []bool{false, true} {
		f, ogre := shieldedOgre(t)
		old := ogre.Creature()
		if same, err := old.Reload(packOf(t, map[string]string{"ogre": "{ai: {behavior_tree: bos}}"})); same != old || err == nil || !strings.Contains(err.Error(), "ogre.yaml:1:") {
			t.Fatalf("a broken file gives %v", err)
		}
		fresh, err := old.Reload(packOf(t, edited))
		if err != nil {
			t.Fatal(err)
		}
		if bySave {
			units, _ := NewWorld(Config{Now: f.Now()}).Restore(f.Save(nameOf, slices.Collect(f.Units())...), Restore{Creature: byKind(map[string]*Creature{"ogre": fresh})})
			ogre = units[0]
		} else {
			ogre.Switch(fresh)
		}
		if cast, _ := ogre.Casting(); ogre.hp != 1400 || ogre.Phase() != "shield" || len(ogre.table()) != 2 || cast.Name != "quake" || ogre.status.adds[0].hp != 60 {
			t.Errorf("by a save: %v; it has %v hit points in %q, and casts %q", bySave, ogre.hp, ogre.Phase(), cast.Name)
		}
	}
}

func TestAnyCreatureCanBecomeAnyOther(t *testing.T) {
	kinds := loadBestiary(t)
	ids := slices.Sorted(maps.Keys(kinds))
	for seed := range uint64(30) {
		b := newBrawl(kinds, seed, 8, 1)
		for end := time.Second; end < 20*time.Second; end += 300 * time.Millisecond {
			b.fight(end)
			if u := b.units[b.random.IntN(8)]; u.hp >= 1 {
				u.Switch(kinds[ids[b.random.IntN(len(ids))]])
			}
		}
		if len(b.faults) > 0 {
			t.Fatalf("seed %d: %s", seed, b.faults[0])
		}
	}
}
