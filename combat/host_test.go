package combat

import (
	"errors"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/instinct/instinct"
)

// entity is how a game might keep a unit: with whole hit points, and armour.
type entity struct {
	at         Position
	hp, maxHP  int
	armour     float64
	stops      int
	teleported bool
}

func of(u *Unit) *entity { return u.Data.(*entity) }

// game is a host that keeps everything itself.
type game struct{ *fixture }

func newGame(change func(*Host)) *game {
	g := &game{}
	host := Host{
		Position:  func(u *Unit) Position { return of(u).at },
		Teleport:  func(u *Unit, to Position) { of(u).at, of(u).teleported = to, true },
		Health:    func(u *Unit) (float64, float64) { return float64(of(u).hp), float64(of(u).maxHP) },
		SetHealth: func(u *Unit, hp float64) { of(u).hp = int(hp) },
		Move: func(u *Unit, m Move) (to Position, status MoveStatus) {
			of(u).at, status = m.Straight(of(u).at)
			return of(u).at, status
		},
		Stop: func(u *Unit) { of(u).stops++ },
		Hit:  g.hit,
		Event: func(e Event) {
			if e.Kind == SpawnEvent && e.Unit.Data == nil {
				e.Unit.Data = &entity{at: e.Unit.Position(), hp: 30, maxHP: 30}
			}
		},
	}
	if change != nil {
		change(&host)
	}
	g.fixture = newFixture(host)
	return g
}

func (g *game) hit(b Blow) {
	b.Amount -= of(b.Target).armour
	dealt := math.Floor(g.Admit(b))
	of(b.Target).hp -= int(dealt)
	g.Landed(b, dealt)
}

func (g *game) spawn(c *Creature, hp int) *Unit {
	return g.Spawn(c, Spawn{Data: &entity{hp: hp, maxHP: hp}})
}

func (g *game) player(at Position) *Unit {
	return g.AddPlayer(Player{At: at, Data: &entity{at: at, hp: 500, maxHP: 500}})
}

func TestHostKeepsPlacesHitPointsAndFormulas(t *testing.T) {
	g := newGame(nil)
	imp, ann := g.spawn(loadBestiary(t)["imp"], 30), g.player(Position{X: 10})
	of(ann).armour = 1
	g.play(2 * time.Second)
	if got := of(imp); got.at.Distance(Position{X: 7.6}) != 0 || got.stops != 1 || of(ann).hp != 499 || !ann.InCombat() {
		t.Errorf("the imp is %+v and the player %+v; want it stopped once, at 7.6, after a nip of 2 - 1", got, of(ann))
	}
	of(ann).hp = 0 // by something that the world was not told of
	g.play(3 * time.Second)
	if g.count(DeathEvent, ann) != 1 || g.count(ResetEvent, imp) != 1 || of(imp).at != (Position{}) {
		t.Errorf("after the player's death, the imp is at %v", of(imp).at)
	}
	of(ann).hp = 100
	g.play(time.Second)
	if imp.Target() != ann {
		t.Error("a player who has been raised is not attacked again")
	}
}

func TestGateHoldsWithWholeHitPoints(t *testing.T) {
	g := newGame(nil)
	ogre, ann := g.spawn(loadBestiary(t)["ogre"], 999), g.player(Position{X: 20}) // its gate is at 699.3
	g.hit(Blow{By: ann, Target: ogre, Amount: 5000})
	g.play(3 * time.Second)
	if of(ogre).hp != 700 || ogre.Phase() != "shield" || len(ogre.status.adds) != 2 {
		t.Fatalf("it has %d hit points in the phase %q", of(ogre).hp, ogre.Phase())
	}
	g.Remove(ann)
	g.play(6 * time.Second)
	if of(ogre).hp != 999 || !of(ogre).teleported || len(ogre.status.adds) != 0 {
		t.Errorf("after the wipe it is %+v", of(ogre))
	}
}

func TestHeightCountsAndALedgeIsNoPath(t *testing.T) {
	g := newGame(func(h *Host) { // a host that paths over the ground, and so thinks that it has arrived
		h.Move = func(u *Unit, m Move) (to Position, status MoveStatus) {
			m.Goal.Z = 0
			of(u).at, status = m.Straight(of(u).at)
			return of(u).at, status
		}
	})
	ogre, ann := g.spawn(loadBestiary(t)["ogre"], 1000), g.player(Position{X: 2, Z: 20})
	g.hit(Blow{By: ann, Target: ogre, Amount: 100})
	g.play(8 * time.Second)
	if g.count(AbilityEvent, ogre) > 0 || g.count(ResetEvent, ogre) != 1 || of(ogre).hp != 1000 {
		t.Errorf("it has %d hit points after %d resets", of(ogre).hp, g.count(ResetEvent, ogre))
	}
}

func TestAPendingPathIsWaitedFor(t *testing.T) {
	f := newFixture(Host{Move: func(u *Unit, _ Move) (Position, MoveStatus) { return u.Position(), Pending }})
	imp := f.Spawn(loadBestiary(t)["imp"], Spawn{})
	f.AddPlayer(Player{At: Position{X: 10}})
	f.play(10 * time.Second)
	if f.count(EvadeEvent, imp) > 0 || !imp.InCombat() {
		t.Error("it gave up")
	}
}

func TestHostVetoesAndChoosesSides(t *testing.T) {
	mana := false
	f := newFixture(Host{
		Hostile: func(_, other *Unit) bool { return other.Data == "foe" },
		Allow:   func(_ *Unit, ability string, _ *Unit) bool { return mana && ability == "nip" },
	})
	kinds := loadBestiary(t)
	imp, foe := f.Spawn(kinds["imp"], Spawn{}), f.Spawn(kinds["dummy"], Spawn{At: Position{X: 2}, Data: "foe"})
	friend := f.AddPlayer(Player{At: Position{X: 1}})
	f.play(time.Second)
	if imp.Target() != foe || f.count(AbilityEvent, imp) != 0 {
		t.Fatal("it should face the foe, and have nothing to use")
	}
	mana = true
	f.SetThreat(friend, imp, 50)
	f.play(time.Second)
	if imp.Target() != friend || f.count(AbilityEvent, imp) != 1 {
		t.Fatal("it should have turned on the friend")
	}
	f.DropThreat(friend)
	if friend.InCombat() {
		t.Error("the friend is still in combat")
	}
}

func TestHostsOwnAction(t *testing.T) {
	v := NewVocabulary()
	f := newFixture(Host{})
	v.Action("burst", instinct.Action[*Unit]{Kind: instinct.Finite, Tick: func(u *Unit, _ instinct.Call) instinct.Status {
		if !u.MoveTo(Position{X: 5}, 0) {
			return instinct.Running
		}
		u.After(f.Remove)
		return instinct.Success
	}})
	v.Action("meddle", instinct.Action[*Unit]{Tick: func(u *Unit, _ instinct.Call) instinct.Status {
		f.Remove(u)
		return instinct.Success
	}})
	pack := packOf(t, map[string]string{"bomb": `{ai: {behavior_tree: burst}}`, "vandal": `{ai: {behavior_tree: meddle}}`},
		`{id: burst, vocabulary: combat, kind: bt, root: {act: {do: burst}}}`, `{id: meddle, vocabulary: combat, kind: bt, root: {act: {do: meddle}}}`)
	bomb := f.Spawn(load(t, v, pack, "bomb"), Spawn{})
	f.play(2 * time.Second)
	if bomb.Alive() || bomb.Position().X != 5 {
		t.Errorf("it is at %v, and alive: %v", bomb.Position(), bomb.Alive())
	}
	vandal := f.Spawn(load(t, v, pack, "vandal"), Spawn{})
	defer func() {
		if message, _ := recover().(string); !strings.Contains(message, "Unit.After") {
			t.Errorf("the panic is %q", message)
		}
		f.Remove(vandal)
		f.Step(tick)
	}()
	f.Step(tick)
}

func TestHostMayRemoveAnyoneFromAnEvent(t *testing.T) {
	kinds := loadBestiary(t)
	for seed := range uint64(40) {
		b := newBrawl(kinds, seed, 12, 1)
		b.host.Event = func(e Event) {
			if u := []*Unit{e.Unit, e.Other}[b.random.IntN(2)]; u != nil && !u.isPlayer() && b.random.IntN(15) == 0 {
				b.Remove(u)
			}
		}
		b.fight(20 * time.Second)
		if len(b.faults) > 0 {
			t.Fatalf("seed %d: %s", seed, b.faults[0])
		}
	}
}

func TestTuningIsChecked(t *testing.T) {
	archer := loadBestiary(t)["archer"]
	var findings instinct.Findings
	if _, err := archer.Tune(map[string]any{"min_range": 15}); !errors.As(err, &findings) || findings[0].Code != "KiteRangeOrder" {
		t.Errorf("got %v", err)
	}
	tuned, err := archer.Tune(map[string]any{"kite_speed_multiplier": 2})
	if err != nil || tuned.kiteFactor != 2 || archer.kiteFactor != 1 {
		t.Errorf("got %v, or the original changed", err)
	}
}

func TestAStepOfAFightAllocatesNothing(t *testing.T) {
	w := NewWorld(Config{})
	for id, c := range loadBestiary(t) {
		if id != "ogre" && c.Faction() != "prey" {
			w.Spawn(c, Spawn{At: Position{X: 3}})
		}
	}
	w.AddPlayer(Player{MaxHP: 1e9})
	for range 200 {
		w.Step(tick)
	}
	if n := testing.AllocsPerRun(200, func() { w.Step(tick) }); n > 0 {
		t.Errorf("%v allocations a step", n)
	}
}
